import { expect, test } from "vitest";
import { CROWD } from "../../../tests/support/packs.ts";
import { refuse } from "../../kit/game.ts";
import { jsonReport } from "./sim-json.ts";
import { textReport } from "./sim-report.ts";
import { playerOf, type Result } from "./simulation.ts";
import { addResult, addTally, emptyTally, winInterval } from "./tally.ts";
import { emptyResults } from "./trial.ts";

/** A game that is lost at turn 3 by "step". "pace" takes time for ever, "look" takes none, and the rest is refused. */
function resultOf(command: string) {
  const game = {
    start: () => ({ state: { turn: 0, steps: 0 } }),
    play(state: { turn: number; steps: number }, line: string) {
      if (line === "step") state.steps++;
      if (line === "step" || line === "pace") state.turn++;
      return ["step", "pace", "look"].includes(line) ? { events: [] } : refuse("No.");
    },
    status: ({ steps }: { steps: number }) => (steps === 3 ? "lost" : "playing"),
    turn: ({ turn }: { turn: number }) => turn,
    view: ({ steps }: { steps: number }) => steps,
  };
  return playerOf({ game: () => game, bot: () => () => command, death: (level) => ({ cause: "stairs", level }) })("");
}

test("a lost game gives its cause and level", () => {
  expect(resultOf("step")).toEqual({ end: "lost", turns: 3, death: { cause: "stairs", level: 3 } });
});

test.each([
  ["pace", 50_000],
  ["look", 0],
  ["nonsense", 0],
])("a bot that only says %s is stuck", (command, turns) => {
  expect(resultOf(command)).toMatchObject({ end: "stuck", turns });
});

test("the interval is Wilson's", () => {
  expect(winInterval({ wins: 50, games: 100 })).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(winInterval({ wins: 0, games: 10 })).toEqual([0, expect.closeTo(0.2775, 4)]);
});

test("a report does not depend on the order in which games end", () => {
  const death = (cause: string, level: number): Result => ({ end: "lost", turns: 5, death: { cause, level } });
  const results: Result[] = [
    death("rat", 10),
    death("bat", 2),
    { end: "won", turns: 9 },
    { end: "stuck", turns: 1, seed: "s" },
  ];
  const [whole, merged] = [emptyTally(), emptyTally()];
  for (const result of results) addResult(whole, result);
  for (const result of results.toReversed()) {
    const part = emptyTally();
    addResult(part, result);
    addTally(merged, part);
  }
  const asked = { trial: { games: 4, seed: "1", bot: "careful" }, job: { game: "dungeon", content: { pack: CROWD } } };
  const text = (tally) => textReport({ ...emptyResults(), tally }, asked);
  expect(text(merged)).toBe(text(whole));
  expect(text(whole)).toMatch(/by cause\n {2}bat.*\n {2}rat.*by level\n {2}2 +1 +25.0% +█+\n {2}10 /s);
  expect(jsonReport({ ...emptyResults(), tally: merged }, asked)).toMatchObject({
    games: 4,
    wins: 1,
    stuck: 1,
    stuckSeeds: ["s"],
    turns: 20,
    deaths: { bat: 1, rat: 1 },
    depths: { 2: 1, 10: 1 },
  });
});
