// Turns the steps of a search into moves that a player can make, with the walking and fetching put back in.

import { lowest } from "../../../kit/numbers.ts";
import type { Move, World } from "../rules/world.ts";
import { withinLimits } from "./budget.ts";
import type { StateSpace } from "./state-space.ts";
import type { Step } from "./steps.ts";

/** A move, and the room to walk to first. */
interface Waypoint {
  readonly room: string;
  readonly move: Move;
}

export interface MoveSequence {
  readonly moves: readonly Move[];
  /** The world before the last move. */
  readonly before: World;
  readonly after: World;
}

/** The moves from the start through these steps, leaving out every waypoint that `isAcceptable` can do without. */
export function expandSteps(
  space: StateSpace,
  steps: readonly Step[],
  isAcceptable: (sequence: MoveSequence) => boolean,
): MoveSequence {
  let waypoints = waypointsFor(space, steps);
  let best = travel(space, space.start, waypoints)!;
  // If the budget runs out here, the result is still valid, only longer than it need be.
  withinLimits(() => {
    for (let length = Number.POSITIVE_INFINITY; waypoints.length < length; ) {
      length = waypoints.length;
      let world = space.start;
      const moves: Move[] = [];
      for (let index = 0; index < waypoints.length - 1; ) {
        const cut = shortcuts(waypoints.slice(index)).find((rest) => {
          const end = travel(space, world, rest);
          const sequence = end && { ...end, moves: [...moves, ...end.moves] };
          if (!sequence || !isAcceptable(sequence)) return false;
          best = sequence;
          return true;
        });
        if (cut) waypoints = [...waypoints.slice(0, index), ...cut];
        else {
          const leg = travel(space, world, [waypoints[index++]!])!;
          moves.push(...leg.moves);
          world = leg.after;
        }
      }
    }
  });
  return best;
}

/**
 * The ways to shorten a list of waypoints: without the first, or without both it and the one that reverses it. The last
 * waypoint is never removed.
 */
function shortcuts([first, ...rest]: readonly Waypoint[]): Waypoint[][] {
  const partner = first!.move.kind === "exit" ? 0 : rest.findIndex(({ move }) => move.id === first!.move.id);
  return partner < 0 || partner === rest.length - 1 ? [rest] : [rest, rest.toSpliced(partner, 1)];
}

/** Before each step: pick up everything in reach, then put down what the step leaves behind. */
function waypointsFor(space: StateSpace, steps: readonly Step[]): Waypoint[] {
  const { freeMoves } = space;
  const waypoints: Waypoint[] = [];
  let world = space.start;
  const run = (room: string, move: Move): void => {
    waypoints.push({ room, move });
    world = travel(space, world, [{ room, move }])!.after;
  };
  for (const { before, move } of steps) {
    for (let id = nearestThing(space, world); id !== undefined; id = nearestThing(space, world)) {
      run(world.places[id]!, { kind: "take", id });
    }
    for (const id of freeMoves.gather(before).fetched.toReversed()) run(before.places[id]!, { kind: "drop", id });
    run(before.room, move);
  }
  return waypoints;
}

function nearestThing({ freeMoves }: StateSpace, world: World): string | undefined {
  const zone = freeMoves.zoneOf(world);
  const lying = freeMoves.portable.filter((id) => zone.has(world.places[id]!));
  if (lying.length === 0) return undefined;
  const byDistance = [...freeMoves.walks(world).keys()];
  return lowest(lying, (id) => byDistance.indexOf(world.places[id]!));
}

function travel(
  { freeMoves, rules, budget, turnEffort }: StateSpace,
  start: World,
  waypoints: readonly Waypoint[],
): MoveSequence | undefined {
  const moves: Move[] = [];
  let before = start;
  let after = start;
  for (const { room, move } of waypoints) {
    const leg = [move];
    if (room !== after.room) {
      const walks = freeMoves.walks(after);
      if (!walks.has(room)) return undefined;
      for (let exit = walks.get(room); exit; exit = walks.get(exit.room!)) leg.unshift(exit.move!);
    }
    for (const next of leg) {
      budget.spend(turnEffort);
      const turn = rules.takeTurn(after, next);
      if (!turn) return undefined;
      [before, after] = [after, turn.world];
      moves.push(next);
    }
  }
  return { moves, before, after };
}
