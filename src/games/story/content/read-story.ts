import { quoted } from "../../../kit/english.ts";
import { Problems, type Reading } from "../../../kit/problems.ts";
import type { TextFile } from "../../../kit/text-file.ts";
import { readDocument, type YamlDocument } from "../../../kit/yaml-document.ts";
import type { YamlFile } from "../../../kit/yaml-file.ts";
import { buildStory } from "./build-story.ts";
import { endlessChains } from "./endless-chains.ts";
import type { Story } from "./model.ts";
import { type StoryData, storyFileSchema } from "./schema.ts";
import { readParts } from "./story-parts.ts";

/** Reads a story file. Play and `check` both use it, so they cannot disagree. */
export function readStory(file: TextFile): Reading<Story> {
  const problems = new Problems();
  return storyIn(readDocument(storyFileSchema, file, problems), problems);
}

/** Reads a story from the files of a folder, each of which may hold any of its fields. */
export function readStoryParts(files: readonly TextFile[]): Reading<Story> {
  const problems = new Problems();
  return storyIn(readParts(files, problems), problems);
}

function storyIn(yaml: YamlDocument<StoryData> | undefined, problems: Problems): Reading<Story> {
  if (!yaml) return { problems: problems.list() };
  const story = buildStory(yaml.data, yaml, problems);
  reportEndlessChains(story, yaml, problems);
  return { content: problems.errorCount === 0 ? story : undefined, problems: problems.list() };
}

function reportEndlessChains(story: Story, yaml: YamlFile, problems: Problems): void {
  for (const rooms of endlessChains(story)) {
    const cycle = rooms.map(quoted);
    problems.error(
      yaml.placeOf(["rooms", rooms[0]!, "again", "go"]),
      `a chain of "go" effects never ends: ${cycle.slice(0, 6).join(" to ")}${cycle.length > 6 ? " and on round" : ""}`,
      'remove one "go", or move it to "first"',
    );
  }
}
