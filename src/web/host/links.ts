// A run as a link: #game=dungeon&seed=7&kit=miner. The same parameters may follow a `?`.
import { GAMES } from "../../games/catalogue.ts";
import { listed, quoted } from "../../kit/english.ts";
import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import { isSameContent } from "../../runs/fingerprint.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { launchOf, type Request } from "../../runs/open-session.ts";
import { dailySeed, LONGEST_SEED, seedFrom } from "../../runs/seeds.ts";
import { badLink } from "../../ui/bad-link.ts";
import { DEFAULT_GAME, GAME_UIS } from "../../ui/catalogue.ts";
import type { PageLoader } from "./loaders.ts";

/** The parameter that picks a game's bundled content, such as `board`. A link cannot name a list of files. */
function sourceParameter(game: GameName): string | undefined {
  const { takesManySources, sourceFlag } = GAMES[game];
  return takesManySources ? undefined : sourceFlag;
}

/** The game that a link means without naming it, as `#board=first-steps` means the maze. */
function impliedGame(parameters: URLSearchParams): GameName | undefined {
  return GAME_NAMES.findLast((game) => {
    const name = sourceParameter(game);
    return name !== undefined && parameters.has(name);
  });
}

function optionNames(game: GameName): string[] {
  return Object.keys(GAME_UIS[game].linkOptions?.write({}) ?? {});
}

/** Every parameter that this page reads. `only` is the game of a page that was exported for just one. */
export function parameterNames(only: GameName | undefined): string[] {
  if (only) return [...(GAMES[only].usesSeed ? ["seed", "daily"] : ["seed"]), ...optionNames(only)];
  return [
    "game",
    "seed",
    "daily",
    ...GAME_NAMES.flatMap((game) => [sourceParameter(game) ?? [], optionNames(game)].flat()),
  ];
}

export function asksForGame(parameters: URLSearchParams): boolean {
  const names = ["game", "seed", "daily", ...optionNames(DEFAULT_GAME)];
  return names.some((name) => parameters.has(name)) || impliedGame(parameters) !== undefined;
}

/** `only` is the game of a page that was exported for just one. */
export function requestInLink(parameters: URLSearchParams, only: GameName | undefined): Request {
  const parameter = (name: string): string | undefined => parameters.get(name) ?? undefined;
  const named = only ?? parameter("game") ?? impliedGame(parameters) ?? DEFAULT_GAME;
  const game = GAME_NAMES.find((name) => name === named.toLowerCase());
  if (!game) throw badLink(`there is no game ${quoted(named)}`, `use ${listed(GAME_NAMES, "or")}`);

  const typed = parameters.has("daily") ? dailySeed(new Date().toISOString()) : parameter("seed");
  if (typed && typed.length > LONGEST_SEED) {
    throw badLink("its seed is too long", `the limit is ${LONGEST_SEED} characters`);
  }
  // Some content leaves things to chance although most of its game's does not, so a seed that is given always counts.
  const seed = typed !== undefined && (GAMES[game].usesSeed || !parameters.has("daily")) ? seedFrom(typed) : undefined;

  const source = only ? undefined : sourceParameter(game);
  const sources = source ? { [source]: parameter(source) } : {};
  return { game, seed, launch: { sources, options: GAME_UIS[game].linkOptions?.read(parameter) ?? {} } };
}

function parametersOf({ game, run, launch }: GameSession, isOnly: boolean): string {
  const source = sourceParameter(game.name);
  const values = {
    ...(!isOnly && { game: game.name, ...(source && { [source]: launch.sources[source] }) }),
    seed: (GAMES[game.name].usesSeed || game.hasChance) && run.seed,
    ...GAME_UIS[game.name].linkOptions?.write(launch.options),
  };
  const given = Object.entries(values).filter((entry): entry is [string, string] => typeof entry[1] === "string");
  return String(new URLSearchParams(given));
}

/**
 * The parameters that start the same game afresh for someone else. There are none for a run whose content this page
 * cannot make, such as one that was begun with a mod in a terminal.
 */
export function linkParameters(
  session: GameSession,
  only: GameName | undefined,
  loader: PageLoader,
): string | undefined {
  const { name, content } = session.game;
  if (only && only !== name) return undefined;
  const parameters = parametersOf(session, only !== undefined);
  const request = requestInLink(new URLSearchParams(parameters), only);
  const linked = loader.find(launchOf(request, loader), session.run.seed);
  return linked && isSameContent(content, linked.content) ? parameters : undefined;
}
