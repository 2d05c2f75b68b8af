// How wishes become games in a page, which has only what it was built with.
import { stock } from "#bundled";
import type { AnyGame } from "../../games/catalogue.ts";
import { listed, quoted } from "../../kit/english.ts";
import type { GameName } from "../../kit/game.ts";
import type { Wishes } from "../../runs/about.ts";
import { type Offer, offeredGame, sourcesOf } from "../../runs/offer.ts";
import type { Supplier } from "../../runs/seating.ts";
import { stockGame } from "../../runs/stock.ts";
import { StorageFault } from "../../runs/storage/storage.ts";

const IN_STOCK: Readonly<Record<GameName, readonly string[]>> = {
  dungeon: Object.keys(stock.pack.kits),
  maze: stock.boards.map(({ name }) => name),
  story: stock.stories.map(({ name }) => name),
};

export function supplierOf(game: GameName, offer: Offer | undefined): Supplier {
  const offered = offer?.game === game ? sourcesOf(offer) : undefined;
  const peek = async (wishes: Wishes, seed: string): Promise<AnyGame | undefined> =>
    offered && wishes.sources.title === offered.title
      ? offeredGame(offer!, wishes.options)
      : stockGame(stock, game, wishes, seed);
  return {
    usual: offered ?? (game === "story" ? { story: IN_STOCK.story[0] } : {}),
    peek,
    async make(wishes, seed) {
      const made = await peek(wishes, seed);
      if (made) return made;
      const [wanted] = Object.values({ ...wishes.sources, kit: wishes.options.kit });
      throw new StorageFault(
        "the link",
        `this page has no ${quoted(String(wanted))}`,
        `use ${listed(IN_STOCK[game], "or")}`,
      );
    },
  };
}
