// Hints come from the solver, so they are right from any position.
import type { Move, World } from "../rules/world.ts";
import { lastWinnable, planFrom } from "../solve/advice.ts";
import { commandsForMoves } from "./commands-for-moves.ts";
import type { CommandContext, Hint } from "./state.ts";
import { historyLength, lastStart, snapshotAt } from "./undo-history.ts";

export function nextHint(context: CommandContext): Hint {
  const { loaded, state } = context;
  const { world } = state.now;
  const plan = planFrom(loaded.rules, world, state.plan);
  if (plan === undefined) return { kind: "unsure" };
  if (plan === null) return unwinnableHint(context);
  if (plan.length === 0) return { kind: "won" };
  state.plan = plan;

  const { length, at } = firstNewStep(context, plan);
  if (state.nudged) return { kind: "commands", commands: commandsForMoves(loaded, world, plan.slice(0, length)) };
  state.nudged = true;
  const move = plan[length - 1]!;
  const text = loaded.rules.operatorFor(at, move)!.hint;
  if (text !== undefined) return { kind: "written", text };
  return { kind: "toward", move: move.kind, room: at.room === world.room ? undefined : at.room };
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
    at = loaded.rules.apply(at, move)!;
  }
}

function unwinnableHint({ loaded, state }: CommandContext): Hint {
  // What went before the last restart is another game.
  const first = lastStart(state);
  const last = lastWinnable(
    loaded.rules,
    historyLength(state) - first,
    (index) => snapshotAt(state, first + index)!.world,
  );
  if (last === undefined) return { kind: "hopeless" };
  state.offer = first + last;
  const { command, turn } = snapshotAt(state, state.offer + 1) ?? state.now;
  return { kind: "hopeless", mistake: { command, turn } };
}
