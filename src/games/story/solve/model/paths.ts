// Sequences of steps, and the walks that most of them are made of.

import { memoised } from "../../../../kit/memo.ts";
import type { Move } from "../../rules/world.ts";
import type { Machine, Outcome, Step } from "./machine.ts";
import { isOver, type Model, type Op, ROOM, type State } from "./model.ts";
import { usageOf } from "./usage.ts";

/** Steps from some start, as a linked list that begins at the last. Paths that start alike share their links. */
export interface Path {
  readonly state: State;
  readonly length: number;
  readonly step?: Step;
  readonly earlier?: Path;
}

export function pathFrom(state: State): Path {
  return { state, length: 0 };
}

function extended(earlier: Path, outcome: Outcome): Path {
  return { state: outcome.after, length: earlier.length + 1, step: outcome, earlier };
}

/** The path up to each of its steps, shortest first, beginning with the one that has none. */
export function prefixesOf(path: Path): Path[] {
  const prefixes: Path[] = [];
  for (let link: Path | undefined = path; link; link = link.earlier) prefixes.push(link);
  return prefixes.reverse();
}

/** The path up to each step that is more than mere walking, and up to the last. */
export function deedsOf(model: Model, path: Path): Path[] {
  const isClock = usageOf(model).writings.map((all) =>
    all.some(({ write }) => write.kind === "add" && write.isPerTurn),
  );
  const isDeed = (link: Path): boolean =>
    link === path ||
    link.step!.op.operator.move.kind !== "exit" ||
    link.state.some(
      (value, variable) => variable !== ROOM && !isClock[variable] && value !== link.earlier!.state[variable],
    );
  return prefixesOf(path).slice(1).filter(isDeed);
}

export function stepsOf(path: Path): Step[] {
  return prefixesOf(path).flatMap(({ step }) => step ?? []);
}

export function movesOf(path: Path): Move[] {
  return stepsOf(path).map(({ op }) => op.operator.move);
}

/** The path with these steps added, unless one is not allowed. Steps after the story has ended are left out. */
export function followed(machine: Machine, start: Path, steps: readonly Step[]): Path | undefined {
  let path = start;
  for (const { op, rolls } of steps) {
    if (isOver(path.state)) break;
    const after = machine.play(path.state, { op, rolls });
    if (!after) return undefined;
    path = extended(path, { op, rolls, after });
  }
  return path;
}

const opsByOperator = memoised(({ ops }: Model) => new Map(ops.map((op) => [op.operator, op])));

/** The same moves in another model of the story. One that changes nothing there is at most a wait. */
export function translated(model: Model, steps: readonly Step[]): Step[] {
  return steps.flatMap(({ op: { operator }, rolls }) => {
    const op = opsByOperator(model).get(operator) ?? model.wait;
    return op ? [{ op, rolls }] : [];
  });
}

export interface WalkOptions {
  /** The search stops once it has reached this room. */
  readonly until?: number;
  readonly accepts?: (before: State, outcome: Outcome) => boolean;
}

/** A shortest walk to each room that the player can walk to and still be playing, nearest first. */
export function walksFrom(machine: Machine, start: Path, { until, accepts }: WalkOptions = {}): Map<number, Path> {
  const walks = new Map([[start.state[ROOM]!, start]]);
  const isNew = (room: number): boolean => !walks.has(room);
  for (const [room, path] of walks) {
    if (until !== undefined && walks.has(until)) break;
    for (const op of machine.opsLeaving(room)) {
      if (!op.enters.some(isNew)) continue;
      for (const outcome of machine.outcomes(path.state, op)) {
        const { after } = outcome;
        if (isNew(after[ROOM]!) && !isOver(after) && (accepts?.(path.state, outcome) ?? true))
          walks.set(after[ROOM]!, extended(path, outcome));
      }
    }
  }
  return walks;
}

/** The path with a shortest walk to a room added. */
export function walkTo(machine: Machine, start: Path, room: number, options: WalkOptions = {}): Path | undefined {
  return walksFrom(machine, start, { ...options, until: room }).get(room);
}

/** The path with an operation added, once for each way in which it may turn out. */
export function successors(machine: Machine, path: Path, op: Op): Path[] {
  return machine.outcomes(path.state, op).map((outcome) => extended(path, outcome));
}

const LONGEST_WAIT = 20;

/** The path with as many waits added as it takes for an operation to be allowed, if a few will do. */
export function waitUntilAllowed(machine: Machine, start: Path, op: Op): Path | undefined {
  const { wait } = machine.model;
  for (let path: Path | undefined = start; path && path.length <= start.length + LONGEST_WAIT; ) {
    if (machine.allows(path.state, op)) return path;
    path = wait && followed(machine, path, [{ op: wait, rolls: [] }]);
  }
  return undefined;
}
