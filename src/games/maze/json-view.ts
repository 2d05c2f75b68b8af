// The `view` of JSON play and of the library. Programs rely on every name.

type Side = "north" | "east" | "south" | "west";

export interface MazeJson {
  /** The visited rooms, as drawn. */
  readonly map: readonly string[];
  readonly walls: readonly Side[];
  readonly weapon: "sling" | "sword";
  readonly gold: number;
  /** What is in this room, or "nothing". */
  readonly here: string;
  /** Counted from the start. */
  readonly position: { readonly x: number; readonly y: number };
  readonly untried: readonly Side[];
  readonly actions: readonly string[];
  /** The signs sensed here, in a game with warnings. */
  readonly warnings?: readonly string[];
  readonly tries: number;
  readonly moves: number;
  /** Once a try is over: the whole board, and the best chance that it gave. */
  readonly board?: readonly string[];
  readonly survival?: number;
}
