import type { Status } from "../../../kit/game.ts";
import type { Point } from "../../../kit/grid.ts";
import type { Random } from "../../../kit/random.ts";
import type { Board, Loot, Monster, Side } from "../board.ts";
import { type KnownRoom, keyOf } from "./chart.ts";
import type { Weapon } from "./odds.ts";

/** All that a game is played with, apart from its seed. */
export interface Setup {
  readonly board: Board;
  /** Whether dangers can be sensed from next door. */
  readonly warnings?: boolean | undefined;
}

/** What starts afresh with each try. */
export interface Attempt {
  /** Which try this is, counted from 1. */
  readonly number: number;
  readonly fights: Random;
  /** Every room stood in, in order. The player is in the last. */
  readonly trail: Point[];
  status: Status;
  weapon: Weapon;
  gold: number;
  /** The gap in the outer wall that the player left by. */
  leftBy?: Side;
}

/** The highest number that the first room's description can have. */
export const SCENERY_RANGE = 1 << 16;

export interface MazeState {
  readonly seed: string;
  /** Selects the first room's description. Each new room takes the next one, so that neighbours differ. */
  readonly scenery: number;
  /** The visited rooms, which are kept from one try to the next. */
  readonly chart: Map<number, KnownRoom>;
  attempt: Attempt;
  /** The turns taken, over all tries. */
  turn: number;
}

export type Topic = "look" | "map" | "notes" | "help";

export type MazeEvent =
  | { readonly type: "began" }
  | { readonly type: "entered"; readonly side: Side; readonly first: boolean }
  | { readonly type: "retraced"; readonly moves: number }
  | { readonly type: "fought"; readonly monster: Monster; readonly weapon: Weapon; readonly won: boolean }
  | { readonly type: "fell" }
  | { readonly type: "escaped"; readonly gap?: Side | undefined }
  | { readonly type: "took"; readonly loot: Loot; readonly spare: boolean }
  | { readonly type: "asked"; readonly topic: Topic };

/** What a rule works on. It adds what happened to `events`. */
export interface World extends Setup {
  readonly state: MazeState;
  readonly events: MazeEvent[];
}

export function currentRoom({ chart, attempt }: MazeState): KnownRoom {
  return chart.get(keyOf(attempt.trail.at(-1)!))!;
}
