// Compiles the operators that play uses into a model. tests/story-solver.long.test.ts holds the two to each other.

import { clamp } from "../../../../kit/numbers.ts";
import { type Condition, type Effect, type Effects, effectsIn, holderOf, inside } from "../../content/logic.ts";
import type { Meter, Room, Story } from "../../content/model.ts";
import type { Operator } from "../../rules/operators.ts";
import type { Rules } from "../../rules/rules.ts";
import { ConditionCompiler } from "./compile-conditions.ts";
import { all, among, atLeast, FALSE, type Formula, inRoom, negate, TRUE } from "./formula.ts";
import {
  ENDING,
  type Model,
  NOWHERE,
  type Op,
  type Program,
  ROOM,
  roomsEntered,
  THIS_ROOM,
  type Variable,
} from "./model.ts";
import { type Places, placesOf } from "./places.ts";
import { endingNumber, nameOf, VariableTable } from "./variables.ts";

export interface CompileOptions {
  /** The names of the variables to keep. Without it, all are kept. */
  readonly kept?: ReadonlySet<string>;
  /** Keeps even the moves that change nothing that is kept. */
  readonly keepsEveryMove?: boolean;
  /** The meters that are supposed never to change, with their values. */
  readonly pinned?: ReadonlyMap<string, number>;
}

/** What is known at the place in a program where an effect stands. */
interface Context {
  /** The player's room, until something may have moved them. */
  readonly room: number | undefined;
  readonly isPerTurn: (effect: Effect) => boolean;
}

export function compile(rules: Rules, options: CompileOptions): Model {
  return new Compiler(rules, options).model();
}

class Compiler {
  private readonly story: Story;
  private readonly places: Places;
  private readonly variables: VariableTable;
  private readonly conditions: ConditionCompiler;
  private readonly awards = new Map<number, number>();

  constructor(
    private readonly rules: Rules,
    private readonly options: CompileOptions,
  ) {
    this.story = rules.story;
    this.places = placesOf(rules);
    this.variables = new VariableTable(this.story, this.places);
    this.conditions = new ConditionCompiler(rules, this.variables, options.pinned ?? new Map());
  }

  model(): Model {
    const { story, places, awards } = this;
    const eachTurn = this.program(story.eachTurn, { room: undefined, isPerTurn: () => true });
    const arrivals = [...story.rooms.values()].map((room, number) => this.arrival(room, number));
    const { operators } = this.rules;
    const waiting = operators.find(({ move }) => move.kind === "wait");
    const waitOp = waiting && eachTurn.length > 0 ? this.op(waiting, true) : undefined;
    const wait = waitOp?.guard === TRUE && waitOp.program.length === 0 ? waitOp : undefined;
    // A move that changes nothing still lets time pass. It can be left out only if waiting does the same.
    const keepsIdle = this.options.keepsEveryMove === true || (eachTurn.length > 0 && !wait);
    const ops = operators.flatMap((operator) =>
      wait?.operator === operator ? wait : (this.op(operator, keepsIdle) ?? []),
    );
    const variables = this.variables.list;
    return {
      ...{ story, variables, awards, ops, arrivals, eachTurn, wait },
      rooms: [...story.rooms.keys()],
      placeNumbers: places.numbers,
      isWin: [false, ...[...story.endings.values()].map(({ win }) => win)],
      loads: new Map(
        variables.flatMap(({ kind, id }, number) => (kind === "load" ? [[places.numbers.get(id)!, number]] : [])),
      ),
      hasChance: variables.some(({ kind }) => kind === "rolls"),
    };
  }

  private op(operator: Operator, keepsIdle: boolean): Op | undefined {
    const room = operator.room === undefined ? undefined : this.places.numbers.get(operator.room)!;
    // An exit applies each meter's `per_move` after its own effects.
    const isPerTurn = (effect: Effect): boolean =>
      operator.move.kind === "exit" &&
      effect.kind === "add" &&
      effect.amount === this.story.meters.get(effect.id)!.perMove &&
      effect === lastAdd(operator.effects, effect.id);
    const program = this.program(operator.effects, { room, isPerTurn });
    if (program.length === 0 && !keepsIdle) return undefined;
    const guard = this.formula(operator.condition, room);
    return guard === FALSE ? undefined : { operator, room, guard, program, enters: roomsEntered(program) };
  }

  private arrival({ id, first, again }: Room, room: number): Program {
    const context = { room, isPerTurn: () => false };
    const firstTime = [...this.set("visited", id, 1), ...this.program(first, context)];
    return branch(() => this.formula({ kind: "visited", id }, room), this.program(again, context), firstTime);
  }

  private formula(condition: Condition, room: number | undefined): Formula {
    const formula = this.conditions.compile(condition);
    return room === undefined ? formula : inRoom(formula, room);
  }

  private program(effects: Effects, start: Context): Program {
    let context = start;
    return effects.flatMap((effect) => {
      const statements = this.statements(effect, context);
      if (roomsEntered(statements).length > 0) context = { ...context, room: undefined };
      return statements;
    });
  }

