import { existsSync } from "node:fs";
import type { Command } from "commander";
import { bundledTexts } from "#bundled";
import { listed } from "../kit/english.ts";
import { didYouMean } from "../kit/suggest.ts";
import type { TextFile } from "../kit/text-file.ts";
import { Run } from "../runs/run.ts";
import type { TitleEntry } from "../ui/title-screen.ts";
import { FileFailure } from "./failure.ts";
import { contentOf, isFolder, readText } from "./files.ts";
import { withExamples } from "./options.ts";
import { chosenSeed, type PlayFlags, play, withPlayFlags } from "./play.ts";

/** Each is content/story/ID.yaml. The first is played if none is named. */
const BUNDLED = [
  { id: "deep-shift", key: "s", name: "Deep Shift", about: "a short story that teaches the game" },
  { id: "low-water", key: "t", name: "Low Water", about: "a text adventure for an evening" },
] as const;

export function addStory(program: Command): void {
  const command = program
    .command("story")
    .description("play a text adventure")
    .argument(
      "[story]",
      `a story file, or a bundled one: ${listed(
        BUNDLED.map(({ id }) => id),
        "or",
      )}`,
      BUNDLED[0].id,
    );
  withExamples(
    withPlayFlags(command).action(playStory),
    "undercroft story",
    "undercroft story low-water",
    "undercroft story my-story.yaml --transcript playthrough.txt",
    "printf 'look\\nhint\\n' | undercroft story --json",
  );
}

/** `later` takes what to do once the title screen has closed. */
export function storyTitleEntries(later: (play: () => Promise<void>) => void): TitleEntry[] {
  return BUNDLED.map(({ id, ...entry }) => ({
    ...entry,
    choose(stage) {
      later(() => playFile(bundledFile(id), {}));
      stage.finish();
    },
  }));
}

function playStory(name: string, flags: PlayFlags): Promise<void> {
  return playFile(storyFile(name), flags);
}

async function playFile(file: TextFile, flags: PlayFlags): Promise<void> {
  // The other games start sooner without the YAML reader and the solver.
  const { readStory } = await import("../games/story/content/read-story.ts");
  const { storyGame } = await import("../games/story/game.ts");
  await play(new Run(storyGame(contentOf(file.name, readStory(file))), chosenSeed(flags)), flags);
}

/** A file comes before a bundled story of the same name. */
function storyFile(name: string): TextFile {
  const ids = BUNDLED.map(({ id }): string => id);
  if (ids.includes(name) && (!existsSync(name) || isFolder(name))) return bundledFile(name);
  if (existsSync(name) || /[./\\]/.test(name)) return readText(name);
  const mend = didYouMean(name, ids, `give a path, or ${listed(ids, "or")}`);
  throw new FileFailure(name, "there is no such file or bundled story", mend);
}

function bundledFile(id: string): TextFile {
  return { name: id, text: bundledTexts[`story/${id}.yaml`]! };
}
