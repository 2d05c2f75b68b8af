import type { Command } from "commander";
import { bundled, storyFiles } from "#bundled";
import { STORY } from "../../games/story/definition.ts";
import { storyGame } from "../../games/story/game.ts";
import { listed } from "../../kit/english.ts";
import type { AnyGame } from "../../kit/game.ts";
import type { LaunchOptions } from "../../kit/game-definition.ts";
import { fileOrBundled } from "../content/bundled.ts";
import { sourceNamed } from "../content/sources.ts";
import { withStoryFolder } from "../content/story-files.ts";
import { contentOf, isFolder } from "../files.ts";
import { withExamples } from "../options.ts";
import { type PlayFlags, withPlayFlags } from "../play/flags.ts";
import type { CliGame, Play } from "./cli-game.ts";

function addCommand(program: Command, play: Play): void {
  const ids = STORY.bundledNames(bundled);
  const command = program
    .command("story")
    .description("play a text adventure")
    .argument("[story]", `a story file or folder, or a bundled one: ${listed(ids, "or")} (default: ${ids[0]})`);
  withExamples(
    withPlayFlags(command).action((name: string | undefined, flags: PlayFlags) =>
      play({ sources: { story: sourceNamed(name, ids) } }, flags),
    ),
    "undercroft story",
    "undercroft story low-water",
    "undercroft story my-story.yaml --transcript playthrough.txt",
    "printf 'look\\nhint\\n' | undercroft story --json",
  );
}

async function fromFiles({ sources }: LaunchOptions): Promise<AnyGame> {
  const path = sources.story as string;
  // The bundled games start sooner without the YAML reader.
  const { readStory, readStoryParts } = await import("../../games/story/content/read-story.ts");
  if (isFolder(path)) return storyGame(contentOf(path, withStoryFolder(path, readStoryParts)));
  const { text } = fileOrBundled(path, storyFiles, "story");
  // A story records the file that each part came from. An empty name makes it the same story at any path.
  return storyGame(contentOf(path, readStory({ name: "", text })));
}

export const STORY_CLI: CliGame = { addCommand, fromFiles };
