// The conditions, text and effects that every part of a story is compiled into. The rules and the checker know only
// these: an open chest is a flag, a timer is a meter, and a character's route is a list of effects.
import type { MessageId } from "../words/messages.ts";

// A place is a room's id, or one of the following. Those with a space in them can never be the id of a room.

/** Where a thing in the player's hands is. No room may have this id. */
export const PLAYER = "player";

export const WORN = "worn by player";

/** Stands for whichever room the player is in, in a condition or an effect. It is never stored in a world. */
export const HERE = "the player's room";

const INSIDE = "in ";

/** The place of whatever is in, on or held by a thing. */
export function inside(thing: string): string {
  return INSIDE + thing;
}

/** The thing that a place is in or on, if it is not a room or the player. */
export function holderOf(place: string | null): string | undefined {
  return place?.startsWith(INSIDE) ? place.slice(INSIDE.length) : undefined;
}

/**
 * The flag that holds a state of something. A follower is `alongside` the player, a character who is spoken to is
 * `busy` for that turn, a `once` is `done`, and an `after` rule is `due` in the middle of its move.
 */
export function stateFlag(
  state: "closed" | "locked" | "lit" | "alongside" | "busy" | "done" | "due",
  id: string,
): string {
  return `${id}, ${state}`;
}

export type SimpleCondition =
  /** `in` names the player's room. */
  | { readonly kind: "flag" | "visited" | "in"; readonly id: string }
  /** The thing is on the player: in hand, worn, or inside something that is. */
  | { readonly kind: "has"; readonly id: string }
  /** The thing is on the player or in their room, and not shut inside anything. It may be too dark to see it. */
  | { readonly kind: "near"; readonly id: string }
  /** The thing is at the place, or inside something that is. */
  | { readonly kind: "lies"; readonly id: string; readonly place: string }
  /** The thing is directly at the place. Null is nowhere. */
  | { readonly kind: "at"; readonly id: string; readonly place: string | null }
  | { readonly kind: "atLeast"; readonly id: string; readonly value: number }
  /** At least `value` things are directly at the place. */
  | { readonly kind: "load"; readonly place: string; readonly value: number }
  /** The player can see: it is short for `lightIn` their room. */
  | { readonly kind: "light" };

export type Condition =
  | SimpleCondition
  | { readonly kind: "not"; readonly of: Condition }
  | { readonly kind: "all" | "any"; readonly of: readonly Condition[] }
  | { readonly kind: "several"; readonly least: number; readonly of: readonly Condition[] };

export const ALWAYS: Condition = { kind: "all", of: [] };
export const NEVER: Condition = { kind: "any", of: [] };

export function isAlways(condition: Condition): boolean {
  return condition.kind === "all" && condition.of.length === 0;
}

export function isNever(condition: Condition): boolean {
  return condition.kind === "any" && condition.of.length === 0;
}

export function allOf(...parts: readonly Condition[]): Condition {
  return parts.some(isNever) ? NEVER : joined("all", parts);
}

export function anyOf(...parts: readonly Condition[]): Condition {
  return parts.some(isAlways) ? ALWAYS : joined("any", parts);
}

function joined(kind: "all" | "any", parts: readonly Condition[]): Condition {
  const of = parts.flatMap((part) => (part.kind === kind ? part.of : [part]));
  return of.length === 1 ? of[0]! : { kind, of };
}

export function not(condition: Condition): Condition {
  if (isAlways(condition)) return NEVER;
  if (isNever(condition)) return ALWAYS;
  return condition.kind === "not" ? condition.of : { kind: "not", of: condition };
}

export function isSet(id: string): Condition {
  return { kind: "flag", id };
}

export function isAt(id: string, place: string | null): Condition {
  return { kind: "at", id, place };
}

export function atLeast(id: string, value: number): Condition {
  return { kind: "atLeast", id, value };
}

export const TEXT_ORDERS = ["cycle", "sequence", "random"] as const;

/** Texts that take turns: round and round, stopping at the last, or at random. */
export interface Variants {
  /** Names the count of showings, in the world's `shown`. */
  readonly id: string;
  readonly order: (typeof TEXT_ORDERS)[number];
  readonly texts: readonly string[];
}

export interface ProsePart {
  readonly condition: Condition;
  readonly text: string;
  readonly otherwise: string;
  /** Shown in place of `text`. */
  readonly variants?: Variants;
}

/** Text in parts, each chosen by a condition. Showing it changes nothing that a condition can read. */
export type Prose = readonly ProsePart[];

