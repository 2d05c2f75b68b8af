// Hints come from the solver, so they are right from any position.
import { type Move, statusOf, type World } from "../rules/world.ts";
import { Budget, CHECK_LIMITS, LimitReached, QUICK_LIMITS, turnEffortOf, withinLimits } from "../solve/budget.ts";
import { solve } from "../solve/solve.ts";
import { commandsForMoves } from "./commands-for-moves.ts";
import type { CommandContext, Hint } from "./state.ts";
import { historyLength, lastStart, snapshotAt } from "./undo-history.ts";

export function nextHint(context: CommandContext): Hint {
  const { loaded, state } = context;
  const { world } = state.now;
  const plan = restOfPlan(context) ?? solve(loaded.story, world, new Budget(QUICK_LIMITS));
  if (plan instanceof LimitReached) return { kind: "unsure" };
  if (plan === null) return unwinnableHint(context);
  if (plan.length === 0) return { kind: "won" };
  state.plan = plan;

  const { length, at } = firstNewStep(context, plan);
  if (state.nudged) return { kind: "commands", commands: commandsForMoves(loaded, world, plan.slice(0, length)) };
  state.nudged = true;
  const { kind, id } = plan[length - 1]!;
  const text =
    kind === "exit"
      ? loaded.rules.exitOf(at, id)!.hint
      : kind === "action"
        ? loaded.story.allActions.get(id)!.hint
        : undefined;
  if (text !== undefined) return { kind: "written", text };
  return { kind: "toward", move: kind, room: at.room === world.room ? undefined : at.room };
}

/** The shortest tail of the last plan that wins from here. Trying every tail takes quadratic time, so it has a limit. */
function restOfPlan({ loaded: { story, rules }, state: { plan, now } }: CommandContext): readonly Move[] | undefined {
  const budget = new Budget(CHECK_LIMITS);
  const winsFrom = (start: number): boolean => {
    let world: World | undefined = now.world;
    for (let index = start; world && index < plan.length; index++) {
      budget.spend(turnEffortOf(story));
      world = rules.takeTurn(world, plan[index]!)?.world;
    }
    return world !== undefined && statusOf(story, world) === "won";
  };
  const start = withinLimits(() => plan.findLastIndex((_, index) => winsFrom(index)));
  return start instanceof LimitReached || start < 0 ? undefined : plan.slice(start);
}

/**
 * Counts the moves of a plan up to the first that is more than a walk to a visited room. `at` is the world just before
 * that move.
 */
function firstNewStep({ loaded, state }: CommandContext, plan: readonly Move[]): { length: number; at: World } {
  let at = state.now.world;
  for (let length = 1; ; length++) {
    const move = plan[length - 1]!;
    if (length === plan.length || move.kind !== "exit" || !at.visited.includes(loaded.rules.exitOf(at, move.id)!.to))
      return { length, at };
    at = loaded.rules.takeTurn(at, move)!.world;
  }
}

function unwinnableHint(context: CommandContext): Hint {
  const { state } = context;
  const index = lastWinnable(context);
  if (typeof index !== "number") return { kind: "hopeless" };
  state.offer = index;
  const { command, turn } = snapshotAt(state, index + 1) ?? state.now;
  return { kind: "hopeless", mistake: { command, turn } };
}

/**
 * The index of the last snapshot from which the story could be won. A binary search finds it, because play can never
 * make a story winnable again without a restart.
 */
function lastWinnable({ loaded, state }: CommandContext): number | undefined | LimitReached {
  let found: number | undefined;
  let low = lastStart(state);
  for (let high = historyLength(state) - 1; low <= high; ) {
    const middle = (low + high) >> 1;
    const plan = solve(loaded.story, snapshotAt(state, middle)!.world, new Budget(QUICK_LIMITS));
    if (plan instanceof LimitReached) return plan;
    if (plan === null) high = middle - 1;
    else [found, low] = [middle, middle + 1];
  }
  return found;
}
