// Real processes, killed or short of room, on a real disk.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, environment, jsonLines } from "./support/command.ts";
import { CORRIDOR, pacing, player, YARD } from "./support/saves.ts";

const MAZE = ["maze", "board.txt", "--slot", "a"];
const SAVE = "data/saves/maze-a.save";

/** JSON play that is still going on. */
function playing(cwd: string, args: string[]) {
  const child = spawn(process.execPath, [COMMAND, ...args, "--json"], { cwd, env: environment(cwd) });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  const answers = () => output.stdout.split("\n").slice(0, -1);
  return {
    child,
    output,
    answers,
    ended: once(child, "close"),
    send: (commands: string[]) => child.stdin.write(commands.map((command) => `${command}\n`).join("")),
    answered: (count: number) => vi.waitUntil(() => answers().length >= count, { timeout: 30_000, interval: 5 }),
  };
}

/** `blocks` is the most that any file may hold, in blocks of 512 bytes. */
function withFullDisk(cwd: string, blocks: number, commands: string[]) {
  const script = `ulimit -f ${blocks}; exec "$@"`;
  const options = { cwd, env: environment(cwd), input: commands.join("\n"), encoding: "utf8" };
  return spawnSync("sh", ["-c", script, "sh", process.execPath, COMMAND, ...MAZE, "--json"], options);
}

test("a full disk leaves the last good save whole, and says so once", () => {
  const { cwd, play, read, list } = player({ "board.txt": CORRIDOR });
  play(MAZE, pacing(2));
  const before = read(SAVE);
  const { status, stdout, stderr } = withFullDisk(cwd, 1, pacing(4));
  expect([status, jsonLines(stdout).at(-1).turn]).toEqual([1, 6]);
  expect(stderr).toMatch(/^This run is not being saved: .*maze-a.save.*\n$/);
  expect([read(SAVE), list("data/saves")]).toEqual([before, ["maze-a.bak", "maze-a.save"]]);
});

test("a disk that fills in the middle of the journal leaves a save with no damage", () => {
  const { cwd, play, read } = player({ "board.txt": CORRIDOR });
  play(MAZE);
  expect(withFullDisk(cwd, Math.ceil(read(SAVE).length / 512) + 1, pacing(60)).stderr).toContain("not being saved");
  const { first, stderr } = play(MAZE);
  expect(stderr).toBe("");
  expect(first.turn).toBeGreaterThan(5);
  expect(first.turn).toBeLessThan(60);
});

test("a read-only folder can be played from, says that it is not saving, and is left as it was", () => {
  // Nothing is read-only to root, so the program gives that up, and runs from a copy that anyone may read.
  const { cwd, path, play, read } = player({
    "board.txt": CORRIDOR,
    "humble.cjs": "if (process.getuid() === 0) process.setuid(65534);",
  });
  play(MAZE, pacing(2));
  const before = read(SAVE);
  cpSync(dirname(COMMAND), path("dist"), { recursive: true });
  spawnSync("chmod", ["-R", "a+rX", cwd]);
  chmodSync(path("data/saves"), 0o555);
  const options = { cwd, env: environment(cwd), input: "east", encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["-r", "./humble.cjs", "dist/undercroft.cjs", ...MAZE, "--json"],
    options,
  );
  chmodSync(path("data/saves"), 0o755);
  expect([status, jsonLines(stdout).map(({ turn }) => turn)]).toEqual([1, [2, 3]]);
  expect(stderr).toMatch(/^This run is not being saved: permission is denied/);
  expect(read(SAVE)).toBe(before);
});

test("a save that is deleted during play is written again before the next answer", async () => {
  const { cwd, path, play } = player({ "board.txt": CORRIDOR });
  const game = playing(cwd, MAZE);
  await game.answered(1);
  rmSync(path(SAVE));
  game.send(["east"]);
  await game.answered(2);
  game.child.kill("SIGKILL");
  await game.ended;
  expect(play(MAZE)).toMatchObject({ first: { turn: 1 }, stderr: "" });
});

