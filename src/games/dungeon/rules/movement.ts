// The hero's own moves: a step, a dig, a wait and the assisted teleport.

import type { Noun } from "../../../kit/english.ts";
import { capitalise, definite } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import {
  type Cell,
  cellAt,
  cellsWhere,
  contains,
  DIRECTIONS,
  type Direction,
  directionTowards,
  neighbours,
  type Point,
  pointOf,
} from "../../../kit/grid.ts";
import { chance, pick } from "../../../kit/random.ts";
import { harmsWhoStays, isHarmfulFeature, reactionTo, TRIGGER } from "../content/feature-model.ts";
import { admits, isDiggable, isFloor } from "../terrain.ts";
import { strike, takePartingBlows } from "./combat.ts";
import { areEnemies, canStand, canStepInto, isAlly } from "./creatures.ts";
import { refTo } from "./events.ts";
import { FLAG, hasFlag } from "./features.ts";
import { isFree } from "./floor.ts";
import { collect, isGold, passOverGear } from "./gear.ts";
import { monsterAt, moveMonster } from "./level.ts";
import { canOpen, lockAt, openLock } from "./locks.ts";
import { makeFootstep, makeNoise, shakenByStep } from "./noise.ts";
import { BLOW, breakableAt, digRock, enterCell, isSlowedIn, strikeFeature } from "./reactions.ts";
import { knownKindsAt } from "./senses.ts";
import type { Monster } from "./state.ts";
import { triggersFrom } from "./stats.ts";
import { endTurn } from "./time.ts";
import { fireRules, fireStepRules } from "./triggers.ts";
import type { World } from "./world.ts";

export function step(world: World, direction: Direction): Refusal | undefined {
  const { level, hero } = world.state;
  return stepTo(world, hero.cell + cellAt(level, DIRECTIONS[direction]));
}

/** The feature or the marked heavy attack that is sure to harm the hero in a cell, as far as the player knows. */
export function harmIn(world: World, cell: Cell): Noun | undefined {
  const { pack, state } = world;
  const kinds = knownKindsAt(world, cell);
  for (const kind of kinds) {
    if (state.hero.stats.ignores.includes(kind.id)) continue;
    const isSetOff = triggersFrom(pack, state.hero).some((trigger) => reactionTo(kind, trigger)?.length);
    // A trap does nothing more to one who is already on it.
    const harms = cell === state.hero.cell ? harmsWhoStays(pack, kind) : isHarmfulFeature(pack, kind);
    if (isSetOff || harms) return kind;
  }
  for (const { windup } of state.level.monsters) if (windup?.cells.includes(cell)) return HEAVY_ATTACK;
  return cell === state.hero.cell ? undefined : shakenByStep(kinds, state.hero.stats.ignores);
}

const HEAVY_ATTACK: Noun = { name: "heavy attack" };

/** A step into harm needs "anyway", unless the hero is in harm's way already and has no time to be asked. */
export function harmOfStep(world: World, cell: Cell): Noun | undefined {
  const { level, hero } = world.state;
  const monster = monsterAt(level, cell);
  const isMove = monster ? isAlly(monster) : canStand(world, hero, cell);
  const harm = isMove ? harmIn(world, cell) : undefined;
  return harm && !harmIn(world, hero.cell) ? harm : undefined;
}

/** Why the hero cannot step into a neighbouring cell, if they cannot. */
export function refuseToStep(world: World, cell: Cell): Refusal | undefined {
  const { level, hero } = world.state;
  if (!isFloor(level.tiles, cell) && !canStepInto(world, hero, cell)) return refuse("Rock blocks the way.");
  const other = monsterAt(level, cell);
  const canSwap = canStand(world, hero, cell) && isFloor(level.tiles, hero.cell);
  if (other && isAlly(other) && !canSwap) return refuse("There is no room to change places.");
  const lock = lockAt(world, cell);
  if (lock)
    return canOpen(world, lock)
      ? undefined
      : refuse(`${capitalise(definite(lock))} is locked. "inspect" tells what opens it.`);
  if (world.anyway) return undefined;
  const way = (): string => directionTowards(pointOf(level, hero.cell), pointOf(level, cell))!;
  const solid = canStepInto(world, hero, cell) ? undefined : breakableAt(world, cell);
  if (solid && reactionTo(solid, TRIGGER.blow)!.length > 0)
    return refuse(`${capitalise(definite(solid))} is in the way. "dig ${way()}" breaks it.`);
  const harm = harmOfStep(world, cell);
  return harm && refuse(`That would take you into ${definite(harm)}. "${way()} anyway" does it.`);
}

