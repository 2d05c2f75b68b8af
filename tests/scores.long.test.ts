import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonLines } from "./support/command.ts";
import { player, recordedRun } from "./support/saves.ts";

test("a dungeon win leaves a score, a replay and an account", () => {
  const { seed, commands } = recordedRun("dungeon");
  const { play, run } = player();
  const { last } = play(["dungeon", "--seed", seed, "--slot", "a"], commands);
  const [score] = jsonLines(run(["scores", "--json"]).stdout);
  expect(score).toMatchObject({ game: "dungeon", status: "won", seed, turn: last.turn });
  expect(readFileSync(score.replay).length).toBeLessThan(1_000_000);

  const [name] = /\S+\.replay/.exec(run(["scores"]).stdout);
  expect(jsonLines(run(["replay", name, "--json"]).stdout)).toEqual([last]);

  const account = readFileSync(score.account, "utf8");
  const { map, equipment, pack } = last.view;
  const things = [...equipment, ...pack].map((item) => item.name);
  for (const part of [`Seed: ${seed}`, ...map.map((row) => row.trimEnd()), ...things, ...last.messages]) {
    expect(account).toContain(part);
  }
  expect(account).toMatch(
    /^Undercroft, as \w+\nWon: killed the (Underminer|Tallow King|Precentor) on level 10.*\nKills\n.* 1 {2}(?:the )?\1\n/s,
  );
});
