import { type CheckOptions, declaredFormat, type FileKind, type Report } from "../../kit/file-kind.ts";
import { Problems, type Reading } from "../../kit/problems.ts";
import type { TextFile } from "../../kit/text-file.ts";
import { checkStory } from "./check.ts";
import type { Story } from "./content/model.ts";
import { readStory, readStoryParts } from "./content/read-story.ts";
import { storyGame } from "./game.ts";
import { longerLimits } from "./solve/budget.ts";

/** Whether the text has one of these keys, at the start of a line or inside braces as in JSON. */
function hasKey(text: string, keys: string): boolean {
  return new RegExp(`(?:^|[{,] ?|^[ \\t]{1,8}(?=["']))["']?(?:${keys})["']? ?:`, "im").test(text);
}

export const STORY_KIND: FileKind = {
  name: "story",
  recognises({ text }) {
    const format = declaredFormat(text);
    if (format !== undefined) return format === "story";
    if (/^(?:monsters|objects|hero|levels) ?:/m.test(text)) return false;
    // One file of a story's folder may hold nothing but these.
    if (/^(?:things|meters|timers|each_turn|messages|verbs|commands|directions) ?:/m.test(text)) return true;
    return hasKey(text, "rooms|endings|walkthrough") || (hasKey(text, "title") && hasKey(text, "start|things"));
  },
  isCertain: ({ text }) => declaredFormat(text) === "story",
  // The file is read again without its name, so that the author's paths stay out of saves and pages.
  check: (file, options) => reportOn(readStory(file), () => readStory({ name: "", text: file.text }), options),
};

/** Checks a story that is a folder of files. */
export function reportOnStory(files: readonly TextFile[], options: CheckOptions): Report {
  const reading = readStoryParts(files);
  return reportOn(reading, () => reading, options);
}

function reportOn(
  reading: Reading<Story>,
  forPlay: () => Reading<Story>,
  { progress, effort = 1 }: CheckOptions,
): Report {
  if (!reading.content) return { problems: reading.problems };
  const problems = new Problems();
  for (const problem of reading.problems) problems.add(problem);
  return {
    ...checkStory(reading.content, problems, progress, longerLimits(effort)),
    game: () => storyGame(forPlay().content!),
  };
}
