// One game that is not in stock, as plain data: what an exported page opens on, and what the workshop tries out.

import { parse, stringify } from "devalue";
import { type AnyGame, gameOf } from "../games/catalogue.ts";
import type { Setup } from "../games/dungeon/rules/state.ts";
import type { GameName } from "../kit/game.ts";
import type { LaunchOptions } from "./metadata.ts";
import { type Compressed, compress, decompress } from "./replays/compression.ts";
import { Run } from "./run.ts";

export interface EmbeddedGame {
  readonly game: GameName;
  /** The name of its file, without the folder. */
  readonly file: string;
  readonly title: string;
  /** In devalue's form, and packed, as in a replay. */
  readonly content: Compressed;
}

const SOURCE_FLAGS: Readonly<Record<GameName, string>> = { dungeon: "pack", maze: "board", story: "story" };

export function embedGame(game: AnyGame, file: string): EmbeddedGame {
  const { title } = game.standing(new Run(game, "").view);
  // A dungeon's title ends with the kit, which the player has yet to choose.
  const bare = game.name === "dungeon" ? title.replace(/, as [^,]*$/, "") : title;
  return { game: game.name, file, title: bare, content: compress(stringify(game.content)) };
}

/** Pages that are opened from disk may all share one storage, so the title helps to tell their saves apart. */
export function sourcesOf({ game, file, title }: EmbeddedGame): LaunchOptions["sources"] {
  return { [SOURCE_FLAGS[game]]: game === "dungeon" ? [file] : file, title };
}

/** A dungeon takes a kit, and a maze takes warnings. */
export function gameOfEmbedded({ game, content }: EmbeddedGame, options: LaunchOptions["options"] = {}): AnyGame {
  const { kit, warnings } = options;
  const made = parse(decompress([content])[0]!) as Partial<Setup>;
  const hasKit = typeof kit === "string" && Object.hasOwn(made.pack?.kits ?? {}, kit);
  return gameOf(game, { ...made, ...(hasKit && { kit }), ...(game === "maze" && { warnings }) });
}
