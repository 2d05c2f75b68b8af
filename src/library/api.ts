// All that the package exports. This file and the three that it imports ship as the package's types.
import type { DungeonJson } from "../games/dungeon/json-view.ts";
import type { MazeJson } from "../games/maze/json-view.ts";
import type { StoryJson } from "../games/story/json-view.ts";

export type { DungeonJson as DungeonView, MazeJson as MazeView, StoryJson as StoryView };

export type Status = "playing" | "won" | "lost";

export interface Answer {
  readonly messages: readonly string[];
  /** The reason, if the command was not carried out. It then changed nothing. */
  readonly refused?: string;
}

/** A game in progress. It does no input or output, and keeps nothing on disk. */
export interface Game<Name extends string, View> {
  readonly name: Name;
  readonly seed: string;
  /** How many turns have taken time. */
  readonly turn: number;
  readonly status: Status;
  /** What the player may know: the `view` of JSON play. One that has been read is never changed afterwards. */
  readonly view: View;
  /** What the game said last. */
  readonly messages: readonly string[];
  /** Commands that will be accepted now. Others may be too, such as `travel 12 5`. */
  commands(): string[];
  send(command: string): Answer;
  /** The same game at the same point, to try things on. It has the same luck to come, so it can see the future. */
  copy(): Game<Name, View>;
  /** The text of a save file, which `load`, `undercroft open` and `undercroft replay` all take. */
  save(): string;
}

export type Dungeon = Game<"dungeon", DungeonJson>;
export type Maze = Game<"maze", MazeJson>;
export type Story = Game<"story", StoryJson>;

export interface DungeonOptions {
  /** The same seed gives the same game as `--seed` does. Without one, it is drawn at random. */
  readonly seed?: string | number;
  readonly kit?: string;
  /** "gentler" or "harder". Without it, the game is the usual one. */
  readonly difficulty?: string;
  /** The text of each pack file to lay over the bundled game, in order. */
  readonly packs?: readonly string[];
}

export interface MazeOptions {
  readonly seed?: string | number;
  /** The name of a bundled board, or the text of a board file. Without it, a board is generated. */
  readonly board?: string;
  /** Of a generated board. */
  readonly size?: { readonly width: number; readonly height: number };
  readonly warnings?: boolean;
}

export interface StoryOptions {
  /** The name of a bundled story, or the text of a story file. */
  readonly story?: string;
}

/** Throws an `Error` that names each fault by line, if the content cannot be played. */
export declare function start(game: "dungeon", options?: DungeonOptions): Dungeon;
export declare function start(game: "maze", options?: MazeOptions): Maze;
export declare function start(game: "story", options?: StoryOptions): Story;

/** Goes on from the text of a save. Throws an `Error` if it is damaged, or from a newer version. */
export declare function load(save: string): Dungeon | Maze | Story;
