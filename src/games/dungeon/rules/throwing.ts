// Throwing, and the hero's light: putting it out, lighting it, and setting fire to things with it.

import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import { reactionTo, TRIGGER } from "../content/feature-model.ts";
import { isAimed, isUsable } from "../content/model.ts";
import { isFloor } from "../terrain.ts";
import { applyEffects } from "./effects.ts";
import { kindsAt } from "./features.ts";
import { dropNear, nearestCell } from "./floor.ts";
import { setEquipment } from "./gear.ts";
import { takeOne, useUp, wouldFit } from "./inventory.ts";
import { makeNoise } from "./noise.ts";
import { BLOW, strikeFeature, touch } from "./reactions.ts";
import { rangeToHero } from "./senses.ts";
import { LIGHT_SLOT } from "./slots.ts";
import type { Item } from "./state.ts";
import { holdsFlame, refreshHero } from "./stats.ts";
import { endTurn } from "./time.ts";
import { fireRules } from "./triggers.ts";
import { BAD_AIM, canAimAt } from "./using.ts";
import type { World } from "./world.ts";

/** How loud a thrown thing is where it lands. */
const CLATTER = 6;

export function refuseToThrow(world: World, item: Item | undefined, target: Cell | undefined): Refusal | undefined {
  const { pack, state } = world;
  if (target === undefined) return refuse('Say where to throw it, such as "at 3 east".');
  if (!canAimAt(world, target)) return BAD_AIM;
  const isHeld = item && state.hero.pack.includes(item);
  if (isHeld && !wouldFit(pack, state.hero.pack, [], [item])) return refuse("Your pack has no room for what is in it.");
  return undefined;
}

/** Throws an object from the inventory, the hero's light, or with no object, one of the stones that lie everywhere. */
export function throwAt(world: World, item: Item | undefined, target: Cell | undefined): Refusal | undefined {
  const refusal = refuseToThrow(world, item, target);
  if (refusal) return refusal;
  applyThrow(world, item, target!);
  return endTurn(world);
}

/** What a throw does, short of ending the turn. It hurts nobody by itself, or free stones would win every fight. */
export function applyThrow(world: World, item: Item | undefined, target: Cell): void {
  const { pack, state, events } = world;
  const { hero, level } = state;
  const kind = item && pack.objects[item.kind]!;
  events.push({ type: "threw", item, cell: target });
  if (item && kind?.type === "flask") {
    useUp(world, item);
    const at = nearestCell(level, target, (cell) => isFloor(level.tiles, cell)) ?? hero.cell;
    applyEffects(world, kind.use, { by: hero, at });
  } else if (item) {
    const isWorn = hero.equipment.includes(item);
    if (isWorn) setEquipment(world, hero.equipment.with(hero.equipment.indexOf(item), null));
    dropNear(state, target, isWorn ? item : takeOne(world, item), true);
  }
  // A flame is lit as it is thrown.
  if (kind?.flame) touch(world, target, TRIGGER.fire);
  strikeFeature(world, target, BLOW.hand);
  makeNoise(world, target, CLATTER);
  fireRules(world, hero, "throw", { cell: target });
}

export function refuseToSetLight({ state: { hero } }: World, lit: boolean): Refusal | undefined {
  if (!hero.equipment[LIGHT_SLOT]) return refuse("You hold no light.");
  return hero.lightOut === lit ? undefined : refuse(`Your light is ${lit ? "lit" : "out"} already.`);
}

export function setLight(world: World, lit: boolean): Refusal | undefined {
  const refusal = refuseToSetLight(world, lit);
  if (refusal) return refusal;
  const { hero } = world.state;
  hero.lightOut = !lit;
  refreshHero(world);
  world.events.push({ type: lit ? "lit" : "doused", item: hero.equipment[LIGHT_SLOT]! });
  return endTurn(world);
}

export function refuseToKindle(world: World, cell: Cell): Refusal | undefined {
  const { pack, state } = world;
  if (!holdsFlame(pack, state.hero)) return refuse("You hold no flame.");
  if (rangeToHero(state, cell) > 1) return refuse("That is out of reach. You could throw your light at it.");
  const burns = kindsAt(pack, state.level, cell).some((kind) => reactionTo(kind, TRIGGER.fire));
  return burns ? undefined : refuse("Nothing there will burn.");
}

/** Holds the hero's flame to a neighbouring cell. */
export function kindle(world: World, cell: Cell): Refusal | undefined {
  const refusal = refuseToKindle(world, cell);
  if (refusal) return refusal;
  world.events.push({ type: "kindled", item: world.state.hero.equipment[LIGHT_SLOT]! });
  touch(world, cell, TRIGGER.fire);
  return endTurn(world);
}

/** An object that is made to be aimed does what it is for, instead of just landing. */
export function isUsedWhenThrown({ pack, state }: World, item: Item | undefined): boolean {
  const kind = item && pack.objects[item.kind]!;
  return kind !== undefined && isAimed(kind) && isUsable(kind) && !state.hero.equipment.includes(item!);
}
