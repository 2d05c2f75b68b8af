import { expect, test } from "vitest";
import { between, randomStream } from "../../kit/random.ts";
import { compare } from "./comparison.ts";

/** Made-up trials, in which each seed is gained or lost with these chances, in percent. */
function trials(games: number, gain: number, loss: number, count = 1000) {
  const random = randomStream(`${games} ${gain} ${loss}`, "trials");
  return Array.from({ length: count }, () => {
    const pairs = { games, gained: 0, lost: 0 };
    for (let game = 0; game < games; game++) {
      const draw = between(random, 0, 99);
      if (draw < gain) pairs.gained++;
      else if (draw < gain + loss) pairs.lost++;
    }
    return compare(pairs);
  });
}

const shareOf = (all, test) => all.filter(test).length / all.length;

test.each([
  [20, 0, 5],
  [40, 1, 4],
  [40, 25, 25],
  [200, 0, 1],
  [200, 10, 30],
  [60, 90, 2],
])("in %i games that gain %i in 100 and lose %i, the interval holds the truth 19 times in 20", (games, gain, loss) => {
  const truth = (gain - loss) / 100;
  expect(shareOf(trials(games, gain, loss), ({ low, high }) => low <= truth && truth <= high)).toBeGreaterThan(0.93);
});

test("the interval is no wider than it needs to be", () => {
  expect(shareOf(trials(200, 20, 20), ({ verdict }) => verdict === "too close to call")).toBeLessThan(0.97);
});

test("as many games as it asks for do tell, about four times in five", () => {
  const { verdict, needed } = compare({ games: 100, gained: 8, lost: 15 });
  expect([verdict, needed.size]).toEqual(["too close to call", 0.07]);
  expect(shareOf(trials(needed.games, 8, 15, 400), (each) => each.verdict === "harder")).toBeCloseTo(0.8, 0.8);
});

test("the verdict follows the seeds that changed", () => {
  expect(compare({ games: 40, gained: 0, lost: 8 })).toMatchObject({ difference: -0.2, verdict: "harder" });
  expect(compare({ games: 40, gained: 40, lost: 0 })).toMatchObject({ difference: 1, high: 1, verdict: "easier" });
  expect(compare({ games: 40, gained: 0, lost: 0 })).toMatchObject({ difference: 0, verdict: "too close to call" });
});
