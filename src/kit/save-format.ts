import type * as v from "valibot";

/** A game's content and state as decoded from a file, in the shapes of one save version. A replay has no state. */
export interface StoredGame {
  readonly content: unknown;
  readonly state?: unknown;
}

/**
 * Turns one save version into the next. `accepts` guards it: a file that fails is refused as damaged, so an exception
 * from `migrate` is always a fault of ours. `migrate` may change its argument, which is freshly decoded.
 */
export interface Migration {
  /** As much of the older shapes as `migrate` relies on. */
  readonly accepts: v.GenericSchema;
  migrate(stored: StoredGame): StoredGame;
}

/** How one game's content and state are stored, and what a file must pass before the rules may touch it. */
export interface SaveFormat<Content = never, State = never> {
  /** In order: the first turns version 1 into version 2. The current version is one more than their number. */
  readonly migrations: readonly Migration[];
  /** The current shapes, with every field and its range. They only check: the decoded value is used as it is. */
  readonly content: v.GenericSchema;
  readonly state: v.GenericSchema;
  /**
   * Set if a real state may share one part thousands of times, as an undo history does. The core then counts each part
   * once against its limit on size, and `state` and `findFault` must not walk a shared part twice.
   */
  readonly stateSharesParts?: boolean;
  /**
   * What a schema cannot say, such as an id that names nothing or a cell that is off the map. It is called once both
   * schemas pass, and gives the first fault as a clause with no full stop.
   */
  findFault(content: Content, state: State | undefined): string | undefined;
}

export function saveVersionOf({ migrations }: SaveFormat): number {
  return migrations.length + 1;
}
