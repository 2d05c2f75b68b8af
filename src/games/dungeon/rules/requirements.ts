// Whether what a pack wrote after `if` holds.

import type { Cell } from "../../../kit/grid.ts";
import { neighbours } from "../../../kit/grid.ts";
import type { Requirement, Test, TestTable } from "../content/rule-model.ts";
import { testResults } from "../content/rule-model.ts";
import { isFloor } from "../terrain.ts";
import { areEnemies, creatureAt, isMonster } from "./creatures.ts";
import { featuresAt } from "./features.ts";
import { quietOf } from "./quiet.ts";
import { LIGHT_SLOT } from "./slots.ts";
import type { Creature, Item } from "./state.ts";
import { heroConditions } from "./stats.ts";
import type { World } from "./world.ts";

/** What has happened, beyond who it happened to. */
export interface Occasion {
  /** The other creature in it, and its cell or the cell that was acted on. */
  readonly other?: Creature | undefined;
  readonly cell?: Cell | undefined;
  /** Kinds of harm, and ids of features and conditions. */
  readonly how?: readonly string[];
}

interface Subject {
  readonly world: World;
  /** It is missing if the target is an empty cell, which can pass only the tests of a place. */
  readonly creature: Creature | undefined;
  readonly cell: Cell;
}

function hasAll(items: readonly (Item | null)[], ids: readonly string[]): boolean {
  return ids.every((id) => items.some((item) => item?.kind === id));
}

function hasFeature({ state }: World, cell: Cell, ids: readonly string[]): boolean {
  return featuresAt(state.level, cell).some(({ kind }) => ids.includes(kind));
}

function countAround({ world, cell }: Subject, test: (near: Cell) => boolean): number {
  return neighbours(world.state.level, cell).filter(test).length;
}

const TESTS: TestTable<Subject, boolean> = {
  below: (percent, { creature }) => creature !== undefined && creature.hp * 100 < creature.maxHp * percent,
  asleep: (wanted, { creature }) => creature !== undefined && (isMonster(creature) && creature.asleep) === wanted,
  is(ids, { world: { pack, state }, creature }) {
    if (creature === state.hero) return heroConditions(pack, state.hero).some(({ id }) => ids.includes(id));
    return creature?.afflictions.some(({ condition }) => ids.includes(condition)) === true;
  },
  in: (ids, { world, cell }) => hasFeature(world, cell, ids),
  near: (ids, subject) =>
    hasFeature(subject.world, subject.cell, ids) ||
    countAround(subject, (near) => hasFeature(subject.world, near, ids)) > 0,
  foes(least, subject) {
    const isFoe = (near: Cell): boolean => {
      const other = creatureAt(subject.world.state, near);
      return other !== undefined && subject.creature !== undefined && areEnemies(subject.creature, other);
    };
    return countAround(subject, isFoe) >= least;
  },
  walls: (least, subject) => countAround(subject, (near) => !isFloor(subject.world.state.level.tiles, near)) >= least,
  dark: (
    wanted,
    {
      world: {
        state: { hero },
      },
      creature,
    },
  ) => (creature === hero && (hero.lightOut || !hero.equipment[LIGHT_SLOT])) === wanted,
  wearing: (
    ids,
    {
      world: {
        state: { hero },
      },
      creature,
    },
  ) => creature === hero && hasAll([...hero.equipment, ...hero.relics], ids),
  carrying(
    ids,
    {
      world: {
        state: { hero },
      },
      creature,
    },
  ) {
    if (creature === hero) return hasAll([...hero.pack, ...hero.equipment, ...hero.relics], ids);
    return creature !== undefined && isMonster(creature) && hasAll(creature.carried, ids);
  },
};

function passes(world: World, holder: Creature, test: Test, { other, cell, how = [] }: Occasion): boolean {
  const { target, from, hunted } = test;
  if (from && !from.some((id) => how.includes(id))) return false;
  if (hunted !== undefined && (quietOf(world)?.left === 0) !== hunted) return false;
  if (testResults(test, TESTS, { world, creature: holder, cell: holder.cell }).includes(false)) return false;
  if (!target) return true;
  const at = other?.cell ?? cell;
  if (at === undefined) return false;
  const creature = other ?? creatureAt(world.state, at);
  return !testResults(target, TESTS, { world, creature, cell: at }).includes(false);
}

export function meets(
  world: World,
  holder: Creature,
  requirement: Requirement | undefined,
  occasion: Occasion = {},
): boolean {
  if (!requirement) return true;
  const { not } = requirement;
  return passes(world, holder, requirement, occasion) && !(not && passes(world, holder, not, occasion));
}
