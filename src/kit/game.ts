import type { Message } from "./message.ts";

export type Status = "playing" | "won" | "lost";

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

/**
 * One game, bound to its content. Hosts, bots and tools are written against this and nothing more.
 *
 * `State` is plain data that `structuredClone` can copy. It holds its own random streams, and `play` changes it in
 * place. A `View` is what the player may know; it may share memory with the state, so it lasts until the next `play`.
 */
export interface Game<State, Event, View> {
  /** Whether commands still mean something after a win or a loss, such as an undo or another try. */
  readonly playsOnAfterEnd: boolean;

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
  situation(events: readonly Event[], view: View): Message[];
  /** Commands worth offering now, for completion and for bots. */
  commands(view: View): string[];
  /** The `view` field of JSON play. Scripts rely on every name in it. */
  publish(view: View): Record<string, unknown>;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
