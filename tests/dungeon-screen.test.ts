// The dungeon as a player meets it, through a real pseudo-terminal.
import { expect, test } from "vitest";
import { folder } from "./support/command.ts";
import { PLAIN_CELLARS } from "./support/plain-cellars.ts";
import { preloading, SECOND_PER_READ } from "./support/preloads.ts";
import { terminal } from "./support/terminal.ts";

const ESC = "\x1b";
const ARENA = `${PLAIN_CELLARS}
hero: { hp: 40 }
monsters:
  post: { glyph: P, hp: 500, damage: 0, speed: 1, traits: intelligent, name: 木の柱, text: It stands there. }
  brute: { glyph: B, hp: 500, damage: 100, hit: 100 }
  ogre: { glyph: O, hp: 9, damage: 0, moves: { damage: 9, area: ring } }
  straw-king: { glyph: K, hp: 1, damage: 0, dodge: -50, traits: boss, rarity: 0 }
  gossip: { glyph: g, hp: 9, damage: 0, speed: 90, moves: [${Array.from({ length: 8 }, (_, n) => `{ verb: tells you rumour number ${n} at some length, every: 99 }`)}] }
`;

async function dungeon(args = "", options = {}) {
  const cwd = folder({ "arena.yaml": ARENA });
  const screen = terminal(`dungeon --seed 1 --nummon 0 --objcount 0 --pack arena.yaml ${args}`.trim().split(" "), {
    cwd,
    ...options,
    env: { ...preloading(SECOND_PER_READ), ...options.env },
  });
  await screen.see("Turn 0");
  const hero = () => screen.lines().flatMap((line, y) => (line.includes("@") ? [{ x: line.indexOf("@"), y }] : []))[0];
  return { ...screen, hero, cwd };
}

test("the title menu is one key from a map that states the goal and the help key", async () => {
  const screen = terminal([]);
  await screen.see("The dungeon, as miner");
  screen.type("\r");
  await screen.see("Level 1/10");
  expect(screen.screen()).toMatch(/kill what waits there to win[\s\S]*\? for help[\s\S]*@/);
});

test("letters, digits and the cursor keys all move", async () => {
  const game = await dungeon();
  const start = game.hero();
  const trips = [
    ["k", "2", 0, -1],
    ["l", `${ESC}[D`, 1, 0],
    [`${ESC}[H`, "n", -1, -1],
    ["9", `${ESC}[F`, 1, -1],
    [`${ESC}[6~`, "y", 1, 1],
    ["b", `${ESC}[5~`, -1, 1],
  ];
  for (const [index, [out, back, x, y]] of trips.entries()) {
    game.type(out);
    await game.see(`Turn ${2 * index + 1} `);
    expect(game.hero()).toEqual({ x: start.x + x, y: start.y + y });
    game.type(back);
    await game.see(`Turn ${2 * index + 2} `);
  }
});

test("each box opens, shows what it should, and closes without taking a turn", async () => {
  const game = await dungeon("--spawn post");
  const boxes = {
    i: "tonic",
    e: "leather jerkin",
    I: "Inspect what?",
    t: "Take off",
    d: "Drop",
    x: "Destroy",
    a: "Use",
    z: "Aim",
    m: "1 north",
    C: "Stealth",
    P: "Past messages",
    "?": "Assisted play",
    "\r": "Commands",
    "L\r": "It stands there.",
    Q: "Quit?",
  };
  for (const [keys, text] of Object.entries(boxes)) {
    game.type(keys);
    // A screen can arrive in parts. Its closing is told by the corner, so the corner must be there first.
    await game.until(() => game.screen().includes("┌") && game.screen().includes(text), text);
    game.type(ESC);
    await game.until(() => !game.screen().includes("┌"));
  }
  expect(game.screen()).toContain("Turn 0");
});

test("a name in wide characters keeps a box's edge straight", async () => {
  const game = await dungeon("--spawn post");
  game.type("m");
  await game.see("1 north");
  const edge = (y, mark) =>
    Array.from({ length: 80 }, (_, x) => game.emulator.buffer.active.getLine(y).getCell(x).getChars()).lastIndexOf(
      mark,
    );
  const top = game.lines().findIndex((line) => line.includes("┐"));
  expect(edge(top + 1, "│")).toBe(edge(top, "┐"));
});

