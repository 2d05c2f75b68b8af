import { expect, test } from "vitest";
import { bundledText, storyFrom } from "../../../../tests/support/story-play.ts";
import { randomStory } from "../../../../tests/support/story-random.ts";
import { pick, randomStream } from "../../../kit/random.ts";
import { storyGame } from "../game.ts";
import { loadStory, Scope } from "../parser/scope.ts";
import { commandFor } from "./options.ts";

const STORIES = Number(process.env.STORIES ?? 25);

test("whatever move the rules allow, its command makes just that move in play", () => {
  const stories = Array.from({ length: STORIES }, (_, seed) => randomStory(seed));
  for (const [index, story] of [storyFrom(bundledText("story/cloak")), ...stories].entries()) {
    const [game, loaded, random] = [storyGame(story), loadStory(story), randomStream(`${index}`, "moves")];
    const { state } = game.start(`${index}`);
    for (let step = 0; step < 25; step++) {
      const { world } = state.now;
      const move = pick(random, loaded.rules.moves(world));
      if (!move) break;
      const command = commandFor(new Scope(loaded, world), move);
      game.play(state, command);
      // Text that cycles moves on only in play.
      const expected = { ...loaded.rules.apply(world, move), shown: state.now.world.shown };
      expect(state.now.world, `story ${index}: ${command}`).toEqual(expected);
    }
  }
});
