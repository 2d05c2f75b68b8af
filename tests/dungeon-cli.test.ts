import { spawnSync } from "node:child_process";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, folder, jsonLines, undercroft } from "./support/command.ts";
import { needs } from "./support/systems.ts";

const MONSTERS = readFileSync("tests/samples/monsters.txt");
const OBJECTS = readFileSync("tests/samples/objects.txt");
const frames = (args, input = "", cwd = folder()) =>
  jsonLines(undercroft(["dungeon", "--json", "--seed", "1", ...args], { input, cwd }).stdout);

describe("playing by lines", () => {
  test("JSON play prints one object at the start and one for each command", () => {
    const played = frames(["--nummon", "0"], "wait\n\n  \r\nWAIT\r\nfly\nlook");
    expect(played.map(({ turn, refused }) => [turn, refused !== undefined])).toEqual([
      [0, false],
      [1, false],
      [2, false],
      [2, true],
      [2, false],
    ]);
    const { view } = played[0];
    expect([view.depth, view.map.length, view.map[view.hero.y][view.hero.x], view.monsters]).toEqual([1, 21, "@", []]);
  });

  test("it ends when the game does", () => {
    const played = frames(["--spawn", "underminer"], "wait\n".repeat(200));
    expect([played.at(-1).status, played.length < 100]).toEqual(["lost", true]);
  });

  test("a pipe gets prose with no escape codes, and a map only when it asks", () => {
    const play = (input) => undercroft(["dungeon", "--seed", "1"], { input });
    expect(play("wait\n")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Go down to level 10[^@]*$/) });
    expect(play("map\n\x1b[2Jx\n").stdout).toContain("@");
    expect(play("\x1b[2Jx\n").stdout).not.toContain("\x1b");
  });

  test("a closed pipe ends it quietly", (context) => {
    needs(context, "a Unix shell");
    const { stderr } = spawnSync("sh", ["-c", `yes look | "${process.execPath}" "${COMMAND}" dungeon | head -n 1`], {
      encoding: "utf8",
    });
    expect(stderr).toBe("");
  });

  test("--daily is the seed of the UTC day", () => {
    const day = () => `daily-${new Date().toISOString().slice(0, 10)}`;
    const before = day();
    const [{ view }] = jsonLines(
      undercroft(["dungeon", "--json", "--daily"], { env: { TZ: "Pacific/Kiritimati" } }).stdout,
    );
    expect([before, day()]).toContain(view.seed);
  });

  test("--depth and --spawn start an assisted run with that thing beside the hero", () => {
    const [{ view }] = frames(["--depth", "4", "--spawn", "adder", "--spawn", "noon", "--kit", "poacher"]);
    const beside = (things) =>
      things
        .filter(({ x, y }) => Math.max(Math.abs(x - view.hero.x), Math.abs(y - view.hero.y)) === 1)
        .map(({ name }) => name);
    expect([view.depth, view.assisted, beside(view.monsters)]).toEqual([4, true, ["adder"]]);
    expect(beside(view.objects)).toContain("Noon");
    expect(view.equipment.map(({ name }) => name)).toContain("sling");
  });

  test("--nummon and --objcount give the whole number", () => {
    const { view } = frames(["--assist", "--depth", "3", "--nummon", "30", "--objcount", "7"], "fog").at(-1);
    expect([view.monsters.length, view.objects.length]).toEqual([30, 7]);
  });
});

