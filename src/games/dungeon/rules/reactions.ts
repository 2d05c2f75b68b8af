// What features do: they are made, spread, end, react to triggers, and act on the creatures in them.
// Nothing here applies an effect. Effects are queued on the world, and `resolveReactions` applies them.

import { roll } from "../../../kit/dice.ts";
import type { Cell } from "../../../kit/grid.ts";
import { DIRECTIONS, neighbourSteps, neighbours } from "../../../kit/grid.ts";
import { clamp, lowest } from "../../../kit/numbers.ts";
import type { Effect } from "../content/effect-model.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { harmsWhoEnters, isSolid, reactionTo, TRIGGER } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import { isDiggable, isFloor, terrainAt } from "../terrain.ts";
import { isMonster } from "./creatures.ts";
import { FLAG, featureOnLayer, featuresAt, hasFlag, kindsAt, replaceFeature } from "./features.ts";
import { dig } from "./level.ts";
import { HEARING, heroSees, rangeToHero } from "./senses.ts";
import type { Creature, DungeonState, Feature, Hero } from "./state.ts";
import { triggersFrom } from "./stats.ts";
import type { Reaction, World } from "./world.ts";

/** The strength of a blow, against a feature's toughness. */
export const BLOW = { hand: 1, tool: 2, heavy: Number.POSITIVE_INFINITY } as const;

function queue(world: World, reaction: Reaction): void {
  if (reaction.effects.length > 0) world.reactions.push(reaction);
}

function canHoldSolid({ level, hero }: DungeonState, cell: Cell): boolean {
  return !level.occupied[cell] && cell !== hero.cell && !terrainAt(level.tiles, cell).stairs;
}

/** Makes a feature on floor whose layer is free. A solid one buries what is loose, but never a creature. Nothing that stays may hide stairs. */
export function makeFeature(world: World, cell: Cell, kind: FeatureKind, reach = kind.spreads): boolean {
  const { pack, state } = world;
  const { level } = state;
  if (!isFloor(level.tiles, cell) || hasFlag(level, cell, FLAG.steps)) return false;
  if (!kind.lasts && terrainAt(level.tiles, cell).stairs) return false;
  const old = featureOnLayer(pack, level, cell, kind);
  if (isSolid(kind) ? !canHoldSolid(state, cell) : old) return false;
  const until = kind.lasts && level.turns + clamp(roll(state.random, kind.lasts), 1, LONGEST_LASTING);
  replaceFeature(pack, level, cell, old, { kind: kind.id, since: level.turns, until, reach, wear: 0 });
  level.active.add(cell);
  return true;
}

/** In turns. Dice can roll numbers too large to count up to. */
const LONGEST_LASTING = 1_000_000;

/** Uses a feature up, with all that is joined to it if its kind reacts together. */
function react(world: World, from: Cell, kind: FeatureKind, effects: readonly Effect[]): void {
  const { pack, state } = world;
  const { level } = state;
  const cells = [from];
  for (const cell of cells) {
    const feature = featuresAt(level, cell).find((each) => each.kind === kind.id);
    if (!feature) continue;
    replaceFeature(pack, level, cell, feature);
    // A pocket in the rock bursts open.
    if (isDiggable(level.tiles, cell)) dig(state, cell);
    queue(world, { by: kind, at: cell, effects });
    if (kind.together) cells.push(...neighbours(level, cell));
  }
}

/** Takes away a lock that the hero has opened. */
export function unlock(world: World, cell: Cell, kind: FeatureKind): void {
  react(world, cell, kind, reactionTo(kind, TRIGGER.open) ?? []);
}

/** Gives a trigger to a cell's features. `ignored` are the ids of kinds that the giver does not disturb. */
export function touch(world: World, cell: Cell, trigger: string, ignored: readonly string[] = []): void {
  for (const feature of featuresAt(world.state.level, cell)) {
    const kind = world.pack.terrain[feature.kind]!;
    const effects = reactionTo(kind, trigger);
    if (effects && !ignored.includes(kind.id)) react(world, cell, kind, effects);
  }
}

/** The feature of a cell that a blow would land on. */
export function breakableAt({ pack, state }: World, cell: Cell): FeatureKind | undefined {
  const kinds = kindsAt(pack, state.level, cell).filter((kind) => reactionTo(kind, TRIGGER.blow));
  return kinds.find(isSolid) ?? lowest(kinds, ({ toughness }) => toughness);
}

/** One blow at a cell's features. Returns whether it broke one. */
export function strikeFeature(world: World, cell: Cell, strength: number): boolean {
  const { pack, state } = world;
  const kind = breakableAt(world, cell);
  if (!kind) return false;
  const feature = featuresAt(state.level, cell).find((each) => each.kind === kind.id)!;
  const wear = feature.wear + strength;
  const breaks = wear >= kind.toughness;
  if (heroSees(state, cell)) world.events.push({ type: "feature-struck", feature: kind.id, cell, breaks });
  if (breaks) react(world, cell, kind, reactionTo(kind, TRIGGER.blow)!);
  else replaceFeature(pack, state.level, cell, feature, { ...feature, wear });
  return breaks;
}

