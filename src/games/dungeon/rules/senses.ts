// Who can see what, and what the hero remembers of it.

import { type Bounds, boundsOf, type Cell, pointOf } from "../../../kit/grid.ts";
import { cached } from "../../../kit/memo.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import type { MonsterKind, Pack } from "../content/model.ts";

import { isFloor, isTerrain, setTerrain, terrainAt } from "../terrain.ts";
import { areEnemies, isAlly, isMonster, rangeBetween } from "./creatures.ts";
import type { DungeonEvent } from "./events.ts";
import { refTo } from "./events.ts";
import { featuresAt, rememberFeatures } from "./features.ts";
import type { Lit } from "./searches.ts";
import { FURTHEST_SIGHT, glowingCells, litFrom, sightFrom } from "./searches.ts";
import type { Creature, DungeonState, Exit, Level, LevelVault, Monster } from "./state.ts";
import { isHarmless } from "./stats.ts";
import type { World } from "./world.ts";

/** How near a monster must be to see a hero whose light is out. */
const SEEN_IN_THE_DARK = 2;
export const HEARING = 8;
/** How near the hero must be to hear that a sealed vault is hollow. */
const HOLLOW_RANGE = 5;

/** A monster that was in view this few turns ago is not announced again. */
const TURNS_REMEMBERED = 8;

export function heroSight({ level, hero }: DungeonState): Lit {
  return litFrom(level, hero.cell, hero.stats.sight);
}

export function heroSees(state: DungeonState, cell: Cell): boolean {
  return heroSight(state).mask[cell] === 1;
}

/** Whether a monster sees the hero, or if it is blind, touches them. The hero's lines of sight reach into rock. */
export function seesHero(state: DungeonState, { cell }: Monster, kind: MonsterKind): boolean {
  const { level, hero } = state;
  if (hero.stats.moods.includes("hidden")) return false;
  if (kind.traits.includes("blind")) return rangeToHero(state, cell) === 1;
  const isUnlit = hero.lightOut && !glowingCells(level)[hero.cell];
  return rangeToHero(state, cell) <= (isUnlit ? SEEN_IN_THE_DARK : FURTHEST_SIGHT) && isInLineOfSight(state, cell);
}

/** Whether a monster in one cell has a line of sight to another. */
export function seesCell(level: Level, from: Cell, cell: Cell): boolean {
  // One cell less than the hero's lines of sight, so as not to displace those from the cache.
  return sightFrom(level, from, FURTHEST_SIGHT - 1).mask[cell] === 1;
}

/** Whether the hero would see a cell if it were lit. */
export function isInLineOfSight({ level, hero }: DungeonState, cell: Cell): boolean {
  return sightFrom(level, hero.cell, FURTHEST_SIGHT).mask[cell] === 1;
}

/** Whether the hero can see a monster, or it is attacking from the dark this turn, or has marked cells that are in sight. */
export function isInView(state: DungeonState, monster: Monster, lit: Uint8Array = heroSight(state).mask): boolean {
  return (
    lit[monster.cell] === 1 ||
    monster.struckAt === state.turn ||
    (monster.windup?.cells.some((cell) => lit[cell] === 1) ?? false)
  );
}

export function monstersInView(state: DungeonState): Monster[] {
  const { mask } = heroSight(state);
  return state.level.monsters.filter((monster) => isInView(state, monster, mask));
}

/** An enemy of the hero that is awake and can do harm. */
export function isThreat(pack: Pack, { hero }: DungeonState, monster: Monster): boolean {
  return !monster.asleep && areEnemies(hero, monster) && !isHarmless(pack.monsters[monster.kind]!);
}

export function threatsInView({ pack, state }: World): Monster[] {
  const { mask } = heroSight(state);
  return state.level.monsters.filter((monster) => isInView(state, monster, mask) && isThreat(pack, state, monster));
}

/** Records that the hero sees a monster, and announces it if that is news. */
export function notice({ state, events }: World, monster: Monster): void {
  // A sleeper stays where it was, so seeing it again is no news.
  const forgotten = monster.asleep ? monster.seenAt < 0 : state.turn - monster.seenAt > TURNS_REMEMBERED;
  if (forgotten && !isAlly(monster)) events.push({ type: "sighted", who: refTo(monster), asleep: monster.asleep });
  monster.seenAt = state.turn;
}

/** Adds an event about a creature, if that is the hero or a monster that the hero can see. */
export function report({ state, events }: World, creature: Creature, event: DungeonEvent): void {
  if (!isMonster(creature) || creature.struckAt === state.turn || heroSees(state, creature.cell)) events.push(event);
}

/** An attacker gives itself away for the rest of the turn, even in the dark. */
export function revealAttacker(world: World, monster: Monster): void {
  monster.struckAt = world.state.turn;
  notice(world, monster);
}

/** A digger that is hunting out of sight can be heard through the rock. */
export function listenTo({ state, events }: World, monster: Monster): void {
  if (isAlly(monster) || rangeToHero(state, monster.cell) > HEARING || heroSees(state, monster.cell)) return;
  if (state.turn - Math.max(monster.heardAt, monster.seenAt) > TURNS_REMEMBERED)
    events.push({ type: "heard", cell: monster.cell });
  monster.heardAt = state.turn;
}

