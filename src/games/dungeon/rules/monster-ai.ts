// Who a monster is after, and where it wants to go next.

import { UNREACHED } from "../../../kit/distances.ts";
import type { Cell } from "../../../kit/grid.ts";
import { NO_CELL, neighbourSteps, neighbours, pointOf, squaredDistance, stepTowards } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { chance, pick } from "../../../kit/random.ts";
import { isImminent } from "../content/feature-model.ts";
import type { MonsterKind } from "../content/model.ts";
import { movementOf } from "../content/model.ts";
import { TUNNEL_COSTS } from "../distance-maps.ts";
import { areEnemies, canStand, canStepInto, isAlly, passageOf, rangeBetween } from "./creatures.ts";
import { FLAG, featuresAt, hasFlag, kindsAt } from "./features.ts";
import { NEVER } from "./level.ts";
import type { Passage } from "./searches.ts";
import { distancesTo, FURTHEST_SIGHT, gridFor } from "./searches.ts";
import { isInLineOfSight, isThreat, rangeToHero, seesCell, seesHero } from "./senses.ts";
import type { Creature, DungeonState, Level, Monster } from "./state.ts";
import { hasMood } from "./stats.ts";
import type { World } from "./world.ts";

/** How often, in percent, a wanderer keeps its heading. Without one it would only shuffle on the spot. */
const WANDER_PERSISTENCE = 80;
/** An ally attacks threats this near to the hero, and otherwise keeps this close. */
const ALLY_RANGE = { guarded: 6, heel: 2 } as const;

/** The enemy that a monster would attack, wherever that is. `outsiders` are the hero's allies, and wild things. */
export function chooseEnemy(
  { pack, state }: World,
  monster: Monster,
  outsiders: readonly Monster[],
): Creature | undefined {
  const { level, hero } = state;
  const rangeTo = ({ cell }: Creature): number => rangeBetween(level, monster.cell, cell);
  if (isAlly(monster)) {
    const threats = level.monsters.filter(
      (other) =>
        rangeToHero(state, other.cell) <= ALLY_RANGE.guarded &&
        isThreat(pack, state, other) &&
        isInLineOfSight(state, other.cell),
    );
    return lowest(threats, rangeTo);
  }
  if (outsiders.length === 0) return hero;
  if (monster.side === "wild") {
    const prey = preyOf(state, monster);
    return lowest(prey.length > 0 && hero.stats.moods.includes("hidden") ? prey : [...prey, hero], rangeTo);
  }
  if (rangeTo(hero) === 1) return hero;
  return outsiders.find((other) => other.hp > 0 && !other.asleep && rangeTo(other) === 1) ?? hero;
}

/** How far off a wild monster picks a fight with another. */
const WILD_RANGE = 6;

/** Far from the hero it has none, or it would empty a level unseen. */
function preyOf(state: DungeonState, monster: Monster): Monster[] {
  if (rangeToHero(state, monster.cell) > FURTHEST_SIGHT) return [];
  const near = state.level.monsters.filter(
    (other) => areEnemies(monster, other) && rangeBetween(state.level, monster.cell, other.cell) <= WILD_RANGE,
  );
  return near.filter(({ cell }) => seesCell(state.level, monster.cell, cell));
}

/** Whether a monster has the wits to go round traps, and to get out from under what is about to fall. */
function isWary(kind: MonsterKind, monster: Monster): boolean {
  return isAlly(monster) || (kind.traits.includes("intelligent") && !kind.traits.includes("mindless"));
}

/** Whether a monster will not enter a cell, even with no other way to its enemy. */
function shuns({ pack, state }: World, monster: Monster, cell: Cell): boolean {
  if (!state.level.flags[cell] && !state.level.flags[monster.cell]) return false;
  const kind = pack.monsters[monster.kind]!;
  const isHabitat = (at: Cell): boolean => featuresAt(state.level, at).some((feature) => feature.kind === kind.habitat);
  if (kind.habitat !== undefined && isHabitat(monster.cell) && !isHabitat(cell)) return true;
  if (kind.traits.includes("mindless")) return false;
  return kindsAt(pack, state.level, cell).some(
    (feature) =>
      !kind.immune.includes(feature.id) && (feature.feared || (isWary(kind, monster) && isImminent(feature))),
  );
}

/** Updates where a monster believes that it should go. */
function updateQuarry({ state }: World, monster: Monster, kind: MonsterKind, enemy: Creature | undefined): void {
  const { hero, turn } = state;
  if (!enemy) {
    monster.quarry = rangeToHero(state, monster.cell) > ALLY_RANGE.heel ? hero.cell : NO_CELL;
  } else if (enemy !== hero || kind.traits.includes("telepathic") || seesHero(state, monster, kind)) {
    monster.quarry = enemy.cell;
    monster.followsUntil = NEVER;
  } else if (
    monster.quarry === monster.cell ||
    (!kind.traits.includes("intelligent") && turn > monster.followsUntil) ||
    (monster.quarry === hero.cell && hero.stats.moods.includes("hidden"))
  ) {
    monster.quarry = NO_CELL;
    monster.followsUntil = NEVER;
  }
}

/** The neighbouring cell that a monster tries to enter, if any. */
export function chooseStep(
  world: World,
  monster: Monster,
  kind: MonsterKind,
  enemy: Creature | undefined,
): Cell | undefined {
  updateQuarry(world, monster, kind, enemy);
  const retreat = shuns(world, monster, monster.cell) ? stepToSafety(world, monster) : undefined;
  if (retreat !== undefined) return retreat;
  const step = preferredStep(world, monster, kind);
  const isAttack = step === enemy?.cell;
  return step === undefined || isAttack || !shuns(world, monster, step) || shuns(world, monster, monster.cell)
    ? step
    : stepAround(world, monster);
}

