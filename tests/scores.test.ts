import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonLines } from "./support/command.ts";
import { CORRIDOR, DOOM, DOOMED, player, SLOT, YARD } from "./support/saves.ts";

test("an assisted run has an account, but no place among the scores", () => {
  const { play, run, list, read } = player({ "doom.yaml": DOOM });
  play([...DOOMED, ...SLOT], new Array(20).fill("wait"));
  expect(run(["scores"]).stdout).toMatch(/no scores yet.*\nNot listed: 1 assisted run/);
  const account = list("data/records").find((name) => name.endsWith(".txt"));
  expect(read(`data/records/${account}`)).toContain("Died: killed by a doom on level 1");
});

test("scores are by game, the best first, and a damaged one costs no other", () => {
  const { play, run, path } = player({
    "poor.txt": CORRIDOR,
    "rich.txt": CORRIDOR.replace("U      ", "U   G  "),
    "yard.yaml": YARD,
  });
  expect(run(["scores"])).toMatchObject({ status: 0, stdout: expect.stringContaining("no scores yet") });
  play(["story", "yard.yaml", ...SLOT], ["east", "east"]);
  play(["maze", "poor.txt", ...SLOT], ["east", "east"]);
  play(["maze", "rich.txt", ...SLOT], ["east", "take", "east"]);
  writeFileSync(path("data/records/torn.json"), '{"format":"sco');
  const { status, stdout, stderr } = run(["scores"]);
  expect(stdout).toMatch(
    /^The maze\n +1010 {2}Corridor: got out.*\n +1000 {2}Corridor.*\nStories\n +0 {2}The Yard: won in 2 turns/s,
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/torn.json: warning: this score is damaged/)]);
});

test("a story that is ended twice has one record", () => {
  const { run } = player({ "yard.yaml": YARD });
  run(["story", "yard.yaml", ...SLOT], ["east", "east", "undo", "east"]);
  expect(jsonLines(run(["scores", "--json"]).stdout)).toMatchObject([{ status: "won" }]);
});
