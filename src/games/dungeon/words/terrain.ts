// The shape of the level in words.

import { bearing } from "../../../kit/bearings.ts";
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
import { bareName } from "../content/feature-model.ts";
import type { Theme } from "../content/level-model.ts";
import { PLAN_COUNTS } from "../content/level-model.ts";
import { canBeLeft, entriesOf } from "../content/model.ts";
import { exitsFrom, nearestFrontier } from "../landmarks.ts";
import { isFloor, isTerrain, terrainAt } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import { describeFeature } from "./features.ts";

/** The terrain that line play points the way to. */
const LANDMARK_NAMES = {
  "stairs-down": "Stairs down",
  "stairs-up": "Stairs up",
  "sealed-vault": "A sealed vault",
} as const;

export function cellBeside(view: DungeonView, direction: Direction): Cell {
  return view.hero.cell + cellAt(view, DIRECTIONS[direction]);
}

function bearingOf(view: DungeonView, cell: Cell): string {
  return bearing(view.hero, pointOf(view, cell));
}

/** "You are in a room." */
export function standingOn(view: DungeonView): string {
  const features = view.featuresAt(view.hero.cell).map(indefinite);
  return `You are ${terrainAt(view.tiles, view.hero.cell).standing}${features.length > 0 ? `, with ${listed(features)} here` : ""}.`;
}

/** Names the directions that are open or those that are rock, whichever are fewer. */
export function openings(view: DungeonView): string {
  const open = DIRECTION_NAMES.filter((name) => isFloor(view.tiles, cellBeside(view, name)));
  const shut = DIRECTION_NAMES.filter((name) => !open.includes(name));
  if (shut.length === 0 || open.length === 0) return `${open.length === 0 ? "Rock" : "Open"} all round.`;
  return open.length > shut.length ? `Rock to the ${listed(shut)}.` : `Open to the ${listed(open)}.`;
}

/** ", to a level that is flooded and rich", for one of two stairways, and otherwise nothing. */
export function signAt(view: DungeonView, cell: Cell): string {
  const exit = view.exits.find((each) => each.cell === cell);
  return exit ? `, to a level that is ${exit.theme.sign}` : "";
}

export function describePlace(view: DungeonView, cell: Cell): Message[] {
  const kinds = view.featuresAt(cell);
  if (kinds.length === 0)
    return [say(`${capitalise(terrainAt(view.tiles, cell).name)}${signAt(view, cell)}: ${bearingOf(view, cell)}.`)];
  return kinds.flatMap((kind) => [
    say(`${capitalise(bareName(kind))}: ${bearingOf(view, cell)}.`, "heading"),
    ...describeFeature(view, kind),
  ]);
}

/** How far the floor goes in a straight line, and what ends it. */
export function describeWay(view: DungeonView, direction: Direction): Message {
  const thingAt = (cell: Cell): string | undefined => {
    const monster = view.monsters.find((other) => other.cell === cell);
    const item = view.piles.find((pile) => pile.cell === cell)?.items[0];
    const { name, stairs } = terrainAt(view.tiles, cell);
    const isOpen = isFloor(view.tiles, cell);
    if (monster) return indefinite(monster.kind);
    if (item) return `${indefinite(view.kindOf(item))}${isOpen ? "" : ` in ${name}`}`;
    const [feature] = view.featuresAt(cell);
    if (feature) return indefinite(feature);
    const isClear = isOpen && !stairs && !onBorder(view, pointOf(view, cell));
    return isClear ? undefined : name;
  };
  const step = cellAt(view, DIRECTIONS[direction]);
  for (let clear = 0; ; clear++) {
    const thing = thingAt(view.hero.cell + step * (clear + 1));
    if (thing)
      return say(`${capitalise(direction)}: ${clear > 0 ? `${counted(clear, "clear step")}, then ` : ""}${thing}.`);
  }
}

/** Where the nearest known cell of a landmark is, if there is one. */
export function landmarkLine(view: DungeonView, id: keyof typeof LANDMARK_NAMES): Message[] {
  const exits = id === "stairs-down" ? view.exits : [];
  if (exits.length > 0)
    return exits.map(({ cell, theme }, index) =>
      say(
        `Stairs down ${index + 1}, ${theme.sign}: ${bearingOf(view, cell)}. ${capitalise(themeFacts(view, theme))}`.trim(),
      ),
    );
  const cells = cellsWhere(view, (cell) => isTerrain(view.tiles, cell, id));
  const nearest = lowest(cells, (cell) => kingMoves(view.hero, pointOf(view, cell)));

  return nearest === undefined ? [] : [say(`${LANDMARK_NAMES[id]}: ${bearingOf(view, nearest)}.`)];
}

export function landmarkLines(view: DungeonView): Message[] {
  // Stairs up on the first level lead nowhere, so they are not mentioned.
  return [
    ...landmarkLine(view, "stairs-down"),
    ...(view.depth > 1 || canBeLeft(view.content) ? landmarkLine(view, "stairs-up") : []),
    ...landmarkLine(view, "sealed-vault"),
  ];
}

export function exitLines(view: DungeonView, most: number): Message[] {
  const { cell } = view.hero;
  const beyond = isTerrain(view.tiles, cell, "corridor") ? "A room" : "A corridor";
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
    ...landmarkLines(view),
  ];
}

const MORE_WORDS: Readonly<Record<keyof Theme["more"], readonly [string, string]>> = {
  objects: ["more to find", "less to find"],
  buried: ["more ore", "less ore"],
  monsters: ["more monsters", "fewer monsters"],
  quiet: ["more quiet", "less quiet"],
};

/** What a theme has that a player can weigh: "more to find, less quiet; loose dripstone". */
export function themeFacts({ content: pack, exits }: DungeonView, theme: Theme): string {
  const other = exits.find((exit) => exit.theme !== theme)?.theme;
  const { more, hazards, terrain } = theme;
  const changes = PLAN_COUNTS.flatMap((what) =>
    more[what] && more[what] !== other?.more[what] ? MORE_WORDS[what][more[what] > 0 ? 0 : 1] : [],
  );
  const own = Object.keys({ ...hazards, ...terrain }).filter((id) => !other?.hazards[id] && !other?.terrain[id]);
  const names = entriesOf(pack.terrain, own.slice(0, 2)).map(bareName);
  return [changes.join(", "), names.join(", ")].filter(Boolean).join("; ");
}
