// Makes a game from launch options in a page, which has only the content that it was built with.

import { bundled } from "#bundled";
import { bundledGame } from "../../games/bundled-content.ts";
import type { AnyGame } from "../../games/catalogue.ts";
import { GAMES } from "../../games/catalogue.ts";
import { listed, quoted } from "../../kit/english.ts";
import type { GameName } from "../../kit/game.ts";
import { type EmbeddedGame, gameOfEmbedded } from "../../runs/embedded-game.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import type { GameLoader } from "../../runs/open-session.ts";
import { badLink } from "../../ui/bad-link.ts";

/** An exported page's game or the workshop's, with the sources that its runs have. */
export interface OwnGame {
  readonly embedded: EmbeddedGame;
  readonly sources: LaunchOptions["sources"];
}

export interface PageLoader extends GameLoader {
  /** Like `peek`, but without waiting. */
  find(launch: LaunchOptions, seed: string): AnyGame | undefined;
}

/** Whether a run is of this game, though perhaps from another export of it. */
export function isOwnRun({ embedded, sources }: OwnGame, game: GameName, launch: LaunchOptions): boolean {
  return game === embedded.game && [embedded.title, sources.title].includes(launch.sources.title);
}

export function loaderOf(game: GameName, own: OwnGame | undefined): PageLoader {
  const find = (launch: LaunchOptions, seed: string): AnyGame | undefined =>
    own && isOwnRun(own, game, launch)
      ? gameOfEmbedded(own.embedded, launch.options)
      : bundledGame(bundled, game, launch, seed);
  return {
    usual: own?.embedded.game === game ? own.sources : GAMES[game].defaultSources(bundled),
    find,
    peek: async (launch, seed) => find(launch, seed),
    async make(launch, seed) {
      const made = find(launch, seed);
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
