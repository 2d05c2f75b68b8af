import type { Translation } from "./host-texts.ts";
import type { Message } from "./message.ts";

export const GAME_NAMES = ["dungeon", "maze", "story"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const STATUSES = ["playing", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

/** A command that was not carried out. It changed nothing. */
export interface Refusal {
  readonly refused: string;
}

export interface Accepted<Event> {
  readonly events: readonly Event[];
  /** The player asked to stop playing. */
  readonly leaving?: boolean;
}

export type Outcome<Event> = Accepted<Event> | Refusal;

/** A run in one line, for lists of saves and scores. */
export interface RunSummary {
  /** What is being played. */
  readonly title: string;
  /** How far the player has got, or how it ended, as a clause. */
  readonly words: string;
  readonly points: number;
  /** It was played with help, and has no place among the scores. */
  readonly assisted?: boolean;
}

/** A request to keep this moment under a name, or to go back to, list or delete those that were kept. */
export interface BookmarkRequest {
  readonly action: "save" | "restore" | "list" | "delete";
  /** As it was typed. It is empty if none was. */
  readonly name: string;
}

/**
 * One game, bound to its content. Hosts, bots and tools are written against this and nothing more.
 *
 * `State` is plain data that `structuredClone` can copy. It holds its own random streams, and `play` changes it in
 * place. A `View` is what the player may know; it may share memory with the state, so it lasts until the next `play`.
 */
export interface Game<State, Event, View> {
  readonly name: GameName;
  /** Goes up whenever the same content, seed and commands would give a different result. */
  readonly rules: number;
  /** The plain data that the game was made from. Saves and replays carry it, and `fromContent` takes it back. */
  readonly content: unknown;
  /** Whether commands still mean something after a win or a loss, such as an undo or another try. */
  readonly playsOnAfterEnd: boolean;
  /** Set if this content leaves something to chance, in a game whose definition says that it does not use its seed. */
  readonly hasChance?: boolean;
  /** Its own words for what the hosts say in the course of it. */
  readonly translation?: Translation;

  start(seed: string): { readonly state: State; readonly events: readonly Event[] };
  /** Carries out one command in its text form. Keys, clicks, pipes and bots all end here. */
  play(state: State, command: string): Outcome<Event>;
  status(state: State): Status;
  /** How many turns have taken time. */
  turn(state: State): number;
  view(state: State): View;

  /** Turns the events of one command into sentences. `view` is the one that followed them. */
  narrate(events: readonly Event[], view: View): Message[];
  /** What line play adds after those sentences, in place of what a screen would show. */
  describeSituation(events: readonly Event[], view: View, before?: unknown): Message[];
  /** Copies what `describeSituation` needs of the view before a command, so that it can tell only what changed. */
  rememberSituation?(view: View): unknown;
  /** Commands worth offering now, for completion and for bots. Every one of them would be accepted. */
  commands(view: View): string[];
  /** The `view` field of JSON play. Scripts rely on every name in it. */
  toJson(view: View): object;
  summarise(view: View): RunSummary;
  /** A finished run as plain text to keep. `last` is what the game said last. */
  account?(view: View, last: readonly Message[]): string;
  /**
   * The command that a line stands for, if it corrects the one before. A refusal leaves no trace in the state, so the
   * host supplies the line that was `refused`, if the last one was, and plays and records the result.
   */
  correct?(state: State, line: string, refused: string | undefined): string | undefined;
  /** Whether a line asks to save or restore, in a game that allows it. Rules touch no storage, so the host does it. */
  bookmarkIn?(state: State, line: string): BookmarkRequest | undefined;
}

export type AnyGame = Game<unknown, unknown, unknown>;

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