describe("RLG327 files", () => {
  test("--rlg327, --save and --load use ~/.rlg327, and the old dungeon is kept", () => {
    const cwd = folder({
      ".rlg327/monster_desc.txt": MONSTERS,
      ".rlg327/object_desc.txt": OBJECTS,
      ".rlg327/dungeon": "old",
    });
    const saved = frames(["--rlg327", "--save", "--assist"], "fog", cwd).at(-1).view;
    expect([saved.hero.hp, saved.monsters.length, saved.monsters[0].name, saved.objects[0].name]).toEqual([
      300,
      12,
      "Café Rat",
      "a long baguette",
    ]);
    expect(readFileSync(join(cwd, ".rlg327/dungeon.bak"), "utf8")).toBe("old");
    const hardness = (...args) => JSON.parse(undercroft(["map", "--json", ...args], { cwd }).stdout).hardness;
    const described = hardness(".rlg327/dungeon");
    expect(saved.map.map((row) => [...row].map((glyph) => glyph !== " "))).toEqual(
      described.map((row) => row.map((value) => value === 0)),
    );
    frames(["--save", "own.rlg327"], "", cwd);
    expect(hardness("own.rlg327")).toEqual(hardness("--seed", "1"));
    const [{ view }] = jsonLines(undercroft(["dungeon", "--json", "--load"], { cwd }).stdout);
    expect([view.hero.x, view.hero.y]).toEqual([saved.hero.x, saved.hero.y]);
  });

  test("a converted pack plays just as its description files do", () => {
    const cwd = folder({ m: MONSTERS, o: OBJECTS });
    const files = ["--monsters", "m", "--objects", "o"];
    expect(undercroft(["new", "pack", "p.yaml", ...files], { cwd }).status).toBe(0);
    const input = "explore\nfight\nfight\n".repeat(20);
    expect(frames(["--pack", "p.yaml"], input, cwd)).toEqual(frames(files, input, cwd));
  });

  test("map prints rows alone, converts, and compares", () => {
    const cwd = folder();
    const { stdout } = undercroft(["map", "--seed", "1", "--show", "walk", "--out", "a", "--layout", "s2021"], { cwd });
    expect(stdout).toMatch(/^([ \d@]{80}\n){21}$/);
    expect(jsonLines(undercroft(["check", "--json", "a"], { cwd }).stdout)).toMatchObject([
      { kind: "rlg327-dungeon", ok: true, layout: "S2021" },
    ]);
    const compare = (text) =>
      undercroft(["map", join(cwd, "a"), "--show", "walk", "--compare", "mine"], { cwd: folder({ mine: text }) });
    expect(compare(stdout.replace(/ *\n/g, "\r\n")).status).toBe(0);
    expect(compare(stdout.replace("@1", "@7"))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^mine:\d+:\d+: error: cell \d+,\d+ is "7", but should be "1"/),
    });
  });
});

describe("packs", () => {
  test("the starter checks clean and plays", () => {
    const cwd = folder();
    undercroft(["new", "pack", "mod.yaml"], { cwd });
    expect(jsonLines(undercroft(["check", "--strict", "--json", "mod.yaml"], { cwd }).stdout)).toMatchObject([
      { kind: "pack", ok: true },
    ]);
    expect(frames(["--pack", "mod.yaml", "--spawn", "brick-beetle"], "", cwd)[0].view.monsters[0].name).toBe(
      "brick beetle",
    );
  });

  test("a folder is one pack, and a later --pack is laid over it", () => {
    const cwd = folder({
      "mod/a.yaml": "monsters:\n  yeti: { extends: ape, name: 雪男 }",
      "mod/more/b.yml": Buffer.from("\ufeffmonsters:\r\n\tape: { glyph: Y, hp: 9, damage: 1 }", "utf16le"),
      "tweak.yaml": "monsters:\n  yeti: { hp: 77 }",
    });
    expect(
      frames(["--pack", "mod", "--pack", "tweak.yaml", "--spawn", "yeti"], "", cwd)[0].view.monsters[0],
    ).toMatchObject({ name: "雪男", hp: 77 });
    expect(undercroft(["check", "tweak.yaml", "--pack", "mod"], { cwd }).status).toBe(0);
  });
});

test.each([
  [["dungeon", "--load", "nowhere"], 1, /^nowhere: error: there is no such file/],
  [["dungeon", "--monsters", "."], 1, /^\.: error: this is a folder/],
  [["dungeon", "--monsters", "objects"], 1, /^objects:1: error: this file describes objects/],
  [["dungeon", "--load", "objects"], 1, /^objects: error: .*description file/],
  [["dungeon", "--pack", "huge"], 1, /^huge: error: the file is over the limit of 4 MB/],
  [["dungeon", "--rlg327"], 1, /monster_desc.txt: error: there is no such file/],
  [["dungeon", "--save", "objects/below"], 1, /^objects\/below: error: part of the path is not a folder/],
  [["dungeon", "--numon", "3"], 2, /unknown option '--numon'[\s\S]*--nummon/],
  [["dungeon", "--nummon", "-1"], 2, /from 0 to 1000/],
  [["dungeon", "--depth", "11"], 2, /from 1 to 10/],
  [["dungeon", "--spawn", "addr"], 2, /did you mean "adder"/],
  [["dungeon", "--kit", "wizard"], 2, /use miner, verger or poacher/],
  [["dungeon", "--plain", "--json"], 2, /cannot be used with/],
  [["dungon"], 2, /unknown command/],
  [["map", "--seed", "1", "--from", "0,0"], 2, /unbreakable/],
  [["map", "--seed", "1", "--out", "objects"], 2, /add --force/],
  [["new", "pack", "objects"], 2, /add --force/],
])("%j ends with %i and one clear message", (args, code, message) => {
  const cwd = folder({ objects: OBJECTS, huge: "" });
  truncateSync(join(cwd, "huge"), 200_000_000);
  const { status, stdout, stderr } = undercroft(args, { cwd });
  expect([status, stdout, readFileSync(join(cwd, "objects"))]).toEqual([code, "", OBJECTS]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
