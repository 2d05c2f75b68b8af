// How the command starts: its compile cache, and the stacks that it shows for debugging.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import nodeModule from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, environment, folder, undercroft } from "./support/command.ts";
import { preloading } from "./support/preloads.ts";
import { needs } from "./support/systems.ts";

const ARGS = ["dungeon", "--seed", "1", "--json"];
const CACHE = `undercroft-cache-${process.getuid?.() ?? "user"}`;

/** Plays one turn, with `temporary` as the system's temporary folder. */
const play = (temporary: string, env = {}) => undercroft(ARGS, { input: "wait\n", env: { TMPDIR: temporary, ...env } });

const filesUnder = (path: string) =>
  readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test("a linked copy plays alike, and writes nothing beside itself", (context) => {
  needs(context, "Unix permissions and links");
  const home = folder();
  const dist = join(home, "a package", "dist");
  cpSync("dist", dist, { recursive: true });
  symlinkSync(join(dist, "undercroft.cjs"), join(home, "undercroft"));
  const files = filesUnder(dist);
  const options = { input: "wait\n", env: environment(home, { TMPDIR: home }), encoding: "utf8" } as const;
  const { stdout } = spawnSync(process.execPath, [join(home, "undercroft"), ...ARGS], options);
  expect(stdout).toContain('{"turn":1,');
  expect(stdout).toBe(play(home).stdout);
  expect(filesUnder(dist)).toEqual(files);
});

test.for([
  ["is new", true, () => {}],
  ["others can write to", false, (path) => [mkdirSync(path), chmodSync(path, 0o777)]],
  ["is a link", false, (path) => symlinkSync(folder(), path)],
  ["is a file", false, (path) => writeFileSync(path, "")],
  ["cannot be made", false, (path) => rmSync(join(path, ".."), { recursive: true })],
])("a cache folder that %s is given to Node: %s", ([, isUsed, prepare], context) => {
  needs(context, "Unix permissions and links");
  const temporary = folder();
  prepare(join(temporary, CACHE));
  const spy = preloading('require("node:module").enableCompileCache = (path) => console.error(path);');
  const { status, stdout, stderr } = play(temporary, spy);
  expect([status, stderr]).toEqual([0, isUsed ? `${join(temporary, CACHE)}\n` : ""]);
  expect(stdout).toContain('{"turn":1,');
});

describe.runIf(nodeModule.enableCompileCache)("where Node has a compile cache", () => {
  const isCached = (temporary: string) =>
    /program\.cjs was accepted/.test(play(temporary, { NODE_DEBUG_NATIVE: "COMPILE_CACHE" }).stderr);

  test("the second start uses it", () => {
    const temporary = folder();
    expect([isCached(temporary), isCached(temporary)]).toEqual([false, true]);
  });

  test("a game that is ended by a signal still writes it", async (context) => {
    needs(context, "Unix signals");
    const home = folder();
    const child = spawn(process.execPath, [COMMAND, ...ARGS], { env: environment(home, { TMPDIR: home }) });
    await once(child.stdout, "data");
    child.kill("SIGHUP");
    await once(child, "close");
    expect(isCached(home)).toBe(true);
  });

  test.each([
    ["missing", (path) => rmSync(path)],
    ["empty", (path) => writeFileSync(path, "")],
    ["cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 5000))],
    ["from another engine", (path) => writeFileSync(path, readFileSync(path).fill(7, 20, 40))],
    ["overwritten in the middle", (path) => writeFileSync(path, readFileSync(path).fill(7, 1000, 5000))],
  ])("an entry that is %s changes nothing, and is replaced", (_, damage) => {
    const temporary = folder();
    const first = play(temporary);
    expect(filesUnder(temporary)).not.toEqual([]);
    for (const path of filesUnder(temporary)) damage(path);
    expect(play(temporary)).toEqual(first);
    expect(isCached(temporary)).toBe(true);
  });

  test("an entry that can be neither read nor written changes nothing", () => {
    const temporary = folder();
    const first = play(temporary);
    // Permissions would not stop root, but a folder in the file's place stops everyone.
    for (const path of filesUnder(temporary)) {
      rmSync(path);
      mkdirSync(path);
    }
    expect(play(temporary)).toEqual(first);
    expect(isCached(temporary)).toBe(false);
  });
});

test.each([
  ["the program", ARGS, "true"],
  ["a thread of sim", ["sim", "dungeon", "--games", "1"], '!require("node:worker_threads").isMainThread'],
])("UNDERCROFT_DEBUG shows the functions and source files of a crash in %s", (_, args, isTarget) => {
  // Every random stream is seeded with Math.imul.
  const crash = preloading(`if (${isTarget}) Math.imul = () => { throw new Error("planted"); };`);
  expect(undercroft(args, { env: crash }).stderr).toMatch(/^undercroft: error: planted; .*UNDERCROFT_DEBUG.*\n$/);
  const { status, stderr } = undercroft(args, { env: { ...crash, UNDERCROFT_DEBUG: "1" } });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^ +at randomStream \(.*src\/kit\/random\.ts:\d+:\d+\)$/m);
});
