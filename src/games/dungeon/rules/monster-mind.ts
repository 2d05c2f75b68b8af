// Where a monster wants to go next.

import { UNREACHED } from "../../../kit/distances.ts";
import {
  type Cell,
  NO_CELL,
  neighbourSteps,
  neighbours,
  pointOf,
  squaredDistance,
  stepTowards,
} from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { chance, pick } from "../../../kit/random.ts";
import type { MonsterKind } from "../content/model.ts";
import { type Gait, gaitOf, HARDEST, TUNNEL_COSTS } from "../distance-maps.ts";
import { distancesTo } from "./searches.ts";
import { seesHero } from "./senses.ts";
import type { DungeonState, Level, Monster, World } from "./state.ts";
import { hasMood } from "./stats.ts";

/** How often, in percent, a wanderer keeps its heading. Without one it would only shuffle on the spot. */
const WANDER_PERSISTENCE = 80;

/** The neighbouring cell that a monster tries to enter, if any. */
export function chooseStep({ pack, state }: World, monster: Monster, kind: MonsterKind): Cell | undefined {
  const { level, hero, random } = state;
  const gait = gaitOf(kind);
  const intelligent = kind.traits.includes("intelligent");
  if (kind.traits.includes("telepathic") || seesHero(state, monster.cell)) monster.quarry = hero.cell;
  else if (!intelligent || monster.quarry === monster.cell) monster.quarry = NO_CELL;

  const hardest = HARDEST[gait];
  if ((kind.traits.includes("erratic") || hasMood(pack, monster, "confused")) && chance(random, 50)) {
    return pick(
      random,
      neighbours(level, monster.cell).filter((cell) => canEnter(state, cell, hardest)),
    );
  }
  const flight = hasMood(pack, monster, "afraid") ? stepAway(state, monster) : undefined;
  if (flight !== undefined) return flight;
  if (monster.quarry === NO_CELL) return intelligent ? undefined : wander(state, monster, gait);
  const straight = stepTowards(level, monster.cell, monster.quarry);
  if (intelligent && straight !== monster.quarry) return stepOnShortestPath(level, monster, gait);
  return canEnter(state, straight, hardest) ? straight : undefined;
}

function canEnter({ hero, level }: DungeonState, cell: Cell, hardest: number): boolean {
  return cell === hero.cell || level.hardness[cell]! <= hardest;
}

/** The step that gains most ground on the hero. One that is cornered has none, and must fight. */
function stepAway({ level, hero }: DungeonState, monster: Monster): Cell | undefined {
  const distances = distancesTo(level, "walk", hero.cell);
  const further = neighbours(level, monster.cell).filter(
    (cell) => distances[cell]! > distances[monster.cell]! && !level.occupied[cell],
  );
  return lowest(further, (cell) => -squaredDistance(pointOf(level, cell), pointOf(level, hero.cell)));
}

/** Of equally short ways, it takes the one that looks most direct. */
function stepOnShortestPath(level: Level, { cell, quarry }: Monster, gait: Gait): Cell | undefined {
  const distances = distancesTo(level, gait, quarry, cell);
  const goal = pointOf(level, quarry);
  let best: Cell | undefined;
  let nearest = Number.POSITIVE_INFINITY;
  for (const step of neighbourSteps(level)) {
    const next = cell + step;
    // A cell's own hardness is no part of its distance, so a digger adds it.
    const cost = gait === "tunnel" ? TUNNEL_COSTS[level.hardness[next]!]! : 1;
    if (distances[next] === UNREACHED || distances[next]! + cost !== distances[cell]) continue;
    const gap = squaredDistance(pointOf(level, next), goal);
    if (gap < nearest) {
      best = next;
      nearest = gap;
    }
  }
  return best;
}

/** Wanderers do not dig, or they would soon leave no walls. */
function wander({ level, random }: DungeonState, monster: Monster, gait: Gait): Cell | undefined {
  const steps = neighbourSteps(level);
  const hardest = HARDEST[gait === "tunnel" ? "walk" : gait];
  const isClear = (step: number): boolean => level.hardness[monster.cell + step]! <= hardest;
  const ahead = steps[monster.heading]!;
  const step = isClear(ahead) && chance(random, WANDER_PERSISTENCE) ? ahead : pick(random, steps.filter(isClear));
  if (step === undefined) return undefined;
  monster.heading = steps.indexOf(step);
  return monster.cell + step;
}
