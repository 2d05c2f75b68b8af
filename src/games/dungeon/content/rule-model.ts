// Rules as data: a trigger, a requirement and effects. Relics, gear, conditions, monsters and the hero can all have them.
import type { Effect } from "./effect-model.ts";

/** What can happen to the holder of a rule. The comment gives the rule's target, if it has one. */
export const RULE_TRIGGERS = [
  "turn",
  "wait",
  /** The cell that it left. */
  "step",
  /** An enemy that was within reach both before and after a step. */
  "sidestep",
  /** An enemy that a step straight towards it has brought within reach. */
  "approach",
  /** Whoever its attack landed on. */
  "hit",
  /** Whoever missed it. */
  "dodge",
  /** Whoever hurt it, if a creature did. */
  "hurt",
  /** Whoever died. */
  "kill",
  /** Whoever it threw against something. */
  "slam",
  /** Where it stood to break through rock. */
  "dig",
  /** Where the thing landed. */
  "throw",
  /** Where the ability was aimed. */
  "ability",
  "use",
  "pickup",
  "arrive",
  /** The hero takes the stairs up from the first level. */
  "leave",
] as const;
export type RuleTrigger = (typeof RULE_TRIGGERS)[number];

/** The ways of doing harm. Harm also goes by the id of the terrain or the condition that did it. */
export const HARM_KINDS = ["blow", "shot", "heavy", "ambush", "slam", "terrain"] as const;
export type HarmKind = (typeof HARM_KINDS)[number];

/** Tests of one creature, all of which must hold. Any one id of a list will do, unless it says otherwise. */
export interface CreatureTest {
  /** Its hit points are below this percentage. */
  readonly below?: number;
  readonly asleep?: boolean;
  /** Ids of conditions. */
  readonly is?: readonly string[];
  /** Ids of features in its cell, and in or beside it. */
  readonly in?: readonly string[];
  readonly near?: readonly string[];
  /** At least this many of the eight cells round it hold enemies, and are rock. */
  readonly foes?: number;
  readonly walls?: number;
  /** It is the hero, with no light lit. */
  readonly dark?: boolean;
  /** Ids of objects, all of which it must have. */
  readonly wearing?: readonly string[];
  readonly carrying?: readonly string[];
}

/** Tests of the holder of a rule, of its target, and of the moment. */
export interface Test extends CreatureTest {
  readonly target?: CreatureTest;
  /** Kinds of harm, and ids of features and conditions. */
  readonly from?: readonly string[];
  /** The level's quiet has run out. */
  readonly hunted?: boolean;
}

/** What a pack writes after `if`. The word "condition" is taken by states such as being poisoned. */
export interface Requirement extends Test {
  readonly not?: Test;
}

/** A function for every test of a creature, so that a new test does not compile until rules and words know of it. */
export type TestTable<Context, Result> = {
  readonly [Name in keyof CreatureTest]-?: (value: NonNullable<CreatureTest[Name]>, context: Context) => Result;
};

/** The table's answer for each test that is given. */
export function testResults<Context, Result>(
  test: CreatureTest,
  table: TestTable<Context, Result>,
  context: Context,
): Result[] {
  const results: Result[] = [];
  for (const name in test) {
    const answer = table[name as keyof CreatureTest] as ((value: unknown, context: Context) => Result) | undefined;
    if (answer) results.push(answer(test[name as keyof CreatureTest], context));
  }
  return results;
}

/** What a rule or an ability does. */
export interface Action {
  readonly if?: Requirement;
  /** The holder lands its usual blow on the target. The effects then follow only if it hits. */
  readonly strikes?: boolean;
  readonly effects: readonly Effect[];
}

export interface Rule extends Action {
  readonly when: RuleTrigger;
  /** For `hit` and `hurt`: the harm becomes this percentage of what it was. */
  readonly damage?: number;
}

/** `floor` must be empty, and `place` is any floor. */
export const AIMS = ["enemy", "floor", "place", "rock"] as const;

/** A kit's own verb. */
export interface Ability extends Action {
  /** One word, which is also its command. */
  readonly name: string;
  readonly text: string;
  /** What it must be aimed at. With none, it needs no aiming. */
  readonly at?: (typeof AIMS)[number];
  readonly range: number;
  /** Turns between uses. */
  readonly every: number;
}

/** Each has a key of its own. */
export const MOST_ABILITIES = 2;
