// Everything that a player can do.
import { listed } from "../../../kit/english.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import type { Point } from "../../../kit/grid.ts";
import { between, chance, randomStream } from "../../../kit/random.ts";
import { beyond, isFatal, isLoot, isMonster, type Monster, OUTSIDE, openSides, type Side, WALL } from "../board.ts";
import {
  type Chart,
  cellOf,
  type KnownRoom,
  keyOf,
  observeRoom,
  placeBeyond,
  sense,
  untriedSides,
  wayOnChart,
} from "./chart.ts";
import { WIN_PERCENT } from "./odds.ts";
import { type Attempt, currentRoom, type MazeState, SCENERY_RANGE, type Setup, type World } from "./state.ts";

const START: Point = { x: 0, y: 0 };

function freshAttempt(seed: string, number: number): Attempt {
  const fights = randomStream(seed, `maze fights ${number}`);
  return { number, fights, trail: [], status: "playing", weapon: "sling", gold: 0 };
}

export function begin({ board, warnings }: Setup, seed: string): World {
  const scenery = between(randomStream(seed, "maze scenery"), 0, SCENERY_RANGE);
  const state: MazeState = { seed, scenery, chart: new Map(), attempt: freshAttempt(seed, 1), turn: 0 };
  const world: World = { board, warnings, state, events: [{ type: "began" }] };
  arrive(world, START);
  return world;
}

/** Puts the board back as it was. Only the chart is kept. */
export function tryAgain(world: World): Refusal | undefined {
  const { state } = world;
  if (state.attempt.status === "playing") return refuse("This try is not over yet.");
  state.attempt = freshAttempt(state.seed, state.attempt.number + 1);
  for (const room of state.chart.values()) room.cleared = false;
  world.events.push({ type: "began" });
  arrive(world, START);
  return undefined;
}

function arrive({ board, warnings, state }: World, place: Point): KnownRoom {
  const room = state.chart.get(keyOf(place)) ?? observeRoom(board, place, state.scenery + state.chart.size);
  state.chart.set(keyOf(place), room);
  state.attempt.trail.push(place);
  if (warnings) room.signs = sense(board, state.chart, room);
  return room;
}

export function move(world: World, side: Side): Refusal | undefined {
  const { board, state, events } = world;
  const from = currentRoom(state);
  if (from.walls & WALL[side]) {
    return refuse(`A wall is in the way to the ${side}. You can go ${listed(openSides(from.walls), "or")}.`);
  }
  state.turn++;
  if (beyond(board, cellOf(board, from), side) === OUTSIDE) return escapeMaze(world, side);

  const place = placeBeyond(from, side);
  events.push({ type: "entered", side, first: !state.chart.has(keyOf(place)) });
  const room = arrive(world, place);
  if (room.thing === "exit") return escapeMaze(world);
  if (isMonster(room.thing) && !room.cleared) fight(world, room, room.thing);
  if (room.thing === "pit") {
    state.attempt.status = "lost";
    events.push({ type: "fell" });
  }
  return undefined;
}

function fight({ state: { attempt }, events }: World, room: KnownRoom, monster: Monster): void {
  const won = chance(attempt.fights, WIN_PERCENT[attempt.weapon][monster]);
  if (won) room.cleared = true;
  else attempt.status = "lost";
  events.push({ type: "fought", monster, weapon: attempt.weapon, won });
}

function escapeMaze({ state: { attempt }, events }: World, gap?: Side): undefined {
  attempt.status = "won";
  if (gap) attempt.leftBy = gap;
  events.push({ type: "escaped", gap });
}

export function take({ state, events }: World): Refusal | undefined {
  const { attempt } = state;
  const room = currentRoom(state);
  if (!isLoot(room.thing) || room.cleared) return refuse("There is nothing here to take.");
  events.push({ type: "took", loot: room.thing, spare: room.thing === attempt.weapon });
  if (room.thing === "sword") attempt.weapon = "sword";
  attempt.gold += room.gold;
  room.cleared = true;
  state.turn++;
  return undefined;
}

/** The steps to the nearest other room with an untried way. One with no sign of sure death comes first. */
export function wayBack(chart: Chart, here: KnownRoom): Side[] | undefined {
  const unfinished = (room: KnownRoom): boolean => room !== here && untriedSides(chart, room).length > 0;
  return (
    wayOnChart(chart, here, (room) => unfinished(room) && !room.signs.some(isFatal)) ??
    wayOnChart(chart, here, unfinished)
  );
}

/** Walks to the nearest room with an untried way. It never enters an unknown room or starts a fight. */
export function goBack(world: World): Refusal | undefined {
  const steps = wayBack(world.state.chart, currentRoom(world.state));
  return steps ? retrace(world, steps) : refuse("No other room that you can safely reach has an untried way.");
}

/** Walks to a visited room. Like `goBack`, it never enters an unknown room or starts a fight. */
export function goTo(world: World, place: Point): Refusal | undefined {
  const { chart } = world.state;
  const isThere = ({ x, y }: Point): boolean => x === place.x && y === place.y;
  const steps = wayOnChart(chart, currentRoom(world.state), isThere);
  if (steps) return steps.length > 0 ? retrace(world, steps) : refuse("You are there already.");
  return refuse(
    [...chart.values()].some(isThere) ? "You know of no safe way into that room." : "You have not seen that room.",
  );
}

function retrace(world: World, steps: readonly Side[]): undefined {
  for (const side of steps) move({ ...world, events: [] }, side);
  world.events.push({ type: "retraced", moves: steps.length });
  return undefined;
}
