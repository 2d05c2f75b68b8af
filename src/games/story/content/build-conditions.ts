// Builds the conditions and the prose of a story.
import type { Path } from "../../../kit/yaml-file.ts";
import { near } from "../rules/conditions.ts";
import {
  ALWAYS,
  atLeast,
  type Condition,
  isAt,
  isSet,
  PLAYER,
  type Prose,
  type ProsePart,
  stateFlag,
  TEXT_ORDERS,
  WORN,
} from "./logic.ts";
import type { ConditionData, ProseData } from "./logic-schema.ts";
import type { References } from "./references.ts";

export function buildCondition(refer: References, list: readonly ConditionData[] | undefined, path: Path): Condition {
  return group("all", eachCondition(refer, list, path));
}

export function buildProse(refer: References, parts: ProseData | undefined, path: Path): Prose {
  return refer.each(parts, path, (part, at): ProsePart => {
    if (typeof part === "string") return { condition: ALWAYS, text: part.trim(), otherwise: "" };
    const [order, another] = TEXT_ORDERS.filter((each) => part[each]);
    if (another || (order && part.text !== undefined))
      refer.error(at, `this part has both "${another ?? "text"}" and "${order}"`, "make each a part of its own");
    if (!part.if && part.else !== undefined) refer.error(at, '"if" is missing beside "else"', "add it");
    const texts = order && part[order]!.map((text) => text.trim());
    return {
      condition: buildCondition(refer, part.if, [...at, "if"]),
      text: part.text?.trim() ?? "",
      otherwise: part.else?.trim() ?? "",
      ...(texts && { variants: { id: refer.newId("text", "text"), order, texts } }),
    };
  });
}

function eachCondition(refer: References, list: readonly ConditionData[] | undefined, path: Path): Condition[] {
  return refer.each(list, path, (data, at) => single(refer, data, at));
}

function single(refer: References, data: ConditionData, path: Path): Condition {
  const rooms = (kind: "visited" | "in"): Condition[] =>
    (data[kind] ?? []).map((id, index) => ({ kind, id: refer.id("room", id, [...path, kind, index]) }));
  const bounds = (key: "at_least" | "at_most", above: number): Condition[] =>
    Object.entries(data[key] ?? {}).map(([id, value]) =>
      atLeast(refer.id("meter", id, [...path, key, id]), value + above),
    );
  const flag = (id: string): Condition => {
    if (!refer.flagsTested.has(id)) refer.flagsTested.set(id, refer.placeOf([...path, "flag"]));
    return isSet(refer.flag(id, [...path, "flag"]));
  };
  /** A thing with a `count` passes if any of its copies does. Named twice, it needs two that do. */
  const things = (key: "has" | "wears" | "near", test: (id: string) => Condition): Condition[] =>
    (data[key] ?? []).map((id, index, all) => {
      const at = [...path, key, index];
      const of = refer.copies(key === "wears" ? refer.thingWith("wearable", id, at) : refer.id("thing", id, at));
      const least = of.length > 1 ? all.filter((other) => other === id).length : 1;
      return least > 1 ? { kind: "several", least, of: of.map(test) } : group("any", of.map(test));
    });
  const lies = ([thing, places]: [string, string[]]): Condition => {
    const at = [...path, "lies", thing];
    const copies = refer.copies(refer.id("thing", thing, at));
    const within = (place: string): Condition[] =>
      copies.map((id) => (place === PLAYER ? { kind: "has", id } : { kind: "lies", id, place }));
    return group("any", places.map((place) => refer.place([place], at)).flatMap(within));
  };
  const states = (key: "open" | "locked" | "lit"): Condition[] =>
    (data[key] ?? []).map((id, index) =>
      isSet(stateFlag(key === "open" ? "closed" : key, refer.thingWith(key, id, [...path, key, index]))),
    );
  const negated = (of: Condition): Condition => ({ kind: "not", of });
  const light: Condition = { kind: "light" };
  const parts: Record<keyof ConditionData, Condition[]> = {
    has: things("has", (id) => ({ kind: "has", id })),
    flag: (data.flag ?? []).map(flag),
    visited: rooms("visited"),
    in: data.in ? [group("any", rooms("in"))] : [],
    lies: Object.entries(data.lies ?? {}).map(lies),
    at_least: bounds("at_least", 0),
    at_most: bounds("at_most", 1).map(negated),
    wears: things("wears", (id) => isAt(id, WORN)),
    near: things("near", (id) => near(refer.sighting(id))),
    open: states("open").map(negated),
    locked: states("locked"),
    lit: states("lit"),
    running: (data.running ?? []).map((id, index) => atLeast(refer.id("timer", id, [...path, "running", index]), 1)),
    carrying: data.carrying === undefined ? [] : [{ kind: "load", place: PLAYER, value: data.carrying }],
    dark: data.dark === undefined ? [] : [data.dark ? negated(light) : light],
    not: eachCondition(refer, data.not, [...path, "not"]).map(negated),
    all: eachCondition(refer, data.all, [...path, "all"]),
    any: data.any ? [group("any", eachCondition(refer, data.any, [...path, "any"]))] : [],
  };
  return group("all", Object.values(parts).flat());
}

/** Unlike `allOf` and `anyOf` it simplifies nothing, so a story reads as it did when an older save of it was made. */
function group(kind: "all" | "any", of: readonly Condition[]): Condition {
  return of.length === 1 ? of[0]! : { kind, of };
}
