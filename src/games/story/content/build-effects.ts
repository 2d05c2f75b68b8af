// Builds the effects of a story.
import type { Path } from "../../../kit/yaml-file.ts";
import { buildCondition, buildProse } from "./build-conditions.ts";
import {
  ALWAYS,
  allOf,
  type Condition,
  type Effect,
  type Effects,
  isAt,
  isSet,
  not,
  PLAYER,
  saying,
  setFlag,
  stateFlag,
  WORN,
  when,
} from "./logic.ts";
import { type AnswerData, type BlockData, STATE_EFFECTS } from "./logic-schema.ts";
import type { References } from "./references.ts";
import type { OutcomeData } from "./schema.ts";

/** For each effect on the state of a thing: the trait that it needs, and the flags that it leaves set or clear. */
const STATES = {
  open: ["open", { locked: false, closed: false }],
  close: ["open", { closed: true }],
  unlock: ["locked", { locked: false }],
  lock: ["locked", { closed: true, locked: true }],
  light: ["lit", { lit: true }],
  extinguish: ["lit", { lit: false }],
} as const;

/** `id` names what the effects belong to. Their points, chances and `once`s are named after it. */
export function buildEffects(refer: References, id: string, blocks: AnswerData | undefined, path: Path): Effects {
  return refer
    .each(blocks, path, (data, at) =>
      typeof data === "string" ? saying(buildProse(refer, [data], at)) : buildBlock(refer, id, data, at),
    )
    .flat();
}

/** The `say` and the `then` of an action, an exit, a rule or a timer. */
export function buildOutcome(refer: References, id: string, data: OutcomeData, path: Path): Effects {
  const text = buildProse(refer, data.say, [...path, "say"]);
  return [...saying(text), ...buildEffects(refer, id, data.then, [...path, "then"])];
}

/** The test and the effect that let something happen only once. */
export function buildOnce(refer: References, id: string, isOnce = false): { isFirst: Condition; spend: Effects } {
  if (!isOnce) return { isFirst: ALWAYS, spend: [] };
  const done = refer.stateFlag("done", refer.newId("once", `${id}, once`));
  return { isFirst: not(isSet(done)), spend: [setFlag(done, true)] };
}

/** Moves a thing. Of a thing with a `count` it moves one copy: the likeliest to be meant. */
export function moveOne(refer: References, thing: string, place: string | null): Effects {
  // A follower that is sent away must not be taken for one that the player has walked away from.
  const parting = refer.data.things?.[thing]?.follows ? [setFlag(stateFlag("alongside", thing), false)] : [];
  const move = (id: string): Effects => [{ kind: "move", id, place, silent: false }, ...parting];
  const copies = refer.copies(thing);
  if (copies.length === 1) return move(thing);
  const isHeld = (id: string): Condition => ({ kind: "has", id });
  const isNear = (id: string): Condition => allOf({ kind: "near", id }, not(isHeld(id)));
  const isSpare = (id: string): Condition => isAt(id, null);
  const isElsewhere = (id: string): Condition => not(place === PLAYER ? isHeld(id) : isAt(id, place));
  const preferences =
    place === PLAYER ? [isSpare, isNear, isElsewhere] : [isHeld, place ? isSpare : isNear, isElsewhere];
  return preferences
    .flatMap((prefers) => copies.map((id) => ({ id, condition: allOf(prefers(id), not(isAt(id, place))) })))
    .reduceRight<Effects>((otherwise, { id, condition }) => when(condition, move(id), otherwise), []);
}

function buildBlock(refer: References, id: string, data: BlockData, path: Path, isOutcome = false): Effects {
  if (data.weight !== undefined && !isOutcome)
    refer.error([...path, "weight"], '"weight" means nothing outside "one_of"', 'use "chance", or remove it');
  if (data.else && !data.if && !data.chance && !data.once)
    refer.error([...path, "else"], '"else" has no "if", "chance" or "once" beside it', "add one, or remove it");
  const condition = buildCondition(refer, data.if, [...path, "if"]);
  const { isFirst, spend } = buildOnce(refer, id, data.once);
  const effects = [...spend, ...plainEffects(refer, id, data, path)];
  const otherwise = buildEffects(refer, id, data.else, [...path, "else"]);
  if (data.chance === undefined) return when(allOf(isFirst, condition), effects, otherwise);
  const outcomes = [
    { weight: data.chance, effects },
    { weight: 100 - data.chance, effects: otherwise },
  ];
  return when(allOf(isFirst, condition), [{ kind: "chance", id: refer.newId("chance", id), outcomes }], otherwise);
}

