// These fail when a game changes. If the change was meant, `npm run renew` writes tests/recorded afresh.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { bundled } from "#bundled";
import { seedCatalogue } from "../scripts/renew/seed-catalogue.ts";
import { bundledGame } from "../src/games/bundled-content.ts";
import { isSameContent } from "../src/runs/fingerprint.ts";
import { readReplay } from "../src/runs/replays/replay-file.ts";
import { loadGame } from "../src/runs/stored-run.ts";
import { undercroft } from "./support/command.ts";

const SUGGESTION = "if this change was meant, run `npm run renew`";

test.each([
  ["dungeon", {}, {}],
  ["maze", {}, { warnings: true }],
  ...bundled.stories.map(({ name }) => [name, { story: name }, {}]),
])("the recorded run of %s still wins, on today's content and in under 1 MB", (name, sources, options) => {
  const path = resolve(`tests/recorded/${name}.replay`);
  const { status, stdout, stderr } = undercroft(["replay", path, "--verify", "--json"]);
  expect(stderr, SUGGESTION).toContain("verified");
  expect([status, JSON.parse(stdout).status]).toEqual([0, "won"]);

  const replay = readReplay(readFileSync(path, "utf8"), path);
  const { content } = bundledGame(bundled, replay.metadata.game, { sources, options }, replay.metadata.seed);
  expect(isSameContent(loadGame(replay, path).game.content, content), SUGGESTION).toBe(true);
  expect(statSync(path).size).toBeLessThan(1_000_000);
});

test("seeds generate what the catalogue says", () => {
  expect(seedCatalogue(), SUGGESTION).toBe(readFileSync("tests/recorded/seeds.txt", "utf8"));
});
