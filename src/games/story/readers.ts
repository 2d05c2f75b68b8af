import type { GameReaders } from "../../kit/game-definition.ts";
import { readOption, sourceOfOption } from "../../kit/library-options.ts";
import { readStory } from "./content/read-story.ts";
import { type BundledStories, STORY } from "./definition.ts";
import { storyGame } from "./game.ts";
import { STORY_KIND } from "./kind.ts";

export const STORY_READERS: GameReaders<BundledStories, { story?: string }> = {
  fileKinds: () => [STORY_KIND],
  optionTypes: { story: "text" },
  fromLibraryOptions(bundled, { story = bundled.stories[0]!.name }, seed) {
    const launch = { sources: { story: sourceOfOption(story, "story", STORY.bundledNames(bundled)) }, options: {} };
    const game = STORY.fromBundled(bundled, launch, seed);
    return { launch, game: game ?? storyGame(readOption("story", story, (text) => readStory({ name: "", text }))) };
  },
};
