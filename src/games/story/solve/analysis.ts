// The terms in which the tables of conditions and of changes answer the solver's questions.
import type { World } from "../rules/world.ts";

/** An id that a part of a story uses, and what it must name. A `place` is a room or the player's hands. */
export type Reference = readonly [kind: "thing" | "room" | "place" | "flag" | "meter" | "ending", id: string];

/** The name of something that is true or false of a world, such as "flag lit" or "has lamp". */
export type Fact = `${string} ${string}`;

/** What may yet happen from a world, supposing that nothing gained is ever lost. */
export interface Forecast {
  readonly world: World;
  /** The rooms that may be entered. */
  readonly rooms: Set<string>;
  /** The things that an effect may give or place. */
  readonly handedOut: Set<string>;
  /** The flags that may be set. */
  readonly set: Set<string>;
  /** The flags that may be cleared. */
  readonly cleared: Set<string>;
}

/** The ids, in each part of a world, that some rule may yet read. */
export type LiveIds = Readonly<Record<"things" | "flags" | "visited" | "meters", Set<string>>>;
