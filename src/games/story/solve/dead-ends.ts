// Finds each move that can turn a story that could be won into one that goes on but cannot.
import { PLAYER } from "../content/logic.ts";
import type { Story } from "../content/model.ts";
import { type World, withThingsAt } from "../rules/world.ts";
import { type Budget, LimitReached, withinLimits } from "./budget.ts";
import { expandSteps, type MoveSequence } from "./expand-steps.ts";
import { moveName, riskyMoves } from "./risky-moves.ts";
import { withoutDrain } from "./rule-index.ts";
import { type PathNode, stepsOf, WinSearch } from "./search.ts";
import { type State, StateSpace } from "./state-space.ts";
import { type DropPolicy, eachStep } from "./steps.ts";

export interface DeadEnd extends MoveSequence {
  /** A thing that would have kept the story winnable, had the player been carrying it. */
  readonly lacking: string | undefined;
}

/** `limit` is set if the search stopped early, in which case there may be more dead ends. */
export function findDeadEnds(story: Story, start: World, budget: Budget): { found: DeadEnd[]; limit?: LimitReached } {
  const found: DeadEnd[] = [];
  if (start.ending !== null) return { found };
  const limit = withinLimits(() => search(new WinSearch(new StateSpace(withoutDrain(story), start, budget)), found));
  return limit instanceof LimitReached ? { found, limit } : { found };
}

function search(winSearch: WinSearch, found: DeadEnd[]): void {
  const { space } = winSearch;
  if (!winSearch.canWin(space.start)) {
    found.push({ moves: [], before: space.start, after: space.start, lacking: undefined });
    return;
  }
  const risky = riskyMoves(space);
  const reported = new Set<string>();
  const report = (path: PathNode, dropped: readonly string[]): void => {
    const { before, move, after } = path.step;
    const name = moveName(before.room, move);
    const fresh = dropped.filter((id) => !reported.has(`drop ${id}`) && wouldSave(winSearch, after, id));
    for (const id of fresh) reported.add(`drop ${id}`);
    if (fresh.length > 0) found.push(...fresh.map((id) => describe(winSearch, path, id)));
    else if (!reported.has(name)) found.push(describe(winSearch, path, undefined));
    reported.add(name);
    risky.delete(name);
  };
  // The "careless" sweep is quick, and finds nearly all dead ends by their shortest routes. The full sweep is needed
  // only while some risky move is still unjudged.
  if (risky.size > 0) sweep(winSearch, "careless", report, () => false);
  sweep(winSearch, "every", report, () => risky.size === 0);
}

/** Tries every step from every winnable state, nearest first, and reports each step that makes the story unwinnable. */
function sweep(
  winSearch: WinSearch,
  policy: DropPolicy,
  report: (path: PathNode, dropped: readonly string[]) => void,
  isDone: () => boolean,
): void {
  const { space } = winSearch;
  const paths = new Map<State, PathNode | undefined>([[space.stateOf(space.start), undefined]]);
  for (const [from, earlier] of paths) {
    if (isDone()) return;
    eachStep(space, from, policy, (step) => {
      if (step.after.ending !== null) return true;
      const state = space.stateOf(step.after);
      const path = { step, from, earlier };
      const dropped = from.things.filter((id) => step.before.places[id] !== from.world.places[id]);
      const canWin = winSearch.canWinFrom(state);
      if (!canWin) report(path, dropped);
      else if (
        !paths.has(state) &&
        (policy === "every" || dropped.every((id) => space.freeMoves.absenceTested.has(id)))
      )
        paths.set(state, path);
      return canWin;
    });
  }
}

function describe(winSearch: WinSearch, path: PathNode, dropped: string | undefined): DeadEnd {
  const sequence = expandSteps(
    winSearch.space,
    stepsOf(path),
    ({ before, after }) =>
      after.ending === null &&
      !winSearch.canWin(after) &&
      winSearch.canWin(before) &&
      (dropped === undefined || wouldSave(winSearch, after, dropped)),
  );
  const { before, after } = sequence;
  const isLacking = (id: string): boolean => before.places[id] !== null && wouldSave(winSearch, after, id);
  return { ...sequence, lacking: dropped ?? winSearch.space.stateOf(before).things.find(isLacking) };
}

function wouldSave(winSearch: WinSearch, world: World, thing: string): boolean {
  const place = world.places[thing]!;
  // The search knows nothing of what could be done with a thing that was out of reach from the start.
  const wasInReach = place === null || winSearch.space.relevance.rooms.has(place);
  return wasInReach && winSearch.canWin(withThingsAt(world, [thing], PLAYER));
}
