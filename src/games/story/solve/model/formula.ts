// Conditions on a state. Negation stands only on single tests, so it is plain which way each test is wanted to go.
import { cached, memoised } from "../../../../kit/memo.ts";
import { ROOM, type State } from "./model.ts";

/** A test of one variable. It passes if it comes out as `wanted`. */
export type Test = { readonly variable: number; readonly wanted: boolean } & (
  | { readonly kind: "among"; readonly values: ReadonlySet<number> }
  | { readonly kind: "atLeast"; readonly value: number }
  /** The thing lies in the player's room. */
  | { readonly kind: "here" }
);

/** At least `least` of the parts hold, which covers both "all" and "any". */
interface Several {
  readonly kind: "several";
  readonly least: number;
  readonly parts: readonly Formula[];
}

export type Formula = Test | Several;

export const TRUE: Formula = { kind: "several", least: 0, parts: [] };
export const FALSE: Formula = { kind: "several", least: 1, parts: [] };

export function constant(value: boolean): Formula {
  return value ? TRUE : FALSE;
}

export function among(variable: number, values: Iterable<number>): Test {
  return { kind: "among", variable, wanted: true, values: new Set(values) };
}

export function atLeast(variable: number, value: number): Test {
  return { kind: "atLeast", variable, wanted: true, value };
}

export function here(variable: number): Test {
  return { kind: "here", variable, wanted: true };
}

/** Constant parts are folded away, so a formula that is plainly constant is `TRUE` or `FALSE` itself. */
export function several(wanted: number, given: readonly Formula[]): Formula {
  const parts = given.filter((part) => part !== TRUE && part !== FALSE);
  const least = wanted - given.filter((part) => part === TRUE).length;
  if (least <= 0 || least > parts.length) return constant(least <= 0);
  return parts.length === 1 ? parts[0]! : { kind: "several", least, parts };
}

export function any(parts: readonly Formula[]): Formula {
  return several(1, parts);
}

export function all(parts: readonly Formula[]): Formula {
  return several(parts.length, parts);
}

export const negate: (formula: Formula) => Formula = memoised((formula: Formula) =>
  formula.kind === "several"
    ? several(formula.parts.length - formula.least + 1, formula.parts.map(negate))
    : { ...formula, wanted: !formula.wanted },
);

/** Whether a test passes for a value of its variable. `room` is the player's. */
export function passes(test: Test, value: number, room: number): boolean {
  if (test.kind === "atLeast") return value >= test.value === test.wanted;
  return (test.kind === "here" ? value === room : test.values.has(value)) === test.wanted;
}

export function holds(formula: Formula, state: State): boolean {
  if (formula.kind !== "several") return passes(formula, state[formula.variable]!, state[ROOM]!);
  const { parts } = formula;
  let missing = formula.least;
  for (let index = 0; missing > 0 && missing <= parts.length - index; index++) {
    if (holds(parts[index]!, state)) missing--;
  }
  return missing === 0;
}

/** Enough of a formula's tests to settle it: it comes out the same in every state in which these do. */
export function decidingTests(formula: Formula, state: State): Test[] {
  if (formula.kind !== "several") return [formula];
  const result = holds(formula, state);
  const needed = result ? formula.least : formula.parts.length - formula.least + 1;
  const agreeing = formula.parts.filter((part) => holds(part, state) === result);
  return agreeing.slice(0, needed).flatMap((part) => decidingTests(part, state));
}

export const testsOf: (formula: Formula) => readonly Test[] = memoised((formula: Formula) =>
  formula.kind === "several" ? [...new Set(formula.parts.flatMap(testsOf))] : [formula],
);

/** The formula with each test of one variable replaced. */
export function rewrite(
  formula: Formula,
  isAffected: (test: Test) => boolean,
  replace: (test: Test) => Formula,
): Formula {
  const done = new Map<Formula, Formula>();
  const visit = (part: Formula): Formula => {
    if (!testsOf(part).some(isAffected)) return part;
    return cached(done, part, () =>
      part.kind === "several" ? several(part.least, part.parts.map(visit)) : replace(part),
    );
  };
  return visit(formula);
}

/** What is left of a formula once one variable is known. Whether a room is the player's stays open. */
export function given(formula: Formula, variable: number, value: number): Formula {
  const isSettled = (test: Test): boolean => test.variable === variable && (test.kind !== "here" || value < 0);
  return rewrite(formula, isSettled, (test) => constant(passes(test, value, 0)));
}

/** The formula for a player who is known to be in this room. */
export function inRoom(formula: Formula, room: number): Formula {
  return rewrite(
    given(formula, ROOM, room),
    (test) => test.kind === "here",
    (test) => ({ ...among(test.variable, [room]), wanted: test.wanted }),
  );
}
