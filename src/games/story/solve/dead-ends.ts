// Finds each move that can turn a story that could be won into one that goes on but cannot.
import { PLAYER, type Story } from "../content/model.ts";
import { type World, withThingsAt } from "../rules/world.ts";
import { type Budget, LimitReached, withinLimits } from "./budget.ts";
import { withoutDrain } from "./catalogue.ts";
import { type Journey, journeyThrough } from "./itinerary.ts";
import { Oracle, stepsOf, type Trail } from "./search.ts";
import { Space, type State } from "./space.ts";
import { eachStep, type Play } from "./steps.ts";
import { moveName, suspectMoves } from "./suspects.ts";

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

function search(oracle: Oracle, found: DeadEnd[]): void {
  const { space } = oracle;
  if (!oracle.canWin(space.start)) {
    found.push({ moves: [], before: space.start, after: space.start, lacking: undefined });
    return;
  }
  const suspects = suspectMoves(space);
  const reported = new Set<string>();
  const report = (trail: Trail, dropped: readonly string[]): void => {
    const { before, move, after } = trail.step;
    const name = moveName(before.room, move);
    const fresh = dropped.filter((id) => !reported.has(`drop ${id}`) && wouldSave(oracle, after, id));
    for (const id of fresh) reported.add(`drop ${id}`);
    if (fresh.length > 0) found.push(...fresh.map((id) => describe(oracle, trail, id)));
    else if (!reported.has(name)) found.push(describe(oracle, trail, undefined));
    reported.add(name);
    suspects.delete(name);
  };
  // The quick sweep finds nearly all, by the shortest ways. The full one is needed only to judge the moves that are left.
  if (suspects.size > 0) sweep(oracle, "careless", report, () => false);
  sweep(oracle, "every", report, () => suspects.size === 0);
}

/** Tries every step from every state that can be won, nearest first, and reports those after which it cannot. */
function sweep(
  oracle: Oracle,
  play: Play,
  report: (trail: Trail, dropped: readonly string[]) => void,
  isDone: () => boolean,
): void {
  const { space } = oracle;
  const trails = new Map<State, Trail | undefined>([[space.stateOf(space.start), undefined]]);
  for (const [from, earlier] of trails) {
    if (isDone()) return;
    eachStep(space, from, play, (step) => {
      if (step.after.ending !== null) return true;
      const state = space.stateOf(step.after);
      const trail = { step, from, earlier };
      const dropped = from.things.filter((id) => step.before.places[id] !== from.world.places[id]);
      const canWin = oracle.canWinFrom(state);
      if (!canWin) report(trail, dropped);
      else if (!trails.has(state) && (play === "every" || dropped.every((id) => space.terrain.awkward.has(id))))
        trails.set(state, trail);
      return canWin;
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
