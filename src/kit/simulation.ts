import type { Game } from "./game.ts";

/** Plays one game: it is given each view and nothing else, and answers with a command. It may keep its own state. */
export type Bot<View> = (view: View) => string;

export interface Death {
  readonly cause: string;
  /** Left out by a game that has no levels. */
  readonly level?: number;
}

/** Numbers that add up over many games: for each measure, such as "met", a count for each name. */
export type Counts<Measure extends string = string> = Map<Measure, Map<string, number>>;

export function addCount<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function addToMeasure<Measure extends string>(
  counts: Counts<Measure>,
  measure: Measure,
  name: string,
  amount = 1,
): void {
  if (!counts.has(measure)) counts.set(measure, new Map());
  addCount(counts.get(measure)!, name, amount);
}

/** Ties go by name, so that the order in which games ended leaves no trace. */
export function commonestFirst(counts: ReadonlyMap<string, number>): [string, number][] {
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1));
}

/** What was learnt by watching one game to its end. */
export interface Observations {
  /** Its further fields in `sim --each`. */
  readonly facts: Readonly<Record<string, number | readonly string[]>>;
  readonly counts: Counts;
}

/** A game that takes notes as it is played once. */
export interface ObservedGame<View> {
  readonly game: Game<unknown, unknown, View>;
  observations(): Observations;
}

export interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly counts: Counts;
}

/** One part of a report. The first cell of a row names it, and the others are figures. */
export interface ReportSection {
  readonly title: string;
  readonly note?: string | undefined;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A game's own part of the report, for people and as further fields of `sim --json`. */
export interface Report {
  readonly sections: readonly ReportSection[];
  readonly json: Readonly<Record<string, unknown>>;
}

/** What a game supplies in order to be simulated. All that happens in one game must follow from its seed. */
export interface Simulation<View = unknown> {
  game(seed: string): Game<unknown, unknown, View>;
  bot(seed: string): Bot<View>;
  /** Whether its deaths have levels. */
  readonly hasLevels?: boolean;
  /** Reads the last view of a lost game. */
  death(view: View): Death;
  /** The same game as `game` gives, for a simulation that has a report of its own to gather. */
  observed?(seed: string): ObservedGame<View>;
  report?(totals: Totals): Report;
}