/** As `dig`, and it lets out any pocket that was in the rock. */
export function digRock(world: World, cell: Cell, strength?: number): boolean {
  const isThrough = dig(world.state, cell, strength);
  if (isThrough) touch(world, cell, TRIGGER.blow);
  return isThrough;
}

/** The ids of the features that have no effect on a creature, nor it on them. */
export function ignoredBy(pack: Pack, creature: Creature): readonly string[] {
  return isMonster(creature) ? pack.monsters[creature.kind]!.immune : (creature as Hero).stats.ignores;
}

function meetFeatures(world: World, creature: Creature, when: "onEnter" | "eachTurn"): void {
  const { pack, state } = world;
  const { cell } = creature;
  if (!state.level.flags[cell] || !isFloor(state.level.tiles, cell)) return;
  const ignored = ignoredBy(pack, creature);
  for (const kind of kindsAt(pack, state.level, cell))
    if (!ignored.includes(kind.id)) queue(world, { by: kind, at: cell, effects: kind[when], victim: creature });
  if (when === "onEnter") touch(world, cell, TRIGGER.step, ignored);
  for (const trigger of triggersFrom(pack, creature)) touch(world, cell, trigger, ignored);
}

/** Call whenever a creature has come into a cell, by a step or otherwise. */
export function enterCell(world: World, creature: Creature): void {
  meetFeatures(world, creature, "onEnter");
}

/** Whether a cell holds something, such as a snare or a shaft, that would harm this creature as it entered. */
export function isTrapFor({ pack, state }: World, creature: Creature, cell: Cell): boolean {
  const ignored = ignoredBy(pack, creature);
  return kindsAt(pack, state.level, cell).some((kind) => harmsWhoEnters(pack, kind) && !ignored.includes(kind.id));
}

export function isSlowedIn({ pack, state }: World, creature: Creature): boolean {
  if (!state.level.flags[creature.cell]) return false;
  const ignored = ignoredBy(pack, creature);
  return kindsAt(pack, state.level, creature.cell).some(({ id, slows }) => slows && !ignored.includes(id));
}

/** It flows straight, which makes round pools, and diagonally only where rock leaves no other way. */
function spread(world: World, cell: Cell, kind: FeatureKind, reach: number): void {
  const { level } = world.state;
  for (const { x, y } of Object.values(DIRECTIONS)) {
    const [across, down] = [cell + x, cell + y * level.width];
    const hasOtherWay = x !== 0 && y !== 0 && (isFloor(level.tiles, across) || isFloor(level.tiles, down));
    if (!hasOtherWay && !hasFlag(level, down + x, FLAG.flow)) makeFeature(world, down + x, kind, reach - 1);
  }
}

/** Features at rest give no triggers by themselves, so a new one collects those of its neighbours. */
function collectTriggers(world: World, cell: Cell, kind: FeatureKind): void {
  const { pack, state } = world;
  for (const near of [cell, ...neighbours(state.level, cell)]) {
    for (const feature of featuresAt(state.level, near)) {
      const { gives } = pack.terrain[feature.kind]!;
      const effects = gives !== undefined && feature.since < state.level.turns ? reactionTo(kind, gives) : undefined;
      if (effects) react(world, cell, kind, effects);
    }
  }
}

/** One turn of one feature. Returns whether it has more to do. */
function advance(world: World, cell: Cell, feature: Feature): boolean {
  const { pack, state } = world;
  const { level } = state;
  const { since, until, reach } = feature;
  if (since === level.turns) return true;
  const kind = pack.terrain[feature.kind]!;
  const isFirstTurn = since === level.turns - 1;
  if (!isFirstTurn && until === undefined) return false;
  if (kind.gives !== undefined) {
    touch(world, cell, kind.gives);
    for (const step of neighbourSteps(level)) touch(world, cell + step, kind.gives);
  }
  if (isFirstTurn) collectTriggers(world, cell, kind);
  if (!featuresAt(level, cell).includes(feature)) return false;
  if (isFirstTurn && reach > 0) spread(world, cell, kind, reach);
  if (until === undefined || level.turns < until) return until !== undefined;
  replaceFeature(pack, level, cell, feature);
  if (kind.announceEnd && (rangeToHero(state, cell) <= HEARING || heroSees(state, cell)))
    world.events.push({ type: "feature-ended", feature: kind.id, cell });
  queue(world, { by: kind, at: cell, effects: kind.onEnd });
  return false;
}

/** One turn of the level's features. Each acts at most once, however its pack's reactions feed each other. */
export function advanceFeatures(world: World): void {
  const { level, hero } = world.state;
  meetFeatures(world, hero, "eachTurn");
  for (const monster of level.monsters) meetFeatures(world, monster, "eachTurn");
  if (level.active.size === 0) return;
  const cells = [...level.active];
  level.active.clear();
  for (const cell of cells) {
    for (const feature of featuresAt(level, cell)) if (advance(world, cell, feature)) level.active.add(cell);
  }
}
