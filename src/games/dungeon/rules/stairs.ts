// Changing level. It takes a turn like any other, and time goes on for the level that is left.

import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import { cellAt } from "../../../kit/grid.ts";
import { isBoss } from "../content/model.ts";
import { placeFeatures } from "../generate/features.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { populate } from "../generate/populate.ts";
import { terrainAt } from "../terrain.ts";
import { isAlly } from "./creatures.ts";
import { applyEffects, resolveReactions } from "./effects.ts";
import { refTo } from "./events.ts";
import { isOpenFloor, nearestCell } from "./floor.ts";
import { heal } from "./health.ts";
import { makeLevel, putMonster, removeMonster } from "./level.ts";
import { freeCellsNear } from "./level-effects.ts";
import { useQuietWhileAway } from "./quiet.ts";
import { enterCell } from "./reactions.ts";
import { isThreat, lookAround, rangeToHero } from "./senses.ts";
import type { DungeonState, Level, Monster, World } from "./state.ts";
import { hasMood } from "./stats.ts";
import { endTurn, TURNS_TO_RECOVER } from "./time.ts";

/** An ally this near to the stairs comes too. An enemy must be beside the hero. */
const ALLY_FOLLOWS_FROM = 4;

export function climb(world: World, way: "up" | "down"): Refusal | undefined {
  const { pack, state, events } = world;
  const { level, hero } = state;
  const depth = level.depth + (way === "down" ? 1 : -1);
  if (depth < 1) return refuse("There is no way back to the surface. Your work lies below.");
  if (depth > pack.levels.length) return refuse("This is the deepest level.");
  if (terrainAt(level.tiles, hero.cell).stairs !== way) return refuse(`There are no stairs ${way} here.`);

  // The turn passes before the hero leaves, so a heavy attack that has been marked still lands.
  const stairs = hero.cell;
  endTurn(world);
  if (state.status !== "playing" || hero.cell !== stairs) return undefined;

  const followers = level.monsters.filter((monster) => follows(world, monster));
  for (const monster of level.monsters) cancelWindup(state, monster);
  level.entry = stairs;
  level.leftAt = state.turn;
  const visited = state.levels.get(depth);
  state.level = visited ?? newLevel(world, depth, way);
  hero.cell = state.level.entry;
  events.push({ type: "arrived", way, first: !visited });
  if (visited) catchUp(world, state.turn - visited.leftAt);
  for (const monster of followers) bringAlong(world, level, monster);
  if (!visited && way === "down") applyEffects(world, pack.levels[depth - 1]!.arrival, { by: hero });
  resolveReactions(world);
  lookAround(world);
  return undefined;
}

function follows({ pack, state }: World, monster: Monster): boolean {
  if (hasMood(pack, monster, "helpless")) return false;
  const range = rangeToHero(state, monster.cell);
  if (isAlly(monster)) return range <= ALLY_FOLLOWS_FROM;
  return range === 1 && isThreat(pack, state, monster) && !hasMood(pack, monster, "afraid");
}

/** A heavy attack that the hero walked out on is ready again at once, so that leaving does not use it up. */
function cancelWindup({ turn }: DungeonState, monster: Monster): void {
  if (monster.windup) monster.readyAt[monster.windup.move] = turn;
  monster.windup = undefined;
}

/** A follower with no room to arrive in stays behind. */
function bringAlong(world: World, from: Level, monster: Monster): void {
  const { level, hero } = world.state;
  const [cell] = freeCellsNear(world, hero.cell);
  if (cell === undefined) return;
  removeMonster(from, monster);
  putMonster(level, monster, cell);
  monster.nextAt = level.clock + Math.max(0, monster.nextAt - from.clock);
  monster.quarry = hero.cell;
  enterCell(world, monster);
  world.events.push({ type: "followed", who: refTo(monster) });
}

/** While the hero was away, monsters rested as the hero can, and a boss healed in full. */
function catchUp(world: World, turnsAway: number): void {
  const { pack, state } = world;
  for (const monster of state.level.monsters) {
    monster.afflictions = monster.afflictions.filter(({ until }) => until > state.turn);
    const share = isBoss(pack.monsters[monster.kind]!) ? 1 : turnsAway / TURNS_TO_RECOVER;
    heal(world, monster, Math.ceil(monster.maxHp * share));
  }
  useQuietWhileAway(world, turnsAway);
}

export function newLevel(world: World, depth: number, way: "up" | "down"): Level {
  const { pack, state } = world;
  const layout = generateLayout(pack, state.seed, depth);
  const level = makeLevel(layout, depth);
  populate(world, level, layout.vaults);
  placeFeatures(world, level, layout.vaults);
  if (way === "up") {
    const stairs = cellAt(level, layout.down[0]!);
    level.entry =
      nearestCell(level, stairs, (cell) => isOpenFloor(level, cell) && !level.occupied[cell]) ?? level.entry;
  }
  state.levels.set(depth, level);
  return level;
}
