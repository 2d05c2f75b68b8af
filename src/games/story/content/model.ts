// A story once it has been read: every id in it is known, and every default is filled in.
import type { Place } from "../../../kit/problems.ts";
import type { Condition, Effects, Prose } from "./logic.ts";

/** The bound of every meter, and the `max` of one for which the author gives none. */
export const LARGEST_NUMBER = 1_000_000_000;

/** The most that one block of effects can score. */
export const MOST_POINTS = 1000;

/** The most ways that a story may have of putting one thing in or on another. Each is a move of its own. */
export const MOST_PUT_MOVES = 50_000;

interface Entry {
  readonly id: string;
  readonly source: Place;
}

interface Markable {
  /** The author has said that getting stuck by this is part of the story. */
  readonly isMeantDeadEnd: boolean;
}

export const METER_ROLES = ["plain", "fuel", "timer", "route"] as const;

export interface Meter extends Entry, Markable {
  /** What the number is for. Only the story's `eachTurn` gives a role any effect. */
  readonly role: (typeof METER_ROLES)[number];
  readonly label: string;
  readonly hidden: boolean;
  readonly start: number;
  readonly min: number;
  readonly max: number;
  readonly perMove: number;
  readonly atMin: string | undefined;
  readonly atMax: string | undefined;
}

/** A thing or a piece of scenery: anything that the player can name and examine. */
export interface Examinable {
  readonly id: string;
  readonly name: string;
  readonly words: readonly string[];
  readonly text: Prose;
}

/** What only some things are. A thing with none of these is a plain one that can be carried. */
export interface Traits {
  /** The articles, if the name does not make them plain: "some" and "the", or "una" and "la". */
  readonly a?: string;
  readonly the?: string;
  readonly plural?: string;
  /** For the second and later things of a `count`, the id of the first. */
  readonly copyOf?: string;
  readonly fixed?: true;
  /** It is left out of the list of what lies in a room, whose own text describes it. */
  readonly unlisted?: true;
  /** A sentence that stands in place of its name in that list. */
  readonly here?: Prose;
  readonly person?: true;
  /** The rooms from which a door, or the like, can be seen. */
  readonly sides?: readonly string[];
  readonly holds?: "in" | "on";
  readonly capacity?: number;
  /** Each of these three is given only if the player can change it, and says how the thing starts. */
  readonly open?: boolean;
  readonly locked?: boolean;
  readonly lit?: boolean;
  readonly key?: string;
  readonly wearable?: true;
  /** It gives light at all times. */
  readonly glows?: true;
  /** The meter that falls while it is lit. */
  readonly fuel?: string;
}

export interface Thing extends Entry, Examinable, Markable, Traits {
  readonly start: string | null;
  readonly keep: boolean;
}

export function isThing(examinable: Examinable): examinable is Thing {
  return "keep" in examinable;
}

/** An exit's `id` is its direction, such as "north". */
export interface Exit extends Entry, Markable {
  readonly to: string;
  /** Other names for the exit, such as "ladder". */
  readonly words: readonly string[];
  readonly condition: Condition;
  readonly refusal: Prose;
  /** The thing that must be open. */
  readonly door: string | undefined;
  /** What happens on the way through. */
  readonly effects: Effects;
  readonly hint: string | undefined;
}

/** An action, a reply or a rule applies in one room, while one thing is in sight, or else everywhere. */
export interface Situated {
  readonly room: string | undefined;
  readonly owner: string | undefined;
}

export const SPEECHES = ["greeting", "topic", "farewell"] as const;

export interface Action extends Entry, Situated, Markable {
  readonly phrases: readonly string[];
  readonly condition: Condition;
  readonly refusal: Prose;
  readonly once: boolean;
  /** It works when typed, and is never listed or suggested. */
  readonly secret: boolean;
  /** It needs no light, although it belongs to a room or a thing. */
  readonly inDark: boolean;
  /** Its part in a conversation with its `owner`. */
  readonly speech: (typeof SPEECHES)[number] | undefined;
  readonly effects: Effects;
  readonly hint: string | undefined;
}

