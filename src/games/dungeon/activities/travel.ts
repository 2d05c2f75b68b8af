// Going somewhere: to a place, to the stairs, along a corridor, or through the rock.
import { type Refusal, refuse } from "../../../kit/game.ts";
import {
  type Cell,
  cellAt,
  DIRECTIONS,
  type Direction,
  neighbourSteps,
  neighbours,
  pointOf,
  squaredDistance,
  stepTowards,
} from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { findRoute } from "../../../kit/route.ts";
import { isFloor, OPEN, Tile } from "../layout.ts";
import type { Stop } from "../rules/events.ts";
import { climb, mine, stepTo } from "../rules/movement.ts";
import { rangeToHero } from "../rules/senses.ts";
import type { World } from "../rules/state.ts";
import { keepGoing } from "./activity.ts";
import { Walker } from "./walker.ts";

function walkTo(world: World, isGoal: (cell: Cell) => boolean, hopeful: boolean): Refusal | undefined {
  const walker = new Walker(world, isGoal, hopeful);
  const reasons: Partial<Record<Stop, string>> = {
    arrived: "You are there already.",
    blocked: "A monster blocks the way.",
  };
  return keepGoing(
    world,
    "travelling",
    () => walker.step(),
    (why) => reasons[why] ?? "You know of no way there.",
  );
}

/** A place in rock is reached by standing beside it. */
export function travel(world: World, target: Cell): Refusal | undefined {
  const { level, fog } = world.state;
  const tiles = fog ? level.known : level.tiles;
  const isRock = (): boolean => tiles[target] !== Tile.unknown && !isFloor(tiles[target]!);
  const beside = neighbours(level, target);
  return walkTo(world, (cell) => cell === target || (isRock() && beside.includes(cell)), true);
}

/** Takes the stairs underfoot, or else goes to the nearest known ones. */
export function seekStairs(world: World, way: "up" | "down"): Refusal | undefined {
  const { pack, state } = world;
  const { level, hero } = state;
  const tiles = state.fog ? level.known : level.tiles;
  const leadsNowhere = level.depth === (way === "up" ? 1 : pack.levels.length);
  if (leadsNowhere || level.tiles[hero.cell] === Tile[way]) return climb(world, way);
  if (!tiles.includes(Tile[way])) return refuse(`You have not found the stairs ${way}.`);
  return walkTo(world, (cell) => tiles[cell] === Tile[way], true);
}

/** Goes on in one direction, round the bends of a corridor, until there is something to stop for. */
export function run(world: World, direction: Direction): Refusal | undefined {
  const { level, hero } = world.state;
  const straight = neighbourSteps(level).slice(0, 4);
  const visited = new Set([hero.cell]);
  let heading = cellAt(level, DIRECTIONS[direction]);
  const isOpen = (step: number): boolean => isFloor(level.known[hero.cell + step]!);

  const step = (): Stop | Refusal | undefined => {
    if (level.occupied[hero.cell + heading]) return "blocked";
    const from = level.tiles[hero.cell];
    const refusal = stepTo(world, hero.cell + heading);
    const here = level.tiles[hero.cell];
    if (refusal) return refusal;
    if (visited.has(hero.cell) || level.piles.has(hero.cell) || here === Tile.up || here === Tile.down)
      return "junction";
    visited.add(hero.cell);
    const onward = straight.filter((next) => isOpen(next) && !visited.has(hero.cell + next));
    if (here === Tile.corridor) {
      heading = onward[0] ?? heading;
      return onward.length === 1 ? undefined : "junction";
    }
    const atDoorway = onward.some((next) => next !== heading && level.known[hero.cell + next] === Tile.corridor);
    return from === Tile.corridor || atDoorway || !isOpen(heading) ? "junction" : undefined;
  };
  return keepGoing(world, "running", step, () => "A monster blocks the way.");
}

/** Digs a neighbouring cell until it is open. */
export function digAt(world: World, cell: Cell): Refusal | undefined {
  const { level } = world.state;
  return keepGoing(
    world,
    "digging",
    () => mine(world, cell) ?? (level.hardness[cell] === OPEN ? "arrived" : undefined),
    () => "",
  );
}

/** Walks to the known floor nearest to a place, and tunnels the rest of the way. */
export function digTo(world: World, target: Cell): Refusal | undefined {
  const { state } = world;
  const { level, hero } = state;
  if (hero.stats.dig === 0) return refuse("You have nothing to dig with.");
  const reachable: Cell[] = [];
  findRoute(
    level,
    hero.cell,
    (cell) => reachable.push(cell) < 0,
    (cell) => isFloor(level.known[cell]!),
  );
  const face = lowest(reachable, (cell) => squaredDistance(pointOf(level, cell), pointOf(level, target)))!;
  const walker = new Walker(world, (cell) => cell === face);
  let atFace = false;

  const step = (): Stop | Refusal | undefined => {
    atFace ||= hero.cell === face;
    if (!atFace) return walker.step();
    if (rangeToHero(state, target) === 0) return "arrived";
    const next = stepTowards(level, hero.cell, target);
    if (level.occupied[next]) return "blocked";
    return level.hardness[next] === OPEN ? stepTo(world, next) : mine(world, next);
  };
  return keepGoing(world, "digging", step, (why) =>
    why === "arrived" ? "You are there already." : "A monster blocks the way.",
  );
}
