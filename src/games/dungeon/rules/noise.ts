// Sleep, noise, and the level's quiet running out. This is what makes it unwise to linger.
import { type Cell, cellsWhere, kingMoves, pointOf } from "../../../kit/grid.ts";
import { clamp } from "../../../kit/numbers.ts";
import { chance, pick } from "../../../kit/random.ts";
import { entriesOf, isSingular, type MonsterKind, movementOf } from "../content/model.ts";
import { admits, isFloor, isTerrain } from "../terrain.ts";
import { refTo } from "./events.ts";
import { addMonster, dig } from "./level.ts";
import { heroSees } from "./senses.ts";
import type { Monster, World } from "./state.ts";
import { SIGHT } from "./stats.ts";

/** `Level.stir` counts in tenths of a turn. */
const TURN = 10;
const WARNING_PERCENT = 80;
const TURNS_BETWEEN_HUNTERS = 25;
const MOST_HUNTERS = 12;
const HUNTER_RANGE = { least: 7, most: 14 } as const;

/** The chance, in percent, that a sleeper in the hero's light wakes on each of its moves. */
export function chanceToWake(stealth: number): number {
  return clamp(25 - stealth, 3, 100);
}

/** How much faster, in percent, the quiet runs out under a light of this radius. */
export function glarePercent(sight: number): number {
  return clamp(sight - SIGHT.dimmestLight, 0, 10) * 10;
}

function wake({ state, events }: World, monster: Monster): void {
  monster.asleep = false;
  if (monster.seenAt === state.turn && heroSees(state, monster.cell))
    events.push({ type: "woke", who: refTo(monster) });
}

export function maybeWake(world: World, monster: Monster): void {
  const { state } = world;
  if (heroSees(state, monster.cell) && chance(state.random, chanceToWake(state.hero.stats.stealth)))
    wake(world, monster);
}

/** Wakes those near a sound, and gives the intelligent somewhere to look. */
export function wakeNear(world: World, cell: Cell, radius: number): void {
  const { level } = world.state;
  const source = pointOf(level, cell);
  for (const monster of level.monsters) {
    if (kingMoves(pointOf(level, monster.cell), source) > radius) continue;
    if (monster.asleep) wake(world, monster);
    if (monster.quarry < 0) monster.quarry = cell;
  }
}

export function makeNoise(world: World, cell: Cell, loudness: number): void {
  wakeNear(world, cell, loudness);
  useQuiet(world, loudness * TURN);
}

function huntersOf({ pack, state, setup }: Pick<World, "pack" | "state" | "setup">): MonsterKind[] {
  const { quiet, hunters } = pack.levels[state.level.depth - 1]!;
  // --nummon gives the whole number of monsters, so it also leaves out hunters.
  return quiet === 0 || setup.monsterCount !== undefined
    ? []
    : entriesOf(pack.monsters, hunters).filter((kind) => !isSingular(kind));
}

/** The turns of quiet that are left and that there were, on a level that has hunters. */
export function quietOf(world: Pick<World, "pack" | "state" | "setup">): { left: number; total: number } | undefined {
  const { level } = world.state;
  const total = world.pack.levels[level.depth - 1]!.quiet;
  return huntersOf(world).length === 0 ? undefined : { left: Math.max(0, Math.ceil(total - level.stir / TURN)), total };
}

export function useTurnOfQuiet(world: World): void {
  useQuiet(world, TURN + (TURN * glarePercent(world.state.hero.stats.sight)) / 100);
}

function useQuiet(world: World, amount: number): void {
  const { level } = world.state;
  const limit = world.pack.levels[level.depth - 1]!.quiet * TURN;
  const before = level.stir;
  level.stir += amount;
  if (level.stir * 100 < limit * WARNING_PERCENT || huntersOf(world).length === 0) return;
  if (before * 100 < limit * WARNING_PERCENT) world.events.push({ type: "stirring" });
  if (level.stir < limit + level.huntersSent * TURNS_BETWEEN_HUNTERS * TURN) return;
  if (level.huntersSent++ === 0) world.events.push({ type: "hunted" });
  sendHunter(world);
}

/** A hunter that can get through rock may start inside it. */
function sendHunter(world: World): void {
  const { state } = world;
  const { level, random } = state;
  const kind = pick(random, huntersOf(world))!;
  if (level.monsters.filter((monster) => monster.kind === kind.id).length >= MOST_HUNTERS) return;
  const movement = movementOf(kind);
  const hero = pointOf(level, state.hero.cell);
  const fits = (cell: Cell): boolean => {
    const range = kingMoves(pointOf(level, cell), hero);
    const enterable =
      admits(level.tiles, cell, movement) && !isTerrain(level.tiles, cell, "sealed-vault") && !level.occupied[cell];
    return enterable && range >= HUNTER_RANGE.least && range <= HUNTER_RANGE.most && !heroSees(state, cell);
  };
  const cell = pick(random, cellsWhere(level, fits));
  if (cell === undefined) return;
  if (movement === "tunnel" && !isFloor(level.tiles, cell)) dig(state, cell);
  addMonster(state, level, kind, cell, random);
}
