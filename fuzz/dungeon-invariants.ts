// What holds of a dungeon after any command.
import { deepStrictEqual, ok } from "node:assert/strict";
import { isSolid } from "../src/games/dungeon/content/feature-model.ts";
import type { Pack } from "../src/games/dungeon/content/model.ts";
import { OPEN, UNBREAKABLE } from "../src/games/dungeon/layout.ts";
import type { DungeonEvent } from "../src/games/dungeon/rules/events.ts";
import { kindsAt } from "../src/games/dungeon/rules/features.ts";
import type { DungeonState, Item, Level, Monster } from "../src/games/dungeon/rules/state.ts";
import { heroStats } from "../src/games/dungeon/rules/stats.ts";

function isDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

function allMonsters({ monsters, vaults }: Level): Monster[] {
  return monsters.concat(...vaults.map((vault) => vault.entombed));
}

export function checkCreatures(pack: Pack, { level, hero, levels, kills }: DungeonState): void {
  const { monsters, occupied, hardness } = level;
  const walkers = [hero, ...monsters.filter(({ kind }) => !pack.monsters[kind]!.traits.includes("passing"))];
  ok(
    !walkers.some(({ cell }) => kindsAt(pack, level, cell).some(isSolid) && hardness[cell] === OPEN),
    "a creature is inside something solid",
  );
  ok(isDistinct([hero.cell, ...monsters.map(({ cell }) => cell)]), "two creatures share a cell");
  let marks = 0;
  for (let cell = occupied.indexOf(1); cell >= 0; cell = occupied.indexOf(1, cell + 1)) marks++;
  ok(marks === monsters.length && monsters.every(({ cell }) => occupied[cell]), "the occupied cells are wrong");
  for (const { cell, kind, hp, maxHp } of monsters) {
    ok(hardness[cell] === OPEN || pack.monsters[kind]!.traits.includes("passing"), `a ${kind} is in the rock`);
    ok(Number.isInteger(hp) && hp > 0 && hp <= maxHp, `a ${kind} has ${hp} of ${maxHp} hit points`);
  }
  const uniques = [...levels.values()]
    .flatMap(allMonsters)
    .map(({ kind }) => kind)
    .filter((kind) => pack.monsters[kind]!.proper);
  ok(isDistinct(uniques) && !uniques.some((kind) => kills.has(kind)), "a unique is doubled, or back from the dead");
}

export function checkHero(pack: Pack, { hero, level, status }: DungeonState): void {
  const { hp, maxHp, gold } = hero;
  ok(Number.isInteger(hp) && hp >= 0 && hp <= maxHp, `the hero has ${hp} of ${maxHp} hit points`);
  ok((hp === 0) === (status === "lost"), `the game is ${status} with ${hp} hit points`);
  ok(Number.isInteger(gold) && gold >= 0, `the hero has ${gold} gold`);
  ok(level.hardness[hero.cell] !== UNBREAKABLE, "the hero is in unbreakable rock");
  deepStrictEqual(hero.stats, heroStats(pack, hero), "the hero's numbers are stale");
}

/** The events by which an object may leave the game, or join a stack. */
const PARTINGS: readonly DungeonEvent["type"][] = [
  "destroyed",
  "monster-destroyed",
  "used",
  "spent",
  "pocketed",
  "took",
  "threw",
];

/** Gives a check, for one game, that no object is lost or doubled. */
export function objectTracker(pack: Pack): (state: DungeonState, events: readonly DungeonEvent[]) => void {
  let before: readonly Item[] = [];
  let mayGoUnseen: readonly Item[] = [];
  return ({ hero, levels, level }, events) => {
    const items = [...hero.pack, ...hero.equipment, ...hero.relics].filter((item) => item !== null);
    for (const each of levels.values()) {
      for (const pile of each.piles.values()) items.push(...pile);
      for (const { carried } of allMonsters(each)) items.push(...carried);
    }
    const ids = new Set(items.map(({ id }) => id));
    ok(ids.size === items.length, "an object is doubled");
    for (const item of before) {
      if (ids.has(item.id) || mayGoUnseen.includes(item)) continue;
      const kind = pack.objects[item.kind]!;
      const isTold = events.some(
        (event) =>
          "item" in event &&
          event.item?.id === item.id &&
          PARTINGS.includes(event.type) &&
          (event.type !== "took" || kind.stacks),
      );
      const hasCrumbled = item.offered && events.some(({ type }) => type === "took-relic");
      ok(isTold || hasCrumbled, `a ${kind.name} is lost`);
    }
    before = items;
    const hasDestroyer = level.monsters.some(({ kind }) => pack.monsters[kind]!.traits.includes("destroys"));
    mayGoUnseen = hasDestroyer ? [...level.piles.values()].flat() : [];
  };
}
