import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BYTECODE, PROGRAM } from "../src/cli/program-file.ts";
import { environment, folder, undercroft } from "./support/command.ts";

const ARGS = ["dungeon", "--seed", "1", "--json"];

test("the build's bytecode is accepted", () => {
  const script = `const [code, cachedData] = process.argv.slice(1).map((path) => fs.readFileSync(path));
    new vm.Script(code.toString("latin1"), { cachedData }).cachedDataRejected`;
  const args = ["-p", script, `dist/${PROGRAM}`, `dist/${BYTECODE}`];
  expect(spawnSync(process.execPath, args, { env: {}, encoding: "utf8" }).stdout).toBe("false\n");
});

test.each([
  ["missing", (path) => rmSync(path)],
  ["empty", (path) => writeFileSync(path, "")],
  ["cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 50_000))],
  ["from another engine", (path) => writeFileSync(path, readFileSync(path).fill(7, 4, 8))],
])("a linked copy whose bytecode is %s plays alike, and writes nothing beside itself", (_, spoil) => {
  const home = folder();
  const dist = join(home, "a package", "dist");
  cpSync("dist", dist, { recursive: true });
  spoil(join(dist, BYTECODE));
  symlinkSync(join(dist, "undercroft.cjs"), join(home, "undercroft"));
  const files = readdirSync(dist);
  const options = { input: "wait\n", env: environment(home), encoding: "utf8" } as const;
  const { stdout } = spawnSync(process.execPath, [join(home, "undercroft"), ...ARGS], options);
  expect(stdout).toContain('{"turn":1,');
  expect(stdout).toBe(undercroft(ARGS, { input: "wait\n" }).stdout);
  expect(readdirSync(dist)).toEqual(files);
});
