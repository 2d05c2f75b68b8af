// The level's quiet running out, and the hunters that then come. This is what makes it unwise to linger.

import type { Cell } from "../../../kit/grid.ts";
import { cellsWhere, kingMoves, pointOf } from "../../../kit/grid.ts";
import { clamp } from "../../../kit/numbers.ts";
import { pick } from "../../../kit/random.ts";
import type { MonsterKind } from "../content/model.ts";
import { entriesOf, isSingular, movementOf } from "../content/model.ts";
import { planOf } from "../generate/route.ts";
import { admits, isFloor, isTerrain } from "../terrain.ts";
import { addMonster } from "./level.ts";
import { digRock } from "./reactions.ts";
import { heroSees } from "./senses.ts";
import type { Level } from "./state.ts";
import { SIGHT } from "./stats.ts";
import type { World } from "./world.ts";

/** `Level.stir` counts in tenths of a turn. */
const TURN = 10;
/** The warning must come in time for a walk across the whole level. */
const WARNING_PERCENT = 70;
/** Each hunter comes a turn sooner than the last, so that no hero is strong enough to stay for good. */
const TURNS_BETWEEN_HUNTERS = { first: 25, least: 5 } as const;
const MOST_HUNTERS = 12;
const HUNTER_RANGE = { least: 7, most: 14 } as const;

/** How much faster, in percent, the quiet runs out under a light of this radius. */
export function glarePercent(sight: number): number {
  return clamp(sight - SIGHT.dimmestLight, 0, 10) * 10;
}

function huntersOf({ pack, state, setup }: Pick<World, "pack" | "state" | "setup">): MonsterKind[] {
  const { quiet, hunters } = planOf(pack, state.route, state.level.depth);
  // --nummon gives the whole number of monsters, so it also leaves out hunters.
  return quiet === 0 || setup.monsterCount !== undefined
    ? []
    : entriesOf(pack.monsters, hunters).filter((kind) => !isSingular(kind));
}

/** The turns of quiet that are left and that there were, on a level that has hunters. */
export function quietOf(world: Pick<World, "pack" | "state" | "setup">): { left: number; total: number } | undefined {
  const { level } = world.state;
  const total = planOf(world.pack, world.state.route, level.depth).quiet;
  return huntersOf(world).length === 0 ? undefined : { left: Math.max(0, Math.ceil(total - level.stir / TURN)), total };
}

/** How long after the first hunter the next one comes, when this many have been sent. */
function turnsUntilHunter(sent: number): number {
  const { first, least } = TURNS_BETWEEN_HUNTERS;
  const shrinking = Math.min(sent, first - least);
  return (shrinking * (2 * first - shrinking + 1)) / 2 + (sent - shrinking) * least;
}

export function useTurnOfQuiet(world: World): void {
  useQuiet(world, 1 + glarePercent(world.state.hero.stats.sight) / 100);
}

export function useQuiet(world: World, turns: number): void {
  const { level } = world.state;
  const limit = planOf(world.pack, world.state.route, level.depth).quiet * TURN;
  const before = level.stir;
  level.stir += Math.round(turns * TURN);
  if (level.stir * 100 < limit * WARNING_PERCENT || huntersOf(world).length === 0) return;
  if (before * 100 < limit * WARNING_PERCENT) world.events.push({ type: "stirring" });
  if (level.stir < limit + turnsUntilHunter(level.huntersSent) * TURN) return;
  if (level.huntersSent++ === 0) world.events.push({ type: "hunted" });
  sendHunter(world);
}

/** Gives quiet back, or uses it up. Once the hunt is on, it cannot be called off. */
export function changeQuiet(world: World, turns: number): void {
  const quiet = quietOf(world);
  const change = Math.min(turns, quiet?.left ? quiet.total - quiet.left : 0);
  if (quiet && change !== 0) world.events.push({ type: "quiet-changed", turns: change });
  if (change < 0) useQuiet(world, -change);
  else world.state.level.stir -= change * TURN;
}

/** The turns of quiet that a level has used up. */
export function quietUsed({ stir }: Level): number {
  return Math.round(stir / TURN);
}

/** Time spent on another level counts too, but only until the hunters are due: they do not gather for nobody. */
export function useQuietWhileAway(world: World, turns: number): void {
  useQuiet(world, Math.min(turns, quietOf(world)?.left ?? 0));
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
      admits(level.tiles, cell, movement) &&
      !level.flags[cell] &&
      !isTerrain(level.tiles, cell, "sealed-vault") &&
      !level.occupied[cell];
    return enterable && range >= HUNTER_RANGE.least && range <= HUNTER_RANGE.most && !heroSees(state, cell);
  };
  const cell = pick(random, cellsWhere(level, fits));
  if (cell === undefined) return;
  if (movement === "tunnel" && !isFloor(level.tiles, cell)) digRock(world, cell);
  addMonster(state, level, kind, cell, random);
}
