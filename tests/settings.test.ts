// The settings file and the options screen, through the real program.
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, undercroft } from "./support/command.ts";
import { corridor } from "./support/maze.ts";
import { PLAIN_CELLARS } from "./support/plain-cellars.ts";
import { terminal } from "./support/terminal.ts";

const FILE = "data/settings.yaml";
const DUNGEON = ["dungeon", "--seed", "1", "--nummon", "0", "--objcount", "0", "--pack", "plain.yaml"];
const MAZE = ["maze", "board.txt"];

const home = (settings?: string) =>
  folder({
    "board.txt": corridor("U G25 . X"),
    "plain.yaml": PLAIN_CELLARS,
    ...(settings === undefined ? {} : { [FILE]: settings }),
  });
const stored = (cwd) => readFileSync(join(cwd, FILE), "utf8");

async function opened(args, cwd, text, env = {}) {
  const screen = terminal(args, { cwd, env });
  await screen.see(text);
  return screen;
}

test("the settings command prints the path, and a file that changes nothing when pasted there", () => {
  const cwd = home();
  const [path, ...rest] = undercroft(["settings"], { cwd }).stdout.split("\n");
  expect(path).toContain(join(cwd, FILE));
  expect(rest.join("\n")).toMatch(/theme: dark[\s\S]*explore: \[o\][\s\S]*maze:[\s\S]*north: \[Up, k, 8\]/);
  const again = undercroft(["settings"], { cwd: home(rest.join("\n")) });
  expect([again.stderr, ...again.stdout.split("\n").slice(1)]).toEqual(["", ...rest]);
});

test("the dungeon obeys the player's keys, and names them in hints, tips, help and menus", async () => {
  const keys = "{ east: E, explore: A, help: '!', inventory: J, drop: K, wait: Z }";
  const game = await opened(DUNGEON, home(`keys: { dungeon: ${keys} }`), /Press ! for help[\s\S]*A explores for you/);
  game.type("lEZZZ");
  await game.see(/Turn 4 [\s\S]*A explore {2}J pack +! help/);
  for (const [typed, text] of [
    ["!", /h @ E[\s\S]*K {2}drop[\s\S]*A {2}explore/],
    ["\r\r", /A +explore and collect/],
    ["J\r", "K drop"],
    ["K", "You drop"],
  ]) {
    game.type(typed);
    await game.see(text);
  }
});

test("so does the maze", async () => {
  const game = await opened(MAZE, home("keys: { maze: { east: d, take: e } }"), "d east");
  game.type("d");
  await game.see("e take");
  game.type("e?");
  await game.see(/25 gold[\s\S]*d → +move east/);
});

test("an option applies at once, is written beside the player's own lines, and holds next time", async () => {
  const cwd = home("# Mine\nkeys:\n  maze:\n    take: x # near\n");
  const game = await opened(MAZE, cwd, "│ U");
  game.type("=");
  await game.see(/Options[\s\S]*settings.yaml/);
  game.type("3");
  await game.see("+ Options");
  await expect.poll(() => stored(cwd)).toBe("# Mine\nkeys:\n  maze:\n    take: x # near\nascii: on\n");
  await opened([...MAZE, "--slot", "next"], cwd, "| U");
});

test("the first change makes the file, and tips go at once", async () => {
  const cwd = home();
  const game = await opened(DUNGEON, cwd, "Tip:");
  game.type("=4");
  await game.see("o explore  i pack");
  await expect.poll(() => stored(cwd)).toMatch(/format: settings\/1\ntips: off\n$/);
});

test("a broken file is told of on the screen, gives the defaults, and is never overwritten", async () => {
  const text = "ascii: on\ntheme: ligth\n";
  const cwd = home(text);
  const game = await opened(DUNGEON, cwd, /┌ Your settings[\s\S]*settings.yaml[\s\S]*Line 2.*did you mean "light"/);
  game.type("\r=1");
  await game.see(/\[light\][\s\S]*lasts only until you quit/);
  expect(stored(cwd)).toBe(text);
  const piped = undercroft(MAZE, { cwd });
  expect(piped).toMatchObject({ status: 0, stderr: expect.stringMatching(/settings.yaml:2: warning: .*"light"/) });
  expect(undercroft(["check", FILE], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("settings,"),
  });
});

test("the options screen lists conflicts", async () => {
  const game = await opened(DUNGEON, home("keys: { dungeon: { rest: o } }"), "need mending");
  game.type("\r=");
  await game.see(/Options[\s\S]*"rest" takes the key "o" from "explore"/);
});

test("a home that cannot be written is told of, and play goes on", async () => {
  const game = await opened(DUNGEON, folder({ data: "a file, not a folder", "plain.yaml": PLAIN_CELLARS }), "Turn 0");
  game.type("=1");
  await game.see(/lasts only until you quit: part of the path/);
  game.type("\x1b[A\r.");
  await game.see("Turn 1");
});

test.skipIf(process.getuid?.() === 0)("so is a read-only file, which stays as it is", async () => {
  const cwd = home("tips: on\n");
  chmodSync(join(cwd, FILE), 0o444);
  const game = await opened(DUNGEON, cwd, "Turn 0");
  game.type("=4");
  await game.see("permission is denied");
  expect(stored(cwd)).toBe("tips: on\n");
});

test.each([
  [{ LANG: "C" }, "on"],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "de_DE.ISO-8859-1" }, "on"],
  [{ LANG: "en_GB.utf8" }, "off"],
  [{}, "off"],
])("under %j, ASCII only is %s", (env, value) => {
  expect(undercroft(["settings"], { env }).stdout).toContain(`ascii: ${value}`);
});

test.each([
  [[], "The maze", { mb: "Maze boards -" }],
  [DUNGEON, "Turn 0", { "?": "Assisted play", "\r\r": "Commands" }],
  [MAZE, "| U", { lll: "The whole board" }],
  [["story"], ">", { "map\r": /> map[\s\S]*>/ }],
])("with ASCII only, %j writes no byte over 127", async (args, first, steps) => {
  const game = await opened(args, home("ascii: on"), first);
  for (const [typed, text] of Object.entries(steps)) {
    game.type(typed);
    await game.see(text);
  }
  expect(game.output().match(/\P{ASCII}/gu)).toBeNull();
});

test.each(["none", "16"])("with colour: %s, rock is told from the unexplored by its texture", async (colour) => {
  expect((await opened(DUNGEON, home(`colour: ${colour}`), "Turn 0")).screen()).toMatch(/@\.+[░▒▓]/);
});

test.each([
  ["0;15", "light"],
  ["0;default;7", "light"],
  ["15;0", "dark"],
])("under COLORFGBG=%s the theme starts %s", (COLORFGBG, theme) => {
  expect(undercroft(["settings"], { env: { COLORFGBG } }).stdout).toContain(`theme: ${theme}`);
});

test("a story writes nothing in yellow, which a white terminal would hide", async () => {
  const game = await opened(["story"], home("theme: dark"), ">");
  game.type("xyz\r");
  await game.see("I don't know the word");
  expect([...new Set(game.output().match(/\[[\d;]+m/g))].sort()).toEqual(["[0m", "[1m", "[32m", "[35m"]);
});

test("the left and right arrows step through an option's values", async () => {
  const game = await opened(DUNGEON, home(), "Turn 0");
  game.type("=\x1b[D");
  await game.see("[colour-blind]");
  game.type("\x1b[C\x1b[C");
  await game.see("[light]");
});
