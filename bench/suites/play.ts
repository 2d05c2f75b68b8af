// A dungeon played by keys in a real pseudo-terminal: the bytes that it writes, and the memory that it holds.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bundledPack as pack } from "#bundled";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { isRefusal } from "../../src/kit/game.ts";
import { DIRECTION_NAMES, type Direction } from "../../src/kit/grid.ts";
import { sum } from "../../src/kit/numbers.ts";
import { chance, pick, randomStream } from "../../src/kit/random.ts";
import { readSave } from "../../src/runs/saves/save-file.ts";
import { DEATHLESS_HERO } from "../deathless-hero.ts";
import { COMMAND, type Figure, median, type Suite, scratchFolder } from "../measure.ts";
import { Terminal } from "../terminal.ts";

const KEYS: Readonly<Record<Direction, string>> = {
  north: "k",
  east: "l",
  south: "j",
  west: "h",
  northeast: "u",
  southeast: "n",
  southwest: "b",
  northwest: "y",
};

const GAMES = 3;
const STEPS = 100;
const IDLE_MS = 500;

/** A walk that keeps its heading, as a player's does. There are no monsters, since keys are dropped when one comes into sight. */
function walk(seed: string): Direction[] {
  const game = dungeonGame({ pack, monsterCount: 0 });
  const { state } = game.start(seed);
  const random = randomStream(seed, "walk");
  const directions: Direction[] = [];
  for (let way = pick(random, DIRECTION_NAMES)!; directions.length < STEPS; ) {
    const isBlocked = isRefusal(game.play(state, way));
    if (!isBlocked) directions.push(way);
    if (isBlocked || chance(random, 10)) way = pick(random, DIRECTION_NAMES)!;
  }
  return directions;
}

async function press(terminal: Terminal, key: string): Promise<number> {
  const before = terminal.output.length;
  terminal.type(key);
  await terminal.until((output) => output.length > before);
  // A long answer may come in pieces.
  await sleep(5);
  return Buffer.byteLength(terminal.output.slice(before));
}

async function bytes(folder: string, colours: string, env = {}): Promise<{ step: Figure; idle: number }> {
  const steps: number[] = [];
  let idle = 0;
  for (let game = 0; game < GAMES; game++) {
    const seed = `bench ${game}`;
    const terminal = new Terminal(
      [COMMAND, "dungeon", "--seed", seed, "--nummon", "0"],
      join(folder, colours, seed),
      env,
    );
    await terminal.until((output) => output.includes("@"));
    await sleep(100);
    for (const way of walk(seed)) steps.push(await press(terminal, KEYS[way]));
    const before = terminal.output.length;
    await sleep(IDLE_MS);
    idle += terminal.output.length - before;
    await terminal.close();
  }
  const note = `median of ${steps.length}; the most was ${Math.max(...steps)}`;
  const work = `Bytes for a step, in ${colours}`;
  return { step: { work, value: median(steps), unit: "bytes", note, target: { atMost: 200 } }, idle };
}

const KEYS_PRESSED = 800;
const KEY_MS = 12;
/** Explore, fight, wait, go down, and take two diagonal steps, since fighting is refused under a heavy attack. */
const ROUND_OF_KEYS = ["o", "o", "v", ".", "v", "o", "o", ">", "y", "n"];

/** A hero who cannot die plays far faster than a person could, and each key is drawn, recorded and saved. */
async function memory(folder: string): Promise<Figure> {
  const [tough, probe, peak] = [join(folder, "tough.yaml"), join(folder, "probe.cjs"), join(folder, "peak")];
  writeFileSync(tough, DEATHLESS_HERO);
  const report = `require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on("exit", () => ${report});`);
  const args = ["--require", probe, COMMAND, "dungeon", "--seed", "bench", "--pack", tough];
  const terminal = new Terminal(args, join(folder, "tough"));
  await terminal.until((output) => output.includes("@"));
  for (let count = 0; count < KEYS_PRESSED; count++) {
    terminal.type(ROUND_OF_KEYS[count % ROUND_OF_KEYS.length]!);
    await sleep(KEY_MS);
  }
  await terminal.close();
  const [save] = readdirSync(join(folder, "tough/saves")).filter((name) => name.endsWith(".save"));
  const { metadata } = readSave(readFileSync(join(folder, "tough/saves", save!), "utf8"), save!).save;
  return {
    work: "Memory in play",
    value: (Number(readFileSync(peak, "utf8")) * 1024) / 1e6,
    unit: "MB",
    note: `peak resident, over ${KEYS_PRESSED} keys and ${metadata.turn} turns`,
    target: { atMost: 120 },
  };
}

export const suite: Suite = async () => {
  const folder = scratchFolder();
  const results = [await bytes(folder, "256 colours"), await bytes(folder, "true colour", { COLORTERM: "truecolor" })];
  const idle: Figure = {
    work: "Bytes when idle",
    value: sum(results.map((result) => result.idle)),
    unit: "bytes",
    note: `in ${results.length * GAMES} waits of ${IDLE_MS} ms`,
    target: { atMost: 0 },
  };
  return [...results.map(({ step }) => step), idle, await memory(folder)];
};
