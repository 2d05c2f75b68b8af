import type { Status } from "../../../kit/game.ts";
import type { Story } from "../content/model.ts";

/** The state of a story after one turn. It is immutable, so successive worlds share the parts that did not change. */
export interface World {
  readonly room: string;
  /** For each thing: a room, `PLAYER`, or null for nowhere. */
  readonly places: Readonly<Record<string, string | null>>;
  readonly flags: Readonly<Record<string, boolean>>;
  readonly visited: Readonly<Record<string, boolean>>;
  readonly meters: Readonly<Record<string, number>>;
  /** The `once` actions that have been done. */
  readonly spent: readonly string[];
  /** The points earned so far, by the id of the block of effects that gave them. */
  readonly earned: Readonly<Record<string, number>>;
  readonly ending: string | null;
}

export const MOVE_KINDS = ["exit", "action", "take", "drop"] as const;

/** Something that takes a turn. `id` is an exit's direction, an action's id or a thing's id. */
export interface Move {
  readonly kind: (typeof MOVE_KINDS)[number];
  readonly id: string;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** The world before its first room is entered. */
export function unenteredWorld(story: Story): World {
  const allFalse = (ids: Iterable<string>): Record<string, boolean> =>
    Object.fromEntries(Array.from(ids, (id) => [id, false]));
  return {
    room: story.start,
    places: Object.fromEntries(Array.from(story.things.values(), (thing) => [thing.id, thing.start])),
    flags: allFalse(story.flags),
    visited: allFalse(story.rooms.keys()),
    meters: Object.fromEntries(Array.from(story.meters.values(), (meter) => [meter.id, meter.start])),
    spent: [],
    earned: {},
    ending: null,
  };
}

export function thingsAt(story: Story, world: World, place: string): string[] {
  return [...story.things.keys()].filter((id) => world.places[id] === place);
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
