// What the program keeps between runs.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { bundled, contentKeys } from "#bundled";
import { knownGame } from "../../runs/known-content.ts";
import type { Persistence } from "../../runs/persistence.ts";
import { MemoryStorage } from "../../runs/storage/memory-storage.ts";
import { makeFolder } from "../../terminal/disk/disk.ts";
import { DiskStorage } from "../../terminal/disk/disk-storage.ts";
import { captureScreen } from "../../ui/replays/capture-screen.ts";
import { type TipMemory, tipMemory } from "../../ui/tip-memory.ts";
import { freshSeed } from "../options.ts";

export function dataPath(name: string): string {
  return join(process.env.UNDERCROFT_HOME || envPaths("undercroft", { suffix: "" }).data, name);
}

export function configPath(name: string): string {
  return join(process.env.UNDERCROFT_HOME || envPaths("undercroft", { suffix: "" }).config, name);
}

export function storedTips(): TipMemory {
  const path = dataPath("tips.json");
  return tipMemory(
    () => readFileSync(path, "utf8"),
    (text) => {
      makeFolder(dirname(path));
      writeFileSync(path, text);
    },
  );
}

export function persistenceFor(keeps: Persistence["keeps"]): Persistence {
  return {
    storage: keeps === "everything" ? new DiskStorage(dataPath("")) : new MemoryStorage(),
    keeps,
    now: () => new Date().toISOString(),
    freshSeed,
    captureScreen,
    knownGame: (save) => knownGame(bundled, contentKeys, save),
  };
}
