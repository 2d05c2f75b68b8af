import { declaredFormat, type FileKind } from "../../kit/file-kind.ts";
import { Problems } from "../../kit/problems.ts";
import { checkStory } from "./check.ts";
import { readStory } from "./content/read-story.ts";
import { type StoryGame, storyGame } from "./game.ts";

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
    return hasKey(text, "rooms|endings|walkthrough") || (hasKey(text, "title") && hasKey(text, "start|things"));
  },
  isCertain: ({ text }) => declaredFormat(text) === "story",
  check(file, { progress }) {
    const reading = readStory(file);
    if (!reading.content) return { problems: reading.problems };
    const problems = new Problems();
    for (const problem of reading.problems) problems.add(problem);
    // The file is read again without its name, so that the author's paths stay out of saves and pages.
    const game = (): StoryGame => storyGame(readStory({ name: "", text: file.text }).content!);
    return { ...checkStory(reading.content, problems, progress), game };
  },
};
