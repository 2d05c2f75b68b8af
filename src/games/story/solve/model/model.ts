// A story as the searches see it: numbered variables, and operations that test and change them. It holds only what
// bears on the question being asked, so a state is a short list of numbers.
import type { Chance } from "../../content/logic.ts";
import type { Story } from "../../content/model.ts";
import type { Operator } from "../../rules/operators.ts";
import type { Formula } from "./formula.ts";

/** The value of each variable. */
export type State = readonly number[];

/** The variable that holds the player's room. Rooms are numbered from 0, in the story's order. */
export const ROOM = 0;
/** The variable that holds `PLAYING`, or else the number of the ending, counted from 1. */
export const ENDING = 1;
export const PLAYING = 0;

// A place is a room's number, or else negative: one of these, or the inside of a thing.
export const CARRIED = -1;
export const NOWHERE = -2;
export const ON_BODY = -3;
/** Stands for the player's room in a `move`, and for any room in a variable's `places`. No state holds it. */
export const THIS_ROOM = -4;
export const FIRST_HOLDER = -5;

export interface Variable {
  /**
   * A `load` counts the things at the place `id`, and is kept up to date by every move of a thing. An `award` is 1 once
   * its points are earned. `rolls` counts the rolls of a chance, and changes only in play on a seed.
   */
  readonly kind: "room" | "ending" | "thing" | "mark" | "flag" | "visited" | "meter" | "load" | "award" | "rolls";
  readonly id: string;
  readonly min: number;
  readonly max: number;
  /** For a thing or a mark, every place where it may be. */
  readonly places?: ReadonlySet<number>;
}

export type Write =
  | { readonly kind: "set"; readonly variable: number; readonly value: number }
  | { readonly kind: "move"; readonly variable: number; readonly place: number }
  | { readonly kind: "swap"; readonly variable: number; readonly other: number }
  /** `isPerTurn` is set if mere time or walking brings it about, and no deed of the player's. */
  | { readonly kind: "add"; readonly variable: number; readonly amount: number; readonly isPerTurn: boolean }
  /** Puts the player in a room, and runs that room's arrival. */
  | { readonly kind: "enter"; readonly variable: typeof ROOM; readonly room: number };

export type Branch =
  | { readonly kind: "if"; readonly condition: Formula; readonly branches: readonly [Program, Program] }
  | { readonly kind: "chance"; readonly chance: Chance; readonly rolls: number; readonly branches: readonly Program[] };

export type Statement = Write | Branch;

/** Statements that run in order, until one of them ends the story. */
export type Program = readonly Statement[];

/** An operation: one move of the story. */
export interface Op {
  readonly operator: Operator;
  /** The one room in which it can be done. Undefined if it can be done anywhere. */
  readonly room: number | undefined;
  readonly guard: Formula;
  readonly program: Program;
  /** The rooms that its own program may enter. */
  readonly enters: readonly number[];
}

export interface Model {
  readonly story: Story;
  readonly variables: readonly Variable[];
  readonly rooms: readonly string[];
  readonly placeNumbers: ReadonlyMap<string | null, number>;
  /** By the value of `ENDING`, whether the story has been won. */
  readonly isWin: readonly boolean[];
  /** The variable that counts the things at a place, for each place where something depends on that. */
  readonly loads: ReadonlyMap<number, number>;
  /** The points of each `award` variable. */
  readonly awards: ReadonlyMap<number, number>;
  readonly ops: readonly Op[];
  /** By room, what runs when the player enters it. */
  readonly arrivals: readonly Program[];
  /** What runs after every operation. */
  readonly eachTurn: Program;
  /** An operation that is always allowed and only lets `eachTurn` run, if the story has one. */
  readonly wait: Op | undefined;
  readonly hasChance: boolean;
}

/** A copy with one variable changed. `Array.with` does the same, several times more slowly. */
export function replaced<Value>(values: readonly Value[], variable: number, value: Value): readonly Value[] {
  const copy = values.slice();
  copy[variable] = value;
  return copy;
}

export function isBranch(statement: Statement): statement is Branch {
  return statement.kind === "if" || statement.kind === "chance";
}

/** Every statement of a program, with those of every branch. */
export function statementsIn(program: Program): Statement[] {
  const found: Statement[] = [];
  const visit = (statements: Program): void => {
    for (const statement of statements) {
      found.push(statement);
      if (isBranch(statement)) statement.branches.forEach(visit);
    }
  };
  visit(program);
  return found;
}

export function roomsEntered(program: Program): number[] {
  return statementsIn(program)
    .filter((statement) => statement.kind === "enter")
    .map(({ room }) => room);
}

export function variablesWritten(write: Write): number[] {
  return write.kind === "swap" ? [write.variable, write.other] : [write.variable];
}

/** The value that a write gives its variable, if that is always the same. */
export function constantOf(write: Write): number | undefined {
  if (write.kind === "set") return write.value;
  if (write.kind === "enter") return write.room;
  return write.kind === "move" && write.place !== THIS_ROOM ? write.place : undefined;
}

export function isWon(model: Model, state: State): boolean {
  return model.isWin[state[ENDING]!]!;
}

export function isOver(state: State): boolean {
  return state[ENDING] !== PLAYING;
}

/** An exit, or another operation that only moves the player, as a magic word does. */
export function isWalk({ operator, program, enters }: Op): boolean {
  const onlyMoves = (): boolean => statementsIn(program).every((each) => isBranch(each) || each.kind === "enter");
  return operator.move.kind === "exit" || (enters.length > 0 && onlyMoves());
}
