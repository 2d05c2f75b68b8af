// Finds each move that can turn a story that could be won into one that goes on but cannot.
import { PLAYER, type Story } from "../content/model.ts";
import { type Move, type World, withThingsAt } from "../rules/world.ts";
import { type Budget, LimitReached, withinLimits } from "./budget.ts";
import { withoutDrain } from "./catalogue.ts";
import { type Journey, journeyThrough } from "./itinerary.ts";
import { Oracle, stepsOf, type Trail } from "./search.ts";
import { Space, type State } from "./space.ts";
import { eachStep } from "./steps.ts";

export interface DeadEnd extends Journey {
  /** A thing with which the story could still have been won. */
  readonly lacking: string | undefined;
}

/** `limit` is set if the search stopped early, so that there may be more. */
export function findDeadEnds(story: Story, start: World, budget: Budget): { found: DeadEnd[]; limit?: LimitReached } {
  const found: DeadEnd[] = [];
  if (start.ending !== null) return { found };
  const limit = withinLimits(() => search(new Oracle(new Space(withoutDrain(story), start, budget)), found));
  return limit instanceof LimitReached ? { found, limit } : { found };
}

/** One name for a move, wherever it can be made. */
export function moveName(before: World, { kind, id }: Move): string {
  return kind === "exit" ? `exit ${before.room} ${id}` : `${kind} ${id}`;
}

function search(oracle: Oracle, found: DeadEnd[]): void {
  const { space } = oracle;
  const start = space.stateOf(space.start);
  if (!oracle.canWinFrom(start)) {
    found.push({ moves: [], before: space.start, after: space.start, lacking: undefined });
    return;
  }
  const reported = new Set<string>();
  const trails = new Map<State, Trail | undefined>([[start, undefined]]);
  for (const [from, earlier] of trails) {
    eachStep(space, from, "every", (step) => {
      if (step.after.ending !== null) return true;
      const state = space.stateOf(step.after);
      const trail = { step, from, earlier };
      if (oracle.canWinFrom(state)) {
        if (!trails.has(state)) trails.set(state, trail);
        return true;
      }
      const name = moveName(step.before, step.move);
      const dropped = from.things.filter((id) => step.before.places[id] !== from.world.places[id]);
      const fresh = dropped.filter((id) => !reported.has(`drop ${id}`) && wouldSave(oracle, step.after, id));
      for (const id of fresh) reported.add(`drop ${id}`);
      if (fresh.length > 0) found.push(...fresh.map((id) => describe(oracle, trail, id)));
      else if (!reported.has(name)) found.push(describe(oracle, trail, undefined));
      reported.add(name);
      return false;
    });
  }
}

function describe(oracle: Oracle, trail: Trail, dropped: string | undefined): DeadEnd {
  const journey = journeyThrough(
    oracle.space,
    stepsOf(trail),
    ({ before, after }) =>
      after.ending === null &&
      !oracle.canWin(after) &&
      oracle.canWin(before) &&
      (dropped === undefined || wouldSave(oracle, after, dropped)),
  );
  const { before, after } = journey;
  const isLacking = (id: string): boolean => before.places[id] !== null && wouldSave(oracle, after, id);
  return { ...journey, lacking: dropped ?? oracle.space.stateOf(before).things.find(isLacking) };
}

function wouldSave(oracle: Oracle, world: World, thing: string): boolean {
  const place = world.places[thing]!;
  // The search knows nothing of what could be done with a thing that was out of reach from the start.
  const wasInReach = place === null || oracle.space.outlook.rooms.has(place);
  return wasInReach && oracle.canWin(withThingsAt(world, [thing], PLAYER));
}