function preferredStep(world: World, monster: Monster, kind: MonsterKind): Cell | undefined {
  const { pack, state } = world;
  const { level, random } = state;
  if ((kind.traits.includes("erratic") || hasMood(pack, monster, "confused")) && chance(random, 50)) {
    return pick(
      random,
      neighbours(level, monster.cell).filter((cell) => canStepInto(world, monster, cell)),
    );
  }
  const flight = hasMood(pack, monster, "afraid") ? stepAway(world, monster) : undefined;
  if (flight !== undefined) return flight;
  const isIntelligent = kind.traits.includes("intelligent") || isAlly(monster);
  if (monster.quarry === NO_CELL) return isIntelligent ? undefined : wander(world, monster);
  const straight = stepTowards(level, monster.cell, monster.quarry);
  // A sound comes along the passages, so even a beast that walks can follow it round corners.
  const followsSound = state.turn <= monster.followsUntil && movementOf(kind) === "walk";
  if ((isIntelligent || followsSound) && straight !== monster.quarry) return stepOnShortestPath(world, monster, kind);
  return canStepInto(world, monster, straight) ? straight : undefined;
}

function freeNeighbours(world: World, monster: Monster): Cell[] {
  const { level, hero } = world.state;
  return neighbours(level, monster.cell).filter(
    (cell) =>
      !level.occupied[cell] && cell !== hero.cell && canStepInto(world, monster, cell) && !shuns(world, monster, cell),
  );
}

function distanceToQuarry(level: Level, { cell: own, quarry }: Monster, cell: Cell): number {
  return squaredDistance(pointOf(level, cell), pointOf(level, quarry === NO_CELL ? own : quarry));
}

function stepToSafety(world: World, monster: Monster): Cell | undefined {
  const safe = freeNeighbours(world, monster).filter((cell) => canStand(world, monster, cell));
  return lowest(safe, (cell) => distanceToQuarry(world.state.level, monster, cell));
}

/**
 * A step for a monster whose way is taken or shunned: the free cell, or for a digger the rock, that is nearest to its
 * quarry, if that is no further off. Otherwise it waits.
 */
export function stepAround(world: World, monster: Monster): Cell | undefined {
  const { level } = world.state;
  const { cell: own, quarry } = monster;
  if (quarry === NO_CELL) return undefined;
  const range = rangeBetween(level, own, quarry);
  const noFurther = freeNeighbours(world, monster).filter((cell) => rangeBetween(level, cell, quarry) <= range);
  return lowest(noFurther, (cell) => distanceToQuarry(level, monster, cell));
}

/** The step that takes a monster furthest from the hero. A cornered monster has none, and must fight. */
function stepAway({ pack, state }: World, monster: Monster): Cell | undefined {
  const { level, hero } = state;
  const distances = distancesTo(level, { ...passageOf(pack, monster), movement: "walk" }, hero.cell);
  const further = neighbours(level, monster.cell).filter(
    (cell) => distances[cell]! > distances[monster.cell]! && !level.occupied[cell],
  );
  return lowest(further, (cell) => -squaredDistance(pointOf(level, cell), pointOf(level, hero.cell)));
}

/** A wary monster takes a way round traps and water if there is one. */
function stepOnShortestPath({ pack, state: { level } }: World, monster: Monster, kind: MonsterKind): Cell | undefined {
  const passage = passageOf(pack, monster);
  const avoids = level.features.size > 0 && passage.movement !== "pass" && isWary(kind, monster);
  const careful = avoids
    ? stepOnPath(level, monster, { ...passage, blockedBy: passage.blockedBy | FLAG.avoided })
    : undefined;
  return careful ?? stepOnPath(level, monster, passage);
}

/** The next cell on a shortest way to the quarry. Of equal ways, it takes a free one, and then the most direct. */
function stepOnPath(level: Level, monster: Monster, passage: Passage): Cell | undefined {
  const { cell, quarry } = monster;
  const distances = distancesTo(level, passage, quarry, cell);
  const hardness = passage.movement === "tunnel" ? gridFor(level, passage) : undefined;
  let best: Cell | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const step of neighbourSteps(level)) {
    const next = cell + step;
    // A cell's own hardness is no part of its distance, so a digger adds it.
    const cost = hardness ? TUNNEL_COSTS[hardness[next]!]! : 1;
    if (distances[next] === UNREACHED || distances[next]! + cost !== distances[cell]) continue;
    const rank = distanceToQuarry(level, monster, next) + level.occupied[next]! * level.tiles.length ** 2;
    if (rank < bestRank) {
      best = next;
      bestRank = rank;
    }
  }
  return best;
}

/** Wanderers do not dig, or they would soon leave no walls. Nor do they set anything off: they live here. */
function wander(world: World, monster: Monster): Cell | undefined {
  const { level, random } = world.state;
  const steps = neighbourSteps(level);
  const isClear = (step: number): boolean =>
    canStand(world, monster, monster.cell + step) &&
    (!hasFlag(level, monster.cell + step, FLAG.avoided) || hasFlag(level, monster.cell, FLAG.avoided));
  const ahead = steps[monster.heading]!;
  const step = isClear(ahead) && chance(random, WANDER_PERSISTENCE) ? ahead : pick(random, steps.filter(isClear));
  if (step === undefined) return undefined;
  monster.heading = steps.indexOf(step);
  return monster.cell + step;
}
