// What `#bundled` means in the page that has the workshop. The workshop needs each story's YAML and the story reader,
// so this page leaves out the compiled stories, which are twice the size, and reads a story when it is first played.
import { stringify } from "devalue";
import { boards, bundledPack, difficulties, storyFiles, storyTitles } from "../../../build/bundled.ts";
import type { BundledContent } from "../../games/bundled-content.ts";
import type * as StoryReader from "../../games/story/content/read-story.ts";

export { starters, storyFiles } from "../../../build/bundled.ts";

/** The bundler's own, which runs a module when it is called, so that the title screen does not wait for the reader. */
declare function require(name: string): typeof StoryReader;

/** The build has read the same text, and stops at any problem. */
function encodeStory(text: string): string {
  return stringify(require("../../games/story/content/read-story.ts").readStory({ name: "", text }).content);
}

export const bundled: BundledContent = {
  pack: bundledPack,
  difficulties,
  boards,
  stories: storyFiles.map(({ name, text }, index) => {
    let encoded: string | undefined;
    return {
      name,
      title: storyTitles[index]!,
      get encoded(): string {
        encoded ??= encodeStory(text);
        return encoded;
      },
    };
  }),
};
