// Rules, requirements and abilities in words. They are worked out from the data, so they cannot fall out of step with it.

import { capitalise, counted, definite, indefinite, listed } from "../../../kit/english.ts";
import type { Effect } from "../content/effect-model.ts";

import type { Pack } from "../content/model.ts";
import { entriesOf, entryOf } from "../content/model.ts";
import type {
  Ability,
  Action,
  HarmKind,
  Requirement,
  Rule,
  RuleTrigger,
  Test,
  TestTable,
} from "../content/rule-model.ts";
import { testResults } from "../content/rule-model.ts";
import type { Parties } from "./effects.ts";
import { effectWords } from "./effects.ts";

/** Who holds a rule, to the reader. */
type Holder = "you" | "it";

interface Subject {
  readonly pack: Pack;
  readonly who: Holder | "the enemy";
}

function is({ who }: Subject): string {
  return who === "you" ? "you are" : `${who} is`;
}

function has({ who }: Subject): string {
  return who === "you" ? "you have" : `${who} has`;
}

function featureNames(pack: Pack, ids: readonly string[]): string {
  return listed(entriesOf(pack.terrain, ids).map(indefinite), "or");
}

const TEST_WORDS: TestTable<Subject, string> = {
  below: (percent, subject) => `${is(subject)} ${percent === 100 ? "wounded" : `below ${percent}% health`}`,
  asleep: (wanted, subject) => `${is(subject)} ${wanted ? "asleep" : "awake"}`,
  is: (ids, subject) =>
    `${is(subject)} ${listed(
      entriesOf(subject.pack.conditions, ids).map(({ name }) => name),
      "or",
    )}`,
  in: (ids, subject) => `${is(subject)} in ${listed(entriesOf(subject.pack.terrain, ids).map(definite), "or")}`,
  near: (ids, subject) => `${is(subject)} beside ${featureNames(subject.pack, ids)}`,
  foes: (least, subject) => `${has(subject)} ${least === 1 ? "an enemy" : `${least} or more enemies`} in reach`,
  walls: (least, subject) => `${has(subject)} rock on ${least === 1 ? "any side" : `${least} or more sides`}`,
  dark: (wanted, subject) => `${has(subject)} ${wanted ? "no" : "a"} light burning`,
  wearing: (ids, subject) => `${is(subject)} wearing ${listed(entriesOf(subject.pack.objects, ids).map(indefinite))}`,
  carrying: (ids, subject) => `${has(subject)} ${listed(entriesOf(subject.pack.objects, ids).map(indefinite))}`,
};

const HARM_WORDS: Readonly<Record<HarmKind, string>> = {
  blow: "a blow",
  shot: "a shot",
  heavy: "a heavy attack",
  ambush: "an ambush",
  slam: "a slam",
  terrain: "terrain",
};

function harmWords(pack: Pack, ids: readonly string[]): string {
  const named = ids.flatMap((id) => {
    const [feature, condition] = [entryOf(pack.terrain, id), entryOf(pack.conditions, id)];
    return entryOf(HARM_WORDS, id) ?? (feature && indefinite(feature)) ?? condition?.name ?? [];
  });
  return listed(named, "or");
}

function testWords(pack: Pack, test: Test, holder: Holder): string {
  return listed([
    ...testResults(test, TEST_WORDS, { pack, who: holder }),
    ...testResults(test.target ?? {}, TEST_WORDS, { pack, who: holder === "you" ? "the enemy" : "you" }),
    ...(test.hunted === undefined ? [] : [`the quiet ${test.hunted ? "is used up" : "still holds"}`]),
  ]);
}

/** " by a shot, if you are below 50% health", or nothing. */
export function requirementWords(pack: Pack, requirement: Requirement | undefined, holder: Holder, by = "by"): string {
  if (!requirement) return "";
  const { from, not = {} } = requirement;
  const [wanted, unwanted] = [testWords(pack, requirement, holder), testWords(pack, not, holder)];
  const exception = listed([unwanted, not.from ? `it is by ${harmWords(pack, not.from)}` : ""].filter(Boolean));
  return `${from ? ` ${by} ${harmWords(pack, from)}` : ""}${wanted && ` while ${wanted}`}${exception && `, unless ${exception}`}`;
}

