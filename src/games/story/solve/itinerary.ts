// Turns the steps of a search into moves that a player can make, with the walking and fetching put back in.

import { lowest } from "../../../kit/numbers.ts";
import type { Move, World } from "../rules/world.ts";
import { withinLimits } from "./budget.ts";
import type { Space } from "./space.ts";
import type { Step } from "./steps.ts";

/** A move, and the room to walk to first. */
interface Errand {
  readonly room: string;
  readonly move: Move;
}

export interface Journey {
  readonly moves: readonly Move[];
  /** The world before the last move. */
  readonly before: World;
  readonly after: World;
}

/** A journey from the start through these steps, less every errand without which it still `serves`. */
export function journeyThrough(space: Space, steps: readonly Step[], serves: (journey: Journey) => boolean): Journey {
  let errands = errandsFor(space, steps);
  let best = travel(space, space.start, errands)!;
  // Running out here only leaves the journey longer than it need be.
  withinLimits(() => {
    for (let length = Number.POSITIVE_INFINITY; errands.length < length; ) {
      length = errands.length;
      let world = space.start;
      const moves: Move[] = [];
      for (let index = 0; index < errands.length - 1; ) {
        const cut = shortcuts(errands.slice(index)).find((rest) => {
          const end = travel(space, world, rest);
          const journey = end && { ...end, moves: [...moves, ...end.moves] };
          if (!journey || !serves(journey)) return false;
          best = journey;
          return true;
        });
        if (cut) errands = [...errands.slice(0, index), ...cut];
        else {
          const leg = travel(space, world, [errands[index++]!])!;
          moves.push(...leg.moves);
          world = leg.after;
        }
      }
    }
  });
  return best;
}

/** The list without its first errand: alone, or with the one that takes it back. The last errand always stays. */
function shortcuts([first, ...rest]: readonly Errand[]): Errand[][] {
  const partner = first!.move.kind === "exit" ? 0 : rest.findIndex(({ move }) => move.id === first!.move.id);
  return partner < 0 || partner === rest.length - 1 ? [rest] : [rest, rest.toSpliced(partner, 1)];
}

/** Before each step: pick up everything in reach, then put down what the step leaves behind. */
function errandsFor(space: Space, steps: readonly Step[]): Errand[] {
  const { terrain } = space;
  const errands: Errand[] = [];
  let world = space.start;
  const run = (room: string, move: Move): void => {
    errands.push({ room, move });
    world = travel(space, world, [{ room, move }])!.after;
  };
  for (const { before, move } of steps) {
    for (let id = nearestThing(space, world); id !== undefined; id = nearestThing(space, world)) {
      run(world.places[id]!, { kind: "take", id });
    }
    for (const id of terrain.gather(before).fetched.toReversed()) run(before.places[id]!, { kind: "drop", id });
    run(before.room, move);
  }
  return errands;
}

function nearestThing({ terrain }: Space, world: World): string | undefined {
  const zone = terrain.zoneOf(world);
  const lying = terrain.portable.filter((id) => zone.has(world.places[id]!));
  if (lying.length === 0) return undefined;
  const byDistance = [...terrain.walks(world).keys()];
  return lowest(lying, (id) => byDistance.indexOf(world.places[id]!));
}

function travel(
  { terrain, rules, budget, turnEffort }: Space,
  start: World,
  errands: readonly Errand[],
): Journey | undefined {
  const moves: Move[] = [];
  let before = start;
  let after = start;
  for (const { room, move } of errands) {
    const leg = [move];
    if (room !== after.room) {
      const walks = terrain.walks(after);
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
