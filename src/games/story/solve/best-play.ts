// Decides whether a story can be won from its start, and finds the best way that a player could really follow.
import { lowest } from "../../../kit/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import type { World } from "../rules/world.ts";
import { type Budget, LimitReached } from "./budget.ts";
import { Judge } from "./judge.ts";
import { Machine } from "./model/machine.ts";
import { scoreModel, undrainedModel, winModel } from "./model/models.ts";
import { type Path, stepsOf } from "./model/paths.ts";
import { stateOf } from "./model/variables.ts";
import { findPath } from "./plan/find-path.ts";
import { goalOfScoring, scoreOf } from "./plan/score.ts";
import { findSeed, type Seeded, seededStart } from "./seeds.ts";
import { findBestWin, findWin, polished, replayed } from "./solve.ts";

interface BestPlay {
  /** The best win that was found to work on some seed. */
  readonly win: Seeded | undefined;
  /** A win is known with this score, given luck. It is -1 if no win is known. */
  readonly score: number;
  /** No win scores more than this. It is -1 if the story is proved unwinnable. */
  readonly most: number;
  /** What stopped the search for a win, if anything did. */
  readonly limit: LimitReached | undefined;
  /** The worlds in which chance may begin the story, and from which it is proved unwinnable. */
  readonly lostOpenings: readonly World[];
}

const SEEDS_TO_REPLAY_ON = 5000;
const SEEDS_TO_PLAN_ON = 12;

/** `known` is the score of the author's walkthrough, or -1. */
export function findBestPlay(rules: Rules, budget: Budget, known: number): BestPlay {
  const machine = new Machine(scoreModel(rules), budget);
  const keyed = openingsOf(rules).map((world) => [stateOf(machine.model, world).join(), world] as const);
  const openings = [...new Map(keyed).values()];
  const results = openings.map((world) => playFrom(rules, machine, world, known, 1 / openings.length));
  const best = lowest(results, ({ score, path }) => (path ? -score : 1))!;
  const lucky = best.path;
  const win = lucky && budget.tryFor(0.3, () => onSomeSeed(rules, machine, lucky));
  return {
    win: win && { ...win, path: polished(win.machine, win.path, 0.06) },
    score: Math.max(known, best.score),
    most: Math.max(...results.map(({ most }) => most)),
    lostOpenings: openings.filter((_, index) => results[index]!.most < 0),
    limit: results.find(({ limit }) => limit)?.limit,
  };
}

/** Whether a story that cannot be won is found to be winnable if no meter drains. */
export function isLostToDrains(rules: Rules, budget: Budget): boolean {
  const judge = new Judge(undrainedModel(rules), budget);
  const { model } = judge.machine;
  return model !== winModel(rules) && openingsOf(rules).some((world) => judge.findsWin(stateOf(model, world), 0.1));
}

/** Every world in which the story may begin. */
export function openingsOf(rules: Rules): World[] {
  return rules.openings().map(({ world }) => world);
}

function playFrom(
  rules: Rules,
  machine: Machine,
  world: World,
  known: number,
  share: number,
): Omit<BestPlay, "win" | "lostOpenings"> & { path?: Path | undefined } {
  const { model, budget } = machine;
  const found = findWin(rules, world, budget, 0.5 * share);
  if (found === null) return { score: -1, most: -1, limit: undefined };
  const limit = found instanceof LimitReached ? found : undefined;
  if (limit && known < 0) return { score: -1, most: model.story.mostPoints, limit };
  const first = found instanceof LimitReached ? undefined : budget.tryFor(0.05, () => replayed(machine, world, found));
  const firstScore = first ? scoreOf(model, first.state) : -1;
  // The search is asked to equal the walkthrough, not to beat it, since the search for dead ends can use its path.
  const { path = first, score, most } = findBestWin(machine, world, Math.max(firstScore, known - 1), 0.4 * share);
  return { path, score: path ? scoreOf(model, path.state) : -1, most: Math.max(most, score), limit };
}

/** The lucky path may work as it is on some seed. If not, the planner can often try again until its luck is in. */
function onSomeSeed(rules: Rules, machine: Machine, lucky: Path): Seeded | undefined {
  const { model, budget } = machine;
  for (const least of new Set([scoreOf(model, lucky.state), 0])) {
    const goal = goalOfScoring(model, least);
    const replay = (count: number): Seeded | undefined =>
      budget.tryFor(0.03, () => findSeed(rules, machine, stepsOf(lucky), count, goal.isMet));
    const early = replay(SEEDS_TO_PLAN_ON);
    if (early) return early;
    for (let number = 1; number <= SEEDS_TO_PLAN_ON; number++) {
      const start = seededStart(rules, model, budget, number);
      const path = findPath(start.machine, start.path, goal, 0.06 / number ** 2);
      if (path) return { ...start, path };
    }
    const late = replay(SEEDS_TO_REPLAY_ON);
    if (late) return late;
  }
  return undefined;
}
