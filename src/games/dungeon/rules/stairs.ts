// Changing level. It takes a turn like any other, and time goes on for the level that is left.

import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import { cellAt } from "../../../kit/grid.ts";
import { canBeLeft, isBoss } from "../content/model.ts";
import { announceOffer, bossOf, furnishLevel } from "../generate/furnish.ts";
import { generateLayout } from "../generate/generate-layout.ts";
import { drawRosters } from "../generate/rosters.ts";
import { planOf, routeFrom } from "../generate/route.ts";
import { setTerrain, terrainAt } from "../terrain.ts";
import { isAlly } from "./creatures.ts";
import { applyEffects } from "./effects.ts";
import { refTo } from "./events.ts";
import { isOpenFloor, nearestCell } from "./floor.ts";
import { heal } from "./health.ts";
import { makeLevel, putMonster, removeMonster } from "./level.ts";
import { freeCellsNear } from "./level-effects.ts";
import { useQuietWhileAway } from "./quiet.ts";
import { enterCell } from "./reactions.ts";
import { resolveReactions } from "./resolve.ts";
import { isThreat, lookAround, rangeToHero } from "./senses.ts";
import type { DungeonState, Level, Monster } from "./state.ts";
import { hasMood } from "./stats.ts";
import { endTurn, TURNS_TO_RECOVER } from "./time.ts";
import { fireRules, wouldFire } from "./triggers.ts";
import type { World } from "./world.ts";

/** An ally this near to the stairs comes too. An enemy must be beside the hero. */
const ALLY_FOLLOWS_FROM = 4;

export function climb(world: World, way: "up" | "down"): Refusal | undefined {
  const { pack, state, events } = world;
  const { level, hero } = state;
  const depth = level.depth + (way === "down" ? 1 : -1);
  if (depth < 1) return leave(world);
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
  chooseExit(world);
  const visited = state.levels.get(depth);
  state.level = visited ?? newLevel(world, depth, way);
  hero.cell = state.level.entry;
  events.push({ type: "arrived", way, first: !visited });
  if (visited) catchUp(world, state.turn - visited.leftAt);
  for (const monster of followers) bringAlong(world, level, monster);
  if (!visited && way === "down") arrive(world);
  resolveReactions(world);
  lookAround(world);
  return undefined;
}

/** The stairs up from the first level lead only to whatever a rule says. */
function leave(world: World): Refusal | undefined {
  const { level, hero } = world.state;
  if (!wouldFire(world, hero, "leave"))
    return refuse(
      canBeLeft(world.pack)
        ? "You cannot leave with your work undone."
        : "There is no way back to the surface. Your work lies below.",
    );
  if (terrainAt(level.tiles, hero.cell).stairs !== "up") return refuse("There are no stairs up here.");
  fireRules(world, hero, "leave");
  return endTurn(world);
}

/** Taking one of two stairways settles the next level's theme. The other is lost, so nobody can look at both. */
function chooseExit({ pack, setup, state }: World): void {
  const { level, hero, seed } = state;
  const chosen = level.exits.find(({ cell }) => cell === hero.cell);
  if (!chosen) return;
  if (state.route[level.depth] !== chosen.theme) {
    state.route = routeFrom(pack, seed, [...state.route.slice(0, level.depth), chosen.theme]);
    state.rosters = [
      ...state.rosters.slice(0, level.depth),
      ...drawRosters(setup, seed, state.route).slice(level.depth),
    ];
  }
  for (const { cell } of level.exits.filter((exit) => exit !== chosen)) {
    setTerrain(level.tiles, cell, "room");
    setTerrain(level.known, cell, "room");
  }
  level.exits = [];
}

/** What happens on first coming down to a level. A boss's omens are spread evenly over the way down. */
function arrive(world: World): void {
  const { pack, state, events } = world;
  const { level, hero } = state;
  const omens = bossOf(world)?.omens ?? [];
  for (const [index, text] of omens.entries()) {
    const due = Math.max(2, Math.round(((index + 1) * (pack.levels.length + 1)) / (omens.length + 1)));
    if (due === level.depth) events.push({ type: "omen", text });
  }
  applyEffects(world, planOf(pack, state.route, level.depth).arrival, { by: hero });
  fireRules(world, hero, "arrive");
  announceOffer(world);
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
  const generated = generateLayout(pack, state.seed, depth, state.route);
  // Coming from below, there is no choice left to make.
  const layout = way === "up" ? { ...generated, down: generated.down.slice(0, 1) } : generated;
  const level = makeLevel(layout, depth);
  furnishLevel(world, level, layout);
  if (way === "up") {
    const stairs = cellAt(level, layout.down[0]!);
    level.entry =
      nearestCell(level, stairs, (cell) => isOpenFloor(level, cell) && !level.occupied[cell]) ?? level.entry;
  }
  state.levels.set(depth, level);
  return level;
}
