// What comes of a monster's step: a blow, a dig, a shove or a move.

import { type Cell, NO_CELL, neighbourSteps } from "../../../kit/grid.ts";
import { pick } from "../../../kit/random.ts";
import type { MonsterKind } from "../content/model.ts";
import { movementOf } from "../content/model.ts";
import { DIG_STRENGTH } from "../layout.ts";
import { attackOf, makeAttack } from "./combat.ts";
import { areEnemies, canStand, creatureAt } from "./creatures.ts";
import { refTo } from "./events.ts";
import { dig, monsterAt, moveMonster } from "./level.ts";
import { chooseStep } from "./monster-ai.ts";
import { maybeWake } from "./noise.ts";
import { heroSees, listenTo, notice } from "./senses.ts";
import { makeSpecialMove } from "./special-moves.ts";
import type { Monster, World } from "./state.ts";
import { hasMood } from "./stats.ts";

export function monsterActs(world: World, monster: Monster): void {
  const { pack } = world;
  const kind = pack.monsters[monster.kind]!;
  if (monster.asleep) maybeWake(world, monster);
  else if (hasMood(pack, monster, "helpless")) monster.windup = undefined;
  else if (!makeSpecialMove(world, monster, kind)) takeStep(world, monster, kind);
}

function takeStep(world: World, monster: Monster, kind: MonsterKind): void {
  const { state } = world;
  const to = chooseStep(world, monster, kind);
  if (to === undefined) return;
  const occupant = creatureAt(state, to);
  if (occupant && areEnemies(monster, occupant)) {
    makeAttack(world, monster, occupant, attackOf(world.pack, monster));
    return;
  }
  if (movementOf(kind) === "tunnel") {
    const isRock = !canStand(world, monster, to);
    if (isRock || monster.quarry !== NO_CELL) listenTo(world, monster);
    if (isRock && !digInto(world, monster, to)) return;
  }
  const other = monsterAt(state.level, to);
  if (!other) moveMonster(state.level, monster, to);
  else if (!shove(world, monster, other)) return;
  takeOrDestroyObjects(world, monster, kind);
}

function digInto(world: World, monster: Monster, cell: Cell): boolean {
  const { state, events } = world;
  const watched = heroSees(state, cell);
  const seenBefore = heroSees(state, monster.cell);
  const through = dig(state, cell, DIG_STRENGTH);
  if (watched) {
    const seen = seenBefore || through;
    // The "dug" event announces the monster, so marking it as seen prevents a "sighted" event too.
    if (seen) monster.seenAt = state.turn;
    events.push({ type: "dug", who: seen ? refTo(monster) : undefined, cell, through });
  }
  return through;
}

/** Takes another monster's cell, by pushing it to a free one or else by swapping. Returns whether that worked. */
function shove(world: World, monster: Monster, other: Monster): boolean {
  const { state, events } = world;
  const { level } = state;
  const [from, to] = [monster.cell, other.cell];

  const free: Cell[] = [];
  for (const step of neighbourSteps(level)) {
    const cell = to + step;
    if (!level.occupied[cell] && canStand(world, other, cell) && cell !== state.hero.cell) free.push(cell);
  }
  const aside = pick(state.random, free) ?? (canStand(world, other, from) ? from : undefined);
  if (aside === undefined) return false;
  if (heroSees(state, from) && heroSees(state, to)) {
    notice(world, monster);
    notice(world, other);
    events.push({ type: "pushed", who: refTo(monster), other: refTo(other) });
  }
  moveMonster(level, monster, to);
  other.cell = aside;
  other.asleep = false;
  level.occupied[aside] = 1;
  return true;
}

function takeOrDestroyObjects(world: World, monster: Monster, { traits }: MonsterKind): void {
  const { state, events } = world;
  const takes = traits.includes("picks-up");
  const pile = takes || traits.includes("destroys") ? state.level.piles.get(monster.cell) : undefined;
  // Monsters leave objects for sale alone, or a shop would be empty before the hero found it.
  if (!pile || pile.some((item) => item.price !== undefined)) return;
  state.level.piles.delete(monster.cell);
  if (takes) monster.carried.push(...pile);
  if (!heroSees(state, monster.cell)) return;
  notice(world, monster);
  for (const item of pile)
    events.push({ type: takes ? "monster-took" : "monster-destroyed", who: refTo(monster), item });
}
