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
import { movementOf } from "../content/model.ts";
import type { Movement } from "../terrain.ts";
import { canStand, canStepInto } from "./creatures.ts";
import { distancesTo, stepCost } from "./searches.ts";
import { seesHero } from "./senses.ts";
import type { DungeonState, Level, Monster, World } from "./state.ts";
import { hasMood } from "./stats.ts";

/** How often, in percent, a wanderer keeps its heading. Without one it would only shuffle on the spot. */
const WANDER_PERSISTENCE = 80;

/** The neighbouring cell that a monster tries to enter, if any. */
export function chooseStep(world: World, monster: Monster, kind: MonsterKind): Cell | undefined {
  const { pack, state } = world;
  const { level, hero, random } = state;
  const intelligent = kind.traits.includes("intelligent");
  if (kind.traits.includes("telepathic") || seesHero(state, monster.cell)) monster.quarry = hero.cell;
  else if (!intelligent || monster.quarry === monster.cell) monster.quarry = NO_CELL;

  if ((kind.traits.includes("erratic") || hasMood(pack, monster, "confused")) && chance(random, 50)) {
    return pick(
      random,
      neighbours(level, monster.cell).filter((cell) => canStepInto(world, monster, cell)),
    );
  }
  const flight = hasMood(pack, monster, "afraid") ? stepAway(state, monster) : undefined;
  if (flight !== undefined) return flight;
  if (monster.quarry === NO_CELL) return intelligent ? undefined : wander(world, monster);
  const straight = stepTowards(level, monster.cell, monster.quarry);
  if (intelligent && straight !== monster.quarry) return stepOnShortestPath(level, monster, movementOf(kind));
  return canStepInto(world, monster, straight) ? straight : undefined;
}

/** The step that takes a monster furthest from the hero. A cornered monster has none, and must fight. */
function stepAway({ level, hero }: DungeonState, monster: Monster): Cell | undefined {
  const distances = distancesTo(level, "walk", hero.cell);
  const further = neighbours(level, monster.cell).filter(
    (cell) => distances[cell]! > distances[monster.cell]! && !level.occupied[cell],
  );
  return lowest(further, (cell) => -squaredDistance(pointOf(level, cell), pointOf(level, hero.cell)));
}

/** The next cell on a shortest way to the monster's quarry. Of equal ways, it takes the one that looks most direct. */
function stepOnShortestPath(level: Level, { cell, quarry }: Monster, movement: Movement): Cell | undefined {
  const distances = distancesTo(level, movement, quarry, cell);
  const goal = pointOf(level, quarry);
  let best: Cell | undefined;
  let nearest = Number.POSITIVE_INFINITY;
  for (const step of neighbourSteps(level)) {
    const next = cell + step;
    if (distances[next] === UNREACHED || distances[next]! + stepCost(level, movement, next) !== distances[cell])
      continue;
    const gap = squaredDistance(pointOf(level, next), goal);
    if (gap < nearest) {
      best = next;
      nearest = gap;
    }
  }
  return best;
}

/** Wanderers do not dig, or they would soon leave no walls. */
function wander(world: World, monster: Monster): Cell | undefined {
  const { level, random } = world.state;
  const steps = neighbourSteps(level);

  const isClear = (step: number): boolean => canStand(world, monster, monster.cell + step);
  const ahead = steps[monster.heading]!;
  const step = isClear(ahead) && chance(random, WANDER_PERSISTENCE) ? ahead : pick(random, steps.filter(isClear));
  if (step === undefined) return undefined;
  monster.heading = steps.indexOf(step);
  return monster.cell + step;
}
