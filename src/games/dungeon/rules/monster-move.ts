// What comes of a monster's step: a blow, a dig or a move.

import { type Cell, NO_CELL } from "../../../kit/grid.ts";
import type { MonsterKind } from "../content/model.ts";
import { movementOf, worksWhenCarried } from "../content/model.ts";
import { DIG_STRENGTH } from "../layout.ts";
import { isFloor } from "../terrain.ts";
import { strike } from "./combat.ts";
import { areEnemies, canStand, creatureAt, isAlly, isMonster } from "./creatures.ts";
import { refTo } from "./events.ts";
import { hasCost, moveMonster } from "./level.ts";
import { chooseEnemy, chooseStep, stepAround } from "./monster-ai.ts";
import { maybeWake } from "./noise.ts";
import { BLOW, digRock, enterCell, strikeFeature } from "./reactions.ts";
import { heroSees, listenTo, notice } from "./senses.ts";
import { makeSpecialMove } from "./special-moves.ts";
import type { Creature, Monster } from "./state.ts";
import { hasMood, isHarmless } from "./stats.ts";
import { fireRules, fireStepRules } from "./triggers.ts";
import type { World } from "./world.ts";

export function monsterActs(world: World, monster: Monster, outsiders: readonly Monster[]): void {
  const { pack } = world;
  const kind = pack.monsters[monster.kind]!;
  monster.owesBlow = false;
  if (monster.asleep) {
    maybeWake(world, monster);
  } else if (hasMood(pack, monster, "helpless")) {
    monster.windup = undefined;
  } else {
    const enemy = chooseEnemy(world, monster, outsiders);
    fireRules(world, monster, "turn");
    if (!makeSpecialMove(world, monster, kind, enemy))
      takeStep(world, monster, kind, chooseStep(world, monster, kind, enemy));
  }
}

function takeStep(world: World, monster: Monster, kind: MonsterKind, to: Cell | undefined): void {
  if (to === undefined) return;
  const { state } = world;
  const from = monster.cell;
  const other = creatureAt(state, to);
  if (other && areEnemies(monster, other)) {
    strike(world, monster, other);
  } else if (other && !canDisplace(world, monster, other)) {
    takeStep(world, monster, kind, stepAround(world, monster));
  } else if (other || clearWay(world, monster, kind, to)) {
    if (other) swapPlaces(world, monster, other);
    else moveMonster(state.level, monster, to);
    enterCell(world, monster);
    fireStepRules(world, monster, from);
    takeOrDestroyObjects(world, monster, kind);
  }
}

/** A hunting monster changes places only with one that is not in the fight, so that a crowd never holds itself up. */
function canDisplace(world: World, monster: Monster, other: Creature): boolean {
  const { pack } = world;
  if (!isMonster(other) || isAlly(other) || monster.quarry === NO_CELL || isHarmless(pack.monsters[monster.kind]!))
    return false;
  const isIdle = other.asleep || other.quarry === NO_CELL || isHarmless(pack.monsters[other.kind]!);
  return isIdle && canStand(world, other, monster.cell) && canStand(world, monster, other.cell);
}

/** Digs at a cell if the monster must. Returns whether it can now step in. */
function clearWay(world: World, monster: Monster, kind: MonsterKind, cell: Cell): boolean {
  const isClear = canStand(world, monster, cell);
  if (movementOf(kind) !== "tunnel") return isClear;
  if (!isClear || monster.quarry !== NO_CELL) listenTo(world, monster);
  if (isClear) return true;
  if (!isFloor(world.state.level.tiles, cell)) return digInto(world, monster, cell);
  strikeFeature(world, cell, BLOW.tool);
  return canStand(world, monster, cell);
}

function digInto(world: World, monster: Monster, cell: Cell): boolean {
  const { state, events } = world;
  const watched = heroSees(state, cell);
  const seenBefore = heroSees(state, monster.cell);
  const through = digRock(world, cell, DIG_STRENGTH);
  if (through) fireRules(world, monster, "dig", { cell: monster.cell });
  if (watched && !isAlly(monster)) {
    const seen = seenBefore || through;
    // The "dug" event announces the monster, so marking it as seen prevents a "sighted" event too.
    if (seen) monster.seenAt = state.turn;
    events.push({ type: "dug", who: seen ? refTo(monster) : undefined, cell, through });
  }
  return through && !state.level.occupied[cell];
}

function swapPlaces(world: World, monster: Monster, other: Creature): void {
  [monster.cell, other.cell] = [other.cell, monster.cell];
  if (isMonster(other)) other.asleep = false;
  enterCell(world, other);
}

function takeOrDestroyObjects(world: World, monster: Monster, { traits }: MonsterKind): void {
  const { state, events } = world;
  const takes = traits.includes("picks-up");
  const pile = takes || traits.includes("destroys") ? state.level.piles.get(monster.cell) : undefined;
  // Monsters leave alone what has a cost, or a shop would be empty before the hero found it.
  // Nor may they destroy a key or a treasure, without which a run might not be won.
  if (!pile || pile.some((item) => hasCost(item) || worksWhenCarried(world.pack.objects[item.kind]!))) return;
  state.level.piles.delete(monster.cell);
  if (takes) monster.carried.push(...pile);
  if (!heroSees(state, monster.cell)) return;
  notice(world, monster);
  for (const item of pile)
    events.push({ type: takes ? "monster-took" : "monster-destroyed", who: refTo(monster), item });
}
