import { parse } from "devalue";
import * as v from "valibot";
import type { GameDefinition } from "../../kit/game-definition.ts";
import type { Story } from "./content/model.ts";
import { withoutHints } from "./content/without-hints.ts";
import { storyGame } from "./game.ts";
import { STORY_SAVE_FORMAT } from "./save/format.ts";

interface BundledStory {
  readonly name: string;
  readonly title: string;
  /** The story as it was read, in devalue's form, so that playing it needs no YAML reader. */
  readonly encoded: string;
}

export interface BundledStories {
  /** The first is played if none is named. */
  readonly stories: readonly BundledStory[];
}

export function bundledStory({ stories }: BundledStories, name: unknown): Story | undefined {
  const story = stories.find((each) => each.name === name);
  return story && (parse(story.encoded) as Story);
}

export const STORY: GameDefinition<Story, BundledStories> = {
  name: "story",
  title: "Stories",
  sourceFlag: "story",
  takesManySources: false,
  usesSeed: false,
  saveFormat: STORY_SAVE_FORMAT,
  launchSchema: v.object({ story: v.optional(v.string()) }),
  fromContent: storyGame,
  fromBundled(bundled, { sources }) {
    const story = bundledStory(bundled, sources.story);
    return story && storyGame(story);
  },
  withOptions: (story) => story,
  withoutHints,
  titleOf: ({ title }) => title,
  bundledNames: ({ stories }) => stories.map(({ name }) => name),
  defaultSources: ({ stories }) => ({ story: stories[0]!.name }),
};
