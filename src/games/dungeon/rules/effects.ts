// Carries out effects, whoever their source is.
import { roll } from "../../../kit/dice.ts";
import { type Cell, kingMoves, pointOf } from "../../../kit/grid.ts";
import { chance } from "../../../kit/random.ts";
import { DEFAULT_TURNS, type Effect } from "../content/effect-model.ts";
import { afflict, cure } from "./conditions.ts";
import { blastRock, revealLevel, scatter, split, summon, throwBack } from "./effect-parts.ts";
import { steal } from "./inventory.ts";
import { monsterAt } from "./level.ts";
import { makeNoise } from "./noise.ts";
import { sightFrom } from "./searches.ts";
import { report } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";
import { heal, isMonster, killMonster, woundHero } from "./wounds.ts";

interface Cause {
  readonly source: Creature;
  /** The cell that was aimed at or struck. */
  readonly target?: Cell | undefined;
}

/** What each cell of a throw that rock cuts short does to the one thrown. */
const SLAM = 4;

export function applyEffects(world: World, effects: readonly Effect[], cause: Cause): void {
  const { state } = world;
  for (const effect of effects) {
    if (state.status !== "playing") return;
    if (effect.chance !== undefined && !chance(state.random, effect.chance)) continue;
    const target = effect.self ? undefined : cause.target;
    actOnSource(world, effect, cause.source, target);
    for (const victim of victimsOf(world, effect, cause.source, target))
      actOnVictim(world, effect, cause.source, victim);
  }
}

function victimsOf(
  { state: { level, hero } }: World,
  { radius }: Effect,
  source: Creature,
  target: Cell | undefined,
): Creature[] {
  if (radius === undefined) {
    const victim = target === undefined ? source : target === hero.cell ? hero : monsterAt(level, target);
    return victim ? [victim] : [];
  }
  const centre = target ?? source.cell;
  const { mask } = sightFrom(level, centre, radius);
  const inReach = ({ cell }: Creature): boolean =>
    mask[cell] === 1 && kingMoves(pointOf(level, cell), pointOf(level, centre)) <= radius;
  return (isMonster(source) ? [hero] : level.monsters).filter(inReach);
}

function actOnSource(world: World, effect: Effect, source: Creature, target: Cell | undefined): void {
  const { random } = world.state;
  if (effect.grow && source.hp > 0) {
    const amount = Math.max(0, roll(random, effect.grow));
    source.maxHp += amount;
    source.hp += amount;
    report(world, source, (monster) => ({ type: "grew", monster, amount }));
  }
  const amount = effect.heal && source.hp > 0 ? heal(world, source, roll(random, effect.heal)) : 0;
  if (amount > 0) report(world, source, (monster) => ({ type: "healed", monster, amount }));
  if (effect.cure) cure(world, source);
  if (effect.reveal && !isMonster(source)) revealLevel(world);
  if (effect.dig) blastRock(world, source.cell, target, effect.dig);
  if (effect.summon) summon(world, source, effect.summon, effect.count ? roll(random, effect.count) : 1);
  if (effect.split && isMonster(source)) split(world, source);
  if (effect.noise) makeNoise(world, target ?? source.cell, effect.noise);
}

function actOnVictim(world: World, effect: Effect, source: Creature, victim: Creature): void {
  const { state } = world;
  const lives = (): boolean => victim.hp > 0 && state.status === "playing";
  const harm = (amount: number): void => {
    const isSelfDestruction = victim === source && isMonster(victim) && amount >= victim.hp;
    if (!isSelfDestruction) report(world, victim, (monster) => ({ type: "harmed", monster, amount }));
    if (isMonster(victim)) hurtMonster(world, victim, amount, victim !== source);
    else woundHero(world, amount, isMonster(source) ? source : undefined);
  };
  if (effect.harm && lives()) harm(Math.max(0, roll(state.random, effect.harm)));
  if (effect.condition && lives())
    afflict(world, victim, effect.condition, roll(state.random, effect.turns ?? DEFAULT_TURNS));
  if (effect.steal && lives() && isMonster(source) && source.hp > 0 && !isMonster(victim)) steal(world, source);
  const cutShort = effect.push && lives() && victim !== source ? throwBack(world, victim, source.cell, effect.push) : 0;
  if (cutShort > 0) harm(cutShort * SLAM);
  if (effect.teleport && lives()) scatter(world, victim);
}

/** Damage from any cause, and all that follows from it. */
export function hurtMonster(world: World, monster: Monster, damage: number, byHero = true): void {
  const { pack, state } = world;
  const kind = pack.monsters[monster.kind]!;
  monster.hp = Math.max(0, monster.hp - damage);
  monster.asleep = false;
  if (monster.hp === 0) {
    killMonster(world, monster, byHero ? "killed" : "perished");
    applyEffects(world, kind.onDeath, { source: monster });
    return;
  }
  for (
    let next = kind.stages[monster.stage];
    next && monster.hp * 100 < monster.maxHp * next.below;
    next = kind.stages[monster.stage]
  ) {
    const stage = monster.stage++;
    if (next.moves) {
      monster.windup = undefined;
      monster.readyAt = next.moves.map(() => state.turn);
    }
    report(world, monster, () => ({ type: "staged", monster: monster.kind, stage }));
    applyEffects(world, next.effects, { source: monster });
  }
}
