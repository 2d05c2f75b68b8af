import type { Game } from "./game.ts";

/** Plays one game: it is given each view and nothing else, and answers with a command. It may keep its own state. */
export type Bot<View> = (view: View) => string;

export interface Death {
  readonly cause: string;
  /** Left out by a game that has no levels. */
  readonly level?: number;
}

/** What a game supplies in order to be simulated. All that happens in one game must follow from its seed. */
export interface Simulation<View = unknown> {
  game(seed: string): Game<unknown, unknown, View>;
  bot(seed: string): Bot<View>;
  /** Reads the last view of a lost game. */
  death(view: View): Death;
}