export function rangeToHero({ level, hero }: DungeonState, cell: Cell): number {
  return rangeBetween(level, cell, hero.cell);
}

/**
 * A cell's features as the player knows them. One that will soon end is not remembered out of sight, since it would be
 * gone by the time that the hero came back.
 */
export function knownKindsAt({ pack, state }: Pick<World, "pack" | "state">, cell: Cell): FeatureKind[] {
  const { level, fog } = state;
  if (!level.flags[cell]) return [];
  const isCurrent = !fog || heroSees(state, cell);
  const kinds: FeatureKind[] = [];
  for (const { kind, until } of (isCurrent ? level.features : level.knownFeatures).get(cell) ?? [])
    if (isCurrent || until === undefined) kinds.push(pack.terrain[kind]!);
  return kinds;
}

function seesInto(state: DungeonState, { cells }: LevelVault): boolean {
  const { mask } = heroSight(state);
  return cells.some((cell) => mask[cell] === 1 && isTerrain(state.level.tiles, cell, "room"));
}

const boundsByVault = new WeakMap<LevelVault, Bounds>();

/** A sealed vault rings hollow from nearby, and an open one is told of when it is first seen. */
function noticeVaults({ setup, state, events }: World): void {
  const { level, hero } = state;
  const { x, y } = pointOf(level, hero.cell);
  for (const vault of level.vaults) {
    if (vault.sealed ? vault.sounded : vault.seen) continue;
    // Its corners tell whether the whole vault is too far off, as it is on most turns.
    const { left, right, top, bottom } = cached(boundsByVault, vault, () => boundsOf(level, vault.cells));
    const range = Math.max(left - x, x - right, top - y, y - bottom);
    if (range > (vault.sealed ? HOLLOW_RANGE : Math.max(FURTHEST_SIGHT, hero.stats.sight))) continue;
    if (vault.sealed) {
      const near = vault.cells.find((cell) => rangeToHero(state, cell) <= HOLLOW_RANGE);
      if (near === undefined) continue;
      vault.sounded = true;
      for (const cell of vault.cells) setTerrain(level.known, cell, "sealed-vault");
      events.push({ type: "sounded", cell: near });
    } else if (seesInto(state, vault)) {
      vault.seen = true;
      // Cells remembered as sealed become unknown again, so that exploring visits them.
      for (const cell of vault.cells)
        if (isTerrain(level.known, cell, "sealed-vault")) setTerrain(level.known, cell, "unknown");
      // --nummon leaves out the guards that its text may speak of.
      if (setup.monsterCount === undefined) events.push({ type: "vault", vault: vault.id });
    }
  }
}

/** A pocket in the rock can be heard from nearby, so that nobody has to dig into one blind. */
function noticePockets({ state, events }: World): void {
  const { level } = state;
  const cell = level.pockets.find((each) => rangeToHero(state, each) < HOLLOW_RANGE);
  if (cell === undefined) return;
  level.pockets = level.pockets.filter((each) => each !== cell);
  const [feature] = featuresAt(level, cell);
  if (!feature || isFloor(level.tiles, cell)) return;
  rememberFeatures(level, cell);
  level.known[cell] = level.tiles[cell]!;
  events.push({ type: "pocket-found", feature: feature.kind, cell });
}

/** Commits what is in sight to memory, and reports whatever is new. */
export function lookAround(world: World): void {
  const { state, events } = world;
  const { tiles, known, flags, piles, knownPiles } = state.level;
  noticeVaults(world);
  if (state.level.pockets.length > 0) noticePockets(world);
  const { cells, count, mask } = heroSight(state);
  for (let index = 0; index < count; index++) {
    const cell = cells[index]!;
    if (flags[cell]) rememberFeatures(state.level, cell);
    if (known[cell] === tiles[cell]) continue;
    known[cell] = tiles[cell]!;
    if (terrainAt(tiles, cell).stairs !== "down") continue;
    events.push({ type: "found-stairs" });
    for (const exit of state.level.exits) known[exit.cell] = tiles[exit.cell]!;
  }
  for (const cell of knownPiles.keys()) if (mask[cell] && !piles.has(cell)) knownPiles.delete(cell);
  for (const cell of piles.keys()) {
    if (!mask[cell]) continue;
    const pile = piles.get(cell)!;
    const remembered = knownPiles.get(cell);
    if (remembered === pile) continue;
    if (!remembered && cell !== state.hero.cell)
      for (const item of pile) events.push({ type: "found", item, buried: !isFloor(tiles, cell) });
    knownPiles.set(cell, pile);
  }
  for (const monster of state.level.monsters) if (isInView(state, monster, mask)) notice(world, monster);
}

/** The monsters that the player is shown: also those that the hero senses, and all with the fog of war off. */
export function monstersShown(state: DungeonState): Monster[] {
  if (!state.fog) return state.level.monsters;
  const inView = monstersInView(state);
  if (!state.hero.stats.moods.includes("sensing")) return inView;
  return state.level.monsters.filter(
    (monster) => inView.includes(monster) || rangeToHero(state, monster.cell) <= HEARING,
  );
}

/** The two stairways, once the player has found them. */
export function knownExits({ level, fog }: DungeonState): readonly Exit[] {
  return level.exits.filter(({ cell }) => !fog || isTerrain(level.known, cell, "stairs-down"));
}
