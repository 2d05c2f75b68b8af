// A run as a link: #game=dungeon&seed=7&kit=miner. The same words may follow a `?`.
import { isBoardSize } from "../../games/maze/generate/plan.ts";
import { listed, quoted } from "../../kit/english.ts";
import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import type { Size } from "../../kit/grid.ts";
import type { GameSession } from "../../runs/game-session.ts";
import type { Request } from "../../runs/open-session.ts";
import { dailySeed, LONGEST_SEED, seedFrom } from "../../runs/seeds.ts";
import { StorageFault } from "../../runs/storage/storage.ts";

function badLink(what: string, mend: string): StorageFault {
  return new StorageFault("the link", what, mend);
}

function sizeIn(text: string): Size {
  const [width = 0, height = 0] = text.split("x").map(Number);
  if (isBoardSize({ width, height })) return { width, height };
  throw badLink(`a maze cannot be of size ${quoted(text)}`, "write it like size=12x8");
}

export function asksForGame(words: URLSearchParams): boolean {
  return ["game", "seed", "daily", "kit", "board", "story"].some((word) => words.has(word));
}

/** `only` is the game of a page that has just one. */
export function requestIn(words: URLSearchParams, only: GameName | undefined): Request {
  const word = (name: string): string | undefined => words.get(name) ?? undefined;
  const named = only ?? word("game") ?? (words.has("story") ? "story" : words.has("board") ? "maze" : "dungeon");
  const game = GAME_NAMES.find((name) => name === named.toLowerCase());
  if (!game) throw badLink(`there is no game ${quoted(named)}`, `use ${listed(GAME_NAMES, "or")}`);

  const typed = words.has("daily") ? dailySeed(new Date().toISOString()) : word("seed");
  const seed = typed === undefined || game === "story" ? undefined : seedFrom(typed);
  if (typed && typed.length > LONGEST_SEED)
    throw badLink("its seed is too long", `the limit is ${LONGEST_SEED} characters`);
  const size = word("size");
  const options = {
    dungeon: { kit: word("kit") },
    maze: { warnings: words.has("warnings") || undefined, size: size && sizeIn(size) },
    story: {},
  }[game];
  const sources = only ? {} : { dungeon: {}, maze: { board: word("board") }, story: { story: word("story") } }[game];
  return { game, seed, launch: { sources, options } };
}

/** The words that start the same game afresh for someone else. `isOnly` says that the page has no other game. */
export function wordsFor({ game, run, launch: { sources, options } }: GameSession, isOnly: boolean): string {
  const size = options.size as Size | undefined;
  const words = {
    ...(!isOnly && { game: game.name, board: sources.board, story: sources.story }),
    seed: game.name !== "story" && run.seed,
    kit: options.kit,
    size: size && `${size.width}x${size.height}`,
    warnings: options.warnings && "on",
  };
  const given = Object.entries(words).filter((word): word is [string, string] => typeof word[1] === "string");
  return String(new URLSearchParams(given));
}
