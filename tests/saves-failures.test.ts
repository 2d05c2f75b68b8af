// Real processes, killed or short of room, on a real disk.

import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, environment, jsonLines } from "./support/command.ts";
import { MAZE, playing } from "./support/json-play.ts";
import { CORRIDOR, pacing, player } from "./support/saves.ts";
import { needs } from "./support/systems.ts";

const SAVE = "data/saves/maze-a.save";

/** `blocks` is the most that any file may hold, in blocks of 512 bytes. */
function withFullDisk(cwd: string, blocks: number, commands: string[]) {
  const script = `ulimit -f ${blocks}; exec "$@"`;
  const options = { cwd, env: environment(cwd), input: commands.join("\n"), encoding: "utf8" };
  return spawnSync("sh", ["-c", script, "sh", process.execPath, COMMAND, ...MAZE, "--json"], options);
}

test("a full disk leaves the last good save whole, and says so once", (context) => {
  needs(context, "a Unix shell");
  const { cwd, play, read, list } = player({ "board.txt": CORRIDOR });
  play(MAZE, pacing(2));
  const before = read(SAVE);
  const { status, stdout, stderr } = withFullDisk(cwd, 1, pacing(4));
  expect([status, jsonLines(stdout).at(-1).turn]).toEqual([1, 6]);
  expect(stderr).toMatch(/^This run is not being saved: .*maze-a.save.*\n$/);
  expect([read(SAVE), list("data/saves")]).toEqual([before, ["maze-a.bak", "maze-a.save"]]);
});

test("a disk that fills in the middle of the journal leaves a save with no damage", (context) => {
  needs(context, "a Unix shell");
  const { cwd, play, read } = player({ "board.txt": CORRIDOR });
  play(MAZE);
  expect(withFullDisk(cwd, Math.ceil(read(SAVE).length / 512) + 1, pacing(60)).stderr).toContain("not being saved");
  const { first, stderr } = play(MAZE);
  expect(stderr).toBe("");
  expect(first.turn).toBeGreaterThan(5);
  expect(first.turn).toBeLessThan(60);
});

test("a read-only folder can be played from, says that it is not saving, and is left as it was", (context) => {
  needs(context, "Unix permissions and links");
  // Nothing is read-only to root, so the program gives that up, and runs from a copy that anyone may read.
  const { cwd, path, play, read } = player({
    "board.txt": CORRIDOR,
    "drop-root.cjs": "if (process.getuid() === 0) process.setuid(65534);",
  });
  play(MAZE, pacing(2));
  const before = read(SAVE);
  cpSync(dirname(COMMAND), path("dist"), { recursive: true });
  spawnSync("chmod", ["-R", "a+rX", cwd]);
  chmodSync(path("data/saves"), 0o555);
  const options = { cwd, env: environment(cwd), input: "east", encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["-r", "./drop-root.cjs", "dist/undercroft.cjs", ...MAZE, "--json"],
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
  const holders = games.filter(({ answers }) => answers().length > 0).length;
  expect(holders).toBeLessThanOrEqual(1);
  for (const game of games) game.child.stdin.end();
  await Promise.all(games.map(({ ended }) => ended));
  expect(play(MAZE)).toMatchObject({ first: { turn: 2 * holders }, stderr: "" });
});
