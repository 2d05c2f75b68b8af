// What line play says in place of a screen.

import { capitalise, indefinite, listed } from "../../../kit/english.ts";
import { cellAt, cellsWhere, DIRECTION_NAMES, DIRECTIONS, type Direction, pointOf } from "../../../kit/grid.ts";
import { type Message, say } from "../../../kit/message.ts";
import { isFloor, Tile } from "../layout.ts";
import type { DungeonEvent } from "../rules/events.ts";
import type { DungeonView } from "../view.ts";
import { bearing } from "./bearings.ts";
import { monsterMood } from "./monsters.ts";

const PLACES: Readonly<Record<number, string>> = {
  [Tile.room]: "in a room",
  [Tile.corridor]: "in a corridor",
  [Tile.up]: "on the stairs up",
  [Tile.down]: "on the stairs down",
};

/** More than this would be too long to listen to. The nearest are the ones named. */
const MOST_NAMED = 8;

function whereabouts(view: DungeonView): string {
  const isOpen = (name: keyof typeof DIRECTIONS): boolean =>
    isFloor(view.tiles[view.hero.cell + cellAt(view, DIRECTIONS[name])]!);
  const open = DIRECTION_NAMES.filter(isOpen);
  const shut = DIRECTION_NAMES.filter((name) => !isOpen(name));
  const ways =
    shut.length === 0 || open.length === 0
      ? `${open.length === 0 ? "Rock" : "Open"} all round`
      : open.length > shut.length
        ? `Rock to the ${listed(shut)}`
        : `Open to the ${listed(open)}`;
  return `You are ${PLACES[view.tiles[view.hero.cell]!] ?? "inside the rock"}. ${ways}.`;
}

export function monsterList(view: DungeonView, most = Number.POSITIVE_INFINITY): Message[] {
  const rest = view.monsters.length - most;
  return [
    ...view.monsters.slice(0, most).map((monster) => {
      const health = [`${monster.hp} of ${monster.maxHp} hit points`, monsterMood(monster)].filter(Boolean).join(", ");
      return say(`${capitalise(indefinite(monster.kind))}, ${health}: ${bearing(view.hero, monster)}.`, "warning");
    }),
    ...(rest > 0 ? [say(`And ${rest} more. Type "monsters" for them all.`, "warning")] : []),
  ];
}

function health({ hero, conditions }: DungeonView): string {
  const state = listed(conditions.map(({ condition }) => condition.name));
  return `You have ${hero.hp} of ${hero.maxHp} hit points${state && `, and are ${state}`}.`;
}

/** The ways off the cells that a heavy attack has marked, if the hero stands on one. */
export function safeSteps(view: DungeonView): Direction[] | undefined {
  const marked = view.monsters.flatMap(({ marks }) => marks);
  if (!marked.includes(view.hero.cell)) return undefined;
  return DIRECTION_NAMES.filter((name) => {
    const cell = view.hero.cell + cellAt(view, DIRECTIONS[name]);
    return (
      isFloor(view.tiles[cell]!) && !marked.includes(cell) && !view.monsters.some((monster) => monster.cell === cell)
    );
  });
}

function waysOut(view: DungeonView): Message[] {
  const safe = safeSteps(view) ?? [];
  return safe.length > 0 ? [say(`It is safe to the ${listed(safe, "or")}.`, "bad")] : [];
}

export function surroundings(view: DungeonView): Message[] {
  const stairs = (["down", "up"] as const).flatMap((way) =>
    cellsWhere(view, (cell) => view.tiles[cell] === Tile[way]).map((cell) =>
      say(`Stairs ${way}: ${bearing(view.hero, pointOf(view, cell))}.`),
    ),
  );
  const objects = view.piles.slice(0, MOST_NAMED).map((pile) => {
    const names = listed(pile.items.map((item) => indefinite(view.kindOf(item))));
    return say(`${capitalise(names)}: ${bearing(view.hero, pile)}.`);
  });
  return [
    say(`Level ${view.depth} of ${view.content.levels.length}. ${health(view)}`),
    say(whereabouts(view)),
    ...monsterList(view, MOST_NAMED),
    ...waysOut(view),
    ...view.tremors.map((direction) => say(`Something is digging to the ${direction}.`, "warning")),
    ...objects,
    ...stairs,
  ];
}

export function situation(events: readonly DungeonEvent[], view: DungeonView): Message[] {
  const happened = (...types: DungeonEvent["type"][]): boolean => events.some((event) => types.includes(event.type));
  if (view.run.status !== "playing" || happened("asked", "inspected-item", "inspected-monster")) return [];
  if (happened("began")) return [...surroundings(view), say('Type "help" for the commands.', "quiet")];
  if (happened("arrived", "teleported")) return surroundings(view);
  return [
    ...(happened("stepped", "mined", "thrown") ? [say(whereabouts(view))] : []),
    ...(happened("was-struck", "harmed", "drained", "healed", "grew", "stopped") ? [say(health(view))] : []),
    ...monsterList(view, MOST_NAMED),
    ...waysOut(view),
  ];
}
