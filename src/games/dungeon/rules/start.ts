import type { Cell } from "../../../kit/grid.ts";
import { randomStream } from "../../../kit/random.ts";
import { canBeLeft, entriesOf, type Outfit } from "../content/model.ts";
import { announceOffer, bossOf, furnishLevel } from "../generate/furnish.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { playable } from "../generate/playable.ts";
import { drawRosters } from "../generate/rosters.ts";
import { possibleBosses, routeFrom } from "../generate/route.ts";
import type { Layout } from "../layout.ts";
import { dropNear, isFree, nearestCell } from "./floor.ts";
import { equipmentWith, setEquipment, slotToWear } from "./gear.ts";
import { stow, wouldFit } from "./inventory.ts";
import { addMonster, makeItem, makeLevel, NEVER } from "./level.ts";
import { makeFeature } from "./reactions.ts";
import { lookAround } from "./senses.ts";
import { EQUIPMENT_SLOTS, INVENTORY_SIZE } from "./slots.ts";
import type { DungeonState, Item, Setup } from "./state.ts";
import { HERO_ID, kitOf } from "./state.ts";
import { heroStats, refreshHero } from "./stats.ts";
import type { World } from "./world.ts";
import { worldOf } from "./world.ts";

/** The level that a run starts on. */
export function firstLayout({ pack, firstLayout: loaded, firstDepth = 1 }: Setup, seed: string): Layout {
  return loaded
    ? playable(loaded, { up: firstDepth > 1 || canBeLeft(pack), down: firstDepth < pack.levels.length })
    : generateLayout(pack, seed, firstDepth);
}

export function startRun(setup: Setup, seed: string): World {
  const { pack } = setup;
  const layout = firstLayout(setup, seed);
  const level = makeLevel(layout, setup.firstDepth ?? 1);
  const kit = kitOf(setup);
  const loadout = {
    pack: new Array<Item | null>(INVENTORY_SIZE).fill(null),
    equipment: EQUIPMENT_SLOTS.map(() => null),
    lessons: entriesOf(pack.conditions, kit?.knows ?? []).map(({ id }) => id),
    relics: [],
    afflictions: [],
    lightOut: false,
  };
  const route = routeFrom(pack, seed);
  const state: DungeonState = {
    seed,
    random: randomStream(seed, "play"),
    route,
    rosters: drawRosters(setup, seed, route),
    hero: {
      id: HERO_ID,
      side: "hero",
      cell: level.entry,
      hp: pack.hero.hp,
      maxHp: pack.hero.hp,
      ...loadout,
      stats: heroStats(pack, loadout),
      readyAt: [],
      steadyUntil: NEVER,
      gold: 0,
      mendable: 0,
    },
    levels: new Map([[level.depth, level]]),
    level,
    status: "playing",
    turn: 0,
    nextId: 1,
    kills: new Map(),
    assisted: setup.assisted === true,
    fog: true,
  };

  const world = worldOf(setup, state);
  const boss = bossOf(world);
  const isSecret = boss !== undefined && boss.omens.length > 0 && possibleBosses(pack).length > 1;
  world.events.push({ type: "began", boss: boss?.id, isSecret });
  outfitHero(world, kit ? [kit, pack.hero] : [pack.hero]);
  furnishLevel(world, level, layout);
  announceOffer(world);
  for (const id of setup.spawn ?? []) spawnBesideHero(world, id);
  lookAround(world);
  return world;
}

/** What cannot be worn goes in the pack, and what will not fit there lies underfoot. */
function outfitHero(world: World, outfits: readonly Outfit[]): void {
  const { pack, state } = world;
  const { hero } = state;
  const random = randomStream(state.seed, "kit");
  const make = (list: keyof Outfit): Item[] =>
    entriesOf(
      pack.objects,
      outfits.flatMap((outfit) => outfit[list]),
    ).map((kind) => makeItem(state, kind, random));
  const toWear = make("wears");
  for (const item of toWear) {
    const slot = slotToWear(pack, hero.equipment, item);
    if (slot !== undefined) setEquipment(world, equipmentWith(pack, hero.equipment, item, slot));
  }
  for (const item of [...make("carries"), ...toWear.filter((worn) => !hero.equipment.includes(worn))]) {
    if (pack.objects[item.kind]!.type === "relic") hero.relics.push(item);
    else if (wouldFit(pack, hero.pack, [item])) stow(world, item);
    else dropNear(state, hero.cell, item);
  }
  refreshHero(world);
}

function spawnBesideHero(world: World, id: string): void {
  const { pack, state } = world;
  const { level, hero, random } = state;
  const isTerrain = !Object.hasOwn(pack.objects, id) && !Object.hasOwn(pack.monsters, id);
  const isClear = (other: Cell): boolean => !level.piles.has(other) && !(isTerrain && level.features.has(other));
  const cell = nearestCell(level, hero.cell, (other) => isFree(state, other) && isClear(other));
  if (Object.hasOwn(pack.objects, id)) dropNear(state, cell ?? hero.cell, makeItem(state, pack.objects[id]!, random));
  else if (cell !== undefined && isTerrain) makeFeature(world, cell, pack.terrain[id]!);
  else if (cell !== undefined) addMonster(state, level, pack.monsters[id]!, cell, random);
}
