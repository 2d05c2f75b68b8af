// How wishes become games in a page, which has only what it was built with.
import { bundled } from "#bundled";
import { bundledGame } from "../../games/bundled-content.ts";
import type { AnyGame } from "../../games/catalogue.ts";
import { listed, quoted } from "../../kit/english.ts";
import type { GameName } from "../../kit/game.ts";
import { type EmbeddedGame, gameOfEmbedded, sourcesOf } from "../../runs/embedded-game.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import type { GameLoader } from "../../runs/open-session.ts";
import { StorageFault } from "../../runs/storage/storage.ts";

const BUNDLED_NAMES: Readonly<Record<GameName, readonly string[]>> = {
  dungeon: Object.keys(bundled.pack.kits),
  maze: bundled.boards.map(({ name }) => name),
  story: bundled.stories.map(({ name }) => name),
};

export function loaderOf(game: GameName, embedded: EmbeddedGame | undefined): GameLoader {
  const offered = embedded?.game === game ? sourcesOf(embedded) : undefined;
  const peek = async (launch: LaunchOptions, seed: string): Promise<AnyGame | undefined> =>
    offered && launch.sources.title === offered.title
      ? gameOfEmbedded(embedded!, launch.options)
      : bundledGame(bundled, game, launch, seed);
  return {
    usual: offered ?? (game === "story" ? { story: BUNDLED_NAMES.story[0] } : {}),
    peek,
    async make(launch, seed) {
      const made = await peek(launch, seed);
      if (made) return made;
      const [wanted] = Object.values({ ...launch.sources, kit: launch.options.kit });
      throw new StorageFault(
        "the link",
        `this page has no ${quoted(String(wanted))}`,
        `use ${listed(BUNDLED_NAMES[game], "or")}`,
      );
    },
  };
}
