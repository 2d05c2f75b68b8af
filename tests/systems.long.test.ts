// What other systems do, imitated here by a script that Node runs first.
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { expect, test } from "vitest";
import { undercroft } from "./support/command.ts";
import { MAZE } from "./support/json-play.ts";
import { preloading } from "./support/preloads.ts";
import { CORRIDOR, player } from "./support/saves.ts";
import { terminal } from "./support/terminal.ts";

const NO_PROC = `
  const fs = require("node:fs"), { readFileSync } = fs;
  fs.readFileSync = (path, ...rest) => readFileSync(String(path).replace(/^.proc/, "/no-proc"), ...rest);`;

test.each([
  ["from before the last boot", uptime() + 600, 0],
  ["older than the process that now has its id", process.uptime() + 10, 0],
  ["of a living process", 0, 1],
])("without /proc, a lock %s", (_, seconds, status) => {
  const { cwd, path, play } = player({ "board.txt": CORRIDOR });
  play(MAZE);
  const lock = path(`data/saves/maze-a.${process.pid}-0.lock`);
  const written = (seconds > 0 ? performance.timeOrigin : Date.now()) / 1000 - seconds;
  writeFileSync(lock, "");
  utimesSync(lock, written, written);
  const result = undercroft(MAZE, { cwd, env: preloading(NO_PROC) });
  expect([result.status, result.stderr.includes(`delete ${lock}`)]).toEqual([status, status === 1]);
});

test("renames and removals that fail for a moment, as on Windows, lose nothing", () => {
  const { cwd, run, list } = player({ "board.txt": CORRIDOR });
  const busy = `
    const fs = require("node:fs");
    fs.rmSync = undefined;
    for (const name of ["renameSync", "unlinkSync"]) {
      const real = fs[name], codes = ["EPERM", "EBUSY", undefined];
      let calls = 0;
      fs[name] = (...args) => {
        const code = codes[calls++ % codes.length];
        if (code) throw Object.assign(new Error(code), { code });
        return real(...args);
      };
    }`;
  expect(undercroft(MAZE, { cwd, input: "east\neast", env: preloading(busy) })).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect([list("data/saves"), JSON.parse(run(["scores", "--json"]).stdout).status]).toEqual([[], "won"]);
});

test.each([
  ["FORCE_COLOR=3", () => ({ FORCE_COLOR: "3", TERM: "vt100" })],
  [
    "no TERM, where Node knows better",
    () => ({
      TERM: "",
      ...preloading('process.env.TERM = ""; process.stdout.getColorDepth = () => 24;'),
    }),
  ],
])("%s gives true colour", async (_, env) => {
  const screen = terminal(["maze", "first-steps"], { env: env() });
  await screen.see("sling");
  expect(screen.output()).toContain("38;2;");
});

test("a date is the player's own", () => {
  const score = readFileSync("tests/samples/score-1.json", "utf8");
  const { cwd } = player({ "data/records/a.json": score });
  const dateIn = (TZ) => /\d{4}-\d\d-\d\d/.exec(undercroft(["scores"], { cwd, env: { TZ } }).stdout)[0];
  expect([dateIn("UTC"), dateIn("Pacific/Honolulu")]).toEqual(["2026-12-25", "2026-12-24"]);
});

test("a long paste into a story is refused, and readline is given only its start", async () => {
  const screen = terminal(["story"]);
  await screen.see("Deep Shift");
  screen.type(`${"word ".repeat(4000)}\r`);
  await screen.see("too long");
  expect(screen.output().length).toBeLessThan(20_000);
});
