// Turns a story's conditions into formulas. Whatever looks inside containers is spelt out as tests of single places.

import { cached } from "../../../../kit/memo.ts";
import { type Condition, stateFlag } from "../../content/logic.ts";
import type { Story } from "../../content/model.ts";
import { lightIn } from "../../rules/conditions.ts";
import type { Rules } from "../../rules/rules.ts";
import { unenteredWorld } from "../../rules/world.ts";
import { all, among, any, atLeast, constant, FALSE, type Formula, given, here, negate, several } from "./formula.ts";
import { CARRIED, ON_BODY, ROOM, THIS_ROOM } from "./model.ts";
import { everyEffect, type Places, placesOf } from "./places.ts";
import type { VariableTable } from "./variables.ts";

export class ConditionCompiler {
  private readonly compiled = new Map<Condition | string, Formula>();
  /** No chain of containers can be longer than this. */
  private readonly deepest: number;

  private readonly story: Story;
  private readonly places: Places;
  /** The flags that no effect changes, with their values. */
  private readonly fixedFlags: Map<string, boolean>;

  constructor(
    rules: Rules,
    private readonly variables: VariableTable,
    /** The meters that are supposed never to change, with their values. */
    private readonly pinned: ReadonlyMap<string, number>,
  ) {
    const places = placesOf(rules);
    this.story = rules.story;
    this.places = places;
    this.fixedFlags = new Map(Object.entries(unenteredWorld(rules.story).flags));
    for (const effect of everyEffect(rules)) if (effect.kind === "flag") this.fixedFlags.delete(effect.id);
    const used = [...places.possible.values()].flatMap((possible) => [...possible]);
    this.deepest = new Set(used.filter((place) => places.holders.has(place))).size;
  }

  compile(condition: Condition): Formula {
    return cached(this.compiled, condition.kind === "light" ? "light" : condition, () => this.build(condition));
  }

  private build(condition: Condition): Formula {
    const { variables } = this;
    const placeOf = (place: string | null): number => this.places.numbers.get(place)!;
    const compileAll = (parts: readonly Condition[]): Formula[] => parts.map((part) => this.compile(part));
    switch (condition.kind) {
      case "not":
        return negate(this.compile(condition.of));
      case "all":
        return conjunction(compileAll(condition.of));
      case "any":
        return any(compileAll(condition.of));
      case "several":
        return several(condition.least, compileAll(condition.of));
      case "flag": {
        const fixed = this.fixedFlags.get(condition.id);
        return fixed === undefined ? atLeast(variables.numberOf("flag", condition.id), 1) : constant(fixed);
      }
      case "visited":
        return atLeast(variables.numberOf("visited", condition.id), 1);
      case "in":
        return among(ROOM, [placeOf(condition.id)]);
      case "at":
        return this.isAt(condition.id, [placeOf(condition.place)]);
      case "has":
        return this.isWithin(condition.id, [CARRIED, ON_BODY], false);
      case "lies":
        return this.isWithin(condition.id, [placeOf(condition.place)], false);
      case "near":
        return this.isWithin(condition.id, [CARRIED, ON_BODY, THIS_ROOM], true);
      case "atLeast":
        return this.meterAtLeast(condition.id, condition.value);
      case "load":
        return atLeast(variables.numberOf("load", condition.place), condition.value);
      case "light":
        return this.light();
    }
  }

  private meterAtLeast(id: string, value: number): Formula {
    const { min, max } = this.story.meters.get(id)!;
    if (this.pinned.has(id)) return constant(this.pinned.get(id)! >= value);
    return value <= min || value > max ? constant(value <= min) : atLeast(this.variables.numberOf("meter", id), value);
  }

  /** The thing is directly at one of these places. A thing that never moves needs no variable. */
  private isAt(thing: string, wanted: readonly number[]): Formula {
    const possible = this.places.possible.get(thing)!;
    const rooms = [...possible].filter((place) => place >= 0);
    const isHereWanted = wanted.includes(THIS_ROOM) && (rooms.length > 0 || possible.has(THIS_ROOM));
    const exact = wanted.filter(
      (place) => place !== THIS_ROOM && (possible.has(place) || (place >= 0 && possible.has(THIS_ROOM))),
    );
    if (possible.size === 1) return isHereWanted ? among(ROOM, rooms) : constant(exact.length > 0);
    const variable = (): number => this.variables.numberOf("thing", thing);
    return any([exact.length > 0 ? among(variable(), exact) : FALSE, isHereWanted ? here(variable()) : FALSE]);
  }

  /** The thing is at one of these places, or inside something that is. */
  private isWithin(thing: string, wanted: readonly number[], mustBeOpen: boolean, depth = this.deepest): Formula {
    return cached(this.compiled, `${wanted} ${mustBeOpen} ${depth} ${thing}`, () => {
      const insides =
        depth === 0 ? [] : [...this.places.possible.get(thing)!].filter((place) => this.places.holders.has(place));
      const byHolder = insides.map((place) => {
        const holder = this.places.holders.get(place)!;
        const closed = stateFlag("closed", holder);
        const isBarred =
          mustBeOpen && this.story.flags.includes(closed) ? this.compile({ kind: "flag", id: closed }) : FALSE;
        return all([this.isAt(thing, [place]), negate(isBarred), this.isWithin(holder, wanted, mustBeOpen, depth - 1)]);
      });
      return any([this.isAt(thing, wanted), ...byHolder]);
    });
  }

  /** Rooms that are dark on the same condition share one test. */
  private light(): Formula {
    const groups = new Map<string, string[]>();
    for (const { id, dark } of this.story.rooms.values()) cached(groups, JSON.stringify(dark), () => []).push(id);
    return all(
      [...groups.values()].map((rooms) => {
        const numbers = rooms.map((id) => this.places.numbers.get(id)!);
        return any([negate(among(ROOM, numbers)), this.compile(lightIn(this.story, rooms[0]!))]);
      }),
    );
  }
}

/** All of these. Where one part fixes a variable, the others are simplified by it. */
function conjunction(formulas: readonly Formula[]): Formula {
  let parts = formulas;
  for (let index = 0; index < parts.length; index++) {
    const test = parts[index]!;
    if (test.kind !== "among" || !test.wanted || test.values.size !== 1) continue;
    const [value] = test.values;
    parts = parts.map((part, other) => (other === index ? part : given(part, test.variable, value!)));
  }
  return all(parts);
}
