// A belief stands for many states at once: it lists the values that each variable may have. Everything here errs on
// the side of listing too much, so what holds in every state of a belief holds in every state that it stands for.

import { cached } from "../../../../kit/memo.ts";
import type { Budget } from "../budget.ts";
import { type Formula, negate, passes, type Test } from "../model/formula.ts";
import { type Model, ROOM, replaced, THIS_ROOM, type Write } from "../model/model.ts";
import { usageOf } from "../model/usage.ts";

/** Some values of one variable, with a bit for each, counted from the variable's `min`. */
export type Values = bigint;

/** By variable. A load is not kept up to date, but is counted from the things whenever it is tested. */
export type Belief = readonly Values[];

export const NO_STATE: Belief = [];

/** The states of both. */
export function union(one: Belief, other: Belief): Belief {
  if (one === NO_STATE || one === other) return other;
  if (other === NO_STATE) return one;
  return one.map((values, variable) => (values === other[variable] ? values : values | other[variable]!));
}

export function isSame(one: Belief, other: Belief): boolean {
  return one.length === other.length && one.every((values, variable) => values === other[variable]);
}

/** The states in which a variable has one of these values. */
export function restricted(belief: Belief, variable: number, values: Values): Belief {
  if (belief === NO_STATE) return belief;
  const left = belief[variable]! & values;
  if (left === 0n) return NO_STATE;
  return left === belief[variable] ? belief : replaced(belief, variable, left);
}

/** These values, and all that are higher than the lowest of them. */
export function orHigher(values: Values): Values {
  return values | -values;
}

export class Beliefs {
  /** Every state, whether or not play can reach it. */
  readonly everything: Belief;
  /** The state before the first room is entered. */
  readonly initial: Belief;
  private readonly passingValues = new Map<Test, Values>();
  private readonly bits: Values[] = [];
  private readonly things: readonly number[];

  constructor(
    readonly model: Model,
    readonly budget: Budget,
  ) {
    const { variables } = model;
    this.things = [...variables.keys()].filter((variable) => variables[variable]!.kind === "thing");
    this.initial = usageOf(model).initial.map((value, variable) => this.only(variable, value));
    this.everything = this.allWithin(lowestBits(model.rooms.length));
  }

  /** Every state of a player who has never been outside these rooms, and so has left nothing anywhere else. */
  allWithin(rooms: Values): Belief {
    return this.model.variables.map(({ kind, min, max, places }, variable) => {
      if (variable === ROOM) return rooms;
      if (!places) return kind === "rolls" ? 1n : lowestBits(max - min + 1);
      const named = this.anyOf(
        variable,
        [...places].filter((place) => place !== THIS_ROOM),
      );
      return places.has(THIS_ROOM) ? named | this.roomsAsPlaces(variable, rooms) : named;
    });
  }

  only(variable: number, value: number): Values {
    const bit = value - this.model.variables[variable]!.min;
    this.bits[bit] ??= 1n << BigInt(bit);
    return this.bits[bit];
  }

  anyOf(variable: number, values: Iterable<number>): Values {
    return [...values].reduce((all, value) => all | this.only(variable, value), 0n);
  }

  /** The values that a variable may have, lowest first. */
  valuesOf(belief: Belief, variable: number): number[] {
    const { min } = this.model.variables[variable]!;
    const bits = (belief[variable] ?? 0n).toString(2);
    const values: number[] = [];
    for (let index = bits.indexOf("1"); index >= 0; index = bits.indexOf("1", index + 1))
      values.push(min + bits.length - 1 - index);
    this.budget.spend(20 + (bits.length >> 3) + 2 * values.length);
    return values.reverse();
  }

  /** The same states, but with the player moved to a room. */
  inRoom(belief: Belief, room: number): Belief {
    return belief === NO_STATE ? belief : replaced(belief, ROOM, this.only(ROOM, room));
  }

  isSure(formula: Formula, belief: Belief): boolean {
    return !this.mayHold(negate(formula), belief);
  }

  mayHold(formula: Formula, belief: Belief): boolean {
    if (belief === NO_STATE) return false;
    if (formula.kind !== "several") return this.mayPass(formula, belief);
    const { parts } = formula;
    let missing = formula.least;
    for (let index = 0; missing > 0 && missing <= parts.length - index; index++)
      if (this.mayHold(parts[index]!, belief)) missing--;
    return missing === 0;
  }

