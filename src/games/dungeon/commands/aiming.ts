// Commands that take a place: where to aim, to travel or to dig.

import { listed } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import { stepTowards } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { fight, nearestEnemy } from "../activities/fight.ts";
import { digAt, digTo, travel } from "../activities/travel.ts";
import { isUsable } from "../content/model.ts";
import type { Aim } from "../forecast.ts";
import { forecast, refuseToAim } from "../forecast.ts";
import { abilitiesOf, useAbility } from "../rules/abilities.ts";
import { monstersInView } from "../rules/senses.ts";
import { LIGHT_SLOT } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import { isUsedWhenThrown, kindle, setLight, throwAt } from "../rules/throwing.ts";
import { fire, use } from "../rules/using.ts";
import type { World } from "../rules/world.ts";
import { equipmentList, inventoryList, readItem, readItemInReach, type Words } from "./arguments.ts";
import { neighbourNamed, readPlace } from "./places.ts";

function atPlace(world: World, words: Words, act: (cell: Cell) => Refusal | undefined): Refusal | undefined {
  const place = readPlace(world, words[0] === "to" ? words.slice(1) : words);
  return isRefusal(place) ? place : act(place);
}

export function travelTo(world: World, words: Words): Refusal | undefined {
  return atPlace(world, words, (cell) => travel(world, cell));
}

export function digTowards(world: World, words: Words): Refusal | undefined {
  const beside = neighbourNamed(world, words);
  return beside === undefined ? atPlace(world, words, (cell) => digTo(world, cell)) : digAt(world, beside);
}

export function fightChosen(world: World, words: Words): Refusal | undefined {
  if (words.length === 0) return fight(world);
  return atPlace(world, words, (cell) => {
    const enemy = monstersInView(world.state).find((monster) => monster.cell === cell);
    return enemy ? fight(world, enemy) : refuse("You see no monster there.");
  });
}

/** Splits "3 at 10 4" or "wand at rat" into the object and its target. With no target, it is the nearest enemy. */
function aimed(
  world: World,
  words: Words,
  act: (what: Words, target: Cell | undefined) => Refusal | undefined,
): Refusal | undefined {
  const at = words.indexOf("at");
  if (at < 0) return act(words, nearestEnemy(world)?.cell);
  return atPlace(world, words.slice(at + 1), (cell) => act(words.slice(0, at), cell));
}

export function useChosen(world: World, words: Words): Refusal | undefined {
  const lesson =
    words.length > 1 ? Object.keys(world.pack.conditions).find((id) => id.toLowerCase() === words.at(-1)) : undefined;
  return aimed(world, lesson ? words.slice(0, -1) : words, (what, target) => {
    const item = readItemInReach(world, what, isUsable);
    return isRefusal(item) ? item : use(world, item, { target, lesson });
  });
}

/** With no ammunition named, it spends the cheapest. */
export function fireChosen(world: World, words: Words): Refusal | undefined {
  const shots = world.state.hero.pack.filter(
    (item): item is Item => item !== null && world.pack.objects[item.kind]!.type === "ammunition",
  );
  // "shoot rat" can mean only one thing.
  const namesTarget =
    words.length > 0 &&
    !words.includes("at") &&
    isRefusal(readItem(world, inventoryList(world), words)) &&
    words.join("").length > 1 &&
    !isRefusal(readPlace(world, words));
  return aimed(world, namesTarget ? ["at", ...words] : words, (what, target) => {
    const item = what.length > 0 ? readItem(world, inventoryList(world), what) : lowest(shots, ({ value }) => value);
    if (isRefusal(item)) return item;
    return item && shots.includes(item)
      ? fire(world, item, target)
      : refuse(item ? "That is not ammunition." : "You have no ammunition.");
  });
}

/** No words, or "stone", mean a loose stone. Of what is worn, only the light can be thrown. */
function readMissile(world: World, words: Words): Item | Refusal | undefined {
  if (words.length === 0 || /^(?:a )?(?:loose )?(?:stone|rock)$/.test(words.join(" "))) return undefined;
  const carried = readItem(world, inventoryList(world), words);
  const light = world.state.hero.equipment[LIGHT_SLOT];
  const namesLight = light && (words.join() === "light" || readItem(world, equipmentList(world), words) === light);
  return namesLight && (isRefusal(carried) || words.join() === "light") ? light : carried;
}

export function throwChosen(world: World, words: Words): Refusal | undefined {
  return aimed(world, words, (what, target) => {
    const item = readMissile(world, what);
    if (isRefusal(item)) return item;
    return isUsedWhenThrown(world, item) ? use(world, item!, { target }) : throwAt(world, item, target);
  });
}

export function aimChosen(world: World, words: Words): Refusal | undefined {
  const tell = (aim: Aim, target: Cell | undefined): Refusal | undefined =>
    refuseToAim(world, aim, target) ??
    void world.events.push({ type: "aimed", forecast: forecast(world, aim, target) });
  const ability = abilityNamed(world, words[0]);
  if (ability !== undefined) return abilityAimed(world, ability, words.slice(1), (target) => tell({ ability }, target));
  return aimed(world, words, (what, target) => {
    const item = readMissile(world, what);
    return isRefusal(item) ? item : tell({ item }, target);
  });
}

export function abilityNamed({ setup }: World, word: string | undefined): number | undefined {
  const index = abilitiesOf(setup).findIndex(({ name }) => name === word);
  return index < 0 ? undefined : index;
}

/** With no place named, it is aimed at the nearest enemy, or if it needs empty floor, one step towards them. */
function abilityAimed(
  world: World,
  index: number,
  words: Words,
  act: (target: Cell | undefined) => Refusal | undefined,
): Refusal | undefined {
  if (words.length > 0) return atPlace(world, words[0] === "at" ? words.slice(1) : words, act);
  const { level, hero } = world.state;
  const enemy = nearestEnemy(world)?.cell;
  return act(enemy && abilitiesOf(world.setup)[index]?.at === "floor" ? stepTowards(level, hero.cell, enemy) : enemy);
}

/** The first word is the ability's name, or its number. */
export function abilityChosen(world: World, [which = "", ...place]: Words): Refusal | undefined {
  const names = abilitiesOf(world.setup).map(({ name }) => name);
  const index = abilityNamed(world, which) ?? Number(which) - 1;
  if (!names[index]) return refuse(names.length > 0 ? `Say which: ${listed(names, "or")}.` : "You have no abilities.");
  return abilityAimed(world, index, place, (target) => useAbility(world, index, target));
}

export function lightChosen(world: World, words: Words): Refusal | undefined {
  const light = world.state.hero.equipment[LIGHT_SLOT];
  const isOwnLight =
    words.length === 0 || (words.join("").length > 1 && readItem(world, equipmentList(world), words) === light);
  return isOwnLight ? setLight(world, true) : atPlace(world, words, (cell) => kindle(world, cell));
}
