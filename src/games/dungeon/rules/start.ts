import { randomStream } from "../../../kit/random.ts";
import { entriesOf, isBoss, type Kit, type Outfit } from "../content/model.ts";
import { placeFeatures } from "../generate/features.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { playable } from "../generate/playable.ts";
import { populate } from "../generate/populate.ts";
import { drawRosters } from "../generate/rosters.ts";
import type { Layout } from "../layout.ts";
import { dropNear, isFree, nearestCell } from "./floor.ts";
import { equipmentWith, setEquipment, slotToWear } from "./gear.ts";
import { stow, wouldFit } from "./inventory.ts";
import { addMonster, makeItem, makeLevel, NEVER } from "./level.ts";
import { lookAround } from "./senses.ts";
import { EQUIPMENT_SLOTS, INVENTORY_SIZE } from "./slots.ts";
import type { DungeonState, Item, Setup, World } from "./state.ts";
import { HERO_ID, worldOf } from "./state.ts";
import { heroStats } from "./stats.ts";

/** The level that a run starts on. */
export function firstLayout({ pack, firstLayout: loaded, firstDepth = 1 }: Setup, seed: string): Layout {
  return loaded
    ? playable(loaded, { up: firstDepth > 1, down: firstDepth < pack.levels.length })
    : generateLayout(pack, seed, firstDepth);
}

export function kitOf({ pack, kit }: Setup): Kit | undefined {
  return kit === undefined ? Object.values(pack.kits)[0] : pack.kits[kit];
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
    afflictions: [],
    lightOut: false,
  };
  const state: DungeonState = {
    seed,
    random: randomStream(seed, "play"),
    rosters: drawRosters(setup, seed),
    hero: {
      id: HERO_ID,
      side: "hero",
      cell: level.entry,
      hp: pack.hero.hp,
      maxHp: pack.hero.hp,
      ...loadout,
      stats: heroStats(pack, loadout),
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
  const boss = entriesOf(pack.monsters, [...(setup.spawn ?? []), ...state.rosters.at(-1)!.monsters]).find(isBoss)?.id;
  const world = worldOf(setup, state);
  world.events.push({ type: "began", boss });
  outfitHero(world, kit ? [kit, pack.hero] : [pack.hero]);
  populate(world, level, layout.vaults);
  // A loaded level is played as its file has it.
  if (!setup.firstLayout) placeFeatures(world, level, layout.vaults);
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
    if (wouldFit(pack, hero.pack, [item])) stow(world, item);
    else dropNear(state, hero.cell, item);
  }
}

function spawnBesideHero({ pack, state }: World, id: string): void {
  const { level, hero, random } = state;
  const cell = nearestCell(level, hero.cell, (other) => isFree(state, other) && !level.piles.has(other));
  if (Object.hasOwn(pack.objects, id)) dropNear(state, cell ?? hero.cell, makeItem(state, pack.objects[id]!, random));
  else if (cell !== undefined) addMonster(state, level, pack.monsters[id]!, cell, random);
}
