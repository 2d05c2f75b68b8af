// From start to the dungeon's first screen, in a real pseudo-terminal, compared with `node -e 0` in one.
import { cpSync, renameSync } from "node:fs";
import nodeModule from "node:module";
import { join } from "node:path";
import { defaultSlot, namedSlot } from "../../src/runs/saves/slot-names.ts";
import { carefulCommands } from "../careful.ts";
import { COMMAND, duration, type Figure, median, runCommand, type Suite, scratchFolder } from "../measure.ts";
import { Terminal } from "../terminal.ts";

const ROUNDS = 15;
const TURNS_SAVED = 1000;

/** The target is for a Node that has a compile cache. Making the save, before the rounds, fills that cache. */
const HAS_COMPILE_CACHE = "enableCompileCache" in nodeModule;

/** A screen is painted in one write, and only the map has the hero in it. */
async function firstScreen(home: string): Promise<number> {
  const terminal = new Terminal([COMMAND, "dungeon"], home);
  const time = await terminal.until((output) => output.includes("@"));
  await terminal.close();
  return time;
}

export const suite: Suite = async () => {
  const folder = scratchFolder();
  const saved = join(folder, "saved");
  const { seed, commands } = carefulCommands(TURNS_SAVED);
  const input = commands.join("\n");
  runCommand(["dungeon", "--seed", seed, "--slot", "bench", "--json"], 0, { input, env: { UNDERCROFT_HOME: saved } });
  // A pipe saves only to a named slot, and a player's run is usually in the default one.
  const inSlot = (slot: string): string => join(saved, `${slot}.save`);
  renameSync(inSlot(namedSlot("dungeon", "bench")), inSlot(defaultSlot("dungeon", { sources: {}, options: {} })));

  const times: Record<"bare" | "fresh" | "resumed", number[]> = { bare: [], fresh: [], resumed: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const copy = join(folder, `resumed-${round}`);
    cpSync(saved, copy, { recursive: true });
    times.bare.push(await new Terminal(["-e", "0"], folder).ended);
    times.fresh.push(await firstScreen(join(folder, `fresh-${round}`)));
    times.resumed.push(await firstScreen(copy));
  }
  const bare = median(times.bare);
  const figure = (work: string, time: number): Figure => ({
    work,
    value: time / bare,
    unit: "times as long",
    note: `${duration(time)}, to ${duration(bare)} for node -e 0`,
    target: HAS_COMPILE_CACHE ? { atMost: 2.5 } : undefined,
  });
  return [
    figure("First screen of a new game", median(times.fresh)),
    figure(`First screen of a save at turn ${TURNS_SAVED.toLocaleString("en")}`, median(times.resumed)),
  ];
};
