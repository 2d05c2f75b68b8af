import type { Command } from "commander";
import { listed } from "../kit/english.ts";
import type { TextFile } from "../kit/text-file.ts";
import { Run } from "../runs/run.ts";
import type { TitleEntry } from "../ui/title-screen.ts";
import { bundledFiles, fileOrBundled } from "./bundled.ts";
import { contentOf } from "./files.ts";
import { withExamples } from "./options.ts";
import { chosenSeed, type PlayFlags, play, withPlayFlags } from "./play.ts";

/** Each is content/story/ID.yaml. The first is played if none is named. */
const BUNDLED = [
  { id: "deep-shift", key: "s", name: "A story: Deep Shift", about: "a short text adventure that teaches" },
  { id: "low-water", key: "t", name: "A story: Low Water", about: "a text adventure for an evening" },
] as const;

export function addStory(program: Command): void {
  const ids = BUNDLED.map(({ id }) => id);
  const command = program
    .command("story")
    .description("play a text adventure")
    .argument("[story]", `a story file, or a bundled one: ${listed(ids, "or")}`, ids[0]);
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
      later(() => playFile(bundledFiles("story").find(({ name }) => name === id)!, {}));
      stage.finish();
    },
  }));
}

function playStory(name: string, flags: PlayFlags): Promise<void> {
  return playFile(fileOrBundled(name, bundledFiles("story"), "story"), flags);
}

async function playFile(file: TextFile, flags: PlayFlags): Promise<void> {
  // The other games start sooner without the YAML reader and the solver.
  const { readStory } = await import("../games/story/content/read-story.ts");
  const { storyGame } = await import("../games/story/game.ts");
  await play(new Run(storyGame(contentOf(file.name, readStory(file))), chosenSeed(flags)), flags);
}
