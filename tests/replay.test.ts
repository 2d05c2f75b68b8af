import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compress } from "../src/kit/compression.ts";
import { Recording } from "../src/runs/replays/recording.ts";
import { ReplayScreen } from "../src/ui/replays/replay-screen.ts";
import { jsonLines } from "./support/command.ts";
import { PLAIN_CELLARS } from "./support/plain-cellars.ts";
import { CORRIDOR, editedLog, player, recordedPath, recordedRun, YARD } from "./support/saves.ts";
import { terminal } from "./support/terminal.ts";

const RECORD = ["--record", "run.replay"];

/** The recorded maze, with other frames in place of its own. */
function withFrames(frames, edits = {}) {
  const recording = new Recording();
  for (const frame of frames) recording.add(frame);
  return editedLog(readFileSync(recordedPath("maze"), "utf8"), {
    frames: () => JSON.stringify(recording.chunks()),
    ...edits,
  });
}

test.each([
  ["dungeon", ["--seed", "1"], ["wait", "douse", "nonsense"]],
  ["maze", ["board.txt"], ["north", "east", "look", "south"]],
  ["story", ["yard.yaml"], ["east", "undo", "x zebra"]],
  ["story", ["yard.yaml"], ["save", "east", "restore", "restore zebra"]],
])("--json gives the answer to a %s's last accepted command, and --verify agrees", (game, flags, commands) => {
  const { play, run } = player({ "board.txt": CORRIDOR, "yard.yaml": YARD });
  const { answers, last } = play([game, ...flags, ...RECORD], commands);
  expect(last).toHaveProperty("refused");
  expect(jsonLines(run(["replay", "run.replay", "--json"]).stdout)).toEqual([answers.at(-2)]);
  expect(run(["replay", "run.replay", "--verify"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("verified"),
  });
});

test("without a terminal, a replay is what line play said, from the run's first session on", () => {
  const { run, read, cwd } = player({ "yard.yaml": YARD });
  run(["story", "yard.yaml", "--transcript", "whole.txt"], ["east", "west", "east", "east"]);
  run(["story", "yard.yaml", "--slot", "a"], ["east", "west"]);
  run(["story", "--slot", "a", ...RECORD], ["east", "east"]);
  expect(run(["replay", "run.replay"]).stdout).toBe(read("whole.txt"));
  expect(read("whole.txt")).toMatch(/A bare hall.*> east.*You are away/s);
  expect(read("run.replay"), "it does not give the player's folders away").not.toContain(cwd);
});

test("--record leaves a file that exists alone, and finds a bad path before play", () => {
  const { run, read } = player({ "run.replay": "mine" });
  expect([run(["maze", ...RECORD]).status, read("run.replay")]).toEqual([2, "mine"]);
  expect(run(["maze", "--record", "run.replay/inside"])).toMatchObject({ status: 1, stdout: "" });
  expect(run(["maze", "--record", "same", "--transcript", "./same"]).status).toBe(2);
  expect(run(["maze", ...RECORD, "--force"]).status).toBe(0);
  expect(read("run.replay")).toMatch(/^undercroft replay/);
});

describe("after the rules have changed", () => {
  const { frames } = recordedRun("maze");
  const about = (json) => json.replace(/"rules":\[\d+\]/, '"rules":[0]');

  test("--verify names the first turn that differs", () => {
    const richer = frames.map((frame, step) =>
      step < 3 ? frame : { ...frame, json: { ...frame.json, view: { ...frame.json.view, gold: 777 } } },
    );
    const { status, stderr } = player({ old: withFrames(richer, { about }) }).run(["replay", "old", "--verify"]);
    expect(status).toBe(1);
    expect(stderr).toContain(
      `first differs at turn ${frames[3].json.turn} (command 3, "${frames[3].command}"): view.gold was 777`,
    );
    expect(stderr).toContain("played under rules 0");
  });

  test("a replay opens though neither its commands nor its content mean anything", async () => {
    const strange = frames.map((frame) => ({ ...frame, command: frame.command && "yodel" }));
    const { run, cwd } = player({
      old: withFrames(strange, { about, content: () => JSON.stringify(compress("gone")) }),
    });
    expect(jsonLines(run(["replay", "old", "--json"]).stdout)).toEqual([frames.at(-1).json]);
    const screen = terminal(["replay", "old"], { cwd });
    await screen.see("Space pause");
    screen.type("\x1b[F");
    await screen.see(/You got out.*The end +yodel/s);
  });
});

test.each([
  ["cut short", (text) => text.slice(0, -200), "damaged or cut short at line 4"],
  ["from a newer version", (text) => editedLog(text, {}, 99), "from a newer Undercroft"],
  ["forged", (text) => editedLog(text, { frames: () => JSON.stringify([compress("[[{}]]")]) }), "makes no sense"],
  ["something else", () => CORRIDOR, "not an Undercroft replay"],
])("a replay that is %s is refused in one line", (_, change, words) => {
  const { status, stderr } = player({ bad: change(readFileSync(recordedPath("maze"), "utf8")) }).run(["replay", "bad"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^bad: error: .*${words}.*\n$`))]);
});

test("escape codes in a replay never reach the terminal", async () => {
  const text = "\x1b]0;title\x07here";
  const frame = {
    command: text,
    json: { turn: 0, messages: [] },
    prose: [{ text, tone: "heading" }],
    picture: [`text paper\t${text}`],
  };
  const { run, cwd } = player({ sly: withFrames([frame]) });
  const screen = terminal(["replay", "sly"], { cwd });
  await screen.see("The end");
  for (const output of [screen.output(), run(["replay", "sly"]).stdout]) {
    expect(output).toContain("here");
    expect(output).not.toContain("\x1b]");
  }
});

test("playback shows the screen that the player saw, and can be paused, stepped, hurried and begun again", async () => {
  const { cwd } = player({ "plain.yaml": PLAIN_CELLARS });
  const bare = ["--nummon", "0", "--objcount", "0", "--pack", "plain.yaml"];
  const game = terminal(["dungeon", "--seed", "1", ...bare, ...RECORD], { cwd });
  await game.see("Turn 0");
  game.type(".....o");
  await game.until(() => Number(/Turn (\d+)/.exec(game.screen())?.[1]) > 5);
  game.type("Q");
  await game.see("Quit?");
  game.type("\x1b");
  await game.until(() => !game.screen().includes("Quit?"));
  const mapAndStatus = ({ lines }) =>
    lines()
      .slice(3, 22)
      // A replay names no keys.
      .map((line) => line.replace(/ [qp] /g, " ").trimEnd());
  const seen = mapAndStatus(game);
  game.type("Qy");
  await game.exited();

  const screen = terminal(["replay", "run.replay"], { cwd });
  await screen.see("q quit");
  for (const [keys, sight] of [
    ["\x1b[H", /Turn 0.* 0\/6 Paused x1/s],
    ["\x1b[C\x1b[C\x1b[C\x1b[D", /Turn 2.* 2\/6 Paused x1 +wait/s],
    ["\x1b[A\x1b[A", "Paused x4"],
    [" ", "6/6 The end  explore"],
  ]) {
    screen.type(keys);
    await screen.see(sight);
  }
  // A frame is painted a colour at a time and may arrive in parts, so its last line does not show that it is whole.
  await expect.poll(() => mapAndStatus(screen), { timeout: 10_000 }).toEqual(seen);
  screen.type("  ");
  await screen.see(/[0-5]\/6 Paused/);
  screen.type("q");
  expect(await screen.exited()).toBe(0);
});

test("speed halves and doubles the wait, and nothing runs while paused", () => {
  const screen = new ReplayScreen(recordedRun("deep-shift"));
  const usual = screen.wakesIn;
  const waitAfter = (key) => {
    screen.press(key);
    return screen.wakesIn;
  };
  expect(["Up", "Down", "Down", " "].map(waitAfter)).toEqual([usual / 2, usual, usual * 2, undefined]);
});
