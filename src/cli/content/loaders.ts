// How wishes become games here, where they may name files.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { bundled, storyFiles } from "#bundled";
import { bundledGame } from "../../games/bundled-content.ts";
import type { AnyGame } from "../../games/catalogue.ts";
import { dungeonGame } from "../../games/dungeon/game.ts";
import { mazeGame } from "../../games/maze/game.ts";
import { storyGame } from "../../games/story/game.ts";
import type { GameName } from "../../kit/game.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import type { GameLoader } from "../../runs/open-session.ts";
import { contentOf, inSilence } from "../files.ts";
import { bundledUnlessFile, fileOrBundled } from "./bundled.ts";
import { type ContentFlags, loadSetup } from "./dungeon-content.ts";
import { type BoardFlags, loadBoard } from "./maze-content.ts";

const typedPaths = new Map<unknown, string>();

/** Wishes name a file by its whole path, so that they hold in any folder. Messages name it as it was typed. */
export function sourceAt(path: string): string {
  typedPaths.set(resolve(path), path);
  return resolve(path);
}

/** A file comes before bundled content of the same name. */
export function sourceNamed(typed: string | undefined, files: readonly { name: string }[]): string | undefined {
  return typed === undefined ? undefined : (bundledUnlessFile(typed, files)?.name ?? sourceAt(typed));
}

function asTyped(source: unknown): unknown {
  return Array.isArray(source) ? source.map(asTyped) : (typedPaths.get(source) ?? source);
}

type Make = (launch: LaunchOptions) => Promise<AnyGame>;

const dungeon: Make = async ({ sources, options }) =>
  dungeonGame(await loadSetup({ ...sources, ...options } as ContentFlags));

const maze: Make = async ({ sources, options }) => {
  const flags = options as BoardFlags;
  return mazeGame({ board: loadBoard(sources.board as string, flags)!, warnings: flags.warnings });
};

const story: Make = async ({ sources }) => {
  const path = sources.story as string;
  const { text } = fileOrBundled(path, storyFiles, "story");
  // The bundled games start sooner without the YAML reader.
  const { readStory } = await import("../../games/story/content/read-story.ts");
  // A story notes where each of its parts came from. With no name in those, it is the same story at any path.
  return storyGame(contentOf(path, readStory({ name: "", text })));
};

/** A pipe can be read only once, and may be the one that the commands come by. */
function canBeReadAgain(source: unknown): boolean {
  const stats = typeof source === "string" ? statSync(source, { throwIfNoEntry: false }) : undefined;
  return !stats || stats.isFile() || stats.isDirectory();
}

function loader(game: GameName, fromFiles: Make): GameLoader {
  const make: GameLoader["make"] = async (launch, seed) => {
    const sources = Object.fromEntries(Object.entries(launch.sources).map(([flag, source]) => [flag, asTyped(source)]));
    return bundledGame(bundled, game, launch, seed) ?? fromFiles({ ...launch, sources });
  };
  return {
    make,
    peek: (launch, seed) =>
      // The wishes come from a save, and may be anything. Whatever is wrong with them, the run has its own content.
      inSilence(async () =>
        Object.values(launch.sources).flat().every(canBeReadAgain) ? make(launch, seed) : undefined,
      ).catch(() => undefined),
  };
}

export const LOADERS: Readonly<Record<GameName, GameLoader>> = {
  dungeon: loader("dungeon", dungeon),
  maze: loader("maze", maze),
  story: { ...loader("story", story), usual: { story: bundled.stories[0]!.name } },
};
