// One game that is not bundled, as plain data: what an exported page opens on, and what the workshop tries out.
// The program that embeds a game always travels with it, so the content is never of an older save version.
import { parse, stringify } from "devalue";
import { type AnyGame, GAMES } from "../games/catalogue.ts";
import { type Compressed, compress, decompress } from "../kit/compression.ts";
import type { GameName } from "../kit/game.ts";
import type { LaunchOptions } from "./metadata.ts";

export interface EmbeddedGame {
  readonly game: GameName;
  /** The name of its file, without the folder. */
  readonly file: string;
  readonly title: string;
  /** A digest of its file's path, which tells it from another file of that name. The workshop knows no paths. */
  readonly origin?: string | undefined;
  /** In devalue's form, and compressed, as in a replay. */
  readonly content: Compressed;
}

export function embedGame({ name, content }: AnyGame, file: string): EmbeddedGame {
  return { game: name, file, title: GAMES[name].titleOf(content), content: compress(stringify(content)) };
}

/** The sources of its runs, unless another export of the same name and title has those already. */
export function sourcesOf({ game, file, title }: EmbeddedGame): LaunchOptions["sources"] {
  const { sourceFlag, takesManySources } = GAMES[game];
  return { [sourceFlag]: takesManySources ? [file] : file, title };
}

export function gameOfEmbedded({ game, content }: EmbeddedGame, options: LaunchOptions["options"] = {}): AnyGame {
  const definition = GAMES[game];
  return definition.fromContent(definition.withOptions(parse(decompress(content)), options));
}
