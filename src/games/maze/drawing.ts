// What a map shows, apart from how it is drawn. Text, files and screens all start from a `Drawing`.
import { type Cell, type Point, pointOf, type Rect } from "../../kit/grid.ts";
import {
  type Board,
  beyond,
  type Danger,
  isMonster,
  MARKS,
  OPPOSITE,
  PLAYER_MARK,
  SIDES,
  type Thing,
  WALL,
  type Walls,
} from "./board.ts";
import { type KnownRoom, keyOf, untriedSides } from "./rules/chart.ts";
import type { Ending, MazeView } from "./view.ts";
import { SIGNS } from "./words/signs.ts";

/** One character inside a room, and what it stands for. */
export interface Mark {
  readonly glyph: string;
  readonly means: Thing | "player" | "remains" | "way";
}

export interface DrawnRoom {
  readonly walls: Walls;
  /** Left to right. They are centred in the room. */
  readonly marks: readonly Mark[];
  /** The room has been visited, or lies on the route being shown. */
  readonly visited?: boolean;
  /** The sides, as wall bits, that lead to unvisited rooms. */
  readonly untried?: Walls;
  /** The worst danger that was sensed here, which may lie behind any untried side. */
  readonly worstSign?: Danger | undefined;
  /** The sides, as wall bits, that the way being shown passes through. */
  readonly crossed?: Walls | undefined;
}

export interface Drawing {
  /** The least rectangle that holds every room. */
  readonly bounds: Rect;
  /** The room that a scrolling window keeps in sight. */
  readonly focus: Point;
  roomAt(place: Point): DrawnRoom | undefined;
}

const FLOOR: Mark = { glyph: ".", means: "nothing" };
export const REMAINS: Mark = { glyph: "%", means: "remains" };
export const PLAYER: Mark = { glyph: PLAYER_MARK, means: "player" };
export const FOOTSTEP: Mark = { glyph: "*", means: "way" };
export const ENTRANCE: Mark = { glyph: "@", means: "way" };
const BLANK: Mark = { glyph: " ", means: "nothing" };

export function thingMark(thing: Thing): Mark {
  return thing === "nothing" ? FLOOR : { glyph: MARKS[thing], means: thing };
}

export function signMark(danger: Danger): Mark {
  return { glyph: SIGNS[danger].glyph, means: danger };
}

/** The rooms that have been visited, and no others. */
export function chartDrawing({ chart, here }: MazeView): Drawing {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { x, y } of chart.values()) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return {
    bounds: { x: left, y: top, width: right - left + 1, height: bottom - top + 1 },
    focus: here,
    roomAt(place) {
      const room = chart.get(keyOf(place));
      if (!room) return undefined;
      const untried = untriedSides(chart, room).reduce((bits, side) => bits | WALL[side], 0);
      // A room's signs are hidden once all its neighbours have been visited, since they then add nothing.
      const marks = chartMarks(room, room === here, untried ? room.signs : []);
      return { walls: room.walls, visited: true, untried, worstSign: room.signs[0], marks };
    },
  };
}

/** A room's three marks. The player or the thing is in the middle, with signs on each side, the worst first. */
function chartMarks({ thing, cleared }: KnownRoom, occupied: boolean, signs: readonly Danger[]): Mark[] {
  const [first = BLANK, second, third] = signs.map(signMark);
  const lying = cleared ? (isMonster(thing) ? REMAINS : FLOOR) : thingMark(thing);
  if (occupied) return [first, PLAYER, second ?? (lying === FLOOR ? BLANK : lying)];
  return [first, lying === FLOOR ? (third ?? FLOOR) : lying, second ?? BLANK];
}

/** A whole board, with whatever `describe` puts in each room. */
export function boardDrawing(board: Board, focus: Cell, describe: (cell: Cell) => Omit<DrawnRoom, "walls">): Drawing {
  const { width, height } = board;
  return {
    bounds: { x: 0, y: 0, width, height },
    focus: pointOf(board, focus),
    roomAt: ({ x, y }) =>
      x < 0 || y < 0 || x >= width || y >= height
        ? undefined
        : { walls: board.walls[y * width + x]!, ...describe(y * width + x) },
  };
}

/** The whole board as it began, with a way through it and the player at the end of that. */
export function endingDrawing({ board, trail, leftBy }: Ending): Drawing {
  const last = trail.at(-1)!;
  const crossings = new Map<Cell, Walls>([[last, leftBy ? WALL[leftBy] : 0]]);
  const cross = (cell: Cell, wall: Walls): unknown => crossings.set(cell, (crossings.get(cell) ?? 0) | wall);
  for (const [index, cell] of trail.slice(0, -1).entries()) {
    const side = SIDES.find((candidate) => beyond(board, cell, candidate) === trail[index + 1])!;
    cross(cell, WALL[side]);
    cross(trail[index + 1]!, WALL[OPPOSITE[side]]);
  }
  return boardDrawing(board, last, (cell) => {
    const thing = board.things[cell]!;
    const marks = thing === "nothing" ? [] : [thingMark(thing)];
    if (cell === last) marks.unshift(PLAYER);
    else if (cell === board.start) marks.push(ENTRANCE);
    return { marks, visited: crossings.has(cell), crossed: crossings.get(cell) };
  });
}
