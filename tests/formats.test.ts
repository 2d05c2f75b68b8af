// A sample of each version of each stored format. Later versions must go on opening them, so they are never edited.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folder, jsonLines, undercroft } from "./support/command.ts";
import { PLAIN_CELLARS } from "./support/plain-cellars.ts";
import { player } from "./support/saves.ts";
import { terminal } from "./support/terminal.ts";

const sample = (name: string) => resolve("tests/samples", name);

test.each([
  ["pack-1.yaml", { kind: "pack", monsters: 2, objects: 6 }],
  ["board-1.txt", { kind: "maze", width: 5, height: 4, shortest: 8, survival: 0.96 }],
  ["story-1.yaml", { kind: "story", rooms: 8, verdict: "winnable", deadEnds: [] }],
  ["settings-1.yaml", { kind: "settings" }],
])("%s opens whole", (name, facts) => {
  expect(jsonLines(undercroft(["check", "--json", sample(name)]).stdout)).toMatchObject([{ ...facts, problems: [] }]);
});

test("settings-1.yaml is in force", () => {
  const cwd = folder({ "data/settings.yaml": readFileSync(sample("settings-1.yaml")) });
  expect(undercroft(["settings"], { cwd }).stdout).toMatch(
    /light.*colour: 256.*ascii: on.*tips: off.*explore: \[Space, Ctrl\+E\].*north: \[w, 8, Up\].*take: \[é, Tab\]/s,
  );
});

test("tips-1.json is remembered", async () => {
  const cwd = folder({ "data/tips.json": readFileSync(sample("tips-1.json")), "plain.yaml": PLAIN_CELLARS });
  // This seed starts with no terrain in sight, so the only tip that is due is one that the sample has seen.
  const screen = terminal(["dungeon", "--seed", "5", "--nummon", "0", "--objcount", "0", "--pack", "plain.yaml"], {
    cwd,
  });
  await screen.see("i pack");
  expect(screen.screen()).not.toContain("Tip:");
});

const named = (...names: string[]) => names.map((name) => ({ name }));

test.each([
  [
    "dungeon-1.save",
    {
      turn: 546,
      view: {
        depth: 2,
        hero: { x: 44, y: 15, hp: 48, maxHp: 62, gold: 86, conditions: ["poisoned"] },
        pack: named("tonic", "blasting pot", "scroll of absence", "pick", "wedge of cheese"),
        equipment: named("cleaver", "leather jerkin", "felt hood", "pair of hobnails", "pilgrim badge", "candle"),
      },
    },
    ["drop 0"],
    { pack: named("blasting pot", "scroll of absence", "pick", "wedge of cheese") },
  ],
  [
    "dungeon-2.save",
    { turn: 52, view: { depth: 1, hero: { x: 60, y: 10, hp: 30, defence: 29 }, pack: named("cup") } },
    ["drop 0"],
    { pack: [] },
  ],
  // A fire is burning, an ally is near, and the light is out.
  [
    "dungeon-3.save",
    {
      view: { hero: { lightOut: true }, terrain: expect.arrayContaining([expect.objectContaining({ name: "fire" })]) },
    },
    ["light"],
    { hero: { lightOut: false }, monsters: expect.arrayContaining([expect.objectContaining({ ally: true })]) },
  ],
  // The hero has a relic and an ability to wait for, and stands on one of two stairways.
  [
    "dungeon-4.save",
    {
      view: {
        relics: named("spur"),
        abilities: [{ name: "ring", wait: 28 }],
        stairways: [{ sign: "dry" }, { sign: "wet" }],
      },
    },
    ["wait", "down"],
    { level: "wet", hero: { maxHp: 51 } },
  ],
  // Its last four commands are in a journal, as a kill left them.
  ["maze-1.save", { turn: 6, view: { weapon: "sword", gold: 25, position: { x: 0, y: 2 } } }, ["north"], { moves: 5 }],
  [
    "story-1.save",
    { turn: 3, view: { room: "galley", meters: { oxygen: 110 }, carrying: ["torch", "jar"] } },
    ["undo"],
    { carrying: ["torch"] },
  ],
  // The cloak is on its hook, the message has been scuffed once, and the older part of the history is compressed.
  [
    "story-2.save",
    { turn: 306, view: { room: "cloakroom", lying: ["cloak"] } },
    ["undo", "east", "south"],
    { room: "bar", carrying: ["cloak"] },
  ],
])("%s opens whole, and play goes on", (name, found, commands, view) => {
  const { play, run } = player();
  const { first, last, stderr } = play(["open", sample(name), "--record", "all.replay"], commands);
  expect([first, last.view, stderr]).toMatchObject([found, view, ""]);
  expect(jsonLines(run(["replay", "all.replay", "--json"]).stdout)).toEqual([last]);
});

test("dungeon-1.replay plays to its end", async () => {
  const { stdout } = undercroft(["replay", sample("dungeon-1.replay")]);
  expect(stdout.match(/^> /gm)).toHaveLength(150);
  const screen = terminal(["replay", sample("dungeon-1.replay")]);
  await screen.see("q quit");
  screen.type("\x1b[F");
  await screen.see(/You kill the adder.*48\/62.*Turn 546.*150\/150 The end/s);
});

test("dungeon-2.replay plays to its end", () => {
  expect(jsonLines(undercroft(["replay", sample("dungeon-2.replay"), "--json"]).stdout)).toMatchObject([{ turn: 52 }]);
});

test("score-1.json is listed", () => {
  const { run } = player({ "data/records/old.json": readFileSync(sample("score-1.json")) });
  expect(jsonLines(run(["scores", "--json"]).stdout)).toMatchObject([
    { game: "story", title: "Deep Shift", points: 10, status: "won", turn: 17, playedAt: "2026-12-25T09:15:48.567Z" },
  ]);
});