/** The condition under which prose comes out as more than nothing. */
export function hasText(prose: Prose): Condition {
  return anyOf(
    ...prose.map(({ condition, text, otherwise, variants }) => {
      const isWritten = text !== "" || variants !== undefined;
      if (otherwise === "") return isWritten ? condition : NEVER;
      return isWritten ? ALWAYS : not(condition);
    }),
  );
}

/** Prose that comes out as nothing unless a condition holds. */
export function onlyIf(guard: Condition, prose: Prose): Prose {
  return prose.flatMap((part) => [
    { ...part, condition: allOf(guard, part.condition), otherwise: "" },
    { condition: allOf(guard, not(part.condition)), text: part.otherwise, otherwise: "" },
  ]);
}

/** One of the stock replies. `other` is a second thing, or the room that a character leaves for. */
export interface Report {
  readonly message: MessageId;
  readonly thing?: string;
  readonly other?: string;
}

export interface Chance {
  readonly kind: "chance";
  /** Names the count of its rolls, so that each chance in a story has a random stream of its own. */
  readonly id: string;
  readonly outcomes: readonly { readonly weight: number; readonly effects: Effects }[];
}

export type Effect =
  | { readonly kind: "say"; readonly text: Prose }
  | ({ readonly kind: "report" } & Report)
  /** Unless it is `silent`, the player is told of a thing gained or lost. A move into the thing itself does nothing. */
  | { readonly kind: "move"; readonly id: string; readonly place: string | null; readonly silent: boolean }
  | { readonly kind: "swap"; readonly id: string; readonly other: string }
  | { readonly kind: "flag"; readonly id: string; readonly value: boolean }
  | { readonly kind: "add"; readonly id: string; readonly amount: number }
  | { readonly kind: "setMeter"; readonly id: string; readonly value: number }
  /** Each `id` earns its points only once. */
  | { readonly kind: "points"; readonly id: string; readonly points: number }
  /** `mark` remembers the player's room under a name, and `return` goes to the room remembered, if there is one. */
  | { readonly kind: "mark" | "return"; readonly id: string }
  /** `go` runs the room's `first` or `again` before the next effect. After an `end`, only `add` still runs. */
  | { readonly kind: "go" | "end"; readonly id: string }
  | { readonly kind: "if"; readonly condition: Condition; readonly effects: Effects; readonly otherwise: Effects }
  | Chance;

/** They run in order. */
export type Effects = readonly Effect[];

export function when(condition: Condition, effects: Effects, otherwise: Effects = []): Effects {
  if (isAlways(condition)) return effects;
  if (isNever(condition) || effects.length + otherwise.length === 0) return otherwise;
  return [{ kind: "if", condition, effects, otherwise }];
}

export function saying(text: Prose): Effects {
  return text.length === 0 ? [] : [{ kind: "say", text }];
}

export function setFlag(id: string, value: boolean): Effect {
  return { kind: "flag", id, value };
}

export function moveSilently(id: string, place: string): Effect {
  return { kind: "move", id, place, silent: true };
}

/** The lists of effects of which a branch runs one. */
export function branchesOf(effect: Effect): Effects[] {
  if (effect.kind === "if") return [effect.effects, effect.otherwise];
  return effect.kind === "chance" ? effect.outcomes.map(({ effects }) => effects) : [];
}

/** Every effect in a list, with those of every branch. */
export function effectsIn(effects: Effects): Effect[] {
  return effects.flatMap((effect) => [effect, ...branchesOf(effect).flatMap(effectsIn)]);
}

/** A simple condition as it stands inside a larger one. */
type Test = SimpleCondition & {
  /** False if it stands under an odd number of `not`s. */
  readonly wanted: boolean;
};

/** The simple tests that a condition is made of. */
export function testsIn(condition: Condition, wanted = true): Test[] {
  if (!("of" in condition)) return [{ ...condition, wanted }];
  return condition.kind === "not"
    ? testsIn(condition.of, !wanted)
    : condition.of.flatMap((part) => testsIn(part, wanted));
}

/** A thing that is in itself, or in something that is in it, if there is one. */
export function enclosedInItself(
  placeOf: (id: string) => string | null | undefined,
  things: Iterable<string>,
): string | undefined {
  const firstMetFrom = new Map<string, string>();
  for (const start of things) {
    let id: string | undefined = start;
    for (; id !== undefined && !firstMetFrom.has(id); id = holderOf(placeOf(id) ?? null)) firstMetFrom.set(id, start);
    if (id !== undefined && firstMetFrom.get(id) === start) return id;
  }
  return undefined;
}