/** The effects of a block run in this order, whatever order the author wrote them in. */
function plainEffects(refer: References, id: string, data: BlockData, path: Path): Effects {
  const at = (key: keyof BlockData): Path => [...path, key];
  const listed = (key: "give" | "remove" | "wear" | "start" | "stop", build: (id: string, path: Path) => Effects) =>
    (data[key] ?? []).flatMap((each, index) => build(each, [...at(key), index]));
  const paired = <Value>(
    key: keyof BlockData,
    pairs: Record<string, Value> | undefined,
    build: (id: string, value: Value, path: Path) => Effects,
  ): Effects => Object.entries(pairs ?? {}).flatMap(([each, value]) => build(each, value, [...at(key), each]));
  const one = (key: "go" | "end", section: "room" | "ending"): Effects =>
    data[key] ? [{ kind: key, id: refer.only(section, data[key], at(key)) }] : [];

  for (const flag of data.set ?? []) refer.flagsSet.add(flag);
  for (const mark of data.remember ?? []) refer.marksSet.add(mark);
  for (const mark of data.return ?? []) refer.marksUsed.set(mark, refer.placeOf(at("return")));
  return [
    ...saying(buildProse(refer, data.say, at("say"))),
    ...listed("give", (thing, where) => moveOne(refer, refer.id("thing", thing, where), PLAYER)),
    ...listed("remove", (thing, where) => moveOne(refer, refer.id("thing", thing, where), null)),
    ...paired("place", data.place, (thing, place, where) =>
      moveOne(refer, refer.id("thing", thing, where), refer.place(place, where)),
    ),
    ...paired("swap", data.swap, (thing, other, where) => [
      { kind: "swap", id: refer.id("thing", thing, where), other: refer.only("thing", other, where) },
    ]),
    ...listed("wear", (thing, where) => moveOne(refer, refer.thingWith("wearable", thing, where), WORN)),
    ...STATE_EFFECTS.flatMap((key) =>
      (data[key] ?? []).flatMap((thing, index) => stateEffects(refer, key, thing, [...at(key), index])),
    ),
    ...(data.set ?? []).map((flag) => setFlag(refer.flag(flag, at("set")), true)),
    ...(data.clear ?? []).map((flag) => setFlag(refer.flag(flag, at("clear")), false)),
    ...listed("start", (timer, where) => [startTimer(refer, refer.id("timer", timer, where))]),
    ...listed("stop", (timer, where) => [{ kind: "setMeter", id: refer.id("timer", timer, where), value: 0 }]),
    ...(data.points ? [{ kind: "points", id: refer.newId("points", id), points: data.points } as const] : []),
    ...paired("set_meter", data.set_meter, (meter, value, where) => [
      { kind: "setMeter", id: refer.id("meter", meter, where), value },
    ]),
    ...paired("add", data.add, (meter, amount, where) => [
      { kind: "add", id: refer.id("meter", meter, where), amount },
    ]),
    ...(data.remember ?? []).map((mark): Effect => ({ kind: "mark", id: markId(mark) })),
    ...(data.one_of ? [oneOf(refer, id, data.one_of, at("one_of"))] : []),
    ...buildEffects(refer, id, data.then, at("then")),
    ...one("go", "room"),
    ...(data.return ?? []).map((mark): Effect => ({ kind: "return", id: markId(mark) })),
    ...one("end", "ending"),
  ];
}

/** Marks are the keys of a plain object, in which a name such as "__proto__" has a meaning of its own. */
function markId(name: string): string {
  return `room of ${name}`;
}

function stateEffects(refer: References, key: keyof typeof STATES, thing: string, path: Path): Effects {
  const [trait, flags] = STATES[key];
  const hasLock = refer.traits.get(refer.thingWith(trait, thing, path))?.locked !== undefined;
  return (Object.entries(flags) as ["closed" | "locked" | "lit", boolean][])
    .filter(([state]) => state !== "locked" || hasLock)
    .map(([state, value]) => setFlag(stateFlag(state, thing), value));
}

/** A timer counts at the end of the turn on which it is started too, so it starts one higher if that is still to come. */
export function startTimer(refer: References, id: string): Effect {
  const turns = refer.data.timers?.[id]?.turns ?? 0;
  return { kind: "setMeter", id, value: refer.timersCounted.has(id) ? turns : turns + 1 };
}

function oneOf(refer: References, id: string, blocks: readonly BlockData[], path: Path): Effect {
  const chanceId = refer.newId("chance", id);
  const outcomes = refer.each(blocks, path, (data, at) => ({
    weight: data.weight ?? 1,
    effects: buildBlock(refer, id, data, at, true),
  }));
  return { kind: "chance", id: chanceId, outcomes };
}
