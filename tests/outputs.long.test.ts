// No output flag destroys a file that it was not meant for, or costs a run.
import { linkSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { CORRIDOR, player, SLOT, YARD } from "./support/saves.ts";
import { needs } from "./support/systems.ts";

const PACK = "format: pack/1\nhero: { hp: 77 }\n";
const SOURCES = { "board.txt": CORRIDOR, "yard.yaml": YARD, "mod/hero.yaml": PACK };

test.for([
  ["board.txt", "maze board.txt --out"],
  ["board.txt", "maze board.txt --record"],
  ["yard.yaml", "story yard.yaml --transcript"],
  ["yard.yaml", "export yard.yaml --out"],
  ["mod/hero.yaml", "map --seed 1 --pack mod --out"],
  ["mod/hero.yaml", "dungeon --pack mod --save"],
])("%s is not replaced by %s, under any name", ([source, command], context) => {
  needs(context, "Unix permissions and links");
  const { run, path, read } = player(SOURCES);
  symlinkSync(path(source), path("soft"));
  linkSync(path(source), path("hard"));
  for (const output of [source, "soft", "hard"]) {
    const { status, stderr } = run([...command.split(" "), output, "--force"]);
    expect([status, stderr, read(output)]).toEqual([2, expect.stringContaining("its own source"), SOURCES[source]]);
  }
});

test("an output that cannot be written costs no run", () => {
  const { run, play, list, read } = player(SOURCES);
  play(["story", "yard.yaml", ...SLOT], ["east"]);
  const save = read("data/saves/story-a.save");
  for (const [flags, status] of [
    [["--record", "board.txt/below"], 1],
    [["--transcript", "mod", "--force"], 1],
    [["--record", ""], 1],
    [["--record", "yard.yaml", "--force"], 2],
    [["--record", "data/saves/story-a.save", "--force"], 2],
    [["--record", "out", "--transcript", "./out"], 2],
  ]) {
    expect(run(["story", "yard.yaml", ...SLOT, "--new", ...flags]).status, flags.join(" ")).toBe(status);
  }
  expect([read("data/saves/story-a.save"), list("data")]).toEqual([save, ["saves"]]);
});

test("--save replaces only a dungeon, and never the last copy of anything else", () => {
  const { run, read, list } = player({ "notes.txt": "notes" });
  const save = (...flags) => run(["dungeon", "--save", "notes.txt", ...flags]).status;
  expect([save(), read("notes.txt")]).toEqual([2, "notes"]);
  expect([save("--force"), save(), save()]).toEqual([0, 0, 0]);
  expect([list("."), read("notes.txt.bak")]).toEqual([["notes.txt", "notes.txt.bak", "notes.txt.bak2"], "notes"]);
});

test("--save leaves the level that --load read as it is", () => {
  const { run, read } = player();
  run(["map", "--seed", "1", "--out", "level", "--layout", "S2021"]);
  const level = read("level");
  expect([run(["dungeon", "--load", "level", "--save", "level"]).status, read("level")]).toEqual([0, level]);
});

test("a win whose record cannot be written is exit 1, and is recorded by the next start", () => {
  const { run, play, path } = player({ ...SOURCES, "data/records": "a file in the folder's way" });
  const { status, stderr } = run(["maze", "board.txt", ...SLOT], ["east", "east"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("could not be kept")]);
  rmSync(path("data/records"));
  play(["maze", "board.txt", ...SLOT]);
  expect(JSON.parse(run(["scores", "--json"]).stdout)).toMatchObject({ status: "won", turn: 2 });
});

test("the command lists and recovers a replaced run, and lists and deletes named saves", () => {
  const { run, play } = player(SOURCES);
  const story = ["story", "yard.yaml", ...SLOT];
  play(story, ["east", "save wet"]);
  play([...story, "--new"]);
  expect(run(["saves"]).stdout).toMatch(/Yard, turn 1.*undercroft recover 1.*"wet" of The Yard.*--delete/s);
  expect(run(["recover", "2"]).status).toBe(2);
  expect(run(["recover"]).stdout).toMatch(/Brought back.*turn 1.*undercroft story --slot a/s);
  expect([play(story).first.turn, run(["scores", "--json"]).stdout]).toEqual([1, ""]);
  expect([0, 1].map(() => run(["saves", "--delete", "wet"]).status)).toEqual([0, 2]);
});

test("JSON escapes every control character, and still means the same", () => {
  const odd = "a\x7f\x85\x9b\u2028\u2029\u202eb";
  const { stdout } = player().run(["check", "--json", odd]);
  expect([stdout, JSON.parse(stdout).file]).toEqual([expect.stringMatching(/^[ -~]+\n$/), odd]);
});
