// A kit's own verbs.

import { counted } from "../../../kit/english.ts";
import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { Ability, AIMS } from "../content/rule-model.ts";
import { isDiggable } from "../terrain.ts";
import { isAlly } from "./creatures.ts";
import { isFree, isOpenFloor } from "./floor.ts";
import { monsterAt } from "./level.ts";
import { meets } from "./requirements.ts";
import { monstersInView, rangeToHero } from "./senses.ts";
import type { DungeonState, Setup } from "./state.ts";
import { kitOf } from "./state.ts";
import { endTurn } from "./time.ts";
import { fireRules } from "./triggers.ts";
import { canAimAt } from "./using.ts";
import type { World } from "./world.ts";

export function abilitiesOf(setup: Setup): readonly Ability[] {
  return kitOf(setup)?.abilities ?? [];
}

export function turnsUntilReady({ hero, turn }: DungeonState, index: number): number {
  return Math.max(0, (hero.readyAt[index] ?? 0) - turn);
}

const AIM_TESTS: Readonly<Record<(typeof AIMS)[number], readonly [string, (world: World, cell: Cell) => boolean]>> = {
  enemy: [
    "an enemy",
    ({ state }, cell) => monstersInView(state).some((other) => other.cell === cell && !isAlly(other)),
  ],
  floor: ["empty floor", ({ state }, cell) => isFree(state, cell)],
  place: ["the floor", ({ state }, cell) => isOpenFloor(state.level, cell)],
  rock: ["rock that can be dug", ({ state }, cell) => isDiggable(state.level.tiles, cell)],
};

export function refuseAbility(world: World, index: number, target: Cell | undefined): Refusal | undefined {
  const { setup, state } = world;
  const ability = abilitiesOf(setup)[index];
  if (!ability) return refuse("You have no such ability.");
  const { name, at, range } = ability;
  const wait = turnsUntilReady(state, index);
  if (wait > 0) return refuse(`You can ${name} again in ${counted(wait, "turn")}.`);
  if (at) {
    const [what, fits] = AIM_TESTS[at];
    const isAimed = target !== undefined && rangeToHero(state, target) <= range && canAimAt(world, target);
    if (!isAimed || !fits(world, target))
      return refuse(`To ${name}, aim at ${what} ${range === 1 ? "beside you" : `within ${range} cells`}.`);
  }
  return meets(world, state.hero, ability.if, { cell: at && target })
    ? undefined
    : refuse(`You cannot ${name} as things stand.`);
}

/** What an ability does, short of ending the turn. */
export function applyAbility(world: World, index: number, aimedAt: Cell | undefined): void {
  const { setup, state, events } = world;
  const { hero } = state;
  const abilities = abilitiesOf(setup);
  const { name, at, every, strikes = false, effects } = abilities[index]!;
  const target = at && aimedAt;
  const victim = target === undefined ? undefined : monsterAt(state.level, target);
  for (const each of abilities.keys())
    hero.readyAt[each] = each === index ? state.turn + every : (hero.readyAt[each] ?? 0);
  events.push({ type: "used-ability", name });
  world.reactions.push({ by: hero, target, victim, strikes, effects });
  fireRules(world, hero, "ability", { other: victim, cell: target });
}

export function useAbility(world: World, index: number, target: Cell | undefined): Refusal | undefined {
  const refusal = refuseAbility(world, index, target);
  if (refusal) return refusal;
  applyAbility(world, index, target);
  return endTurn(world);
}
