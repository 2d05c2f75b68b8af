import type { Compressed } from "../../../kit/compression.ts";
import type { Choice, LoadedStory } from "../parser/scope.ts";
import type { RuleEvent } from "../rules/turn.ts";
import type { Move, World } from "../rules/world.ts";
import type { MessageId } from "../words/messages.ts";

/** One step of the undo history. */
export interface Snapshot {
  readonly world: World;
  readonly turn: number;
  /** The command that led to this snapshot. */
  readonly command: string;
  /** The room that the player was in before this one, which "back" returns to. */
  readonly cameFrom: string | null;
}

export interface StoryState {
  now: Snapshot;
  /** The latest of the earlier snapshots, oldest first. Read and change the history through undo-history.ts. */
  past: Snapshot[];
  /** The snapshots before those, compressed. */
  archive: readonly Compressed[];
  /** The name of what "it" means. */
  it: string | null;
  /** What "again" repeats. */
  last: string | null;
  /** What was left of the last line, if it stopped part of the way through, for "oops" to correct. */
  unfinished: string | null;
  /** The possible answers, if the parser has just asked "Which do you mean?". */
  choices: readonly Choice[];
  /** If a hint has just offered to rewind, the index in the history that it would go back to. */
  offer: number | null;
  /** The winning moves that hints are following. Keeping to one plan stops hints from leading round in a circle. */
  plan: readonly Move[];
  /** Whether a first, vague hint has been given for this turn, so that the next one gives the command. */
  nudged: boolean;
}

export type StoryEvent =
  | RuleEvent
  | { readonly kind: "began" | "helpShown" | "mapShown" | "roomsShown" | "quit" }
  | { readonly kind: "remarked"; readonly message: MessageId }
  /** A turn was taken. `silently` is set if it gave no other event, so that the player still gets a response. */
  | { readonly kind: "turnTaken"; readonly silently: boolean }
  /** Things that lie in the room, are in or on a `holder`, or are on the player. `lit` are those that are alight. */
  | {
      readonly kind: "listed";
      readonly message: MessageId;
      readonly things: readonly string[];
      readonly lit: readonly string[];
      readonly holder: string | undefined;
    }
  | { readonly kind: "metersShown"; readonly meters: Readonly<Record<string, number>> }
  | { readonly kind: "scoreShown"; readonly points: number; readonly turn: number }
  | { readonly kind: "travelled"; readonly through: readonly string[] }
  | { readonly kind: "undone"; readonly command: string; readonly turns: number }
  | { readonly kind: "asked"; readonly choices: readonly Choice[] }
  /** A later command on a line was refused, after an earlier one had been carried out. */
  | { readonly kind: "stopped"; readonly reason: string }
  | { readonly kind: "hinted"; readonly hint: Hint };

export type Hint =
  | { readonly kind: "written"; readonly text: string }
  /** A vague hint. `room` is undefined if the next move is made in the player's own room. */
  | { readonly kind: "toward"; readonly move: Move["kind"]; readonly room: string | undefined }
  | { readonly kind: "commands"; readonly commands: readonly string[] }
  /** The story cannot be won. `mistake` is missing if no earlier turn is known from which it could. */
  | { readonly kind: "hopeless"; readonly mistake?: { readonly command: string; readonly turn: number } }
  | { readonly kind: "won" | "unsure" };

/** What the code that carries out one typed line works on. It adds what happened to `events`. */
export interface CommandContext {
  readonly loaded: LoadedStory;
  readonly state: StoryState;
  readonly events: StoryEvent[];
}
