// The package's entry. `api.ts` says what each of these does.
import { bundled } from "#bundled";
import type { AnyGame } from "../games/catalogue.ts";
import { readPack } from "../games/dungeon/content/read-pack.ts";
import { dungeonGame } from "../games/dungeon/game.ts";
import { readBoard } from "../games/maze/file/read-board.ts";
import { mazeGame } from "../games/maze/game.ts";
import { isBoardSize, SIDE_RANGE } from "../games/maze/generate/plan.ts";
import { readStory } from "../games/story/content/read-story.ts";
import { storyGame } from "../games/story/game.ts";
import { listed, quoted } from "../kit/english.ts";
import { GAME_NAMES, type GameName } from "../kit/game.ts";
import { messageText } from "../kit/message.ts";
import { formatProblem, hasErrors, type Reading } from "../kit/problems.ts";
import { cleanText, MOST_FILE_BYTES } from "../kit/text-file.ts";
import { bundledGame } from "../runs/bundled-content.ts";
import type { LaunchOptions } from "../runs/metadata.ts";
import { RecordedRun } from "../runs/recorded-run.ts";
import { Run } from "../runs/run.ts";
import { readSave } from "../runs/saves/save-file.ts";
import { LONGEST_SEED, seedFrom, seedOfChance } from "../runs/seeds.ts";
import type * as api from "./api.ts";
import { Handle, RECORDER_DEPS } from "./handle.ts";

type Options = api.DungeonOptions & api.MazeOptions & api.StoryOptions;

function contentOf<Content>(name: string, text: string, read: (text: string) => Reading<Content>): Content {
  if (text.length > MOST_FILE_BYTES) throw new Error(`${name}: it is over the limit of ${MOST_FILE_BYTES >> 20} MB`);
  const { content, problems } = read(cleanText(text));
  if (content !== undefined && !hasErrors(problems)) return content;
  throw new Error(problems.map((problem) => formatProblem(problem.file || name, problem)).join("\n"));
}

function unknown(noun: string, given: string, known: readonly string[]): Error {
  return new Error(`there is no ${noun} ${quoted(given)}; use ${listed(known, "or")}`);
}

/** What is given as a file's text has no name to look for later. */
function source(given: string, noun: string, names: readonly string[]): string {
  if (given.includes("\n")) return "text";
  if (names.includes(given)) return given;
  throw unknown(`bundled ${noun}`, given, [...names, "a file's text"]);
}

function dungeon({ packs = [], kit }: Options): [LaunchOptions, AnyGame] {
  const path = packs.find((text) => !text.includes(":") || /^[^\n]*\.ya?ml$/i.test(text));
  if (path !== undefined)
    throw new Error(`${quoted(path)} is not the text of a pack; read its file, and pass what it holds`);
  const pack = packs.reduce(
    (base, each, index) => contentOf(`packs[${index}]`, each, (text) => readPack([{ name: "", text }], base)),
    bundled.pack,
  );
  if (kit !== undefined && !Object.hasOwn(pack.kits, kit)) throw unknown("kit", kit, Object.keys(pack.kits));
  return [{ sources: packs.length > 0 ? { pack: ["text"] } : {}, options: { kit } }, dungeonGame({ pack, kit })];
}

function maze({ board, size, warnings }: Options, seed: string): [LaunchOptions, AnyGame] {
  if (size && board !== undefined) throw new Error("a size is only for a generated board; leave out one of the two");
  if (size && !isBoardSize(size)) throw new Error(`each side must be from ${SIDE_RANGE.least} to ${SIDE_RANGE.most}`);
  const names = bundled.boards.map(({ name }) => name);
  const sources = board === undefined ? {} : { board: source(board, "board", names) };
  const launch = { sources, options: { size, warnings } };
  const game = bundledGame(bundled, "maze", launch, seed);
  return [launch, game ?? mazeGame({ board: contentOf("board", board!, readBoard), warnings })];
}

function story({ story: given = bundled.stories[0]!.name }: Options, seed: string): [LaunchOptions, AnyGame] {
  const names = bundled.stories.map(({ name }) => name);
  const launch = { sources: { story: source(given, "story", names) }, options: {} };
  const game = bundledGame(bundled, "story", launch, seed);
  return [launch, game ?? storyGame(contentOf("story", given, (text) => readStory({ name: "", text })))];
}

export const start = ((name: GameName, options: Options = {}): Handle => {
  if (!GAME_NAMES.includes(name)) throw unknown("game", String(name), GAME_NAMES);
  const seed = seedFrom(String(options.seed ?? seedOfChance(Math.random())));
  if (seed === undefined) throw new Error(`a seed may have at most ${LONGEST_SEED} characters`);
  const [launch, game] = { dungeon, maze, story }[name](options, seed);
  const run = new Run(game, seed);
  const reopen = (): RecordedRun => RecordedRun.begin(game, seed, launch, RECORDER_DEPS);
  return new Handle(run, run.opening.messages.map(messageText), { reopen, sent: undefined });
}) as unknown as typeof api.start;

export const load = ((text: string): Handle => {
  if (typeof text !== "string") throw new TypeError('a save is a string; read its file with the encoding "utf8"');
  const { save, damage } = readSave(text, "the save");
  if (damage) throw damage;
  const reopen = (): RecordedRun => RecordedRun.resume(save, "the save", RECORDER_DEPS);
  const { run, recent } = reopen();
  return new Handle(run, recent.at(-1)?.messages.map(messageText) ?? [], { reopen, sent: undefined });
}) as unknown as typeof api.load;
