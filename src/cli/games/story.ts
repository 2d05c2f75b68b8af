import type { Command } from "commander";
import { bundled } from "#bundled";
import { listed } from "../../kit/english.ts";
import { sourceNamed } from "../content/loaders.ts";
import { withExamples } from "../options.ts";
import { type PlayFlags, play, withPlayFlags } from "../play/play.ts";

export function addStory(program: Command): void {
  const ids = bundled.stories.map(({ name }) => name);
  const command = program
    .command("story")
    .description("play a text adventure")
    .argument("[story]", `a story file, or a bundled one: ${listed(ids, "or")} (default: ${ids[0]})`);
  withExamples(
    withPlayFlags(command).action(playStory),
    "undercroft story",
    "undercroft story low-water",
    "undercroft story my-story.yaml --transcript playthrough.txt",
    "printf 'look\\nhint\\n' | undercroft story --json",
  );
}

function playStory(name: string | undefined, flags: PlayFlags): Promise<void> {
  return play("story", { sources: { story: sourceNamed(name, bundled.stories) } }, flags);
}
