import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, jsonLines, undercroft } from "./support/command.ts";

test("the kind of each file is told from its content, whatever its name", () => {
  const sources = {
    "rlg327-monsters": "tests/samples/monsters.txt",
    "rlg327-objects": "tests/samples/objects.txt",
    pack: "tests/samples/pack-1.yaml",
    maze: "content/starters/maze.txt",
    story: "content/starters/story.yaml",
  };
  const files = Object.fromEntries(Object.values(sources).map((path, index) => [`${index}.dat`, readFileSync(path)]));
  const cwd = folder({ ...files, "shopping.yaml": "eggs: 6\n" });
  const { status, stdout } = undercroft(["check", "--json", ...Object.keys(files), "shopping.yaml", "absent"], { cwd });
  expect(jsonLines(stdout).map(({ kind, ok }) => [kind, ok])).toEqual([
    ...Object.keys(sources).map((kind) => [kind, true]),
    ["unknown", false],
    ["unknown", false],
  ]);
  expect(status).toBe(1);
});

test("a pack is reported by its title", () => {
  const cwd = folder({ "p.yaml": readFileSync("tests/samples/pack-1.yaml") });
  expect(undercroft(["check", "p.yaml"], { cwd }).stdout).toContain("The Well plays with 2 monsters and 6 objects");
});

test("a bundled board or story is checked by name", () => {
  const { stdout } = undercroft(["check", "--json", "first-steps", "deep-shift"]);
  expect(jsonLines(stdout)).toMatchObject([
    { kind: "maze", ok: true },
    { kind: "story", verdict: "winnable" },
  ]);
});

test.each([
  ["dungeon", "wait"],
  ["maze", "look"],
  ["story", "look"],
])("--transcript keeps what was typed and shown in the %s", (game, command) => {
  const cwd = folder();
  const { stdout } = undercroft([game, "--transcript", "t.txt"], { cwd, input: `${command}\n` });
  expect(readFileSync(`${cwd}/t.txt`, "utf8").split(`\n> ${command}\n`).join("")).toBe(stdout);
  expect(undercroft([game, "--transcript", "t.txt"], { cwd }).status).toBe(2);
});