  /** The states in which a formula holds, and maybe more. */
  where(formula: Formula, belief: Belief): Belief {
    if (!this.mayHold(formula, belief)) return NO_STATE;
    if (formula.kind === "several") {
      const open = formula.parts.filter((part) => this.mayHold(part, belief));
      return open.length > formula.least ? belief : open.reduce((left, part) => this.where(part, left), belief);
    }
    if (formula.kind === "here" || this.model.variables[formula.variable]!.kind === "load") return belief;
    return restricted(belief, formula.variable, this.passing(formula));
  }

  /** The values that pass a test which is not a `here`. */
  passing(test: Test): Values {
    return cached(this.passingValues, test, () => {
      const { variable } = test;
      const { min, max } = this.model.variables[variable]!;
      const values =
        test.kind === "atLeast"
          ? ~lowestBits(Math.min(max + 1, Math.max(min, test.value)) - min)
          : this.anyOf(variable, test.kind === "among" ? test.values : []);
      return this.everything[variable]! & (test.wanted ? values : ~values);
    });
  }

  /** The states after a write. It does not run the arrival of an `enter`. */
  after(write: Write, belief: Belief): Belief {
    const { variable } = write;
    if (write.kind === "swap")
      return replaced(replaced(belief, variable, belief[write.other]!), write.other, belief[variable]!);
    return replaced(belief, variable, this.written(write, belief));
  }

  /** The values that a write may give a variable. */
  written(write: Write, belief: Belief): Values {
    const { variable } = write;
    switch (write.kind) {
      case "set":
        return this.only(variable, write.value);
      case "enter":
        return this.only(variable, write.room);
      case "move":
        return write.place === THIS_ROOM
          ? this.roomsAsPlaces(variable, belief[ROOM]!)
          : this.only(variable, write.place);
      case "swap":
        return belief[variable]! | belief[write.other]!;
      case "add":
        return this.shifted(variable, belief[variable]!, write.amount);
    }
  }

  /** A meter's values with an amount added. Those that would leave its range stop at the end of it. */
  private shifted(variable: number, values: Values, amount: number): Values {
    const { min, max } = this.model.variables[variable]!;
    const distance = BigInt(Math.min(Math.abs(amount), max - min));
    const moved = (amount > 0 ? values << distance : values >> distance) & this.everything[variable]!;
    const isWhole = (amount > 0 ? moved >> distance : moved << distance) === values;
    return isWhole ? moved : moved | this.only(variable, amount > 0 ? max : min);
  }

  private mayPass(test: Test, belief: Belief): boolean {
    const { variable } = test;
    this.budget.spend(2);
    if (test.kind === "here") {
      const [places, rooms] = [belief[variable]!, this.roomsAsPlaces(variable, belief[ROOM]!)];
      return test.wanted ? (places & rooms) !== 0n : places !== rooms || (rooms & (rooms - 1n)) !== 0n;
    }
    if (this.model.variables[variable]!.kind !== "load") return (belief[variable]! & this.passing(test)) !== 0n;
    return this.loadRange(variable, belief).some((load) => passes(test, load, 0));
  }

  /** The fewest and the most things that may be at the place whose load this is. Some never move, and have no variable. */
  private loadRange(load: number, belief: Belief): [number, number] {
    const { initial } = usageOf(this.model);
    const place = this.model.placeNumbers.get(this.model.variables[load]!.id)!;
    let [fewest, most] = [initial[load]!, initial[load]!];
    this.budget.spend(4 * this.things.length);
    for (const thing of this.things) {
      const [there, wasThere] = [this.only(thing, place), Number(initial[thing] === place)];
      fewest += Number(belief[thing] === there) - wasThere;
      most += Number((belief[thing]! & there) !== 0n) - wasThere;
    }
    return [fewest, most];
  }

  private roomsAsPlaces(thing: number, rooms: Values): Values {
    return rooms << BigInt(-this.model.variables[thing]!.min);
  }
}

function lowestBits(count: number): Values {
  return (1n << BigInt(count)) - 1n;
}
