// GAMES=5000 tries more.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "devalue";
import { expect, test } from "vitest";
import { mazeTarget } from "../../../../fuzz/maze.ts";
import { corridor, drawn, scene } from "../../../../tests/support/maze.ts";
import { faultIn, playMutants, randomSaves, sampleGame } from "../../../../tests/support/stored-games.ts";
import { mazeGame } from "../game.ts";
import { MAZE_SAVE_FORMAT } from "./format.ts";

const GAMES = Number(process.env.GAMES ?? 20);
const fault = (stored) => faultIn(MAZE_SAVE_FORMAT, stored);

function stored(board: string, ...commands: string[]) {
  const { run, play } = scene(board);
  play("look", ...commands);
  return structuredClone({ content: run.game.content, state: run.state });
}

test.each(["maze-1.save", "maze-1-second-try.save"])("the released %s passes", (name) => {
  expect(fault(sampleGame(name))).toBeUndefined();
});

test("every bundled board passes, with or without a state", () => {
  for (const name of readdirSync("content/maze")) {
    const text = readFileSync(`content/maze/${name}`, "utf8");
    expect(fault(stored(text))).toBeUndefined();
    expect(MAZE_SAVE_FORMAT.findFault({ board: drawn(text) }, undefined)).toBeUndefined();
  }
});

test("whatever random play stores passes", () => {
  for (const { text } of randomSaves(mazeTarget, GAMES, 60)) expect(fault(parse(text))).toBeUndefined();
});

test("a save changed at random is refused, or else plays on", () => {
  const saves = randomSaves(mazeTarget, GAMES, 40);
  const { played, refused } = playMutants(MAZE_SAVE_FORMAT, mazeGame, saves, ["map", "notes", "look", "go 1 east"]);
  expect(Math.min(played, refused)).toBeGreaterThan(GAMES);
});

test.each([
  ["does not have 5x1 rooms", ({ content }) => content.board.width++],
  ["the start is not an empty room", ({ content }) => (content.board.start = 9)],
  ["has only one face", ({ content }) => (content.board.walls[2] |= 2)],
  ["a wall on no known side", ({ content }) => (content.board.walls[3] = 23)],
  ["has no amount", ({ content }) => content.board.gold.clear()],
  ["a room with no gold", ({ content }) => content.board.gold.set(0, 5)],
  ["does not match the board", ({ state }) => (state.chart.get(1).walls = 0)],
  ["trail cannot lead to 1,0", ({ state }) => state.chart.delete(1)],
  ["trail cannot lead to 0,0", ({ state }) => state.attempt.trail.unshift({ x: 0, y: 0 })],
  ["cannot have left by the east", ({ state }) => (state.attempt.leftBy = "east")],
  ["attempt.trail", ({ state }) => (state.attempt.trail = [])],
  ["attempt.fights", ({ state }) => (state.attempt.fights.state = [0, 0, 0, 0])],
  ["extra", ({ state }) => (state.extra = 1)],
])("a damaged save is refused: %s", (message, damage) => {
  const save = stored(corridor("U . G X"), "east");
  damage(save);
  expect(fault(save)).toContain(message);
});
