// Going somewhere: to a place, to the stairs, along a corridor, or through the rock.

import { indefinite } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import {
  type Cell,
  cellAt,
  DIRECTIONS,
  type Direction,
  neighbourSteps,
  neighbours,
  pointOf,
  squaredDistance,
  stepTowards,
} from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { cellsReached } from "../../../kit/route.ts";
import { isSolid, isWorthAvoiding } from "../content/feature-model.ts";
import { areEnemies } from "../rules/creatures.ts";
import type { Stop } from "../rules/events.ts";
import { isOpenFloor } from "../rules/floor.ts";
import { monsterAt } from "../rules/level.ts";
import { mine, stepTo } from "../rules/movement.ts";
import { breakableAt } from "../rules/reactions.ts";
import { knownKindsAt, rangeToHero } from "../rules/senses.ts";
import { climb } from "../rules/stairs.ts";
import type { Exit } from "../rules/state.ts";
import { wouldFire } from "../rules/triggers.ts";
import type { World } from "../rules/world.ts";
import { hasTerrain, isFloor, isTerrain, isUnknown, terrainAt } from "../terrain.ts";
import { repeatUntilDisturbed } from "./activity.ts";
import { hazardIn, Walker } from "./walker.ts";

function walkTo(world: World, isGoal: (cell: Cell) => boolean, triesUnexplored: boolean): Refusal | undefined {
  const walker = new Walker(world, isGoal, triesUnexplored);
  const reasons: Partial<Record<Stop, string>> = {
    arrived: "You are there already.",
    blocked: "A monster blocks the way.",
  };
  return repeatUntilDisturbed(
    world,
    "travelling",
    () => walker.step(),
    (why) => reasons[why] ?? "You know of no way there.",
  );
}

/** A place in rock, or with something solid on it, is reached by standing beside it. */
export function travel(world: World, target: Cell): Refusal | undefined {
  const { level, fog } = world.state;
  const tiles = fog ? level.known : level.tiles;
  const isRock = (): boolean =>
    !isUnknown(tiles, target) && (!isFloor(tiles, target) || knownKindsAt(world, target).some(isSolid));
  const beside = neighbours(level, target);
  return walkTo(world, (cell) => cell === target || (isRock() && beside.includes(cell)), true);
}

/** Takes the stairs underfoot, or else goes to the nearest known ones. */
export function seekStairs(world: World, way: "up" | "down"): Refusal | undefined {
  const { pack, state } = world;
  const { level, hero } = state;
  const tiles = state.fog ? level.known : level.tiles;
  const leadsNowhere =
    way === "up" ? level.depth === 1 && !wouldFire(world, hero, "leave") : level.depth === pack.levels.length;
  if (leadsNowhere || terrainAt(level.tiles, hero.cell).stairs === way) return climb(world, way);
  if (!hasTerrain(tiles, `stairs-${way}`)) return refuse(`You have not found the stairs ${way}.`);
  return walkTo(world, (cell) => terrainAt(tiles, cell).stairs === way, true);
}

/** Takes one of two stairways, or else goes to it. */
export function seekExit(world: World, { cell }: Exit): Refusal | undefined {
  return world.state.hero.cell === cell ? climb(world, "down") : travel(world, cell);
}

/** Goes on in one direction, round the bends of a corridor, until there is something to stop for. */
export function run(world: World, direction: Direction): Refusal | undefined {
  const { level, hero } = world.state;
  const straight = neighbourSteps(level).slice(0, 4);
  const visited = new Set([hero.cell]);
  let heading = cellAt(level, DIRECTIONS[direction]);
  const isOpen = (step: number): boolean => isFloor(level.known, hero.cell + step);

  const step = (): Stop | Refusal | undefined => {
    const ahead = hero.cell + heading;
    const other = monsterAt(level, ahead);
    if (other && areEnemies(hero, other)) return "blocked";
    const [feature] = knownKindsAt(world, ahead).filter((kind) => isSolid(kind) || isWorthAvoiding(world.pack, kind));
    const obstacle = hazardIn(world, ahead) ?? feature;
    if (obstacle) return refuse(`There is ${indefinite(obstacle)} in the way.`);
    const from = terrainAt(level.tiles, hero.cell);
    const refusal = stepTo(world, ahead);
    const here = terrainAt(level.tiles, hero.cell);
    if (refusal) return refusal;
    if (visited.has(hero.cell) || level.piles.has(hero.cell) || here.stairs) return "junction";
    visited.add(hero.cell);
    const onward = straight.filter((next) => isOpen(next) && !visited.has(hero.cell + next));
    if (here.id === "corridor") {
      heading = onward[0] ?? heading;
      return onward.length === 1 ? undefined : "junction";
    }
    const atDoorway = onward.some((next) => next !== heading && isTerrain(level.known, hero.cell + next, "corridor"));
    return from.id === "corridor" || atDoorway || !isOpen(heading) ? "junction" : undefined;
  };
  return repeatUntilDisturbed(world, "running", step, () => "A monster blocks the way.");
}

/** Digs a neighbouring cell until it is open. */
export function digAt(world: World, cell: Cell): Refusal | undefined {
  const { level } = world.state;
  return repeatUntilDisturbed(
    world,
    "digging",
    () => mine(world, cell) ?? (isOpenFloor(level, cell) && !breakableAt(world, cell) ? "arrived" : undefined),
    () => "",
  );
}

/** Walks to the known floor nearest to a place, and tunnels the rest of the way. */
export function digTo(world: World, target: Cell): Refusal | undefined {
  const { state } = world;
  const { level, hero } = state;
  if (rangeToHero(state, target) === 1 && breakableAt(world, target)) return digAt(world, target);
  if (hero.stats.dig === 0) return refuse("You have nothing to dig with.");
  const reachable = cellsReached(level, hero.cell, (cell) => isFloor(level.known, cell));
  const face = lowest(reachable, (cell) => squaredDistance(pointOf(level, cell), pointOf(level, target)))!;
  const walker = new Walker(world, (cell) => cell === face);
  let atFace = false;

  const step = (): Stop | Refusal | undefined => {
    atFace ||= hero.cell === face;
    if (!atFace) return walker.step();
    if (rangeToHero(state, target) === 0) return "arrived";
    const next = stepTowards(level, hero.cell, target);
    const other = monsterAt(level, next);
    if (other && areEnemies(hero, other)) return "blocked";
    const [pocket] = next === target || isFloor(level.tiles, next) ? [] : knownKindsAt(world, next);
    if (pocket) return refuse(`There is ${indefinite(pocket)} in the way.`);
    return isFloor(level.tiles, next) ? stepTo(world, next) : mine(world, next);
  };
  return repeatUntilDisturbed(world, "digging", step, (why) =>
    why === "arrived" ? "You are there already." : "A monster blocks the way.",
  );
}
