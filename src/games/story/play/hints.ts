// Hints come from the solver, so they hold wherever the player has got to.
import type { Move, World } from "../rules/world.ts";
import { Budget, LimitReached, QUICK_LIMITS } from "../solve/budget.ts";
import { solve, wins } from "../solve/solve.ts";
import { script } from "./script.ts";
import type { Hint, Session } from "./state.ts";

export function nextHint(session: Session): Hint {
  const { book, state } = session;
  const { world } = state.now;
  const plan = restOfPlan(session) ?? solve(book.story, world, new Budget(QUICK_LIMITS));
  if (plan instanceof LimitReached) return { kind: "unsure" };
  if (plan === null) return hopeless(session);
  if (plan.length === 0) return { kind: "won" };
  state.plan = plan;

  const { length, at } = firstErrand(session, plan);
  if (state.nudged) return { kind: "commands", commands: script(book, world, plan.slice(0, length)) };
  state.nudged = true;
  const { kind, id } = plan[length - 1]!;
  const text =
    kind === "exit"
      ? book.rules.exitOf(at, id)!.hint
      : kind === "action"
        ? book.story.allActions.get(id)!.hint
        : undefined;
  if (text !== undefined) return { kind: "written", text };
  return { kind: "toward", move: kind, room: at.room === world.room ? undefined : at.room };
}

/** The shortest end of the last plan that wins from here. */
function restOfPlan({ book, state }: Session): readonly Move[] | undefined {
  for (let start = state.plan.length - 1; start >= 0; start--) {
    const rest = state.plan.slice(start);
    if (wins(book.rules, state.now.world, rest)) return rest;
  }
  return undefined;
}

/** The plan as far as its first move that is more than a walk through known rooms, and the world that it is made in. */
function firstErrand({ book, state }: Session, plan: readonly Move[]): { length: number; at: World } {
  let at = state.now.world;
  for (let length = 1; ; length++) {
    const move = plan[length - 1]!;
    if (length === plan.length || move.kind !== "exit" || !at.visited[book.rules.exitOf(at, move.id)!.to])
      return { length, at };
    at = book.rules.takeTurn(at, move)!.world;
  }
}

function hopeless(session: Session): Hint {
  const { state } = session;
  const index = lastWinnable(session);
  if (typeof index !== "number") return { kind: "hopeless" };
  state.offer = index;
  const { command, turn } = state.past[index + 1] ?? state.now;
  return { kind: "hopeless", mistake: { command, turn } };
}

/** The last of the past moments from which the story could be won. Since the start, none is after one that could not. */
function lastWinnable({ book, state }: Session): number | undefined | LimitReached {
  let found: number | undefined;
  let low = state.now.turn === 0 ? state.past.length : state.past.findLastIndex(({ turn }) => turn === 0);
  for (let high = state.past.length - 1; low <= high; ) {
    const middle = (low + high) >> 1;
    const plan = solve(book.story, state.past[middle]!.world, new Budget(QUICK_LIMITS));
    if (plan instanceof LimitReached) return plan;
    if (plan === null) high = middle - 1;
    else [found, low] = [middle, middle + 1];
  }
  return found;
}
