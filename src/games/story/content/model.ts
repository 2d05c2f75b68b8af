// A story once it has been read: every id in it is known, and every default is filled in.
import type { Noun } from "../../../kit/english.ts";
import type { Place } from "../../../kit/problems.ts";

/** Where a carried thing is. No room may have this id. */
export const PLAYER = "player";

/** The bound of every meter, and the `max` of one for which the author gives none. */
export const LARGEST_NUMBER = 1_000_000_000;

/** The most that one block of effects can score. */
export const MOST_POINTS = 1000;

/** Each kind has a row in rules/conditions.ts. */
export type SimpleCondition =
  | { readonly kind: "has" | "flag" | "visited" | "in"; readonly id: string }
  | { readonly kind: "lies"; readonly id: string; readonly room: string }
  | { readonly kind: "atLeast"; readonly id: string; readonly value: number };

export type Condition =
  | SimpleCondition
  | { readonly kind: "not"; readonly of: Condition }
  | { readonly kind: "all" | "any"; readonly of: readonly Condition[] };

export const ALWAYS: Condition = { kind: "all", of: [] };

/** Text in parts, each chosen by a condition. It changes nothing, so the solver never reads it. */
export type Prose = readonly { readonly condition: Condition; readonly text: string; readonly otherwise: string }[];

/** A block of effects. Each field but `id` has a row in rules/effects.ts. */
export interface Effects {
  /** Names the block, so that its points are earned only once. */
  readonly id: string;
  readonly say: Prose;
  readonly give: readonly string[];
  readonly remove: readonly string[];
  readonly place: readonly (readonly [thing: string, room: string])[];
  readonly set: readonly string[];
  readonly clear: readonly string[];
  readonly add: readonly (readonly [meter: string, amount: number])[];
  readonly points: number;
  readonly go: string | undefined;
  readonly end: string | undefined;
}

export type EffectName = Exclude<keyof Effects, "id">;

interface Entry {
  readonly id: string;
  readonly source: Place;
}

export interface Meter extends Entry {
  readonly label: string;
  readonly start: number;
  readonly min: number;
  readonly max: number;
  readonly perMove: number;
  readonly atMin: string | undefined;
}

/** A thing or a piece of scenery: anything that the player can name and examine. */
export interface Examinable {
  readonly id: string;
  readonly name: string;
  readonly words: readonly string[];
  readonly text: Prose;
}

export interface Thing extends Entry, Examinable {
  readonly start: string | null;
  readonly keep: boolean;
}

export function isThing(examinable: Examinable): examinable is Thing {
  return "keep" in examinable;
}

/** A name that starts with a capital is somebody's, and takes no article. */
export function nounOf({ name }: { readonly name: string }): Noun {
  return { name, proper: /^\p{Lu}/u.test(name) };
}

/** An exit's `id` is its direction, such as "north". */
export interface Exit extends Entry {
  readonly to: string;
  /** Other names for the exit, such as "ladder". */
  readonly words: readonly string[];
  readonly condition: Condition;
  readonly refusal: Prose;
  readonly say: Prose;
  readonly hint: string | undefined;
}

export interface Action extends Entry {
  /** The room in which the action can be done. Undefined if it can be done anywhere. */
  readonly room: string | undefined;
  readonly phrases: readonly string[];
  readonly condition: Condition;
  readonly refusal: Prose;
  readonly once: boolean;
  readonly effects: Effects;
  readonly hint: string | undefined;
}

/** An answer to something that a player may well try. It is never listed, and changes nothing. */
export interface Reply {
  readonly phrases: readonly string[];
  readonly text: Prose;
}

/** The actions, scenery and replies of one room, or those of the story, which apply in every room. */
export interface Interactions {
  readonly actions: readonly Action[];
  readonly scenery: readonly Examinable[];
  readonly replies: readonly Reply[];
}

export interface Room extends Entry, Interactions {
  readonly number: number;
  readonly name: string;
  readonly text: Prose;
  readonly first: Effects | undefined;
  readonly again: Effects | undefined;
  readonly exits: readonly Exit[];
}

export interface Ending extends Entry {
  readonly win: boolean;
  readonly text: Prose;
}

export interface Story extends Interactions {
  readonly title: string;
  readonly intro: string;
  readonly start: string;
  readonly meters: ReadonlyMap<string, Meter>;
  readonly things: ReadonlyMap<string, Thing>;
  readonly rooms: ReadonlyMap<string, Room>;
  readonly endings: ReadonlyMap<string, Ending>;
  /** The actions of the story and of every room. */
  readonly allActions: ReadonlyMap<string, Action>;
  readonly flags: readonly string[];
  readonly mostPoints: number;
  readonly walkthrough: readonly { readonly command: string; readonly source: Place }[] | undefined;
  /** Where to report what is wrong with the story as a whole. */
  readonly source: Place;
}
