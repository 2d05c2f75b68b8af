// Where each variable of a model is tested and written. Every static argument about a story starts from this.

import { cached, memoised } from "../../../../kit/memo.ts";
import { unenteredWorld } from "../../rules/world.ts";
import { FALSE, type Formula, given, negate, type Test, TRUE, testsOf } from "./formula.ts";
import {
  constantOf,
  ENDING,
  isBranch,
  type Model,
  type Op,
  type Program,
  type State,
  type Statement,
  statementsIn,
  variablesWritten,
  type Write,
} from "./model.ts";
import { stateOf } from "./variables.ts";

/** Statements that run together: all of an operation, one arm of a branch, an arrival, or `eachTurn`. */
export interface Block {
  readonly program: Program;
  /** The operation that it is part of. Undefined in an arrival and in `eachTurn`. */
  readonly op: Op | undefined;
  readonly parent: Block | undefined;
  /** When it runs, given that its parent does. */
  readonly condition: Formula;
  /** The operation or `if` that tests `condition`, unless the test chooses some other block as well. */
  readonly owner: Op | Statement | undefined;
}

export interface Reading {
  readonly test: Test;
  readonly op: Op | undefined;
  readonly owner: Op | Statement;
  /**
   * Passing the test can do no harm: it only offers a move, or escapes a losing end. Any other branch forces something
   * on the player, and even an early win hides what they could have gone on to do.
   */
  readonly onlyHelps: boolean;
}

export interface Writing {
  readonly write: Write;
  readonly block: Block;
}

export const usageOf = memoised((model: Model) => new Usage(model));

export class Usage {
  readonly blocks: Block[] = [];
  /** By variable. */
  readonly readings: Reading[][];
  readonly writings: Writing[][];
  /** The state before the first room is entered. */
  readonly initial: State;
  private readonly finals = new Map<string, boolean>();
  private readonly blocksOfOps = new Map<Op | undefined, Block[]>();

  constructor(readonly model: Model) {
    this.readings = model.variables.map(() => []);
    this.writings = model.variables.map(() => []);
    this.initial = stateOf(model, unenteredWorld(model.story));
    for (const op of model.ops) {
      this.read(op.guard, { op, owner: op, onlyHelps: true });
      this.visit({ program: op.program, op, parent: undefined, condition: op.guard, owner: op });
    }
    for (const program of [...model.arrivals, model.eachTurn])
      this.visit({ program, op: undefined, parent: undefined, condition: TRUE, owner: undefined });
  }

  /** The writes in an operation's own program. */
  writesOf(op: Op): Write[] {
    return this.blocksOfOps.get(op)!.flatMap(({ program }) => program.filter((each): each is Write => !isBranch(each)));
  }

  /** The tests in an operation's guard and own program. */
  testsIn(op: Op): Test[] {
    return this.blocksOfOps.get(op)!.flatMap(({ condition }) => testsOf(condition));
  }

  /** Whether a block cannot run while a variable has this value. */
  isBarred(block: Block | undefined, variable: number, value: number): boolean {
    if (!block) return false;
    return given(block.condition, variable, value) === FALSE || this.isBarred(block.parent, variable, value);
  }

  /** Whether a variable that has this value, even in the middle of a turn, must keep it for good. */
  isFinal(variable: number, value: number): boolean {
    const keepsValue = ({ write, block }: Writing): boolean =>
      constantOf(write) === value || this.isKeptFrom(write, block, variable, value);
    const isDerived = this.model.variables[variable]!.kind === "load";
    return !isDerived && cached(this.finals, `${variable} ${value}`, () => this.writings[variable]!.every(keepsValue));
  }

  /** Whether a statement gives a variable a value that it then keeps for good. */
  settles(statement: Statement): boolean {
    if (isBranch(statement)) return false;
    const value = constantOf(statement);
    return value !== undefined && this.isFinal(statement.variable, value);
  }

  /** Whether a variable is a meter to which nothing is done but to add to it. */
  onlyRises(variable: number): boolean {
    const isRise = ({ write }: Writing): boolean => write.kind === "add" && write.amount > 0;
    return this.model.variables[variable]!.kind === "meter" && this.writings[variable]!.every(isRise);
  }

  /** 1 if a higher value of a number is never worse, -1 if a lower one never is, and otherwise 0. */
  betterDirection(variable: number): number {
    const readings = this.readings[variable]!;
    if (!readings.every(({ onlyHelps }) => onlyHelps)) return 0;
    if (readings.every(({ test }) => test.wanted)) return 1;
    return readings.every(({ test }) => !test.wanted) ? -1 : 0;
  }

  /** Whether some block around a write is barred by a value, which nothing between its test and the write can bring. */
  private isKeptFrom(write: Write, block: Block | undefined, variable: number, value: number): boolean {
    if (!block) return false;
    if (given(block.condition, variable, value) !== FALSE) return this.isKeptFrom(write, block.parent, variable, value);
    const mayBring = (other: Write): boolean =>
      variablesWritten(other).includes(variable) && (constantOf(other) ?? value) === value;
    const mayArrivalBring = (): boolean =>
      this.writings[variable]!.some((other) => !other.block.op && mayBring(other.write));
    const statements = statementsIn(block.program);
    return !statements
      .slice(0, statements.indexOf(write))
      .some((each) => !isBranch(each) && (mayBring(each) || (each.kind === "enter" && mayArrivalBring())));
  }

  private visit(block: Block): void {
    this.blocks.push(block);
    cached(this.blocksOfOps, block.op, () => []).push(block);
    const inner = { op: block.op, parent: block };
    for (const statement of block.program) {
      if (statement.kind === "if") this.visitIf(statement, block);
      else if (statement.kind === "chance")
        for (const program of statement.branches) this.visit({ ...inner, program, condition: TRUE, owner: undefined });
      else
        for (const variable of variablesWritten(statement)) this.writings[variable]!.push({ write: statement, block });
    }
  }

  private visitIf(statement: Statement & { kind: "if" }, parent: Block): void {
    const { op } = parent;
    const conditions = [statement.condition, negate(statement.condition)];
    const arms = statement.branches
      .map((program, index) => ({ program, condition: conditions[index]! }))
      .filter(({ program }) => program.length > 0);
    const owner = arms.length === 1 ? statement : undefined;
    for (const arm of arms) this.visit({ ...arm, op, parent, owner });
    const { program, condition } = arms[0]!;
    const ending = owner && endingOf(program);
    const isLoss = ending !== undefined && !this.model.isWin[ending];
    this.read(isLoss ? negate(condition) : condition, { op, owner: statement, onlyHelps: isLoss });
  }

  private read(formula: Formula, reading: Omit<Reading, "test">): void {
    for (const test of testsOf(formula)) this.readings[test.variable]!.push({ ...reading, test });
  }
}

/** The ending that a program is sure to bring, if it only writes variables on the way. */
export function endingOf(program: Program): number | undefined {
  const last = program.find((each) => isBranch(each) || each.kind === "enter" || each.variable === ENDING);
  return last?.kind === "set" ? last.value : undefined;
}
