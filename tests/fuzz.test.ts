import { expect, test } from "vitest";
import { fuzz } from "../fuzz/campaign.ts";
import { playAtRandom } from "../fuzz/random-play.ts";
import { GAME_NAMES, refuse } from "../src/kit/game.ts";
import { say } from "../src/kit/message.ts";

import { SEED } from "./support/seed.ts";

test.each(GAME_NAMES)("random commands break no invariant of the %s", (name) => {
  const { faults, commands, accepted } = fuzz(name, SEED, 1200);
  expect(faults).toEqual([]);
  expect(accepted).toBeGreaterThan(commands / 3);
  expect(accepted).toBeLessThan(commands);
});

/** A game of counting, in which only "add" is allowed. */
function counting(flaw = {}) {
  const game = {
    start: () => ({ state: { count: 0 }, events: [] }),
    play: (state, command) => (command === "add" ? { events: [++state.count] } : refuse("No.")),
    status: () => "playing",
    view: (state) => state,
    narrate: () => [],
    describeSituation: () => [],
    commands: () => ["add"],
    toJson: (view) => view,
    summarise: () => ({ words: "" }),
    ...flaw,
  };
  return () =>
    playAtRandom(
      () => ({ game, guess: () => "other" }),
      "seed",
      100,
      () => {},
    );
}

test("the fuzzer passes a sound game, and finds each kind of flaw", () => {
  let outside = 0;
  expect(counting()()).toBeGreaterThan(0);
  expect(counting({ commands: () => ["other"] })).toThrow("on offer");
  expect(counting({ commands: () => [], play: (state) => refuse(`No ${++state.count}.`) })).toThrow("now different");
  expect(counting({ play: () => ({ events: [outside++] }) })).toThrow("answered it differently");
  expect(counting({ narrate: (_, view) => [say(`You have ${view.gold}.`)] })).toThrow("leaked");
  expect(counting({ toJson: () => ({ share: 0 / 0 }) })).toThrow("is NaN");
});