/** An answer to something that a player may well try. It is never listed, and changes nothing. */
export interface Reply {
  readonly phrases: readonly string[];
  readonly text: Prose;
  readonly owner: string | undefined;
  /** It comes from a rule that stops something, so it counts as a refusal. */
  readonly refuses: boolean;
}

export const RULE_KINDS = ["stop", "instead", "before", "after"] as const;

/** Stops, replaces, precedes or follows the moves that its phrases name. */
export interface Rule extends Entry, Situated, Markable {
  readonly kind: (typeof RULE_KINDS)[number];
  readonly phrases: readonly string[];
  readonly except: readonly string[];
  readonly condition: Condition;
  /** What a `stop` says. The other kinds have `effects`. */
  readonly refusal: Prose;
  readonly effects: Effects;
  readonly hint: string | undefined;
}

/** The actions, scenery and replies of one room, or those of the story and its things. */
interface Interactions {
  readonly actions: readonly Action[];
  readonly scenery: readonly Examinable[];
  readonly replies: readonly Reply[];
}

export interface Room extends Entry, Interactions {
  readonly number: number;
  readonly name: string;
  readonly text: Prose;
  /** When it has no light of its own. */
  readonly dark: Condition;
  readonly darkText: Prose;
  readonly first: Effects;
  readonly again: Effects;
  readonly exits: readonly Exit[];
}

export interface Ending extends Entry {
  readonly win: boolean;
  readonly text: Prose;
}

/** The story's own forms of words, by the English word that they stand for. */
export type WordTable = ReadonlyMap<string, readonly string[]>;

export interface Language {
  /** Such as "en" or "es". */
  readonly code: string;
  /** The stock replies that the story replaces, by id. */
  readonly messages: ReadonlyMap<string, string>;
  readonly verbs: WordTable;
  readonly commands: WordTable;
  readonly directions: WordTable;
  readonly words: WordTable;
}

export interface Story extends Interactions {
  readonly title: string;
  readonly author: string;
  readonly intro: string;
  readonly language: Language;
  /** Whether the player may ask for a hint or a rewind. */
  readonly hints: boolean;
  readonly start: string;
  /** How many things the player can hold, if there is a limit. */
  readonly carry: number | undefined;
  readonly meters: ReadonlyMap<string, Meter>;
  readonly things: ReadonlyMap<string, Thing>;
  readonly rooms: ReadonlyMap<string, Room>;
  readonly endings: ReadonlyMap<string, Ending>;
  /** The actions of the story and of every room. */
  readonly allActions: ReadonlyMap<string, Action>;
  /** Every rule, in the order in which they are tried: those of rooms, of things, and then of the story. */
  readonly rules: readonly Rule[];
  /** Runs after every move: characters' moves, the author's `each_turn`, timers and fuel. */
  readonly eachTurn: Effects;
  /** The author's flags and those that hold the states of things, sorted. */
  readonly flags: readonly string[];
  readonly mostPoints: number;
  readonly walkthrough: readonly { readonly command: string; readonly source: Place }[] | undefined;
  /** Where to report what is wrong with the story as a whole. */
  readonly source: Place;
}

/** How many pairs there are of a thing that can be moved and a thing that holds others. */
export function countPutMoves({ things }: Pick<Story, "things">): number {
  const all = [...things.values()];
  return all.filter(({ fixed }) => !fixed).length * all.filter(({ holds }) => holds).length;
}

/** Every list of effects that an author wrote, or that the reader made from one. */
export function effectListsOf({ rooms, allActions, rules, eachTurn }: Story): Effects[] {
  return [
    ...[...rooms.values()].flatMap(({ first, again, exits }) => [first, again, ...exits.map((exit) => exit.effects)]),
    ...[...allActions.values(), ...rules].map(({ effects }) => effects),
    eachTurn,
  ];
}
