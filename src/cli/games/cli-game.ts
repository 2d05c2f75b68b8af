import type { Command } from "commander";
import type { AnyGame } from "../../kit/game.ts";
import type { LaunchOptions } from "../../kit/game-definition.ts";
import type { PlayFlags } from "../play/flags.ts";
import type { GameOutput } from "../play/outputs.ts";

/** Plays the game to its end. */
export type Play = (launch: Partial<LaunchOptions>, flags: PlayFlags, gameOutput?: GameOutput) => Promise<void>;

/** What only the command can hold of a game: its flags, and how its files are read from a disk. */
export interface CliGame {
  /** Adds `undercroft NAME`. */
  addCommand(program: Command, play: Play): void;
  /** Adds `undercroft sim NAME`, for a game that has bots. */
  addSimCommand?(sim: Command): void;
  /** Makes the game when its launch options name something that is not bundled. It prints any problems. */
  fromFiles(launch: LaunchOptions): Promise<AnyGame>;
}