test("objects are taken off, dropped, stacked, picked up and worn by menu", async () => {
  const game = await dungeon();
  game.type("tad2d0,");
  await game.see("Pick up what?");
  game.type(`${ESC}[B\rw\r`);
  await game.see("You wield the pick.");
  game.type("x1");
  await game.see("You destroy the blasting pot.");
});

test("every command can be reached with arrows and Enter", async () => {
  const game = await dungeon();
  game.type(`\r${ESC}[A\r`);
  await game.see("Turn 1 ");
  game.type("\r\r");
  await game.see(/Turn \d\d/);
});

test("a key that gives the level away asks for a capital Y, once", async () => {
  const game = await dungeon();
  game.type(`fy${ESC}[C`);
  await game.see(/Assisted play\?[\s\S]*> Yes/);
  game.type("n");
  await game.until(() => !game.screen().includes("Assisted play?"));
  game.type(".");
  await game.see("Turn 1 ");
  expect(game.screen()).not.toContain("Assisted");
  game.type("fY");
  await game.see(/>[\s\S]*Assisted/);
  for (const [key, text] of [
    ["D", /21@12|@1/],
    ["T", /\d{70}/],
    ["H", /Z\w{20}/],
    ["s", /\.{5}/],
    ["gl", "@*"],
    ["g", "Turn 2 "],
  ]) {
    game.type(key);
    await game.see(text);
  }
});

test("a click travels, and Shift with an arrow runs", async () => {
  const game = await dungeon();
  const { x, y } = game.hero();
  game.type(`${ESC}[<0;${x - 1};${y + 1}M${ESC}[<0;${x - 1};${y + 1}m`);
  await game.see("You arrive.");
  expect(game.hero()).toEqual({ x: x - 2, y });
  game.type(`${ESC}[1;2C`);
  await game.see("You stop running");
});

test("news that outgrows the log is all shown, with no prompt to clear", async () => {
  const game = await dungeon("--spawn gossip");
  game.type(".");
  await game.see("Turn 1 ");
  expect(game.screen().match(/rumour number \d/g)).toHaveLength(8);
  game.type(".");
  await game.see("Turn 2 ");
  expect((game.screen().match(/rumour number \d/g) ?? []).length).toBeLessThan(3);
});

test("keys typed ahead are dropped when danger first appears", async () => {
  const game = await dungeon("--nummon 40");
  game.type("o".repeat(30) + ".".repeat(30));
  await game.see(/Tab fight/);
  game.type("P");
  await game.see("Past messages");
  expect(game.screen()).not.toMatch(/You wait|no time for/);
});

test("F aims even at a lone enemy, and a second F is one shot", async () => {
  const game = await dungeon("--kit poacher --spawn post");
  game.type("F");
  await game.see("Enter or F fire");
  expect(game.screen()).toContain("Turn 0");
  game.type("F");
  await game.see("Turn 1 ");
});

test("a heavy attack marks the floor, and the keys that step clear are named", async () => {
  const game = await dungeon("--spawn ogre");
  game.type(".");
  await game.see(/×O×[\s\S]*×@×[\s\S]*Tip: A heavy attack/);
  // The tip covers the key hints, so they are first seen at a later heavy attack.
  for (let turn = 2; turn < 20 && !game.screen().includes("step clear"); turn++) {
    game.type(".");
    await game.see(`Turn ${turn} `);
  }
  await game.see("↓ n b step clear");
});

test("the death screen says what happened and what might have helped, and offers another run", async () => {
  const game = await dungeon("--spawn brute");
  game.type(".");
  await game.see(/killed by a brute on level 1[\s\S]*unused[\s\S]*tonic/);
  game.type("\r");
  await game.see("40/40");
});

test("killing the boss shows the victory screen", async () => {
  const game = await dungeon("--spawn straw-king");
  game.type("\t");
  await game.see(/Victory[\s\S]*You killed the straw king/);
});

test("a tip is shown once, and not in the next run", async () => {
  const first = await dungeon();
  expect(first.lines()[23]).toContain("Tip:");
  expect((await dungeon("--slot next", { cwd: first.cwd })).screen()).not.toContain("Tip:");
});

test("a larger terminal adds a side panel and a longer log", async () => {
  const game = await dungeon("--spawn post", { cols: 120, rows: 36 });
  game.type("ta.w\r.d0.,");
  await game.see("Turn 7 ");
  expect(game.screen()).toMatch(/│ In sight[\s\S]*│ Wearing[\s\S]*│ Pack/);
  expect(game.screen()).toMatch(/You stow the pick[\s\S]*You pick up/);
});
