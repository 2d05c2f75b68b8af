// Fuzzes the story game, on the bundled stories and small random ones.
import { ok } from "node:assert/strict";
import { bundled } from "#bundled";
import { bundledStory } from "../src/games/story/definition.ts";
import { storyGame } from "../src/games/story/game.ts";
import { COMMAND_NAMES } from "../src/games/story/parser/verbs.ts";
import { BUILT_IN_WORDS } from "../src/games/story/parser/vocabulary.ts";
import type { StoryEvent, StoryState } from "../src/games/story/play/state.ts";
import type { StoryView } from "../src/games/story/view.ts";
import { between, chance, pick } from "../src/kit/random.ts";
import { randomStory } from "../tests/support/story-random.ts";
import type { TargetFactory } from "./random-play.ts";

const WORDS = [...BUILT_IN_WORDS];
const JOINERS = [", ", ". ", " and ", " then ", " with ", " to "];

export const storyTarget: TargetFactory<StoryState, StoryEvent, StoryView> = (random) => {
  const story = chance(random, 50)
    ? bundledStory(bundled, pick(random, bundled.stories)!.name)!
    : randomStory(between(random, 0, 1e9));
  const game = storyGame(story);
  const names = [...story.things.values(), ...story.rooms.values()].map(({ name }) => name);
  const phrases = [...story.allActions.values()].flatMap((action) => action.phrases);

  function guess(state: StoryState): string {
    const { examinables } = game.view(state);
    const noun = (): string => pick(random, chance(random, 60) ? [...examinables, "it", "all", "him"] : names)!;
    // Most guesses are moves, or a game would seldom leave its first room.
    if (chance(random, 60)) return `${between(random, 1, between(random, 1, 12))}`;
    const forms = [
      () => `${pick(random, WORDS)}`,
      () => `${pick(random, WORDS)} ${noun()}`,
      () => `${pick(random, ["take", "drop", "x", "go to", "use"])} ${noun()}`,
      () => pick(random, [...phrases, "yes", "no"])!,
      () => `${pick(random, COMMAND_NAMES)}`,
      () => `${guess(state)}${pick(random, JOINERS)}${chance(random, 50) ? noun() : guess(state)}`,
    ];
    return pick(random, forms)!();
  }

  return {
    game,
    guess,
    check(state, events) {
      ok(game.narrate(events, game.view(state)).length > 0, "it was accepted without a word");
      for (const { id, min, max } of story.meters.values()) {
        const value = state.now.world.meters[id]!;
        ok(value >= min && value <= max, `the meter "${id}" is out of its range, at ${value}`);
      }
    },
  };
};