/** For the hero and for a monster, and whether the rule's target is a creature or a place, if it has one. */
const TRIGGER_PHRASES: Readonly<Record<RuleTrigger, readonly [string, string, ("creature" | "place")?]>> = {
  turn: ["each turn", "each turn"],
  wait: ["when you wait", "when it waits"],
  step: ["when you take a step", "when it takes a step", "place"],
  sidestep: ["when you take a step and stay beside an enemy", "when it takes a step and stays beside you", "creature"],
  approach: ["when you step straight up to an enemy", "when it steps straight up to you", "creature"],
  hit: ["when you hit", "when it hits", "creature"],
  dodge: ["when an enemy misses you", "when you miss it", "creature"],
  hurt: ["when you are hurt", "when it is hurt", "creature"],
  kill: ["when you kill", "when it kills", "creature"],
  slam: ["when you slam an enemy into something", "when it slams you into something", "creature"],
  dig: ["when you dig through rock", "when it digs through rock", "place"],
  throw: ["when you throw anything", "when it throws anything", "place"],
  ability: ["when you use an ability", "when it uses an ability", "place"],
  use: ["when you use an object", "when it uses an object"],
  pickup: ["when you pick anything up", "when it picks anything up"],
  arrive: ["when you reach a new level", "when it reaches a new level"],
  leave: ["when you climb out of the dungeon", "when it climbs out of the dungeon"],
};

const SCALE_WORDS: Readonly<Record<number, string>> = { 0: "no", 50: "half", 200: "double", 300: "triple" };

/** "half damage", "40% more damage", "5 times the damage" */
function scaleWords(percent: number): string {
  if (SCALE_WORDS[percent]) return `${SCALE_WORDS[percent]} damage`;
  if (percent > 100 && percent % 100 === 0) return `${percent / 100} times the damage`;
  return `${Math.abs(percent - 100)}% ${percent < 100 ? "less" : "more"} damage`;
}

/** "you strike" or "it strikes" */
function acting(holder: Holder, verb: string): string {
  return holder === "you" ? `you ${verb}` : `it ${verb}s`;
}

/** A whole clause, or nothing. The "it" of an effect is the thing being described: a monster, an object or an ability. */
function actionWords(pack: Pack, { strikes, effects }: Action, holder: Holder, parties: Parties): string {
  const words = effectWords(pack, effects, parties);
  if (strikes) return `${acting(holder, "strike")} a free blow${words && `, which ${words}`}`;
  return words && `it ${words}`;
}

/** A condition that is nothing but rules means nothing by its name, so whatever gives it tells those too. */
export function givenRuleWords(pack: Pack, effects: readonly Effect[]): string[] {
  const given = entriesOf(
    pack.conditions,
    effects.flatMap(({ condition }) => condition ?? []),
  );
  return given
    .filter(({ mood }) => mood === undefined)
    .flatMap(({ name, rules }) => rules.map((rule) => `while ${name}, ${ruleWords(pack, rule, "you")}`));
}

/** "when you kill with an ambush, it gives back 20 turns of quiet". With `full`, conditions are spelt out. */
export function ruleWords(pack: Pack, rule: Rule, holder: Holder, full = false): string {
  const [yours, its, aimedAt] = TRIGGER_PHRASES[rule.when];
  const target = aimedAt === "place" ? "whoever is there" : aimedAt && (holder === "you" ? "the enemy" : "you");
  const parties = { source: holder === "you" ? "you" : "itself", full, ...(target && { target }) };
  const isHurt = rule.when === "hurt";
  const scale =
    rule.damage === undefined ? "" : `${acting(holder, isHurt ? "take" : "deal")} ${scaleWords(rule.damage)}`;
  const action = actionWords(pack, rule, holder, parties);
  // "You take half damage" needs no "when you are hurt".
  if (scale && !action && rule.when !== "slam")
    return `${scale}${requirementWords(pack, rule.if, holder, isHurt ? "from" : "with")}`;
  const when = `${holder === "you" ? yours : its}${requirementWords(pack, rule.if, holder, isHurt ? "by" : "with")}`;
  return `${when}, ${[scale, action].filter(Boolean).join(", and ") || "nothing happens"}`;
}

export function abilityWords(pack: Pack, ability: Ability): string {
  const { at, range, every } = ability;
  const reach = at && range > 1 ? `reaches ${range} cells, and ` : "";
  const target = at === "enemy" ? "the enemy" : "whoever is there";
  const words = actionWords(pack, ability, "you", { source: "you", full: true, ...(at && { target }) });
  return `${capitalise(words || "nothing happens")}${requirementWords(pack, ability.if, "you")}. It ${reach}is ready again after ${counted(every, "turn")}.`;
}
