// The chart is what the player knows of a board. Its coordinates are relative to the start, so they reveal nothing of
// the board's size or edges.
import { type Cell, DIRECTIONS, type Point } from "../../../kit/grid.ts";
import {
  type Board,
  beyond,
  DANGERS,
  type Danger,
  isFatal,
  isMonster,
  LONGEST_SIDE,
  openSides,
  type Side,
  type Thing,
  thingAt,
  type Walls,
} from "../board.ts";

export interface KnownRoom extends Point {
  readonly walls: Walls;
  readonly thing: Thing;
  /** How much gold the room held at the start. */
  readonly gold: number;
  /** Selects the room's description. */
  readonly scenery: number;
  /** Whether, in this try, the room's monster is dead or its object has been taken. */
  cleared: boolean;
  /** The dangers that could be sensed next door at the last visit. */
  signs: readonly Danger[];
}

/** The rooms that have been visited, by `keyOf` their place. */
export type Chart = ReadonlyMap<number, KnownRoom>;

/** More than twice the side of any board, so no two places share a key. */
const KEY_STRIDE = 4 * LONGEST_SIDE;

export function keyOf({ x, y }: Point): number {
  return y * KEY_STRIDE + x;
}

export function placeBeyond({ x, y }: Point, side: Side): Point {
  return { x: x + DIRECTIONS[side].x, y: y + DIRECTIONS[side].y };
}

export function roomBeyond(chart: Chart, from: Point, side: Side): KnownRoom | undefined {
  return chart.get(keyOf(placeBeyond(from, side)));
}

/** The open sides of a room that lead off the chart. */
export function untriedSides(chart: Chart, room: KnownRoom): Side[] {
  return openSides(room.walls).filter((side) => !roomBeyond(chart, room, side));
}

export function cellOf(board: Board, { x, y }: Point): Cell {
  return board.start + y * board.width + x;
}

/** What anyone standing in a room can see. */
export function observeRoom(board: Board, place: Point, scenery = 0): KnownRoom {
  const cell = cellOf(board, place);
  const [walls, thing, gold] = [board.walls[cell]!, board.things[cell]!, board.gold.get(cell) ?? 0];
  return { x: place.x, y: place.y, walls, thing, gold, scenery, cleared: false, signs: [] };
}

/** The kinds of danger that are one open step from a room. A dead monster gives no sign. */
export function sense(board: Board, chart: Chart, room: KnownRoom): Danger[] {
  const near = openSides(room.walls)
    .filter((side) => !roomBeyond(chart, room, side)?.cleared)
    .map((side) => thingAt(board, beyond(board, cellOf(board, room), side)));
  return DANGERS.filter((danger) => near.includes(danger));
}

/** Whether walking in would neither start a fight nor end the game. */
export function isSafeToEnter({ thing, cleared }: KnownRoom): boolean {
  return cleared || !(isMonster(thing) || isFatal(thing) || thing === "exit");
}

/** The steps to the nearest room that is `wanted`, through visited rooms that are safe to enter. */
export function wayOnChart(chart: Chart, from: KnownRoom, wanted: (room: KnownRoom) => boolean): Side[] | undefined {
  const arrivals = new Map<KnownRoom, { readonly from: KnownRoom; readonly side: Side } | undefined>([
    [from, undefined],
  ]);
  for (const room of arrivals.keys()) {
    if (wanted(room)) {
      const steps: Side[] = [];
      for (let step = arrivals.get(room); step; step = arrivals.get(step.from)) steps.push(step.side);
      return steps.reverse();
    }
    for (const side of openSides(room.walls)) {
      const next = roomBeyond(chart, room, side);
      if (next && isSafeToEnter(next) && !arrivals.has(next)) arrivals.set(next, { from: room, side });
    }
  }
  return undefined;
}
