// The parts that every special thing in the dungeon is made of: effects, conditions and moves.
import type { Dice } from "../../../kit/dice.ts";
import type { Requirement, Rule } from "./rule-model.ts";

/** Fields that say when an effect happens and to whom, or qualify one of its parts. */
interface Qualifiers {
  /** In percent. */
  readonly chance?: number;
  /** Makes the source its own victim. */
  readonly self?: boolean;
  /** Makes victims of all the source's enemies this near to the one aimed at, or else to the source. */
  readonly radius?: number;
  /** As `radius`, but it spares nobody, not even the source. */
  readonly blast?: number;
  /** How many to summon. */
  readonly count?: Dice;
  /** What is summoned fights for the hero. */
  readonly tame?: boolean;
  /** How long a condition lasts. */
  readonly turns?: Dice;
}

/** The parts that act on the source, or where it stands. */
interface SourceParts {
  readonly grow?: Dice;
  readonly heal?: Dice;
  readonly cure?: boolean;
  readonly reveal?: boolean;
  readonly dig?: number;
  readonly summon?: string;
  readonly split?: boolean;
  readonly noise?: number;
  /** Turns of quiet to give back, or if negative, to use up. */
  readonly quiet?: number;
  /** Turns to take off the wait for the hero's abilities. */
  readonly recharge?: number;
  /** How far to tunnel towards the target, in one move and in silence. */
  readonly burrow?: number;
  readonly say?: string;
  /** Wins the run, with these words. */
  readonly win?: string;
}

/** The parts that act on each victim. */
interface VictimParts {
  readonly harm?: Dice;
  readonly condition?: string;
  readonly steal?: boolean;
  readonly push?: number;
  readonly teleport?: boolean;
  /** The id of a condition to end. */
  readonly ends?: string;
  readonly pull?: number;
  /** Puts a monster to sleep. */
  readonly sleep?: boolean;
  /** The side that a monster goes over to. */
  readonly side?: "hero" | "wild";
}

/** The parts that act on each cell that an effect covers. */
interface CellParts {
  /** Triggers, for the features there to react to. */
  readonly touch?: readonly string[];
  /** The id of a feature to make. */
  readonly terrain?: string;
}

/**
 * One step of what an object, a blow or a move does. Its source is whoever used the object or made the move. Its victim
 * is the one aimed at or struck, or else the source.
 */
export interface Effect extends Qualifiers, SourceParts, VictimParts, CellParts {}

export type SourcePart = keyof SourceParts;
export type VictimPart = keyof VictimParts;
export type CellPart = keyof CellParts;
type Part = SourcePart | VictimPart | CellPart;

/**
 * A function for every part of an effect. The rules, the wording and the bots' appraisal are each such a table, so a
 * new part does not compile until all three know of it.
 */
export type EffectTable<Context, Result, Parts extends Part = Part> = {
  readonly [Name in Parts]: (value: NonNullable<Effect[Name]>, context: Context) => Result;
};

/** By table and then by effect. A fire applies the same few effects hundreds of times a turn. */
const boundParts = new Map<object, WeakMap<Effect, unknown>>();

/** The table's function for each part that an effect has, in the table's order, bound to that part's value. */
export function partsOf<Context, Result, Parts extends Part>(
  effect: Effect,
  table: EffectTable<Context, Result, Parts>,
): readonly ((context: Context) => Result)[] {
  if (!boundParts.has(table)) boundParts.set(table, new WeakMap());
  const byEffect = boundParts.get(table)!;

  let parts = byEffect.get(effect) as ((context: Context) => Result)[] | undefined;
  if (parts) return parts;
  parts = [];
  for (const name in table) {
    const value = effect[name];
    if (value) parts.push((context) => table[name](value, context));
  }
  byEffect.set(effect, parts);
  return parts;
}

export const DEFAULT_TURNS: Dice = { base: 10, count: 0, sides: 0 };

/** The numbers that gear and conditions add to. */
export const BONUSES = ["hit", "dodge", "defence", "speed", "stealth", "dig"] as const;
export type Bonus = (typeof BONUSES)[number];

export const MOODS = ["helpless", "confused", "afraid", "sensing", "hidden"] as const;
export type Mood = (typeof MOODS)[number];

/** A change to a creature: for some turns, while something is worn, or for good once a book has taught it. */
export interface Condition extends Readonly<Record<Bonus, number>> {
  readonly id: string;
  readonly name: string;
  readonly damage: number;
  readonly sight: number;
  /** Hit points lost each turn, or gained if it is negative. */
  readonly drain: number;
  readonly mood?: Mood;
  /** The trigger that a creature with it gives to the cell that it is in. */
  readonly gives?: string;
  readonly rules: readonly Rule[];
}

export function isHarmful(condition: Condition): boolean {
  const total = BONUSES.reduce((sum, name) => sum + condition[name], condition.damage + condition.sight);
  return condition.drain > 0 || total < 0 || (condition.mood !== undefined && isHarmfulMood(condition.mood));
}

export function isHarmfulMood(mood: Mood): boolean {
  return mood !== "sensing" && mood !== "hidden";
}

export const AREAS = ["spot", "cross", "ring", "line"] as const;
export type Area = (typeof AREAS)[number];

/** Something that a monster does instead of a step or a blow, when it is ready and sees an enemy in range. */
export interface Move {
  readonly verb: string;
  readonly range: number;
  /** Turns between uses. */
  readonly every: number;
  readonly damage?: Dice;
  /** Makes it a heavy attack: these cells are marked a turn ahead, and it cannot miss whoever stays in them. */
  readonly area?: Area;
  /** The monster runs down a line of marked cells, and breaks the wall at its end. */
  readonly charges?: boolean;
  /** Its target is the enemy. */
  readonly if?: Requirement;
  readonly effects: readonly Effect[];
}

/** A turn in a fight, when a monster's hit points first fall below a share of the whole. */
export interface Stage {
  /** In percent. */
  readonly below: number;
  readonly text: string;
  readonly effects: readonly Effect[];
  /** These take the place of its earlier moves. */
  readonly moves?: readonly Move[];
}
