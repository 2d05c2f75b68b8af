// The values that pack entries are written with, and the effects, conditions and moves built from them.
import * as v from "valibot";
import { type Dice, parseDice } from "../../../kit/dice.ts";
import { field, fields, id, idsOf, oneOrMore, readWith, whole } from "../../../kit/schema.ts";
import { oneLine } from "../../../kit/text.ts";
import type { Effect } from "./effect-model.ts";
import { AREAS, MOODS } from "./effect-model.ts";
import { glyphFault } from "./glyph.ts";
import { type Depths, LONGEST_NAME, LONGEST_TEXT, MOST_LEVELS, MOST_STEPS } from "./model.ts";
import type { CreatureTest } from "./rule-model.ts";
import { AIMS, HARM_KINDS, RULE_TRIGGERS } from "./rule-model.ts";

function readDepths(text: string): Depths | string {
  const [, first, last] = /^(\d+)(?:[-–](\d+)|\+)?$/.exec(text.replaceAll(" ", "")) ?? [];
  const from = Number(first);
  const to = text.trim().endsWith("+") ? MOST_LEVELS : Number(last ?? first);
  return from >= 1 && from <= to && to <= MOST_LEVELS
    ? { from, to }
    : `write levels from 1 to ${MOST_LEVELS} like 3, 2-5 or 4+`;
}

/** A short list, where one item may stand alone. */
export function shortList<In, Out>(
  item: v.GenericSchema<In, Out>,
  most = MOST_STEPS,
): v.GenericSchema<In | In[], Out[]> {
  return v.pipe(oneOrMore(item), v.maxLength(most));
}

const scalarText = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
export const name = v.pipe(scalarText, v.transform(oneLine), v.minLength(1), v.maxLength(LONGEST_NAME));
export const text = v.pipe(scalarText, v.trim(), v.maxLength(LONGEST_TEXT));
export const dice: v.GenericSchema<string | number, Dice> = readWith(parseDice);
export const bonus = whole(-1000, 1000);
export const ids = shortList(id);
export const glyph = v.pipe(
  scalarText,
  v.check(
    (value) => glyphFault(value) === undefined,
    (issue) => glyphFault(issue.input) ?? "",
  ),
);

export const named = {
  extends: field(id, "Starts as a copy of this entry.", idsOf()),
  name: field(name, "As it is written in a sentence. The default is the id, with spaces for hyphens."),
};

export const drawn = {
  rarity: field(
    whole(0, 100),
    "Its weight in the draw: higher is more common, and 0 is never drawn. The default is 50.",
  ),
  depth: field(readWith(readDepths), "The levels that it appears on: 3, 2-5 or 4+. The default is all."),
  themed: field(v.boolean(), "It is drawn only for a level whose theme lists it."),
};

export const effect = fields({
  chance: field(whole(1, 100), "How often, in percent, this step happens."),
  self: field(v.boolean(), "Makes the source its own victim."),
  radius: field(whole(1, 15), "Makes victims of all the source's foes this near to the target, or else to the source."),
  blast: field(whole(1, 15), "As radius, but it spares nobody, not even the source."),
  grow: field(dice, "Raises the source's maximum hit points for good."),
  heal: field(dice, "Restores the source's hit points."),
  cure: field(v.boolean(), "Ends the source's harmful conditions."),
  reveal: field(v.boolean(), "Maps the level, with its objects, ore and sealed vaults."),
  dig: field(whole(1, 30), "Opens rock: this far towards the target, or else this far all round."),
  summon: field(id, "Brings monsters of this id.", idsOf("monsters")),
  count: field(dice, "How many to summon. The default is 1."),
  tame: field(v.boolean(), "What is summoned fights for the hero."),
  split: field(v.boolean(), "The monster divides in two, sharing its hit points."),
  noise: field(
    whole(1, 100),
    "Wakes and draws monsters this far along passages, and uses up as many turns of the level's quiet.",
  ),
  harm: field(dice, "Damages the victim. It cannot miss, and defence does not soften it."),
  condition: field(id, "Gives the victim this condition.", idsOf("conditions")),
  turns: field(dice, "How long the condition lasts. The default is 10."),
  steal: field(v.boolean(), "The monster takes something from the hero's pack."),
  push: field(whole(1, 15), "Throws the victim back this far. Hitting rock or a creature hurts."),
  teleport: field(v.boolean(), "Sends the victim to a random place on the level."),
  ends: field(id, "Ends this condition in the victim.", idsOf("conditions")),
  touch: field(ids, "Triggers for terrain to react to, such as fire or blow.", idsOf("triggers")),
  terrain: field(id, "Makes this terrain.", idsOf("terrain")),
  quiet: field(
    whole(-10_000, 10_000),
    "Gives back this many turns of the level's quiet, or if negative, uses them up.",
  ),
  recharge: field(whole(1, 10_000), "Makes the hero's abilities ready this many turns sooner."),
  burrow: field(whole(1, 15), "The source tunnels up to this far towards the target, at once and in silence."),
  say: field(text, "Told to the player."),
  win: field(text, "Wins the run, with these words."),
  pull: field(whole(1, 15), "Drags the victim this far towards the source."),
  sleep: field(v.boolean(), "Puts a monster to sleep, unless it is a unique or a boss."),
  side: field(
    v.picklist(["hero", "wild"]),
    "A monster that is no unique or boss now fights for the hero, or if wild, against everything.",
  ),
} satisfies Record<keyof Effect, unknown>);

