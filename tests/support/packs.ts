// Packs written as data, for the tests and the fuzzer.
import type { Pack } from "../../src/games/dungeon/content/model.ts";
import { readPack } from "../../src/games/dungeon/content/read-pack.ts";
import { explain } from "../../src/kit/problems.ts";

/** With a `base`, the data is laid over that. */
export function packOf(data: object, base?: Pack): Pack {
  const text = JSON.stringify({ format: "pack/1", standalone: !base, ...data });
  const { content, problems } = readPack([{ name: "scene.yaml", text }], base);
  if (!content) throw new Error(problems.map(explain).join("\n"));
  return content;
}

/** A crowded game of every trait, where the hero is too tough to die and nothing is used up. */
export const CROWD = packOf({
  hero: { hp: 1_000_000 },
  levels: times3({ monsters: 40, objects: 60 }),
  monsters: Object.fromEntries(
    [
      ...Array.from({ length: 16 }, (_, mix) =>
        ["intelligent", "telepathic", "tunnelling", "erratic"].filter((_, bit) => mix & (1 << bit)),
      ),
      ["passing", "telepathic", "picks-up"],
      ["picks-up", "telepathic", "intelligent"],
      ["destroys", "erratic"],
      ...times3(["unique", "telepathic", "intelligent"]),
      ["boss"],
    ].map((traits, index) => [
      `m${index}`,
      { glyph: "m", hp: traits.includes("boss") ? 1e6 : 3, damage: 1, speed: "4+1d16", traits },
    ]),
  ),
  objects: {
    pike: { type: "weapon", two_handed: true },
    sword: { type: "weapon" },
    shield: { type: "offhand" },
    ring: { type: "ring" },
  },
});

function times3<T>(value: T): T[] {
  return [value, value, value];
}
