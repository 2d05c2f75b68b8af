// A board: its rooms, their walls, and what they hold before anyone has been there.

import { type Cell, NO_CELL, type Size } from "../../kit/grid.ts";
import { cached } from "../../kit/memo.ts";

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

export const OPPOSITE: Readonly<Record<Side, Side>> = { north: "south", east: "west", south: "north", west: "east" };

/** The walls of one room, as a sum of `WALL` bits. */
export type Walls = number;
export const WALL: Readonly<Record<Side, Walls>> = { north: 1, east: 2, south: 4, west: 8 };
export const ALL_WALLS: Walls = 15;

export type Monster = "kobold" | "ogre" | "dragon";
export type Danger = Monster | "pit";
export type Loot = "gold" | "sword";
export type Thing = Danger | Loot | "exit" | "nothing";

/** The dangers, the worst first. */
export const DANGERS: readonly Danger[] = ["pit", "dragon", "ogre", "kobold"];

/** How files and maps write each thing. */
export const MARKS: Readonly<Record<Thing, string>> = {
  kobold: "K",
  ogre: "O",
  dragon: "D",
  pit: "P",
  gold: "G",
  sword: "S",
  exit: "X",
  nothing: "",
};

export const PLAYER_MARK = "U";

export const LONGEST_SIDE = 256;

/** The most gold that one room can hold. */
export const MOST_GOLD = 1_000_000;

export interface Board extends Size {
  readonly title: string;
  /** Lines that are shown under the title when play starts. */
  readonly introduction: readonly string[];
  readonly start: Cell;
  readonly walls: Uint8Array;
  readonly things: readonly Thing[];
  /** The amount in each room that holds gold. */
  readonly gold: ReadonlyMap<Cell, number>;
}

/** Where a gap in the outer wall leads. */
export const OUTSIDE: Cell = NO_CELL;

const OPEN_SIDES = Array.from({ length: ALL_WALLS + 1 }, (_, walls) => SIDES.filter((side) => !(walls & WALL[side])));

export function openSides(walls: Walls): readonly Side[] {
  return OPEN_SIDES[walls]!;
}

export function walledSides(walls: Walls): readonly Side[] {
  return openSides(ALL_WALLS - walls);
}

/** The room on one side of another, wall or no wall. */
export function beyond({ width, height }: Size, cell: Cell, side: Side): Cell {
  switch (side) {
    case "north":
      return cell < width ? OUTSIDE : cell - width;
    case "south":
      return cell >= width * (height - 1) ? OUTSIDE : cell + width;
    case "west":
      return cell % width === 0 ? OUTSIDE : cell - 1;
    case "east":
      return cell % width === width - 1 ? OUTSIDE : cell + 1;
  }
}

/** For each room, the places that are one open step away. */
type Passages = readonly (readonly Cell[])[];

const passagesByWalls = new WeakMap<Uint8Array, Passages>();

/** Every search needs a board's passages, so they are cached by its walls, which must not change afterwards. */
export function passagesOf(board: Pick<Board, "width" | "height" | "walls">): Passages {
  return cached(passagesByWalls, board.walls, () =>
    Array.from(board.walls, (walls, cell) => openSides(walls).map((side) => beyond(board, cell, side))),
  );
}

/** What a room holds. Anywhere outside the board counts as an exit. */
export function thingAt(board: Board, cell: Cell): Thing {
  return cell === OUTSIDE ? "exit" : board.things[cell]!;
}

export function isMonster(thing: Thing): thing is Monster {
  return thing === "kobold" || thing === "ogre" || thing === "dragon";
}

export function isLoot(thing: Thing): thing is Loot {
  return thing === "gold" || thing === "sword";
}

export function isFatal(thing: Thing): boolean {
  return thing === "pit" || thing === "dragon";
}
