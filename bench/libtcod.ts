// Builds and runs libtcod.c, where there is a C compiler and libtcod.
import { execFileSync, spawnSync } from "node:child_process";
import type { Ground } from "../src/games/dungeon/layout.ts";
import type { Cell } from "../src/kit/grid.ts";

const PROGRAM = "build/bench/libtcod";

export type LibtcodWork = "walk" | "tunnel" | "sight";

/** A level, and the cells to search or look from. */
export interface Scene {
  readonly level: Ground;
  readonly origins: readonly Cell[];
}

let isBuilt: boolean | undefined;

export function hasLibtcod(): boolean {
  const build = `cc -O2 -o ${PROGRAM} bench/libtcod.c $(pkg-config --cflags --libs libtcod)`;
  isBuilt ??= spawnSync(build, { shell: true, stdio: "ignore" }).status === 0;
  return isBuilt;
}

/** The median milliseconds for all the scenes, and a sum of the results: each distance plus 1, or the cells seen. */
export function runLibtcod(work: LibtcodWork, scenes: readonly Scene[]): { time: number; sum: number } {
  const input = scenes
    .map(({ level, origins }) => [level.width, level.height, ...level.hardness, origins.length, ...origins].join(" "))
    .join("\n");
  const [time, sum] = execFileSync(PROGRAM, [work], { input, encoding: "utf8" }).split(" ").map(Number);
  return { time: time!, sum: sum! };
}
