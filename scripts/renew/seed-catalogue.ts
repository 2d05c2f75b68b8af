// What some seeds generate, as text, so that a change to any generator shows in a diff.
import { bundled } from "#bundled";
import type { Pack } from "../../src/games/dungeon/content/model.ts";
import { printHardness } from "../../src/games/dungeon/distance-maps.ts";
import { startRun } from "../../src/games/dungeon/rules/start.ts";
import { terrainAt } from "../../src/games/dungeon/terrain.ts";
import { writeBoard } from "../../src/games/maze/file/write-board.ts";
import { generateBoard } from "../../src/games/maze/generate/generate-board.ts";
import { type Cell, pointOf, rowsOf } from "../../src/kit/grid.ts";
import { digestOf } from "../../src/runs/fingerprint.ts";

const SEEDS = ["1", "327", "a seed in words"];

function level(pack: Pack, seed: string, depth: number): string {
  const { level } = startRun({ pack, firstDepth: depth }, seed).state;
  const at = (cell: Cell): string => Object.values(pointOf(level, cell)).join(",").padEnd(7);
  const monsters = [...level.monsters, ...level.vaults.flatMap(({ entombed }) => entombed)];
  return [
    `== dungeon --seed "${seed}" --depth ${depth}`,
    ...rowsOf(level, (cell) => (cell === level.entry ? "@" : terrainAt(level.tiles, cell).glyph)).map((row) =>
      row.join("").trimEnd(),
    ),
    `hardness ${digestOf(printHardness(level))}`,
    ...level.vaults.map(({ id, cells }) => `vault   ${at(cells[0]!)}${id}`),
    ...monsters.map(({ cell, kind, hp }) => `monster ${at(cell)}${kind}, ${hp} hp`),
    ...[...level.piles].flatMap(([cell, items]) =>
      items.map(({ kind, value }) => `object  ${at(cell)}${kind}, worth ${value}`),
    ),
  ].join("\n");
}

function levelsOf(pack: Pack, seed: string): string[] {
  return pack.levels.map((_, index) => level(pack, seed, index + 1));
}

/** The catalogue's entries for the dungeon, from any pack. */
export function dungeonLevels(pack: Pack): string[] {
  return SEEDS.flatMap((seed) => levelsOf(pack, seed));
}

function board(seed: string, warnings: boolean): string {
  return `== maze --seed "${seed}"${warnings ? " --warnings" : ""}\n${writeBoard(generateBoard(seed, { warnings })).trimEnd()}`;
}

export function seedCatalogue(): string {
  const entries = SEEDS.flatMap((seed) => [...levelsOf(bundled.pack, seed), board(seed, false), board(seed, true)]);
  return `${entries.join("\n\n")}\n`;
}
