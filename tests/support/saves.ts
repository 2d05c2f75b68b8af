// Runs to save, and ways to look at and tamper with what is stored.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readReplay } from "../../src/runs/replays/replay-file.ts";
import { readLog, writeLog } from "../../src/runs/storage/checksummed-log.ts";
import { loadGame } from "../../src/runs/stored-run.ts";
import { folder, jsonLines, undercroft } from "./command.ts";

export const recordedPath = (name: string) => resolve(`tests/recorded/${name}.replay`);

export function recordedRun(name: string) {
  const replay = readReplay(readFileSync(recordedPath(name), "utf8"), name);
  const { metadata, frames } = replay;
  const commands = frames.slice(1).map(({ command }) => command!);
  return { game: loadGame(replay, name).game, seed: metadata.seed, frames, commands };
}

/** Two rooms to walk between, with the exit east of the second. */
export const CORRIDOR = "Corridor\n\n+---+---+---+\n| U       X |\n+---+---+---+\n";

export const pacing = (steps: number) => Array.from({ length: steps }, (_, step) => (step % 2 === 0 ? "east" : "west"));

/** A story with the same rooms as `CORRIDOR`. */
export const YARD = `format: story/1
title: The Yard
start: hall
rooms:
  hall: { name: Hall, text: A bare hall., exits: { east: yard } }
  yard: { name: Yard, text: A wet yard., exits: { west: hall, east: road } }
  road: { name: Road, text: The road., first: { end: away } }
endings:
  away: { win: true, text: You are away. }
`;

/** With `DOOMED`, the hero starts beside something that kills at a blow. */
export const DOOM = `format: pack/1
monsters:
  doom: { glyph: D, hp: 9999, damage: 9999, hit: 100, speed: 10, traits: [telepathic] }
`;
export const DOOMED = ["dungeon", "--seed", "1", "--pack", "doom.yaml", "--spawn", "doom"];

/** The same checksummed log with some entries rewritten, and good checksums. */
export function editedLog(text: string, edits: Record<string, (json: string) => string>, newVersion?: number) {
  const { kind, version, entries } = readLog(text)!;
  return writeLog(
    kind,
    newVersion ?? version,
    entries.map(([tag, json]) => [tag, edits[tag]?.(json) ?? json]),
  ).text;
}

/** One player's folder, with their saves in it, over several starts of the program. */
export function player(files = {}) {
  const cwd = folder(files);
  const path = (name: string) => join(cwd, name);
  const run = (args: string[], commands: string[] = []) => undercroft(args, { cwd, input: commands.join("\n") });
  const read = (name: string) => readFileSync(path(name), "utf8");
  return {
    cwd,
    path,
    run,
    read,
    edit: (name: string, change: (text: string) => string) => writeFileSync(path(name), change(read(name))),
    list: (name: string) => (existsSync(path(name)) ? readdirSync(path(name)).sort() : []),
    /** JSON play, which must end with 0. */
    play(args: string[], commands: string[] = []) {
      const { status, stdout, stderr } = run([...args, "--json"], commands);
      if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
      const answers = jsonLines(stdout);
      return { answers, first: answers[0], last: answers.at(-1), stderr };
    },
  };
}

export const SLOT = ["--slot", "a"];
