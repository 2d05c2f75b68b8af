// What the program keeps between runs.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { MemoryStorage } from "../runs/memory-storage.ts";
import type { Shelf } from "../runs/shelf.ts";
import { DiskStorage } from "../terminal/disk-storage.ts";
import type { TipMemory } from "../ui/dungeon/tips.ts";
import { photograph } from "../ui/photograph.ts";
import { freshSeed } from "./options.ts";

const TIPS_FORMAT = "tips/1";

function dataPath(name: string): string {
  return join(process.env.UNDERCROFT_HOME || envPaths("undercroft", { suffix: "" }).data, name);
}

export function configPath(name: string): string {
  return join(process.env.UNDERCROFT_HOME || envPaths("undercroft", { suffix: "" }).config, name);
}

/** The worst that can come of a missing, damaged or read-only file is a tip shown twice, so none of them is reported. */
export function storedTips(): TipMemory {
  const path = dataPath("tips.json");
  const seen = new Set<string>();
  try {
    for (const id of (JSON.parse(readFileSync(path, "utf8")) as { seen: unknown[] }).seen) seen.add(String(id));
  } catch {}
  return {
    has: (id) => seen.has(id),
    add(id) {
      seen.add(id);
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, `${JSON.stringify({ format: TIPS_FORMAT, seen: [...seen] })}\n`);
      } catch {}
    },
  };
}

export function shelfThatKeeps(keeps: Shelf["keeps"]): Shelf {
  return {
    storage: keeps === "everything" ? new DiskStorage(dataPath("")) : new MemoryStorage(),
    keeps,
    keepsReplays: true,
    now: () => new Date().toISOString(),
    freshSeed,
    photograph,
  };
}
