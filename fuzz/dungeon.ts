// The bundled dungeon with all manner of flags, and a crowded one.
import { strictEqual } from "node:assert/strict";
import { bundledPack } from "#bundled";
import { COMMANDS } from "../src/games/dungeon/commands/table.ts";
import { isSingular, type Pack } from "../src/games/dungeon/content/model.ts";
import { dungeonGame } from "../src/games/dungeon/game.ts";
import type { DungeonEvent } from "../src/games/dungeon/rules/events.ts";
import { INVENTORY_LABELS, SLOT_LETTERS } from "../src/games/dungeon/rules/slots.ts";
import type { DungeonState, Setup } from "../src/games/dungeon/rules/state.ts";
import { DUNGEON_SAVE_FORMAT } from "../src/games/dungeon/save/format.ts";
import { findTerrain, terrainAt } from "../src/games/dungeon/terrain.ts";
import type { DungeonView } from "../src/games/dungeon/view.ts";
import { type Cell, DIRECTION_NAMES, NO_CELL, neighbourSteps, pointOf } from "../src/kit/grid.ts";
import { between, chance, pick, type Random, shuffled } from "../src/kit/random.ts";
import { CROWD } from "../tests/support/packs.ts";
import { checkCreatures, checkHero, objectTracker } from "./dungeon-invariants.ts";
import type { FuzzTarget, TargetFactory } from "./random-play.ts";

function someSetup(random: Random): Setup {
  if (chance(random, 10)) return { pack: CROWD, assisted: true };
  const { hero, kits, levels, monsters, objects } = bundledPack;
  const some = (kinds: Pack["monsters" | "objects"], most: number): string[] =>
    shuffled(random, Object.keys(kinds)).slice(0, between(random, 0, most));
  return {
    // Random play soon kills a hero of the usual strength.
    pack: { ...bundledPack, hero: { ...hero, hp: hero.hp * pick(random, [1, 10, 100])! } },
    kit: pick(random, Object.keys(kits)),
    firstDepth: between(random, 1, levels.length),
    monsterCount: pick(random, [undefined, undefined, 0, 40]),
    objectCount: pick(random, [undefined, undefined, 60]),
    spawn: [...some(objects, 20), ...some(monsters, 2).filter((id) => !isSingular(monsters[id]!))],
    assisted: chance(random, 80),
  };
}

function guess(random: Random, pack: Pack, { level, hero }: DungeonState): string {
  const at = (cell: Cell): string => Object.values(pointOf(level, cell)).join(" ");
  const piles = [...level.piles.keys()];
  // Jumps to objects and stairs make much happen in few turns.
  if (chance(random, 30)) {
    const way = terrainAt(level.tiles, hero.cell).stairs;
    if (way) return way;
    if (piles.includes(hero.cell) && chance(random, 80))
      return pick(random, ["pickup all", "pickup 0", "wear here", "use here"])!;
    if (chance(random, 30)) return `ability ${between(random, 1, 2)} ${pick(random, [...DIRECTION_NAMES, ""])}`;
    const feature = chance(random, 40) ? pick(random, [...level.features.keys()]) : undefined;
    if (feature !== undefined) return `teleport ${at(feature + pick(random, neighbourSteps(level))!)}`;
    const stairs = findTerrain(level.tiles, pick(random, ["stairs-down", "stairs-up"] as const)!) ?? NO_CELL;
    return `teleport ${at((chance(random, 80) ? pick(random, piles) : undefined) ?? stairs)}`;
  }
  const { verbs, takes } = pick(random, COMMANDS)!;
  if (!takes) return pick(random, verbs)!;
  const monster = pick(random, level.monsters);
  const item = pick(random, [...hero.pack, ...hero.equipment]);
  const place = pick(random, [
    pick(random, DIRECTION_NAMES),
    `${between(random, -1, level.width)} ${between(random, -1, level.height)}`,
    monster && at(monster.cell),
    monster && pack.monsters[monster.kind]!.name,
    pick(random, ["stairs", "vault", "random"]),
    at(pick(random, [...level.features.keys()]) ?? hero.cell),
  ]);
  const thing = pick(random, [
    INVENTORY_LABELS[between(random, 0, hero.pack.length)],
    pick(random, [...SLOT_LETTERS]),
    item && pack.objects[item.kind]!.name,
  ]);
  const word = pick(random, ["anyway", "all", "walk", "tunnel", "hardness", "terrain"]);
  const rest = pick(random, [place, place, thing, thing, word, `${thing ?? ""} at ${place ?? ""}`]);
  return `${pick(random, verbs)} ${rest ?? ""}`;
}

export function targetWith(random: Random, setup: Setup): FuzzTarget<DungeonState, DungeonEvent, DungeonView> {
  const { pack } = setup;
  const checkObjects = objectTracker(pack);
  return {
    game: dungeonGame(setup),
    guess: (state) => guess(random, pack, state),
    check(state, events) {
      checkCreatures(pack, state);
      checkHero(pack, state);
      checkObjects(state, events);
      // A state that failed this would be set aside as damaged when it was next opened.
      if (state.turn % 16 === 0) strictEqual(DUNGEON_SAVE_FORMAT.findFault(setup, state), undefined);
    },
  };
}

export const dungeonTarget: TargetFactory<DungeonState, DungeonEvent, DungeonView> = (random) =>
  targetWith(random, someSetup(random));
