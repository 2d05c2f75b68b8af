import type { Status } from "../../../kit/game.ts";
import { holderOf, inside, stateFlag } from "../content/logic.ts";
import type { Story, Thing } from "../content/model.ts";

/** The state of a story after one turn. It is immutable, so successive worlds share the parts that did not change. */
export interface World {
  readonly room: string;
  /** For each thing: a room, `PLAYER`, `WORN`, `inside` another thing, or null for nowhere. */
  readonly places: Readonly<Record<string, string | null>>;
  readonly flags: Readonly<Record<string, boolean>>;
  /** The rooms entered so far. A list is copied many times faster than a record of thousands of rooms. */
  readonly visited: readonly string[];
  readonly meters: Readonly<Record<string, number>>;
  /** The rooms remembered so far, by name. */
  readonly marks: Readonly<Record<string, string>>;
  readonly ending: string | null;

  // No condition reads the rest, so a search need not tell worlds apart by it.

  /** The points earned so far, by the id of the effect that gave them. */
  readonly earned: Readonly<Record<string, number>>;
  readonly luck: Luck;
  /** How often each text with variants has been shown. */
  readonly shown: Readonly<Record<string, number>>;
  /** The person whose topics are listed as the options. */
  readonly talkingTo: string | null;
}

export interface Luck {
  readonly seed: string;
  /** How often each chance has been rolled. */
  readonly rolls: Readonly<Record<string, number>>;
}

/** The built-in moves that are done to one thing. */
export const HANDLINGS = [
  "take",
  "drop",
  "open",
  "close",
  "unlock",
  "lock",
  "wear",
  "takeOff",
  "light",
  "extinguish",
] as const;

export type Handling = (typeof HANDLINGS)[number];

/** `other` stands for every command that is understood and has no move of its own, for a rule about "anything". */
export const MOVE_KINDS = ["exit", "action", ...HANDLINGS, "put", "examine", "wait", "other"] as const;

/** Something that takes a turn. `id` is an exit's direction, or the id of an action or of what is handled. */
export interface Move {
  readonly kind: (typeof MOVE_KINDS)[number];
  readonly id: string;
}

export const WAIT: Move = { kind: "wait", id: "" };
export const OTHER: Move = { kind: "other", id: "" };

export function putMove(thing: string, holder: string): Move {
  return { kind: "put", id: `${thing} ${holder}` };
}

export function sameMove(a: Move, b: Move): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** The world before its first room is entered. */
export function unenteredWorld(story: Story, seed = ""): World {
  const set = new Set([...story.things.values()].flatMap((thing) => startingFlags(story, thing)));
  return {
    room: story.start,
    places: Object.fromEntries(Array.from(story.things.values(), (thing) => [thing.id, thing.start])),
    flags: Object.fromEntries(story.flags.map((id) => [id, set.has(id)])),
    visited: [],
    meters: Object.fromEntries(Array.from(story.meters.values(), (meter) => [meter.id, meter.start])),
    marks: {},
    ending: null,
    earned: {},
    luck: { seed, rolls: {} },
    shown: {},
    talkingTo: null,
  };
}

function startingFlags(story: Story, { id, open, locked, lit, person, start }: Thing): string[] {
  return [
    // A person counts as closed, so that what they hold is out of reach.
    ...(open === false || person ? [stateFlag("closed", id)] : []),
    ...(locked ? [stateFlag("locked", id)] : []),
    ...(lit ? [stateFlag("lit", id)] : []),
    ...(start === story.start ? [stateFlag("alongside", id)] : []),
  ];
}

/** An entry of a record whose keys come from a story, and so may be words such as "constructor". */
export function entryOf<Value>(record: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}

/** Whether a thing is at a place, or inside something that is. */
export function isWithin({ places }: World, thing: string, place: string): boolean {
  for (let id: string | undefined = thing; id !== undefined; id = holderOf(places[id]!)) {
    if (places[id] === place) return true;
  }
  return false;
}

/** Whether putting a thing at a place would put it inside itself. */
export function wouldEnclose(world: World, thing: string, place: string | null): boolean {
  const holder = holderOf(place);
  return holder !== undefined && (holder === thing || isWithin(world, holder, inside(thing)));
}

export function withThingsAt(world: World, things: readonly string[], place: string | null): World {
  if (things.length === 0) return world;
  const places = { ...world.places };
  for (const thing of things) places[thing] = place;
  return { ...world, places };
}

export function statusOf(story: Story, { ending }: World): Status {
  if (ending === null) return "playing";
  return story.endings.get(ending)!.win ? "won" : "lost";
}
