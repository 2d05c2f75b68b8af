// `npm run renew` must not bless changed results under the old version of the rules.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { bundled } from "#bundled";
import { changedResults } from "../scripts/renew/changed-results.ts";
import { dungeonLevels } from "../scripts/renew/seed-catalogue.ts";
import { dungeonGame } from "../src/games/dungeon/game.ts";
import { compress } from "../src/kit/compression.ts";
import { RecordedRun } from "../src/runs/recorded-run.ts";
import { writeReplay } from "../src/runs/replays/replay-file.ts";
import { folder } from "./support/command.ts";
import { editedLog, recordedPath, recordedRun } from "./support/saves.ts";
import { memoryPersistence } from "./support/sessions.ts";

/** The recorded maze, as a build whose opening gave the player some gold would have recorded it. */
function richerMaze(edits = {}) {
  const [opening] = recordedRun("maze").frames;
  const frame = { ...opening, json: { ...opening.json, view: { ...opening.json.view, gold: 777 } } };
  const frames = () => JSON.stringify([compress(JSON.stringify([[frame]]))]);
  return editedLog(readFileSync(recordedPath("maze"), "utf8"), { frames, ...edits });
}

test("it refuses, says what to raise and writes nothing, when results have changed and the rules have not", () => {
  const replay = richerMaze();
  const cwd = folder({ "tests/recorded/maze.replay": replay });
  const args = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("scripts/renew.ts")];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(stderr).toMatch(/maze.replay: view.gold differs at turn 0.*raise `rules` to \d+ in src\/games\/maze\/game.ts/);
  expect(status).toBe(1);
  expect(readdirSync(join(cwd, "tests"), { recursive: true })).toHaveLength(2);
  expect(readFileSync(join(cwd, "tests/recorded/maze.replay"), "utf8")).toBe(replay);
});

test("changed results are let through once the rules have risen", () => {
  const about = (json) => json.replace(/"rules":\[\d+\]/, '"rules":[0]');
  expect(changedResults({ "maze.replay": richerMaze({ about }) })).toEqual([]);
});

test("a recording in an older stored shape is no change", () => {
  expect(changedResults({ "old.replay": readFileSync("tests/samples/maze-1-second-try.save", "utf8") })).toEqual([]);
});

test("a change of bundled content is none either, but a change in what that content generates is", () => {
  const pack = { ...bundled.pack, hero: { ...bundled.pack.hero, hp: 7 }, levels: bundled.pack.levels.slice(3, 4) };
  const run = RecordedRun.begin(dungeonGame({ pack }), "1", { sources: {}, options: {} }, memoryPersistence());
  const recorded = { "dungeon.replay": writeReplay(run.snapshot()), "seeds.txt": dungeonLevels(pack).join("\n\n") };
  expect(changedResults(recorded)).toEqual([]);
  expect(
    changedResults({ ...recorded, "seeds.txt": recorded["seeds.txt"].replace("hardness ", "hardness 0") }),
  ).toEqual([expect.stringContaining('seeds.txt: dungeon --seed "1" --depth 1 differs')]);
});
