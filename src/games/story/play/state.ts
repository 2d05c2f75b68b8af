import type { Choice, LoadedStory } from "../parser/scope.ts";
import type { RuleEvent } from "../rules/turn.ts";
import type { Move, World } from "../rules/world.ts";

export interface Snapshot {
  readonly world: World;
  readonly turn: number;
  /** What led to it. */
  readonly command: string;
}

export interface StoryState {
  now: Snapshot;
  /** Every earlier moment, oldest first, for undo. */
  past: Snapshot[];
  /** The name of what "it" means. */
  it: string | null;
  /** What "again" repeats. */
  last: string | null;
  /** The answers to the question that was just asked. */
  choices: readonly Choice[];
  /** Set if the last answer offered to go back: the moment of `past` to go back to. */
  offer: number | null;
  /** The way that hints are following. Keeping to one means that they never lead round in a circle. */
  plan: readonly Move[];
  /** Whether the next hint gives the command, because a nudge has been given for this moment. */
  nudged: boolean;
}

export type StoryEvent =
  | RuleEvent
  | { readonly kind: "began" | "helpShown" | "mapShown" | "roomsShown" | "waited" | "quit" | "declined" }
  /** Time passed. An action may have had nothing to say for itself. */
  | { readonly kind: "turnTaken"; readonly silently: boolean }
  /** What lies in the room, after it has been described. */
  | { readonly kind: "thingsSeen"; readonly things: readonly string[] }
  | { readonly kind: "metersShown"; readonly meters: Readonly<Record<string, number>> }
  | { readonly kind: "examined"; readonly name: string; readonly text: string }
  | { readonly kind: "inventoryShown"; readonly things: readonly string[] }
  | { readonly kind: "scoreShown"; readonly points: number; readonly turn: number }
  | { readonly kind: "travelled"; readonly through: readonly string[] }
  | { readonly kind: "undone"; readonly command: string; readonly turns: number }
  | { readonly kind: "asked"; readonly choices: readonly Choice[] }
  /** A later command on a line was refused, after an earlier one had been carried out. */
  | { readonly kind: "stopped"; readonly reason: string }
  | { readonly kind: "hinted"; readonly hint: Hint };

export type Hint =
  | { readonly kind: "written"; readonly text: string }
  /** `room` is missing if it is this one. */
  | { readonly kind: "toward"; readonly move: Move["kind"]; readonly room: string | undefined }
  | { readonly kind: "commands"; readonly commands: readonly string[] }
  /** `mistake` is missing if no earlier moment is known to be any better. */
  | { readonly kind: "hopeless"; readonly mistake?: { readonly command: string; readonly turn: number } }
  | { readonly kind: "won" | "unsure" };

/** One line being carried out. */
export interface CommandContext {
  readonly loaded: LoadedStory;
  readonly state: StoryState;
  readonly events: StoryEvent[];
}
