import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, jsonLines, undercroft } from "./support/command.ts";

const story = readFileSync("tests/samples/story-1.yaml", "utf8");
const mod = (id: string) => `monsters:\n  ${id}: { glyph: m, hp: 3, damage: 1 }\n`;

function checked(files: Record<string, string>, ...flags: string[]) {
  const { stdout } = undercroft(["check", "--json", ".", ...flags], { cwd: folder(files) });
  return jsonLines(stdout).map(({ file, kind, ok }) => `${file} ${kind} ${ok}`);
}

test("a class's files are each checked, and a table comes last", () => {
  const cwd = folder({
    "class/s10.yaml": story.replace("start:", "stat:"),
    "class/s9.yaml": story,
    "class/cy/board.txt": "#####\n#S E#\n#####\n",
    "class/essay.txt": "I ran out of time.\n",
    "class/.DS_Store": "",
  });
  const { status, stdout } = undercroft(["check", "class"], { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain('class/s10.yaml:6: error: unknown field "stat"');
  expect(stdout.trimEnd().split("\n").slice(-6)).toEqual([
    expect.stringMatching(/^File +Kind +Errors +Warnings +Result$/),
    expect.stringMatching(/^cy.board.txt +maze +0 +0 +5x3, 2 moves, 100% survival$/),
    expect.stringMatching(/^essay.txt +unknown +1 +0 +cannot be read$/),
    expect.stringMatching(/^s9.yaml +story +0 +\d+ +\d+ rooms, winnable/),
    expect.stringMatching(/^s10.yaml +story +1 +0 +cannot be read: see line 6$/),
    "class: 4 checked, 2 with errors",
  ]);
  expect(undercroft(["export", "class", "--out", "a.html"], { cwd }).stderr).toContain("the folder is not one game");
});

test("the parts of a pack are one pack, unless --each is given", () => {
  const files = { "a.yaml": `title: A\n${mod("mole")}`, "b.yaml": mod("vole") };
  expect(checked({ ...files, "README.md": "My mod" })).toEqual([". pack true"]);
  expect(checked(files, "--each")).toEqual(["a.yaml pack true", "b.yaml pack true"]);
});

test("an id that is given twice is a slip in one pack, but not among files that are each whole", () => {
  expect(checked({ "a.yaml": mod("mole"), "b.yaml": mod("mole") })).toEqual([". pack false"]);
  const whole = `format: pack/1\n${mod("mole")}`;
  expect(checked({ "a.yaml": whole, "b.yaml": whole })).toEqual(["a.yaml pack true", "b.yaml pack true"]);
});

test("a student's own folder is one row", () => {
  const files = { "ann/a.yaml": `title: A\n${mod("mole")}`, "ann/b.yaml": "monsters: { vole: { extends: mole } }" };
  expect(checked({ ...files, "bo.yaml": `title: B\n${mod("mole")}` })).toEqual(["ann pack true", "bo.yaml pack true"]);
});
