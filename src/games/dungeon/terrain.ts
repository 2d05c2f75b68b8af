// The kinds of terrain. Rules, words and screens ask a kind for its properties, and never compare codes or hardness.
import { type Cell, translated } from "../../kit/grid.ts";

/** How a creature gets about: over floor, by digging, or through rock as if it were air. */
export type Movement = "walk" | "tunnel" | "pass";

export interface TerrainKind {
  readonly id: TerrainId;
  /** What a cell of `Tiles` holds. Saves store it, so it never changes. Its order means nothing. */
  readonly code: number;
  readonly glyph: string;
  /** As it is written in a sentence. */
  readonly name: string;
  /** What a cursor over it says. */
  readonly caption: string;
  /** Completes "You are ...". */
  readonly standing: string;
  /** A tunneller has to dig out any cell that it can enter and a walker cannot. */
  readonly enteredBy: readonly Movement[];
  readonly blocksSight: boolean;
  /** The level that it leads to. */
  readonly stairs?: "up" | "down";
  /** Set for rock, from 1 for the softest. Screens shade rock by it. */
  readonly grade?: 1 | 2 | 3 | 4;
}

export type TerrainId =
  | "unknown"
  | "room"
  | "corridor"
  | "stairs-up"
  | "stairs-down"
  | "soft-rock"
  | "firm-rock"
  | "hard-rock"
  | "bedrock"
  | "sealed-vault";

const FLOOR = { enteredBy: ["walk", "tunnel", "pass"], blocksSight: false } as const;
const ROCK = { glyph: " ", standing: "inside the rock", enteredBy: ["tunnel", "pass"], blocksSight: true } as const;

export const TERRAIN: { readonly [Id in TerrainId]: TerrainKind & { readonly id: Id } } = {
  /** Only in the hero's memory of a level. */
  unknown: {
    ...ROCK,
    id: "unknown",
    code: 0,
    name: "ground that you have not seen",
    caption: "Unexplored",
    enteredBy: [],
  },
  room: {
    ...FLOOR,
    id: "room",
    code: 1,
    glyph: ".",
    name: "the floor of a room",
    caption: "Floor",
    standing: "in a room",
  },
  corridor: {
    ...FLOOR,
    id: "corridor",
    code: 2,
    glyph: "#",
    name: "a corridor",
    caption: "Corridor",
    standing: "in a corridor",
  },
  "stairs-up": {
    ...FLOOR,
    id: "stairs-up",
    code: 3,
    glyph: "<",
    name: "the stairs up",
    caption: "Stairs up",
    standing: "on the stairs up",
    stairs: "up",
  },
  "stairs-down": {
    ...FLOOR,
    id: "stairs-down",
    code: 4,
    glyph: ">",
    name: "the stairs down",
    caption: "Stairs down",
    standing: "on the stairs down",
    stairs: "down",
  },
  "soft-rock": {
    ...ROCK,
    id: "soft-rock",
    code: 5,
    name: "soft rock",
    caption: "Soft rock: a tunneller needs one try",
    grade: 1,
  },
  "firm-rock": {
    ...ROCK,
    id: "firm-rock",
    code: 6,
    name: "firm rock",
    caption: "Firm rock: a tunneller needs two tries",
    grade: 2,
  },
  "hard-rock": {
    ...ROCK,
    id: "hard-rock",
    code: 7,
    name: "hard rock",
    caption: "Hard rock: a tunneller needs three tries",
    grade: 3,
  },
  bedrock: {
    ...ROCK,
    id: "bedrock",
    code: 8,
    name: "unbreakable rock",
    caption: "Unbreakable rock",
    enteredBy: [],
    grade: 4,
  },
  /** The inside of a vault, which counts as rock until something breaks in. */
  "sealed-vault": {
    ...ROCK,
    id: "sealed-vault",
    code: 9,
    name: "a sealed vault",
    caption: "A sealed vault: dig to get in",
  },
};

/** A level's terrain, or the hero's memory of it: one kind's code for each cell. */
export type Tiles = Readonly<Uint8Array>;

const BY_CODE: TerrainKind[] = [];
for (const kind of Object.values(TERRAIN)) BY_CODE[kind.code] = kind;

export function isTerrainCode(code: number): boolean {
  return BY_CODE[code] !== undefined;
}

/** A cell that is off the map is unknown. */
export function terrainAt(tiles: Tiles, cell: Cell): TerrainKind {
  return BY_CODE[tiles[cell] ?? TERRAIN.unknown.code]!;
}

/** 1 for the code of each kind that passes the test. Searches read these, which is far quicker than asking a kind. */
function tableOf(test: (kind: TerrainKind) => boolean): Uint8Array {
  return Uint8Array.from(BY_CODE, (kind) => Number(kind !== undefined && test(kind)));
}

const BLOCKS: Readonly<Record<Movement | "sight", Uint8Array>> = {
  walk: tableOf(({ enteredBy }) => !enteredBy.includes("walk")),
  tunnel: tableOf(({ enteredBy }) => !enteredBy.includes("tunnel")),
  pass: tableOf(({ enteredBy }) => !enteredBy.includes("pass")),
  sight: tableOf(({ blocksSight }) => blocksSight),
};

/** 1 for each cell that stops sight, or that a movement cannot enter. */
export function blockedCells(tiles: Tiles, what: Movement | "sight"): Uint8Array {
  return translated(tiles, BLOCKS[what]);
}

export function admits(tiles: Tiles, cell: Cell, movement: Movement): boolean {
  return BLOCKS[movement][tiles[cell]!] === 0;
}

export function isFloor(tiles: Tiles, cell: Cell): boolean {
  return BLOCKS.walk[tiles[cell]!] === 0;
}

export function isDiggable(tiles: Tiles, cell: Cell): boolean {
  return !isFloor(tiles, cell) && admits(tiles, cell, "tunnel");
}

export function isUnknown(tiles: Tiles, cell: Cell): boolean {
  return tiles[cell] === TERRAIN.unknown.code;
}

export function isTerrain(tiles: Tiles, cell: Cell, id: TerrainId): boolean {
  return tiles[cell] === TERRAIN[id].code;
}

export function setTerrain(tiles: Uint8Array, cell: Cell, id: TerrainId): void {
  tiles[cell] = TERRAIN[id].code;
}

/** The first cell of a kind, if there is one. */
export function findTerrain(tiles: Tiles, id: TerrainId): Cell | undefined {
  const cell = tiles.indexOf(TERRAIN[id].code);
  return cell < 0 ? undefined : cell;
}

export function hasTerrain(tiles: Tiles, id: TerrainId): boolean {
  return tiles.includes(TERRAIN[id].code);
}

export function countUnknown(tiles: Tiles): number {
  const { code } = TERRAIN.unknown;
  let count = 0;
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === code) count++;
  return count;
}
