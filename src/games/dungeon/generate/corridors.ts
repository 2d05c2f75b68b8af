import { costTable, weightedDistances } from "../../../kit/distances.ts";
import {
  type Cell,
  cellAt,
  cellsIn,
  centreOf,
  neighbourSteps,
  type Point,
  type Rect,
  squaredDistance,
  translated,
} from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { type Ground, OPEN, UNBREAKABLE } from "../layout.ts";
import { grown } from "./rooms.ts";

/** What a corridor pays to pass through a cell. Rock costs more the harder it is. */
const EFFORT = { floor: 2, rock: 3, besideFloor: 16 } as const;
const AS_IT_IS = costTable((effort) => effort);
const SHUNNING_FLOOR = costTable((effort) => (effort === EFFORT.floor ? EFFORT.besideFloor : effort));

interface Plan {
  readonly rooms: readonly Rect[];
  readonly vaults: readonly Rect[];
  readonly doors: readonly Point[];
  readonly loops: number;
  /** The hardness that adds 1 to a cell's cost. The less it is, the further corridors wind to stay in soft rock. */
  readonly hardnessPerPoint: number;
}

/** Digs corridors along the line of least effort. */
class Digger {
  private readonly effort: Uint8Array;
  private readonly distances: Int32Array;
  private readonly steps: readonly number[];

  constructor(
    private readonly ground: Ground,
    { rooms, vaults, hardnessPerPoint }: Plan,
  ) {
    this.steps = neighbourSteps(ground).slice(0, 4);
    this.distances = new Int32Array(ground.hardness.length);
    this.effort = translated(
      ground.hardness,
      costTable((hardness) => (hardness === UNBREAKABLE ? 0 : EFFORT.rock + Math.floor(hardness / hardnessPerPoint))),
    );
    for (const room of rooms) for (const cell of cellsIn(ground, grown(room, 1))) this.discourage(cell);
    for (const room of rooms) for (const cell of cellsIn(ground, room)) this.effort[cell] = EFFORT.floor;
    for (const vault of vaults) for (const cell of cellsIn(ground, grown(vault, 1))) this.discourage(cell);
    for (const vault of vaults) for (const cell of cellsIn(ground, vault)) this.effort[cell] = 0;
  }

  /** Joins a vault's door, the only way through its wall. */
  joinDoor(door: Cell, to: Cell): void {
    this.effort[door] = EFFORT.floor;
    this.join(door, to, false);
  }

  /** With `afresh`, floor is no cheaper than rock, so the corridor breaks a new way instead of following an old one. */
  join(from: Cell, to: Cell, afresh: boolean): void {
    const { distances, effort, steps } = this;
    const costs = afresh ? SHUNNING_FLOOR : AS_IT_IS;
    weightedDistances(effort, costs, this.ground.width, 4, from, distances, to);
    const path: Cell[] = [];
    let heading = steps[0]!;
    let cell = to;
    const leadsBack = (step: number): boolean =>
      distances[cell + step]! >= 0 && distances[cell + step]! + costs[effort[cell + step]!]! === distances[cell];
    for (; cell !== from; cell += heading) {
      if (!leadsBack(heading)) heading = steps.find(leadsBack)!;
      path.push(cell);
    }
    for (const cell of path) this.ground.hardness[cell] = OPEN;
    for (const cell of path) {
      effort[cell] = EFFORT.floor;
      for (const step of steps) this.discourage(cell + step);
    }
  }

  /** Makes rock beside floor costly, since a corridor through it would take that floor's wall away. */
  private discourage(cell: Cell): void {
    if (this.ground.hardness[cell] !== OPEN && this.effort[cell] !== 0) this.effort[cell] = EFFORT.besideFloor;
  }
}

type Link = readonly [number, number];

/** Joins every room by a tree of short corridors, then adds shortcuts until `loops` of them have closed a loop. */
export function joinRooms(ground: Ground, plan: Plan): void {
  const { rooms, loops } = plan;
  const digger = new Digger(ground, plan);
  const centres = rooms.map(centreOf);
  const lengths = centres.map((a) => centres.map((b) => Math.abs(a.x - b.x) + 2 * Math.abs(a.y - b.y)));
  const length = (link: Link): number => lengths[link[0]]![link[1]]!;
  const dig = ([a, b]: Link, afresh: boolean): void =>
    digger.join(cellAt(ground, centres[a]!), cellAt(ground, centres[b]!), afresh);
  const links: Link[] = [];
  for (let a = 0; a < rooms.length; a++) for (let b = 0; b < a; b++) links.push([a, b]);

  // The length of the way between each two rooms, along the links dug so far.
  const way = rooms.map((_, a) => rooms.map((__, b) => (a === b ? 0 : Number.POSITIVE_INFINITY)));
  const record = (link: Link): void => {
    const [viaA, viaB, added] = [way[link[0]]!.slice(), way[link[1]]!.slice(), length(link)];
    for (let a = 0; a < rooms.length; a++) {
      const ways = way[a]!;
      for (let b = 0; b < rooms.length; b++)
        ways[b] = Math.min(ways[b]!, Math.min(viaA[a]! + viaB[b]!, viaB[a]! + viaA[b]!) + added);
    }
  };

  for (const link of links.toSorted((a, b) => length(a) - length(b))) {
    if (Number.isFinite(way[link[0]]![link[1]])) continue;
    dig(link, false);
    record(link);
  }

  for (const door of plan.doors) {
    digger.joinDoor(cellAt(ground, door), cellAt(ground, lowest(centres, (centre) => squaredDistance(centre, door))!));
  }

  const untried = new Set(links);
  for (let closed = 0, islands = rockIslands(ground); closed < loops && untried.size > 0; ) {
    const shortcut = lowest(untried, (link) => length(link) / way[link[0]]![link[1]]!)!;
    const before = islands;
    untried.delete(shortcut);
    dig(shortcut, true);
    record(shortcut);
    islands = rockIslands(ground);
    if (islands > before) closed++;
  }
}

/** How many masses of rock the floor encloses, by Euler's formula. The floor must be connected. */
export function rockIslands({ width, hardness }: Ground): number {
  let islands = 1;
  for (let cell = 0; cell < hardness.length; cell++) {
    if (hardness[cell] !== OPEN) continue;
    const east = hardness[cell + 1] === OPEN;
    const south = hardness[cell + width] === OPEN;
    islands += Number(east) + Number(south) - 1 - Number(east && south && hardness[cell + width + 1] === OPEN);
  }
  return islands;
}