/** A step into a neighbouring cell, or a blow at the enemy or the obstacle in it. */
export function stepTo(world: World, wanted: Cell): Refusal | undefined {
  const { state, events } = world;
  const { level, hero, random } = state;
  const refusal = refuseToStep(world, wanted);
  if (refusal) return refusal;
  const isClear = (cell: Cell): boolean => canStepInto(world, hero, cell);
  const lock = lockAt(world, wanted);
  if (lock) return openLock(world, wanted, lock);
  if (!isClear(wanted)) return mine(world, wanted);
  const staggers = hero.stats.moods.includes("confused") && chance(random, 50);
  const cell = staggers ? pick(random, neighbours(level, hero.cell).filter(isClear))! : wanted;
  if (cell !== wanted) events.push({ type: "staggered" });
  const monster = monsterAt(level, cell);
  if (monster && areEnemies(hero, monster)) {
    strike(world, hero, monster);
    return endTurn(world);
  }
  if (monster) return isFloor(level.tiles, hero.cell) ? slipPast(world, monster) : endTurn(world);
  const from = hero.cell;
  takePartingBlows(world, cell);
  // A parting blow may have killed the hero, thrown them elsewhere, or filled the cell.
  if (state.status !== "playing" || hero.cell !== from || !isFree(state, cell)) return endTurn(world);
  return walkOnto(world, cell);
}

/** Changes places with an ally, or with a monster that can do no harm, so that neither can block a corridor. */
export function slipPast(world: World, monster: Monster): undefined {
  const { level, hero } = world.state;
  const { cell } = monster;

  moveMonster(level, monster, hero.cell);
  monster.windup = undefined;
  enterCell(world, monster);
  world.events.push({ type: "slipped-past", who: refTo(monster) });
  return walkOnto(world, cell);
}

function walkOnto(world: World, cell: Cell): undefined {
  const from = world.state.hero.cell;
  standOn(world, cell);
  fireStepRules(world, world.state.hero, from);
  makeFootstep(world);
  return endTurn(world, isSlowedIn(world, world.state.hero) ? 2 : 1);
}

/** How far a try at digging is heard, and so how many turns of quiet it uses up. */
export const DIG_NOISE = 6;

export function refuseToDig(world: World, cell: Cell): Refusal | undefined {
  const { level, hero } = world.state;
  if (breakableAt(world, cell)) return undefined;
  if (hero.stats.dig === 0) return refuse("You have nothing to dig with.");
  if (isFloor(level.tiles, cell)) return refuse("There is no rock there.");
  return isDiggable(level.tiles, cell) ? undefined : refuse("That rock is unbreakable.");
}

/** One try at digging a neighbouring cell, or at breaking the feature on it, which needs no tool. */
export function mine(world: World, cell: Cell): Refusal | undefined {
  const refusal = refuseToDig(world, cell);
  if (refusal) return refusal;
  const { hero } = world.state;
  const { dig: strength } = hero.stats;
  if (breakableAt(world, cell)) {
    strikeFeature(world, cell, strength > 0 ? BLOW.tool : BLOW.hand);
  } else {
    const through = digRock(world, cell, strength);
    world.events.push({ type: "mined", through });
    if (through) fireRules(world, hero, "dig", { cell: hero.cell });
    makeNoise(world, cell, DIG_NOISE);
  }
  return endTurn(world);
}

function standOn(world: World, cell: Cell): void {
  const { pack, state, events } = world;
  state.hero.cell = cell;
  enterCell(world, state.hero);
  // Gold is picked up at once: it takes no slot, so nobody would choose to leave it.
  for (const item of state.level.piles.get(cell) ?? []) if (isGold(pack, item)) collect(world, item);
  passOverGear(world);
  events.push({ type: "stepped" });
}

export function wait(world: World): undefined {
  world.events.push({ type: "waited" });
  fireRules(world, world.state.hero, "wait");
  return endTurn(world);
}

/** The assisted teleport: to a place, or with no target, to a random open cell. */
export function teleport(world: World, target: Point | undefined): Refusal | undefined {
  const { state } = world;
  const { level } = state;
  if (target && !contains(level, target)) return refuse("That is off the map.");
  const cell = target
    ? cellAt(level, target)
    : pick(
        state.random,
        cellsWhere(level, (other) => isFree(state, other)),
      );
  if (cell === undefined) return refuse("There is no free floor to teleport to.");
  if (!admits(level.tiles, cell, "pass")) return refuse("Nothing can enter unbreakable rock.");
  if (hasFlag(level, cell, FLAG.steps)) return refuse("Something solid is in the way.");
  if (cell === state.hero.cell) return refuse("You are there already.");
  if (level.occupied[cell]) return refuse("A creature is in the way.");
  world.events.push({ type: "teleported", who: refTo(state.hero) });
  standOn(world, cell);
  return endTurn(world);
}
