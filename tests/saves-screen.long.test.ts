// Leaving and coming back, through a real pseudo-terminal.
import { mkdirSync, renameSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { COMMAND, jsonLines } from "./support/command.ts";
import { CORRIDOR, DOOM, DOOMED, player, YARD } from "./support/saves.ts";
import { needs } from "./support/systems.ts";
import { terminal } from "./support/terminal.ts";

const QUIET = ["dungeon", "--seed", "1", "--nummon", "0", "--objcount", "0"];

function atTerminal(files = {}) {
  const user = player(files);
  async function open(args: string[], sight: string | RegExp) {
    // Wide enough that no path is wrapped.
    const screen = terminal(args, { cwd: user.cwd, cols: 160 });
    await screen.see(sight);
    return screen;
  }
  async function twoTurnsIn() {
    const screen = await open(QUIET, "Turn 0");
    screen.type("..");
    await screen.see("Turn 2");
    return screen;
  }
  return { ...user, open, twoTurnsIn, scores: () => jsonLines(user.run(["scores", "--json"]).stdout) };
}

async function leave(screen, keys = "Qy") {
  screen.type(keys);
  expect(await screen.exited()).toBe(0);
  return screen.screen();
}

test("Q saves and says how to go on, which the game's command and the title's Enter both do", async () => {
  const { open, twoTurnsIn } = atTerminal();
  expect(await leave(await twoTurnsIn())).toContain("Saved. To go on: undercroft dungeon");
  const resumed = await open(["dungeon"], "Turn 2");
  expect(resumed.screen()).toContain("Welcome back");
  await leave(resumed);
  const title = await open([], /> c +Continue the dungeon +level 1, turn 2/);
  title.type("\r");
  await title.see("Turn 2");
});

test("abandoning empties the slot and leaves a score, which the title shows", async () => {
  const { open, twoTurnsIn, list } = atTerminal();
  expect(await leave(await twoTurnsIn(), "QAy")).toContain("To watch it: undercroft replay");
  expect(list("data/saves")).toEqual([]);
  const title = await open([], "Saved games");
  expect(title.screen()).not.toContain("Continue");
  title.type("h");
  await title.see("level 1, turn 2 (abandoned)");
});

test.each([
  ["closing the window", ({ child }) => child.destroy()],
  ["Ctrl-C", ({ type }) => type("\x03")],
  ["SIGTERM", ({ child }) => child.kill("SIGTERM")],
])("%s writes a snapshot and lets go of the slot", async (_, end) => {
  const { open, twoTurnsIn, read, list } = atTerminal();
  end(await twoTurnsIn());
  await vi.waitUntil(() => list("data/saves").join() === "dungeon.bak,dungeon.save", { timeout: 30_000 });
  expect(read("data/saves/dungeon.save")).not.toMatch(/^\w+ step /m);
  await open(["dungeon"], "Turn 2");
});

test("flags for another run ask first, and only n gives the saved one up", async () => {
  const { open, twoTurnsIn, scores } = atTerminal();
  await leave(await twoTurnsIn());
  const ask = () => open(["dungeon", "--seed", "2"], /Another run is saved here: .*turn 2; seed 1.*\n.*quit \(q\)/);
  await leave(await ask(), "what?\rq\r");
  for (const [answer, sight] of [
    ["\r", "Turn 2"],
    ["n\r", "Turn 0"],
  ]) {
    const screen = await ask();
    screen.type(answer);
    await screen.see(sight);
    await leave(screen);
  }
  expect(scores()).toMatchObject([{ seed: "1", status: "abandoned", turn: 2 }]);
});

test("each content has its own slot, and Saved games opens any of them", async () => {
  const { open } = atTerminal({ "board.txt": CORRIDOR, "yard.yaml": YARD });
  await leave(await open(["story", "yard.yaml"], "A bare hall"), "east\rquit\r");
  expect(await leave(await open(["story"], "Deep Shift"), "quit\r")).toContain("To go on: undercroft story deep-shift");
  await leave(await open(["maze", "board.txt"], "Corridor"));
  const title = await open([], "Saved games");
  title.type("g");
  await title.see(/1 +Corridor.*\n.*2 +Deep Shift.*\n.*3 +The Yard +Yard, turn 1/);
  title.type("3");
  await title.see("Welcome back to The Yard: Yard, turn 1");
});

test("a run follows its file to a new place, and an edit brings the offer of a new start", async () => {
  const { open, path, edit } = atTerminal({ "yard.yaml": YARD });
  await leave(await open(["story", "yard.yaml"], "A bare hall"), "east\rquit\r");
  mkdirSync(path("tales"));
  renameSync(path("yard.yaml"), path("tales/wet.yaml"));
  await leave(await open(["story", "tales/wet.yaml"], "Welcome back to The Yard: Yard, turn 1"), "quit\r");

  renameSync(path("tales/wet.yaml"), path("yard.yaml"));
  edit("yard.yaml", (text) => text.replace("bare", "painted"));
  const screen = await open(["story", "yard.yaml"], /yard.yaml has changed since you began.*quit \(q\)/s);
  screen.type("n\r");
  await screen.see("A painted hall");
});

test("a damaged save is told of on the screen", async () => {
  const { twoTurnsIn, edit, cwd } = atTerminal();
  await leave(await twoTurnsIn());
  edit("data/saves/dungeon.save", (text) => text.slice(0, 9000));
  await terminal(["dungeon"], { cwd }).see(/The save was damaged.*Turn 2/s);
});

test("a full disk is shown during play, before quitting, and after it", async (context) => {
  needs(context, "a Unix shell");
  const { cwd } = atTerminal();
  const args = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, COMMAND, ...QUIET];
  const screen = terminal(args, { cwd, program: "sh" });
  await screen.see("Turn 0");
  screen.type(".");
  await screen.see(/not being saved.*Not saved/s);
  screen.type("Q");
  await screen.see("Quit, and lose what has not been saved");
  screen.type("y");
  expect(await screen.exited()).toBe(1);
  expect(screen.screen()).toContain("Not saved: ");
});

test("a death is final while it is still on the screen", async () => {
  const { open, list } = atTerminal({ "doom.yaml": DOOM });
  const screen = await open(DOOMED, "Turn 0");
  await screen.until(() => screen.screen().includes("You died") || void screen.type("."));
  screen.child.kill("SIGKILL");
  await screen.exited();
  expect(list("data/saves")).toEqual([]);
});
