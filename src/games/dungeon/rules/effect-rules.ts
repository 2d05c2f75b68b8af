// What each part of an effect does. The parts of one effect happen in the order of these tables.

import { roll } from "../../../kit/dice.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { Effect, EffectTable, SourcePart, VictimPart } from "../content/effect-model.ts";
import { DEFAULT_TURNS } from "../content/effect-model.ts";
import { addCondition, cure } from "./conditions.ts";
import { isMonster } from "./creatures.ts";
import { refTo } from "./events.ts";
import { heal } from "./health.ts";
import { steal } from "./inventory.ts";
import { blastRock, revealLevel, split, summon, teleportAway, throwBack } from "./level-effects.ts";
import { makeNoise } from "./noise.ts";
import { report } from "./senses.ts";
import type { Creature, World } from "./state.ts";

interface Context {
  readonly world: World;
  /** The whole effect, for the fields that qualify a part, such as `turns`. */
  readonly effect: Effect;
  readonly source: Creature;
}

interface SourceContext extends Context {
  /** The cell that was aimed at or struck. */
  readonly target: Cell | undefined;
}

interface VictimContext extends Context {
  /** It is alive when a part begins. */
  readonly victim: Creature;
  /** Hurts the victim, and tells of it. */
  harm(amount: number): void;
}

/** The damage for each cell of a push that rock cuts short. */
const SLAM_DAMAGE = 4;

export const SOURCE_RULES: EffectTable<SourceContext, void, SourcePart> = {
  grow(dice, { world, source }) {
    if (source.hp === 0) return;
    const amount = Math.max(0, roll(world.state.random, dice));
    source.maxHp += amount;
    source.hp += amount;
    report(world, source, { type: "grew", who: refTo(source), amount });
  },
  heal(dice, { world, source }) {
    const amount = source.hp > 0 ? heal(world, source, roll(world.state.random, dice)) : 0;
    if (amount > 0) report(world, source, { type: "healed", who: refTo(source), amount });
  },
  cure: (_, { world, source }) => cure(world, source),
  reveal(_, { world, source }) {
    if (!isMonster(source)) revealLevel(world);
  },
  dig: (reach, { world, source, target }) => blastRock(world, source.cell, target, reach),
  summon: (id, { world, effect, source }) =>
    summon(world, source, id, effect.count ? roll(world.state.random, effect.count) : 1),
  split(_, { world, source }) {
    if (isMonster(source)) split(world, source);
  },
  noise: (loudness, { world, source, target }) => makeNoise(world, target ?? source.cell, loudness),
};

export const VICTIM_RULES: EffectTable<VictimContext, void, VictimPart> = {
  harm: (dice, { world, harm }) => harm(Math.max(0, roll(world.state.random, dice))),
  condition: (id, { world, effect, victim }) =>
    addCondition(world, victim, id, roll(world.state.random, effect.turns ?? DEFAULT_TURNS)),
  steal(_, { world, source, victim }) {
    if (isMonster(source) && source.hp > 0 && !isMonster(victim)) steal(world, source);
  },
  push(distance, { world, source, victim, harm }) {
    const cutShort = victim === source ? 0 : throwBack(world, victim, source.cell, distance);
    if (cutShort > 0) harm(cutShort * SLAM_DAMAGE);
  },
  teleport: (_, { world, victim }) => teleportAway(world, victim),
};
