// Plays the operations of a model.

import { cached, memoised } from "../../../../kit/memo.ts";
import { clamp } from "../../../../kit/numbers.ts";
import { everyOutcome, type Roll, rollFor } from "../../rules/chance.ts";
import { mostArrivals } from "../../rules/effects.ts";
import type { Budget } from "../budget.ts";
import { drainsOf, isDraining } from "./drains.ts";
import { type Formula, holds } from "./formula.ts";
import {
  type Branch,
  isBranch,
  isOver,
  type Model,
  type Op,
  type Program,
  ROOM,
  type State,
  type Statement,
  THIS_ROOM,
  type Write,
} from "./model.ts";
import { usageOf } from "./usage.ts";

/** An operation, and how each chance that it met fell. */
export interface Step {
  readonly op: Op;
  readonly rolls: readonly number[];
}

export interface Outcome extends Step {
  readonly after: State;
}

/** Is told of each thing that a turn does, just before it is done. */
export interface Observer {
  read?(condition: Formula, state: State): void;
  write?(write: Write, state: State): void;
  roll?(branch: Branch & { kind: "chance" }, outcome: number): void;
}

interface MachineOptions {
  /** Chance falls as it does in play on this seed. Without one, it may fall any way. */
  readonly seed?: string | undefined;
  /** Time and walking use nothing up. */
  readonly ignoresDrains?: boolean;
}

const NO_ROLLS: readonly number[] = [];

const opsByRoom = memoised(({ rooms, ops }: Model) => {
  const local = rooms.map((): Op[] => []);
  for (const op of ops) if (op.room !== undefined) local[op.room]!.push(op);
  const anywhere = ops.filter(({ room }) => room === undefined);
  const travelling = anywhere.filter(({ enters }) => enters.length > 0);
  const leaving = local.map((own) => [...own.filter(({ enters }) => enters.length > 0), ...travelling]);
  return { local, anywhere, leaving };
});

export class Machine {
  private readonly ops: ReturnType<typeof opsByRoom>;
  private readonly ignored = new Set<Write>();
  private readonly seededRolls = new Map<string, number>();
  private readonly turnEffort: number;

  constructor(
    readonly model: Model,
    readonly budget: Budget,
    readonly options: MachineOptions = {},
  ) {
    this.ops = opsByRoom(model);
    this.turnEffort = 30 + (model.variables.length >> 3) + 4 * model.eachTurn.length;
    for (const drain of options.ignoresDrains ? drainsOf(model) : []) {
      for (const { write } of usageOf(model).writings[drain.variable]!)
        if (isDraining(write, drain)) this.ignored.add(write);
    }
  }

  opsIn(room: number): Op[] {
    return [...this.ops.local[room]!, ...this.ops.anywhere];
  }

  /** The operations that may take the player out of a room. */
  opsLeaving(room: number): readonly Op[] {
    return this.ops.leaving[room]!;
  }

  allows(state: State, op: Op): boolean {
    this.budget.spend(6);
    return (op.room === undefined || op.room === state[ROOM]) && !isOver(state) && holds(op.guard, state);
  }

  /** Every way in which an operation may turn out. There is none if it is not allowed. */
  outcomes(state: State, op: Op): Outcome[] {
    if (!this.allows(state, op)) return [];
    if (!this.model.hasChance || this.options.seed !== undefined)
      return [{ op, rolls: NO_ROLLS, after: this.run(state, op, () => 0) }];
    return everyOutcome((roll) => {
      const rolls: number[] = [];
      const after = this.run(state, op, (chance) => {
        rolls.push(roll(chance));
        return rolls.at(-1)!;
      });
      return { op, rolls, after };
    }).map(({ result }) => result);
  }

  /** Makes a step, unless it is not allowed. On a seed, the seed decides chance and the step's rolls are ignored. */
  play(state: State, { op, rolls }: Step, observer?: Observer): State | undefined {
    observer?.read?.(op.guard, state);
    if (!this.allows(state, op)) return undefined;
    let rolled = 0;
    return this.run(state, op, ({ outcomes }) => (rolls[rolled++] ?? 0) % outcomes.length, observer);
  }

  /** Makes one write in a state that is still being built. It does not run the arrival of an `enter`. */
  write(state: number[], write: Write): void {
    const { variable } = write;
    if (write.kind === "set") state[variable] = write.value;
    else if (write.kind === "enter") state[variable] = write.room;
    else if (write.kind === "move") this.move(state, variable, write.place === THIS_ROOM ? state[ROOM]! : write.place);
    else if (write.kind === "swap") [state[variable], state[write.other]] = [state[write.other]!, state[variable]!];
    else {
      const { min, max } = this.model.variables[variable]!;
      state[variable] = clamp(state[variable]! + write.amount, min, max);
    }
  }

  /** The state with some things put in a place, by no move of the story's. */
  withThingsAt(state: State, things: readonly number[], place: number): State {
    if (things.length === 0) return state;
    this.budget.spend(this.turnEffort);
    const changed = [...state];
    for (const thing of things) this.move(changed, thing, place);
    return changed;
  }

  private move(state: number[], thing: number, place: number): void {
    const { loads } = this.model;
    const [from, to] = [loads.get(state[thing]!), loads.get(place)];
    if (from !== undefined) state[from]!--;
    if (to !== undefined) state[to]!++;
    state[thing] = place;
  }

  private run(before: State, op: Op, roll: Roll, observer?: Observer): State {
    this.budget.spend(this.turnEffort);
    const state = before.slice();
    this.runProgram(op.program, state, roll, observer);
    if (this.model.eachTurn.length > 0) this.runProgram(this.model.eachTurn, state, roll, observer);
    return state;
  }

  private runProgram(program: Program, state: number[], roll: Roll, observer: Observer | undefined): void {
    let arrivalsLeft = mostArrivals(this.model.story);
    // A stack and not a recursion, since one arrival may lead to another through thousands of rooms.
    const pending: Statement[] = [];
    pushReversed(pending, program);
    for (let statement = pending.pop(); statement && !isOver(state); statement = pending.pop()) {
      if (isBranch(statement))
        pushReversed(pending, statement.branches[this.choose(statement, state, roll, observer)]!);
      else if (statement.kind === "enter" ? arrivalsLeft-- > 0 : !this.ignored.has(statement)) {
        observer?.write?.(statement, state);
        this.write(state, statement);
        if (statement.kind === "enter") pushReversed(pending, this.model.arrivals[statement.room]!);
      }
    }
  }

  private choose(branch: Branch, state: number[], roll: Roll, observer: Observer | undefined): number {
    this.budget.spend(4);
    if (branch.kind === "if") {
      observer?.read?.(branch.condition, state);
      return holds(branch.condition, state) ? 0 : 1;
    }
    const { seed } = this.options;
    const outcome = seed === undefined ? roll(branch.chance) : this.rollOnSeed(seed, branch, state[branch.rolls]!++);
    observer?.roll?.(branch, outcome);
    return outcome;
  }

  private rollOnSeed(seed: string, { chance }: Branch & { kind: "chance" }, count: number): number {
    return cached(this.seededRolls, `${count} ${chance.id}`, () => {
      this.budget.spend(200);
      return rollFor(seed, chance, count);
    });
  }
}

function pushReversed(stack: Statement[], program: Program): void {
  for (let index = program.length - 1; index >= 0; index--) stack.push(program[index]!);
}
