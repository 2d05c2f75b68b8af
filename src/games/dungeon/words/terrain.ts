// The shape of the level in words.
import { capitalise, counted, indefinite, listed } from "../../../kit/english.ts";
import {
  type Cell,
  cellAt,
  cellsWhere,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  kingMoves,
  onBorder,
  pointOf,
} from "../../../kit/grid.ts";
import { type Message, say } from "../../../kit/message.ts";
import { lowest } from "../../../kit/numbers.ts";
import { exitsFrom, nearestFrontier } from "../landmarks.ts";
import { isFloor, Tile } from "../layout.ts";
import type { DungeonView } from "../view.ts";
import { bearing } from "./bearings.ts";

const TILE_NAMES: Readonly<Record<number, string>> = {
  [Tile.unknown]: "ground that you have not seen",
  [Tile.room]: "the floor of a room",
  [Tile.corridor]: "a corridor",
  [Tile.up]: "the stairs up",
  [Tile.down]: "the stairs down",
  [Tile.softRock]: "soft rock",
  [Tile.firmRock]: "firm rock",
  [Tile.hardRock]: "hard rock",
  [Tile.bedrock]: "unbreakable rock",
  [Tile.hollow]: "a sealed vault",
} satisfies Record<Tile, string>;

const PLACES: Readonly<Record<number, string>> = {
  [Tile.room]: "in a room",
  [Tile.corridor]: "in a corridor",
  [Tile.up]: "on the stairs up",
  [Tile.down]: "on the stairs down",
};

export function cellBeside(view: DungeonView, direction: Direction): Cell {
  return view.hero.cell + cellAt(view, DIRECTIONS[direction]);
}

function bearingOf(view: DungeonView, cell: Cell): string {
  return bearing(view.hero, pointOf(view, cell));
}

/** "You are in a room." */
export function footing(view: DungeonView): string {
  return `You are ${PLACES[view.tiles[view.hero.cell]!] ?? "inside the rock"}.`;
}

/** The open sides or the shut ones, whichever are fewer. */
export function openings(view: DungeonView): string {
  const open = DIRECTION_NAMES.filter((name) => isFloor(view.tiles[cellBeside(view, name)]!));
  const shut = DIRECTION_NAMES.filter((name) => !open.includes(name));
  if (shut.length === 0 || open.length === 0) return `${open.length === 0 ? "Rock" : "Open"} all round.`;
  return open.length > shut.length ? `Rock to the ${listed(shut)}.` : `Open to the ${listed(open)}.`;
}

export function describePlace(view: DungeonView, cell: Cell): Message {
  return say(`${capitalise(TILE_NAMES[view.tiles[cell]!]!)}: ${bearingOf(view, cell)}.`);
}

/** How far the floor goes in a straight line, and what ends it. */
export function describeWay(view: DungeonView, direction: Direction): Message {
  const thingAt = (cell: Cell): string | undefined => {
    const monster = view.monsters.find((other) => other.cell === cell);
    const item = view.piles.find((pile) => pile.cell === cell)?.items[0];
    const tile = view.tiles[cell]!;
    if (monster) return indefinite(monster.kind);
    if (item) return `${indefinite(view.kindOf(item))}${isFloor(tile) ? "" : ` in ${TILE_NAMES[tile]}`}`;
    const isClear = (tile === Tile.room || tile === Tile.corridor) && !onBorder(view, pointOf(view, cell));
    return isClear ? undefined : TILE_NAMES[tile];
  };
  const step = cellAt(view, DIRECTIONS[direction]);
  for (let clear = 0; ; clear++) {
    const thing = thingAt(view.hero.cell + step * (clear + 1));
    if (thing)
      return say(`${capitalise(direction)}: ${clear > 0 ? `${counted(clear, "clear step")}, then ` : ""}${thing}.`);
  }
}

/** The nearest that is known, if any is. */
export function featureLine(view: DungeonView, feature: "down" | "up" | "hollow"): Message[] {
  const cells = cellsWhere(view, (cell) => view.tiles[cell] === Tile[feature]);
  const nearest = lowest(cells, (cell) => kingMoves(view.hero, pointOf(view, cell)));
  const name = feature === "hollow" ? "A sealed vault" : `Stairs ${feature}`;
  return nearest === undefined ? [] : [say(`${name}: ${bearingOf(view, nearest)}.`)];
}

export function featureLines(view: DungeonView): Message[] {
  // The way back to the surface is shut.
  return [
    ...featureLine(view, "down"),
    ...(view.depth > 1 ? featureLine(view, "up") : []),
    ...featureLine(view, "hollow"),
  ];
}

export function exitLines(view: DungeonView, most: number): Message[] {
  const { cell } = view.hero;
  const beyond = view.tiles[cell] === Tile.corridor ? "A room" : "A corridor";
  const frontier = nearestFrontier(view, cell);
  return [
    ...exitsFrom(view, cell)
      .slice(0, most)
      .map((exit) => say(`${beyond}: ${bearingOf(view, exit)}.`)),
    say(
      frontier === undefined
        ? "You have explored all that you can reach."
        : `Unexplored ground: ${bearingOf(view, frontier)}.`,
    ),
    ...featureLines(view),
  ];
}
