// Makes a game from launch options in a page, which has only the content that it was built with.

import { bundled } from "#bundled";
import { bundledGame } from "../../games/bundled-content.ts";
import type { AnyGame } from "../../games/catalogue.ts";
import { GAMES } from "../../games/catalogue.ts";
import { listed, quoted } from "../../kit/english.ts";
import type { GameName } from "../../kit/game.ts";
import { type EmbeddedGame, gameOfEmbedded, sourcesOf } from "../../runs/embedded-game.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import type { GameLoader } from "../../runs/open-session.ts";
import { badLink } from "../../ui/bad-link.ts";

export function loaderOf(game: GameName, embedded: EmbeddedGame | undefined): GameLoader {
  const embeddedSources = embedded?.game === game ? sourcesOf(embedded) : undefined;
  const peek = async (launch: LaunchOptions, seed: string): Promise<AnyGame | undefined> =>
    embeddedSources && launch.sources.title === embeddedSources.title
      ? gameOfEmbedded(embedded!, launch.options)
      : bundledGame(bundled, game, launch, seed);
  return {
    usual: embeddedSources ?? GAMES[game].defaultSources(bundled),
    peek,
    async make(launch, seed) {
      const made = await peek(launch, seed);
      if (made) return made;
      // The name that is not bundled is a source, such as a board, or failing that an option, such as a kit.
      const [wanted] = Object.values({ ...launch.sources, ...launch.options });
      throw badLink(
        `this page has no ${quoted(String(wanted))}`,
        `use ${listed(GAMES[game].bundledNames(bundled), "or")}`,
      );
    },
  };
}
