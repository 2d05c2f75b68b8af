// Shots, summons and heavy attacks.

import type { Cell } from "../../../kit/grid.ts";
import { NO_CELL, neighbours, ray } from "../../../kit/grid.ts";
import type { Move } from "../content/effect-model.ts";
import type { MonsterKind } from "../content/model.ts";
import { isDiggable } from "../terrain.ts";
import { attackOf, makeAttack } from "./combat.ts";
import { creatureAt, isMonster, rangeBetween } from "./creatures.ts";
import { applyEffects, applyToCells } from "./effects.ts";
import { refTo } from "./events.ts";
import { isFree, isOpenFloor } from "./floor.ts";
import { moveMonster } from "./level.ts";
import { makeSound } from "./noise.ts";
import { BLOW, digRock, enterCell, isTrapFor, strikeFeature } from "./reactions.ts";
import { meets } from "./requirements.ts";
import { FURTHEST_SIGHT } from "./searches.ts";
import { heroSees, isInView, report, revealAttacker, seesCell, seesHero } from "./senses.ts";
import type { Creature, Level, Monster } from "./state.ts";
import { hasMood, movesOf } from "./stats.ts";
import type { World } from "./world.ts";

/** How loud it is when a charge ends in a wall. */
const CRASH_NOISE = 8;

/** Makes a special move at an enemy, or goes on with one, if it can. Returns whether that took its turn. */
export function makeSpecialMove(
  world: World,
  monster: Monster,
  kind: MonsterKind,
  enemy: Creature | undefined,
): boolean {
  const { pack, state } = world;
  const moves = movesOf(kind, monster.stage);
  if (monster.windup) {
    // However fast the monster is, the hero gets a turn in which to step aside.
    if (state.turn > monster.windup.turn) landHeavyAttack(world, monster, moves[monster.windup.move]!);
    return true;
  }
  if (!enemy || moves.length === 0 || hasMood(pack, monster, "afraid")) return false;

  // A blind monster that has lost touch with its enemy aims heavy attacks at the last sound that it heard.
  const byEar = kind.traits.includes("blind") && rangeBetween(state.level, monster.cell, enemy.cell) > 1;
  const target = byEar ? monster.quarry : enemy.cell;
  if (target === NO_CELL || target === monster.cell) return false;
  const range = rangeBetween(state.level, monster.cell, target);
  const isShot = (move: Move): boolean => move.damage !== undefined && move.range > 1 && !move.area;
  const index = moves.findIndex(
    (move, at) =>
      (monster.readyAt[at] ?? 0) <= state.turn &&
      range <= (move.area === "ring" ? 1 : move.range) &&
      !(range === 1 && isShot(move)) &&
      !(byEar && !move.area) &&
      meets(world, monster, move.if, { other: enemy }),
  );
  const move = moves[index];
  if (!move) return false;
  const canAim =
    byEar || isMonster(enemy) ? seesCell(state.level, monster.cell, target) : seesHero(state, monster, kind);
  if (!canAim) return false;
  monster.readyAt = moves.map((_, at) => (at === index ? state.turn + move.every : (monster.readyAt[at] ?? 0)));
  monster.quarry = target;
  if (move.damage && !move.area) {
    makeAttack(world, monster, enemy, attackOf(pack, monster, move));
    return true;
  }
  const marked = move.area && markedCells(state.level, monster, move, target);
  // An attack on another monster, or on a sound, is no news if the hero can see none of it.
  const isSeen =
    heroSees(state, monster.cell) || (marked ? marked.some((cell) => heroSees(state, cell)) : !isMonster(enemy));
  if (isSeen) {
    revealAttacker(world, monster);
    world.events.push({ type: marked ? "signalled" : "cast", who: refTo(monster), verb: move.verb });
  }
  if (marked) monster.windup = { move: index, cells: marked, turn: state.turn };
  else applyEffects(world, move.effects, { by: monster, target, victim: enemy });
  return true;
}

/** The cells that a heavy attack marks. Each shape can be left in one step, where there is floor to step to. */
function markedCells(level: Level, monster: Monster, { area, range, charges }: Move, target: Cell): Cell[] {
  switch (area!) {
    case "spot":
      return [target];
    case "cross":
      return [target, ...neighbours(level, target).slice(0, 4)];
    case "ring":
      return neighbours(level, monster.cell);
    case "line": {
      const line = ray(level, monster.cell, target, charges ? FURTHEST_SIGHT : range);
      const wall = line.findIndex((cell, index) => index > line.indexOf(target) && !isOpenFloor(level, cell));
      // The obstacle that ends the line is struck too.
      return wall < 0 ? line : line.slice(0, wall + 1);
    }
  }
}

/** It lands on everything in the marked cells, friend or enemy. */
function landHeavyAttack(world: World, monster: Monster, move: Move): void {
  const { pack, state, events } = world;
  const marked = monster.windup!.cells;
  const isCharge = move.charges && move.area === "line";
  // A charge ends in the first trap on its way, and reaches nothing beyond.
  const trap = isCharge ? marked.find((cell) => isFree(state, cell) && isTrapFor(world, monster, cell)) : undefined;
  const cells = trap === undefined ? marked : marked.slice(0, marked.indexOf(trap));
  if (isInView(state, monster) && !cells.some((cell) => creatureAt(state, cell)))
    events.push({ type: "evaded", who: refTo(monster) });
  monster.windup = undefined;
  // The furthest first, so that one who is pushed along a line does not crash into the next.
  for (const victim of cells.toReversed().map((cell) => creatureAt(state, cell))) {
    if (victim?.hp && victim !== monster && state.status === "playing")
      makeAttack(world, monster, victim, attackOf(pack, monster, move));
  }
  for (const cell of cells) strikeFeature(world, cell, BLOW.heavy);
  for (const effect of move.effects) applyToCells(world, effect, cells);
  if (isCharge && monster.hp > 0) finishCharge(world, monster, trap === undefined ? cells : [...cells, trap]);
}

function finishCharge(world: World, monster: Monster, line: readonly Cell[]): void {
  const { state } = world;
  const { level } = state;
  const wall = line.findIndex((cell) => !isOpenFloor(level, cell));
  const end = line.slice(0, wall < 0 ? undefined : wall).findLast((cell) => isFree(state, cell));
  const rock = line[wall];
  if (end !== undefined) moveMonster(level, monster, end);
  report(world, monster, { type: "charged", who: refTo(monster), intoRock: rock !== undefined });
  if (end !== undefined) enterCell(world, monster);
  if (rock === undefined) return;
  if (isDiggable(level.tiles, rock)) digRock(world, rock);
  makeSound(world, monster.cell, CRASH_NOISE);
}