/** Effects written in place, or the ids of shared ones. */
export const effects = v.pipe(shortList(v.union([effect, id])), idsOf("effects"));

const creatureTests = {
  below: field(whole(1, 100), "Its hit points are below this percentage."),
  asleep: field(v.boolean(), "It is asleep."),
  is: field(ids, "It has one of these conditions.", idsOf("conditions")),
  in: field(ids, "It stands in one of these kinds of terrain.", idsOf("terrain")),
  near: field(ids, "It stands in or beside one of these kinds of terrain.", idsOf("terrain")),
  foes: field(whole(1, 8), "At least this many enemies are beside it."),
  walls: field(whole(1, 8), "At least this many of the eight cells round it are rock. A corridor has 5 or 6."),
  dark: field(v.boolean(), "It is the hero, with no light lit."),
  wearing: field(ids, "It wears all of these objects.", idsOf("objects")),
  carrying: field(ids, "It has all of these objects, worn or not.", idsOf("objects")),
} satisfies Record<keyof CreatureTest, unknown>;

const tests = {
  ...creatureTests,
  target: field(fields(creatureTests), "Tests of the target, in place of the holder."),
  from: field(
    ids,
    `The harm is one of these: ${HARM_KINDS.join(", ")}, or the id of terrain or of a condition.`,
    idsOf("terrain", "conditions"),
  ),
  hunted: field(v.boolean(), "The level's quiet has run out."),
};

export const requirement = fields({ ...tests, not: field(fields(tests), "These tests must not all hold.") });

const action = {
  if: field(requirement, "It happens only when all of this holds."),
  strikes: field(v.boolean(), "The holder aims its usual blow at the target. Effects follow only if it lands."),
  effects: field(effects, "What happens. Their victim is the target, or with none, the holder."),
};

export const rule = fields({
  when: v.pipe(v.picklist(RULE_TRIGGERS), v.description("What sets it off.")),
  ...action,
  damage: field(whole(0, 1000), "With hit or hurt: the harm becomes this percentage of what it was."),
});

export const rules = shortList(rule);

export const ability = fields({
  name: v.pipe(
    v.string(),
    v.regex(/^[a-z]{2,20}$/, "use one word of small letters, since it is also the command"),
    v.description("One word, which is also its command."),
  ),
  text: field(text, "What it is for, in a few words."),
  at: field(
    v.picklist(AIMS),
    "What it is aimed at: floor must be empty, and place need not be. With none, it needs no aiming.",
  ),
  range: field(whole(1, 15), "How far it can be aimed. The default is 1."),
  every: field(whole(1, 10_000), "Turns between uses. The default is 10."),
  ...action,
});

export const condition = fields({
  ...named,
  hit: field(bonus, "Added to the chance to hit."),
  dodge: field(bonus, "Taken from an attacker's chance to hit."),
  defence: field(bonus, "Softens blows: 100 halves them."),
  speed: field(bonus, "Added to speed."),
  damage: field(bonus, "Added to each blow."),
  stealth: field(bonus, "Taken from a sleeper's chance to wake."),
  dig: field(bonus, "Hardness taken off by each try at digging."),
  sight: field(bonus, "Added to the hero's sight."),
  drain: field(bonus, "Hit points lost each turn, or gained if it is negative."),
  mood: field(
    v.picklist(MOODS),
    "helpless loses turns; confused staggers; afraid flees; sensing feels monsters through rock; hidden is unseen, and ambushes.",
  ),
  gives: field(id, "A trigger, such as fire, for the terrain where the creature stands.", idsOf("triggers")),
  rules: field(rules, "Rules that hold for as long as it does."),
});

export const move = fields({
  verb: field(name, 'What it does, such as "shoots". With damage, "you" follows.'),
  range: field(whole(1, 15), "How near the hero must be. The default is 1."),
  every: field(whole(1, 10_000), "Turns between uses. The default is 4."),
  damage: field(dice, "Makes it an attack."),
  area: field(v.picklist(AREAS), "Makes it a heavy attack on these cells, marked a turn ahead."),
  charges: field(v.boolean(), "With a line: it runs to the end, and breaks the wall there."),
  if: field(requirement, "It is made only when all of this holds. The target is its enemy."),
  effects: field(effects, "What else it does. An attack must land first."),
});

export const stage = fields({
  below: v.pipe(whole(1, 100), v.description("It begins when hit points first fall below this percentage.")),
  text: field(text, "Told when it begins."),
  effects: field(effects, "What happens when it begins."),
  moves: field(shortList(move), "These take the place of its earlier moves."),
});

export type EffectsEntry = v.InferOutput<typeof effects>;
export type RuleEntry = v.InferOutput<typeof rule>;
export type MoveEntry = v.InferOutput<typeof move>;
