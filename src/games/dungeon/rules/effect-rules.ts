// What each part of an effect does. The parts of one effect happen in the order of these tables.

import { roll } from "../../../kit/dice.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { CellPart, Effect, EffectTable, SourcePart, VictimPart } from "../content/effect-model.ts";
import { DEFAULT_TURNS } from "../content/effect-model.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { entryOf } from "../content/model.ts";
import type { HarmKind } from "../content/rule-model.ts";
import { addCondition, cure, removeConditions } from "./conditions.ts";
import { isCreature, isMonster } from "./creatures.ts";
import { refTo } from "./events.ts";
import { heal, winRun } from "./health.ts";
import { steal } from "./inventory.ts";
import {
  blastRock,
  burrow,
  changeSide,
  dragTowards,
  putToSleep,
  revealLevel,
  split,
  summon,
  teleportAway,
  throwBack,
} from "./level-effects.ts";
import { makeFeatureNoise, makeNoise } from "./noise.ts";
import { SLAM_DAMAGE } from "./odds.ts";
import { changeQuiet } from "./quiet.ts";
import { makeFeature, touch } from "./reactions.ts";
import { heroSees, report } from "./senses.ts";
import type { Creature } from "./state.ts";
import { HERO_ID } from "./state.ts";
import { fireRules } from "./triggers.ts";
import type { World } from "./world.ts";

interface Context {
  readonly world: World;
  /** The whole effect, for the fields that qualify a part, such as `turns`. */
  readonly effect: Effect;
  /** Who or what is behind it. */
  readonly by: Creature | FeatureKind;
  /** The creature that it comes from. A feature's is whoever stands in it, if anyone does. */
  readonly source: Creature | undefined;
  readonly origin: Cell;
  /** The cell that was aimed at or struck. */
  readonly target: Cell | undefined;
}

interface VictimContext extends Context {
  /** It is alive when a part begins. */
  readonly victim: Creature;
  readonly harm: Harm;
}

/** Hurts a creature, and tells of it. */
export type Harm = (who: Creature, amount: number, kind?: HarmKind) => void;

export const SOURCE_RULES: EffectTable<Context, void, SourcePart> = {
  say(text, { world, source, origin }) {
    if (source === world.state.hero || heroSees(world.state, origin)) world.events.push({ type: "said", text });
  },
  grow(dice, { world, source }) {
    if (!source?.hp) return;
    const amount = Math.max(0, roll(world.state.random, dice));
    source.maxHp += amount;
    source.hp += amount;
    report(world, source, { type: "grew", who: refTo(source), amount });
  },
  heal(dice, { world, source }) {
    if (!source?.hp) return;
    const amount = heal(world, source, roll(world.state.random, dice));
    if (amount > 0) report(world, source, { type: "healed", who: refTo(source), amount });
  },
  cure(_, { world, source }) {
    if (source) cure(world, source);
  },
  reveal(_, { world, source }) {
    if (source && !isMonster(source)) revealLevel(world);
  },
  dig: (reach, { world, origin, target }) => blastRock(world, origin, target, reach),
  summon(id, { world, effect, by, origin }) {
    const master = isCreature(by) && isMonster(by) ? by : undefined;
    const count = effect.count ? roll(world.state.random, effect.count) : 1;
    const side = effect.tame ? "hero" : (master?.side ?? "dungeon");
    summon(world, { id, count, side, near: origin, master: master?.id ?? HERO_ID });
  },
  split(_, { world, source }) {
    if (source && isMonster(source)) split(world, source);
  },
  noise: (loudness, { world, by, origin, target }) =>
    (isCreature(by) ? makeNoise : makeFeatureNoise)(world, target ?? origin, loudness),
  quiet: (turns, { world }) => changeQuiet(world, turns),
  recharge(turns, { world: { state } }) {
    const { readyAt } = state.hero;
    for (const [index, turn] of readyAt.entries()) readyAt[index] = Math.max(0, turn - turns);
  },
  burrow(reach, { world, source, target }) {
    if (source?.hp && target !== undefined && target !== source.cell) burrow(world, source, target, reach);
  },
  win: (text, { world }) => winRun(world, text),
};

export const VICTIM_RULES: EffectTable<VictimContext, void, VictimPart> = {
  harm: (dice, { world, victim, harm }) => harm(victim, Math.max(0, roll(world.state.random, dice))),
  condition(id, { world, effect, by, victim }) {
    world.observer?.afflicted(victim, id, by);
    addCondition(world, victim, id, roll(world.state.random, effect.turns ?? DEFAULT_TURNS));
  },
  ends: (id, { world, victim }) => removeConditions(world, victim, ({ condition }) => condition === id),
  steal(_, { world, source, victim }) {
    if (source?.hp && isMonster(source) && !isMonster(victim)) steal(world, source);
  },
  push(distance, { world, origin, source, victim, harm }) {
    const { cutShort, struck } = throwBack(world, victim, origin, distance);
    if (cutShort === 0) return;
    harm(victim, cutShort * SLAM_DAMAGE, "slam");
    if (struck?.hp) harm(struck, cutShort * SLAM_DAMAGE, "slam");
    if (source) fireRules(world, source, "slam", { other: victim, how: ["slam"] });
  },
  pull: (distance, { world, origin, victim }) => dragTowards(world, victim, origin, distance),
  sleep: (_, { world, victim }) => putToSleep(world, victim),
  side: (side, { world, victim }) => changeSide(world, victim, side),
  teleport: (_, { world, victim }) => teleportAway(world, victim),
};

export const CELL_RULES: EffectTable<{ readonly world: World; readonly cell: Cell }, void, CellPart> = {
  touch(triggers, { world, cell }) {
    for (const trigger of triggers) touch(world, cell, trigger);
  },
  terrain(id, { world, cell }) {
    const kind = entryOf(world.pack.terrain, id);
    const isMade = kind && makeFeature(world, cell, kind);
    if (isMade && heroSees(world.state, cell)) world.events.push({ type: "feature-made", feature: id, cell });
  },
};