  private statements(effect: Effect, context: Context): Program {
    switch (effect.kind) {
      case "say":
      case "report":
        return [];
      case "move":
        return this.move(effect.id, effect.place, context);
      case "swap":
        return this.swap(effect.id, effect.other);
      case "flag":
        return this.set("flag", effect.id, Number(effect.value));
      case "add":
        return this.add(this.story.meters.get(effect.id)!, effect.amount, context.isPerTurn(effect));
      case "setMeter":
        return this.setMeter(this.story.meters.get(effect.id)!, effect.value);
      case "points":
        if (this.isKept("award", effect.id))
          this.awards.set(this.variables.numberOf("award", effect.id), effect.points);
        return this.set("award", effect.id, 1);
      case "mark":
        if (!this.isKept("mark", effect.id)) return [];
        return [
          { kind: "move", variable: this.variables.numberOf("mark", effect.id), place: context.room ?? THIS_ROOM },
        ];
      case "return": {
        const mark = this.variables.numberOf("mark", effect.id);
        const rooms = Array.from(this.story.rooms.keys(), (_, room) => room);
        return branch(() => among(mark, [NOWHERE]), [], enterMarked(mark, rooms));
      }
      case "go":
        return [{ kind: "enter", variable: ROOM, room: this.places.numbers.get(effect.id)! }];
      case "end":
        return this.end(effect.id);
      case "if": {
        const [then, otherwise] = [this.program(effect.effects, context), this.program(effect.otherwise, context)];
        return branch(() => this.formula(effect.condition, context.room), then, otherwise);
      }
      case "chance": {
        const branches = effect.outcomes.map(({ effects }) => this.program(effects, context));
        if (branches.every((program) => program.length === 0)) return [];
        return [{ kind: "chance", chance: effect, rolls: this.variables.numberOf("rolls", effect.id), branches }];
      }
    }
  }

  private isKept(kind: Variable["kind"], id: string): boolean {
    return this.options.kept?.has(nameOf({ kind, id })) ?? true;
  }

  private set(kind: Variable["kind"], id: string, value: number): Program {
    return this.isKept(kind, id) ? [{ kind: "set", variable: this.variables.numberOf(kind, id), value }] : [];
  }

  private end(id: string | undefined): Program {
    return id === undefined ? [] : [{ kind: "set", variable: ENDING, value: endingNumber(this.story, id) }];
  }

  private move(thing: string, to: string | null, { room }: Context): Program {
    const holder = holderOf(to);
    if (!this.isKept("thing", thing) || holder === thing) return [];
    const number = this.places.numbers.get(to)!;
    const place = number === THIS_ROOM ? (room ?? THIS_ROOM) : number;
    const move: Program = [{ kind: "move", variable: this.variables.numberOf("thing", thing), place }];
    return holder === undefined ? move : branch(() => this.isInside(holder, thing), [], move);
  }

  private swap(one: string, other: string): Program {
    if (!this.isKept("thing", one) && !this.isKept("thing", other)) return [];
    const [first, second] = [this.variables.numberOf("thing", one), this.variables.numberOf("thing", other)];
    const areApart = all([negate(this.isInside(one, other)), negate(this.isInside(other, one))]);
    return branch(() => areApart, [{ kind: "swap", variable: first, other: second }], []);
  }

  private isInside(thing: string, holder: string): Formula {
    return this.conditions.compile({ kind: "lies", id: thing, place: inside(holder) });
  }

  private add({ id, min, max, atMin, atMax }: Meter, amount: number, isPerTurn: boolean): Program {
    if (amount === 0 || this.options.pinned?.has(id)) return [];
    const variable = (): number => this.variables.numberOf("meter", id);
    const add: Program = this.isKept("meter", id) ? [{ kind: "add", variable: variable(), amount, isPerTurn }] : [];
    if (amount < 0) return [...add, ...branch(() => atLeast(variable(), min + 1), [], this.end(atMin))];
    return [...add, ...branch(() => atLeast(variable(), max), this.end(atMax), [])];
  }

  /** As in play, a meter's ending comes only if the meter is sent towards it. */
  private setMeter({ id, min, max, atMin, atMax }: Meter, value: number): Program {
    const reaches = (least: number): Formula => this.conditions.compile({ kind: "atLeast", id, value: least });
    return [
      ...(value <= min ? branch(() => reaches(value + 1), this.end(atMin), []) : []),
      ...(value >= max ? branch(() => reaches(value), [], this.end(atMax)) : []),
      ...(this.options.pinned?.has(id) ? [] : this.set("meter", id, clamp(value, min, max))),
    ];
  }
}

/** The condition is compiled only if a branch does something, so that it brings no needless variable into the model. */
function branch(compileCondition: () => Formula, then: Program, otherwise: Program): Program {
  if (then.length + otherwise.length === 0) return [];
  const condition = compileCondition();
  if (condition === TRUE || condition === FALSE) return condition === TRUE ? then : otherwise;
  return [{ kind: "if", condition, branches: [then, otherwise] }];
}

/** Enters whichever of these rooms a mark holds, by halving the list. */
function enterMarked(mark: number, rooms: readonly number[]): Program {
  if (rooms.length === 1) return [{ kind: "enter", variable: ROOM, room: rooms[0]! }];
  const [lower, upper] = [rooms.slice(0, rooms.length >> 1), rooms.slice(rooms.length >> 1)];
  return branch(() => among(mark, lower), enterMarked(mark, lower), enterMarked(mark, upper));
}

function lastAdd(effects: Effects, meter: string): Effect | undefined {
  return effectsIn(effects).findLast((effect) => effect.kind === "add" && effect.id === meter);
}
