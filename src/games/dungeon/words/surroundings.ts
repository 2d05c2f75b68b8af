// What is round the hero, in words: by direction and distance, the nearest first.

import { bearing } from "../../../kit/bearings.ts";
import { capitalise, counted, indefinite, listed } from "../../../kit/english.ts";
import { DIRECTION_NAMES, type Direction } from "../../../kit/grid.ts";
import { type Message, say } from "../../../kit/message.ts";
import { isLowOnHealth } from "../activities/activity.ts";
import type { Item } from "../rules/state.ts";
import { isFloor, isTerrain } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import type { MonsterView, PileView } from "../view-parts.ts";
import { featureLine, featuresInSight, isDangerous } from "./features.ts";
import { costWords, itemLabel } from "./items.ts";
import { monsterStatus } from "./monsters.ts";
import { someOf } from "./sentences.ts";
import { cellBeside, landmarkLines, openings, standingOn } from "./terrain.ts";

/** A list of more things than this is too long for a screen reader. */
export const MOST_NAMED = 6;

/** The first few lines, and the command that gives them all. */
export function firstFew(lines: readonly Message[], command: "monsters" | "objects"): Message[] {
  const rest = lines.length - MOST_NAMED;
  if (rest <= 1) return [...lines];
  return [...lines.slice(0, MOST_NAMED), say(`And ${rest} more. Type "${command}" for them all.`, lines[0]!.tone)];
}

/** "5 of 9 hit points, asleep" */
export function monsterState(monster: MonsterView): string {
  return [`${monster.hp} of ${monster.maxHp} hit points`, monsterStatus(monster)].filter(Boolean).join(", ");
}

export function monsterLine(view: DungeonView, monster: MonsterView): Message {
  return say(
    `${capitalise(indefinite(monster.kind))}, ${monsterState(monster)}: ${bearing(view.hero, monster)}.`,
    monster.ally ? "good" : "warning",
  );
}

export function monsterList(view: DungeonView): Message[] {
  return view.monsters.map((monster) => monsterLine(view, monster));
}

function buriedIn(view: DungeonView, { cell }: PileView): string {
  if (isFloor(view.tiles, cell)) return "";
  return isTerrain(view.tiles, cell, "sealed-vault") ? ", in a sealed vault" : ", in the rock";
}

export function pileLine(view: DungeonView, pile: PileView): Message {
  const name = (item: Item): string => `${indefinite(view.kindOf(item))}${costWords(item)}`;
  return say(`${capitalise(someOf(pile.items.map(name)))}${buriedIn(view, pile)}: ${bearing(view.hero, pile)}.`);
}

/** Every object that has been seen on this level, with what it does. */
export function objectList(view: DungeonView): Message[] {
  return view.piles.flatMap((pile) =>
    pile.items.map((item) =>
      say(`${capitalise(itemLabel(view, item))}. ${capitalise(bearing(view.hero, pile))}${buriedIn(view, pile)}.`),
    ),
  );
}

export function health({ hero, conditions, loadout }: DungeonView): Message {
  const state = listed(conditions.map(({ condition, turns }) => `${condition.name} for ${counted(turns, "turn")}`));
  const words = `You have ${hero.hp} of ${hero.maxHp} hit points${state && `, and are ${state}`}.${loadout.lightOut ? " Your light is out." : ""}`;
  return isLowOnHealth(hero) ? say(`${words} You are close to death.`, "bad") : say(words);
}

export function restLine({ hero }: DungeonView): Message[] {
  return hero.mendable > 0 ? [say(`Rest would bring back ${hero.mendable}.`)] : [];
}

export function quietLine({ quiet }: DungeonView): Message[] {
  if (!quiet) return [];
  return [
    quiet.left > 0 ? say(`Hunters come in ${counted(quiet.left, "turn")}.`) : say("You are being hunted.", "bad"),
  ];
}

export function tremorLine({ tremors }: DungeonView): Message[] {
  return tremors.length > 0 ? [say(`Something is digging to the ${listed(tremors)}.`, "warning")] : [];
}

function freeSteps(view: DungeonView, harmful: boolean): Direction[] {
  return DIRECTION_NAMES.filter((name) => {
    const cell = cellBeside(view, name);
    return (
      view.isOpen(cell) &&
      (view.harmIn(cell) !== undefined) === harmful &&
      !view.monsters.some((monster) => monster.cell === cell && !monster.ally)
    );
  });
}

/** The ways out of harm, if the hero stands where a heavy attack or terrain will do it. */
export function safeSteps(view: DungeonView): Direction[] | undefined {
  return view.harmIn(view.hero.cell) ? freeSteps(view, false) : undefined;
}

export function heavyAttackLine(view: DungeonView): Message[] {
  const safe = safeSteps(view);
  if (safe) return [say(safe.length > 0 ? `It is safe to the ${listed(safe, "or")}.` : "No step is safe.", "bad")];
  const unsafe = freeSteps(view, true);
  return unsafe.length > 0 ? [say(`You are safe here, but not to the ${listed(unsafe, "or")}.`, "warning")] : [];
}

export function surroundings(view: DungeonView): Message[] {
  const features = featuresInSight(view);
  const lines = (dangerous: boolean): Message[] =>
    features.filter((feature) => isDangerous(view, feature) === dangerous).map((feature) => featureLine(view, feature));
  return [
    say(`Level ${view.depth} of ${view.content.levels.length}. ${health(view).text}`),
    ...lines(true),
    say(`${standingOn(view)} ${openings(view)}`),
    ...firstFew(monsterList(view), "monsters"),
    ...heavyAttackLine(view),
    ...tremorLine(view),
    ...firstFew(
      view.piles.map((pile) => pileLine(view, pile)),
      "objects",
    ),
    ...lines(false),
    ...landmarkLines(view),
  ];
}