test("a slot in play is refused to a second process, until the first is killed", async () => {
  const { cwd, run, play, list } = player({ "board.txt": CORRIDOR });
  const first = playing(cwd, MAZE);
  first.send(["east"]);
  await first.answered(2);
  expect(run([...MAZE, "--new"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("being played in another window"),
  });
  expect(play(["maze", "--slot", "b"]).first.turn).toBe(0);
  first.child.kill("SIGKILL");
  await first.ended;
  expect(list("data/saves").join()).toContain(".lock");
  expect(play(MAZE)).toMatchObject({ first: { turn: 1 }, stderr: "" });
  expect(list("data/saves").join()).not.toContain(".lock");
});

test("a lock whose process number has passed to another program holds nothing up", () => {
  const { play, path } = player({ "board.txt": CORRIDOR });
  play(MAZE, ["east"]);
  writeFileSync(path(`data/saves/maze-a.${process.pid}-1.lock`), "");
  expect(play(MAZE).first.turn).toBe(1);
});

test("of processes that start together, no two have the slot at once", async () => {
  const { cwd, play } = player({ "board.txt": CORRIDOR });
  const games = Array.from({ length: 5 }, () => playing(cwd, MAZE));
  for (const game of games) game.send(pacing(2));
  const hasSettled = ({ answers, child }) => answers().length === 3 || child.exitCode !== null;
  await vi.waitUntil(() => games.every(hasSettled), { timeout: 60_000 });
  const seated = games.filter(({ answers }) => answers().length > 0).length;
  expect(seated).toBeLessThanOrEqual(1);
  for (const game of games) game.child.stdin.end();
  await Promise.all(games.map(({ ended }) => ended));
  expect(play(MAZE)).toMatchObject({ first: { turn: 2 * seated }, stderr: "" });
});

test("200 kills at random moments lose no answered command", { timeout: 600_000 }, async () => {
  const { cwd, play, run } = player({
    "board.txt": CORRIDOR,
    "yard.yaml": YARD,
    "calm.yaml": "format: pack/1\nstandalone: true\nmonsters:\n  rat: { glyph: r, hp: 1, damage: 0, traits: [boss] }\n",
  });
  const paceFrom = (turn: number, steps: number) =>
    pacing(steps + 1)
      .slice(turn % 2)
      .slice(0, steps);
  const lanes = [
    { kills: 110, args: MAZE, commands: paceFrom },
    { kills: 50, args: ["story", "yard.yaml", "--slot", "a"], commands: paceFrom },
    {
      kills: 40,
      args: ["dungeon", "--pack", "calm.yaml", "--nummon", "0", "--slot", "a"],
      commands: (_, steps) => new Array(steps).fill("wait"),
    },
  ];
  // A kill comes as the save is opened, among the commands, or as the last snapshot is written. A few are long enough
  // to fill the journal.
  const moment = fc.record({
    when: fc.constantFrom("opening", "playing", "playing", "closing"),
    steps: fc.constantFrom(2, 5, 5, 10, 10, 20, 20, 120),
    share: fc.nat(100),
  });

  async function killOnce({ args, commands }, { when, steps, share }, startUp: number) {
    const began = performance.now();
    const game = playing(cwd, args);
    const kill = () => game.child.kill("SIGKILL");
    const timer = when === "opening" ? setTimeout(kill, startUp * (0.7 + share / 300)) : undefined;
    let took = startUp;
    game.child.stdout.once("data", () => (took = performance.now() - began));
    let sent = false;
    game.child.stdout.on("data", () => {
      const answers = game.answers();
      if (answers.length > 0 && !sent) {
        sent = true;
        game.send(commands(JSON.parse(answers[0]).turn, steps));
      }
      if (when === "playing" && answers.length > (steps * share) / 100) kill();
      if (when === "closing" && answers.length > steps) game.child.stdin.end(() => setTimeout(kill, share / 40));
    });
    const [, signal] = await game.ended;
    clearTimeout(timer);
    const turns = game.answers().map((line) => JSON.parse(line).turn);
    expect(signal === "SIGKILL" || game.child.exitCode === 0, game.output.stderr).toBe(true);
    return { turns, took, wasKilled: signal === "SIGKILL" };
  }

  // Every lane ends before a failure is told, so that none is left starting processes.
  const outcomes = await Promise.allSettled(
    lanes.map(async (lane, index) => {
      const moments = fc.sample(moment, { numRuns: 500, seed: index, unbiased: true });
      let [answered, startUp] = [0, 100];
      for (let kills = 0; kills < lane.kills; ) {
        const { turns, took, wasKilled } = await killOnce(lane, moments.pop(), startUp);
        expect(turns[0] ?? answered).toBeGreaterThanOrEqual(answered);
        [answered, startUp] = [turns.at(-1) ?? answered, took];
        if (wasKilled) kills++;
      }
      const { turn } = play(lane.args).first;
      expect(turn).toBeGreaterThanOrEqual(Math.max(answered, 100));
      expect(run(["replay", `data/saves/${lane.args[0]}-a.save`, "--verify"]).stdout).toContain(
        `verified: ${turn} commands`,
      );
    }),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
});
