// The hero's own moves: a step, a wait, the stairs and the assisted teleport.

import { type Refusal, refuse } from "../../../kit/game.ts";
import {
  type Cell,
  cellAt,
  cellsWhere,
  contains,
  DIRECTIONS,
  type Direction,
  neighbours,
  type Point,
} from "../../../kit/grid.ts";
import { chance, pick } from "../../../kit/random.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { populate } from "../generate/populate.ts";
import { admits, isDiggable, isFloor, terrainAt } from "../terrain.ts";
import { heroStrikes } from "./combat.ts";
import { canStepInto } from "./creatures.ts";
import { applyEffects } from "./effects.ts";
import { refTo } from "./events.ts";
import { isFree, nearestCell } from "./floor.ts";
import { collect, isGold } from "./gear.ts";
import { dig, makeLevel, monsterAt, moveMonster } from "./level.ts";
import { makeNoise } from "./noise.ts";
import { lookAround } from "./senses.ts";
import type { Level, Monster, World } from "./state.ts";
import { endTurn } from "./time.ts";

export function step(world: World, direction: Direction): Refusal | undefined {
  const { level, hero } = world.state;
  return stepTo(world, hero.cell + cellAt(level, DIRECTIONS[direction]));
}

/** A step into a neighbouring cell, or a blow at the creature in it. */
export function stepTo(world: World, wanted: Cell): Refusal | undefined {
  const { state, events } = world;
  const { level, hero, random } = state;
  const isClear = (cell: Cell): boolean => canStepInto(world, hero, cell);
  if (!isClear(wanted)) return refuse("Rock blocks the way.");
  const staggers = hero.stats.moods.includes("confused") && chance(random, 50);
  const cell = staggers ? pick(random, neighbours(level, hero.cell).filter(isClear))! : wanted;
  if (cell !== wanted) events.push({ type: "staggered" });
  const monster = monsterAt(level, cell);
  if (monster) heroStrikes(world, monster);
  else standOn(world, cell);
  return endTurn(world);
}

/** Changes places with a monster that can do no harm, so that it cannot block a corridor for ever. */
export function slipPast(world: World, monster: Monster): undefined {
  const { level, hero } = world.state;
  const { cell } = monster;
  moveMonster(level, monster, hero.cell);
  world.events.push({ type: "slipped-past", who: refTo(monster) });
  standOn(world, cell);
  return endTurn(world);
}

/** How far a try at digging is heard, and so how many turns of quiet it uses up. */
export const DIG_NOISE = 6;

/** One try at digging a neighbouring cell. */
export function mine(world: World, cell: Cell): Refusal | undefined {
  const { state, events } = world;
  const { level, hero } = state;
  if (hero.stats.dig === 0) return refuse("You have nothing to dig with.");
  if (isFloor(level.tiles, cell)) return refuse("There is no rock there.");
  if (!isDiggable(level.tiles, cell)) return refuse("That rock is unbreakable.");
  events.push({ type: "mined", through: dig(state, cell, hero.stats.dig) });
  makeNoise(world, cell, DIG_NOISE);
  return endTurn(world);
}

function standOn(world: World, cell: Cell): void {
  const { pack, state, events } = world;
  state.hero.cell = cell;
  // Gold is picked up at once: it takes no slot, so nobody would choose to leave it.
  for (const item of state.level.piles.get(cell) ?? []) if (isGold(pack, item)) collect(world, item);
  events.push({ type: "stepped" });
}

export function wait(world: World): undefined {
  world.events.push({ type: "waited" });
  return endTurn(world);
}

export function climb(world: World, way: "up" | "down"): Refusal | undefined {
  const { pack, state, events } = world;
  const { level, hero } = state;
  const depth = level.depth + (way === "down" ? 1 : -1);
  if (depth < 1) return refuse("There is no way back to the surface. Your work lies below.");
  if (depth > pack.levels.length) return refuse("This is the deepest level.");
  if (terrainAt(level.tiles, hero.cell).stairs !== way) return refuse(`There are no stairs ${way} here.`);

  level.entry = hero.cell;
  for (const monster of level.monsters) monster.windup = undefined;
  const visited = state.levels.get(depth);
  state.level = visited ?? newLevel(world, depth, way);
  hero.cell = state.level.entry;
  // No time passes on either level, so the hero always has the first move on arriving.
  state.turn++;
  events.push({ type: "arrived", way, first: !visited });
  if (!visited && way === "down") applyEffects(world, pack.levels[depth - 1]!.arrival, { source: hero });
  lookAround(world);
  return undefined;
}

export function newLevel(world: World, depth: number, way: "up" | "down"): Level {
  const { pack, state } = world;
  const layout = generateLayout(pack, state.seed, depth);
  const level = makeLevel(layout, depth);
  populate(world, level, layout.vaults);
  if (way === "up") {
    const stairs = cellAt(level, layout.down[0]!);
    level.entry =
      nearestCell(level, stairs, (cell) => isFloor(level.tiles, cell) && !level.occupied[cell]) ?? level.entry;
  }
  state.levels.set(depth, level);
  return level;
}

/** The assisted teleport: to a place, or with no target, to a random open cell. */
export function teleport(world: World, target: Point | undefined): Refusal | undefined {
  const { state } = world;
  const { level } = state;
  if (target && !contains(level, target)) return refuse("That is off the map.");
  const cell = target
    ? cellAt(level, target)
    : pick(
        state.random,
        cellsWhere(level, (other) => isFree(state, other)),
      );
  if (cell === undefined) return refuse("There is no free floor to teleport to.");
  if (!admits(level.tiles, cell, "pass")) return refuse("Nothing can enter unbreakable rock.");
  if (cell === state.hero.cell) return refuse("You are there already.");
  if (level.occupied[cell]) return refuse("A creature is in the way.");
  world.events.push({ type: "teleported", who: refTo(state.hero) });
  standOn(world, cell);
  return endTurn(world);
}
