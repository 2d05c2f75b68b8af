// Sleep and sound. A sound has a place and a loudness: it wakes sleepers, and draws monsters to where it was made.

import { UNREACHED } from "../../../kit/distances.ts";
import type { Cell } from "../../../kit/grid.ts";
import { clamp } from "../../../kit/numbers.ts";
import { chance } from "../../../kit/random.ts";
import { type FeatureKind, reactionTo, TRIGGER } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import { admits } from "../terrain.ts";
import { isAlly, rangeBetween } from "./creatures.ts";
import { refTo } from "./events.ts";
import { ticksPerMove } from "./level.ts";
import { useQuiet } from "./quiet.ts";
import { touch } from "./reactions.ts";
import { soundDistances } from "./searches.ts";
import { heroSees, rangeToHero } from "./senses.ts";
import type { Level, Monster, Sound } from "./state.ts";
import type { World } from "./world.ts";

/** A sound of this loudness is shown on the map, and holds a monster's attention for long. */
const LOUD = 5;
/** What must be left of a sound's loudness for it to trigger a feature. */
const SHAKES_FEATURES = 7;
/** Only a monster that hunts by ear hears a footstep. */
const FOOTSTEP = 2;
/** Such a monster hears this many times as far, and rock makes no difference to it. */
const LISTENING_FACTOR = 3;
/** For how many turns a monster heads for a sound. */
const ATTENTION = { soft: 8, loud: 25 } as const;

/** The chance, in percent, that a sleeper in the hero's light wakes on each of its moves. */
export function chanceToWake(stealth: number): number {
  return clamp(25 - stealth, 3, 100);
}

function wake({ state, events }: World, monster: Monster): void {
  monster.asleep = false;
  if (monster.seenAt === state.turn && heroSees(state, monster.cell))
    events.push({ type: "woke", who: refTo(monster) });
}

export function maybeWake(world: World, monster: Monster): void {
  const { pack, state } = world;
  if (
    rangeToHero(state, monster.cell) <= state.hero.stats.sight &&
    !pack.monsters[monster.kind]!.traits.includes("blind") &&
    heroSees(state, monster.cell) &&
    chance(state.random, chanceToWake(state.hero.stats.stealth))
  )
    wake(world, monster);
}

function isListening(pack: Pack, monster: Monster): boolean {
  const { traits } = pack.monsters[monster.kind]!;
  return traits.includes("listening") || traits.includes("blind");
}

/** A soft sound does not distract a monster from a loud one that it has just heard. */
function drawTo({ state }: World, monster: Monster, cell: Cell, loudness: number): void {
  const until = state.turn + (loudness >= LOUD ? ATTENTION.loud : ATTENTION.soft);
  if (isAlly(monster) || until < monster.followsUntil || !admits(state.level.tiles, cell, "pass")) return;
  // The sound of being hit must not make it forget where the blow came from.
  if (cell !== monster.cell) monster.quarry = cell;
  monster.followsUntil = until;
}

/** Of a cell's features, the one that a step there would set off by the noise of another, as dry bones do a cracked roof. */
export function shakenByStep(kinds: readonly FeatureKind[], ignored: readonly string[]): FeatureKind | undefined {
  const isLoud = ({ id, onEnter }: FeatureKind): boolean =>
    !ignored.includes(id) && onEnter.some(({ noise = 0 }) => noise >= SHAKES_FEATURES);
  return kinds.length > 1 && kinds.some(isLoud)
    ? kinds.find((kind) => reactionTo(kind, TRIGGER.noise)?.length)
    : undefined;
}

export function makeFootstep(world: World): void {
  const { pack, state } = world;
  if (state.hero.stats.moods.includes("hidden")) return;
  for (const monster of state.level.monsters) {
    const isNear = rangeToHero(state, monster.cell) <= FOOTSTEP * LISTENING_FACTOR;
    if (isNear && !monster.asleep && isListening(pack, monster)) drawTo(world, monster, state.hero.cell, FOOTSTEP);
  }
}

/** A sound that uses up none of the level's quiet. Returns whether the hero heard it. */
export function makeSound(world: World, cell: Cell, loudness: number): boolean {
  const { pack, state } = world;
  const { level } = state;
  const distances = soundDistances(level, cell, loudness);
  for (const monster of level.monsters) {
    const isInEarshot = rangeBetween(level, cell, monster.cell) <= loudness * LISTENING_FACTOR;
    const hears = distances[monster.cell] !== UNREACHED;
    if (hears && monster.asleep) {
      wake(world, monster);
      // Getting up takes a move, so what a stone sets off can still catch it where it lay.
      monster.nextAt = Math.max(monster.nextAt, level.clock) + ticksPerMove(monster.speed);
    }
    if (hears || (isInEarshot && !monster.asleep && isListening(pack, monster))) drawTo(world, monster, cell, loudness);
  }
  if (loudness >= SHAKES_FEATURES) {
    for (const near of [...level.features.keys()])
      if (distances[near] !== UNREACHED && loudness - distances[near]! >= SHAKES_FEATURES)
        touch(world, near, TRIGGER.noise);
  }
  const isHeard = distances[state.hero.cell] !== UNREACHED;
  if (loudness >= LOUD && (isHeard || heroSees(state, cell)))
    level.sounds = [...soundsOn(level, level.turns), { cell, loudness, turn: level.turns }];
  return isHeard;
}

export function soundsOn(level: Level, turn: number): Sound[] {
  return level.sounds.filter((sound) => sound.turn === turn);
}

export function makeNoise(world: World, cell: Cell, loudness: number): void {
  makeSound(world, cell, loudness);
  useQuiet(world, loudness);
}

/**
 * A feature's noise. The cells of one cave-in each make it, so it counts once a turn for each neighbourhood, and it uses
 * up quiet only if it is more than a splash and the hero is near enough to hear it.
 */
export function makeFeatureNoise(world: World, cell: Cell, loudness: number): void {
  const { level } = world.state;
  const isRepeat = soundsOn(level, level.turns).some(
    (sound) => sound.loudness >= loudness && rangeBetween(level, sound.cell, cell) <= loudness,
  );
  if (!isRepeat && makeSound(world, cell, loudness) && loudness > LOUD) useQuiet(world, loudness);
}
