import { addCount, addToMeasure, type Counts, commonestFirst } from "../../kit/simulation.ts";
import type { Result } from "./simulation.ts";

/** Counts of many games. Tallies add up to the same in any order. */
export interface Tally {
  games: number;
  wins: number;
  stuck: number;
  /** The seeds of the first few stuck games, for an author to play. */
  stuckSeeds: readonly string[];
  turns: number;
  readonly causes: Map<string, number>;
  readonly levels: Map<number, number>;
  /** What the game itself counts, for its own part of the report. */
  readonly counts: Counts;
}

export function emptyTally(): Tally {
  return {
    games: 0,
    wins: 0,
    stuck: 0,
    stuckSeeds: [],
    turns: 0,
    causes: new Map(),
    levels: new Map(),
    counts: new Map(),
  };
}

function addCounts(tally: Tally, counts: Counts): void {
  for (const [measure, byName] of counts)
    for (const [name, amount] of byName) addToMeasure(tally.counts, measure, name, amount);
}

const MOST_SEEDS_NAMED = 3;

function noteStuck(tally: Tally, seeds: readonly string[]): void {
  const inOrder = [...tally.stuckSeeds, ...seeds].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  tally.stuckSeeds = inOrder.slice(0, MOST_SEEDS_NAMED);
}

export function addResult(tally: Tally, result: Result): void {
  tally.games++;
  tally.turns += result.turns;
  if (result.observations) addCounts(tally, result.observations.counts);
  if (result.end === "won") tally.wins++;
  if (result.end === "stuck") {
    tally.stuck++;
    noteStuck(tally, [result.seed]);
  }
  if (result.end !== "lost") return;
  addCount(tally.causes, result.death.cause);
  if (result.death.level !== undefined) addCount(tally.levels, result.death.level);
}

export function addTally(tally: Tally, more: Tally): void {
  for (const field of ["games", "wins", "stuck", "turns"] as const) tally[field] += more[field];
  noteStuck(tally, more.stuckSeeds);
  addCounts(tally, more.counts);
  for (const [cause, count] of more.causes) addCount(tally.causes, cause, count);
  for (const [level, count] of more.levels) addCount(tally.levels, level, count);
}

export function deathsByCause({ causes }: Tally): [string, number][] {
  return commonestFirst(causes);
}

export function deathsByLevel({ levels }: Tally): [number, number][] {
  return [...levels].sort(([a], [b]) => a - b);
}

export const Z_95 = 1.959964;

/** Wilson's 95% interval for the win rate. Unlike the normal one, it stays sensible at no wins and at all. */
export function winInterval({ games, wins }: Pick<Tally, "games" | "wins">): [number, number] {
  if (games === 0) return [0, 1];
  const centre = wins + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  const scale = games + Z_95 ** 2;
  return [wins === 0 ? 0 : (centre - spread) / scale, wins === games ? 1 : (centre + spread) / scale];
}
