import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, undercroft } from "./support/command.ts";

describe("sim dungeon", () => {
  const sim = (...args) => JSON.parse(undercroft(["sim", "dungeon", "--json", "--seed", "test", ...args]).stdout);

  test("careful can win the bundled game, and reckless does worse", () => {
    const [careful, reckless] = ["careful", "reckless"].map((bot) => sim("--games", "16", "--bot", bot));
    expect([careful.stuck, reckless.stuck, careful.wins > reckless.wins]).toEqual([0, 0, true]);
    for (const tally of [careful.deaths, careful.depths])
      expect(Object.values(tally).reduce((a, b) => a + b, careful.wins)).toBe(16);
  });

  test("careful does not dodge for ever, and a game that is stuck names its seed", () => {
    const boss = (entry) =>
      `standalone: true\nlevels: [{ monsters: 0, objects: 0 }]\nmonsters: { b: { glyph: B, damage: 0, traits: [boss, intelligent], ${entry} } }`;
    const packs = folder({
      "busy.yaml": boss("hp: 30, moves: { every: 2, range: 5, damage: 1, area: cross }"),
      "endless.yaml": boss("hp: 1000000000"),
    });
    expect(sim("--games", "6", "--pack", join(packs, "busy.yaml")).stuck).toBe(0);
    expect(sim("--games", "1", "--pack", join(packs, "endless.yaml")).stuckSeeds).toEqual(["test/1"]);
  });

  test("the result does not depend on --jobs", () => {
    expect(sim("--games", "3", "--jobs", "1")).toEqual(sim("--games", "3", "--jobs", "3"));
  });

  test("careful judges by numbers: new names and glyphs change nothing", () => {
    const names = readdirSync("content/dungeon", { recursive: true }).filter((name) => name.endsWith(".yaml"));
    const disguise = (text) => text.replace(/\bname: [^,\n]+/g, "name: Thing").replace(/glyph: \w/g, "glyph: x");
    const pack = folder(
      Object.fromEntries(names.map((name) => [name, disguise(readFileSync(join("content/dungeon", name), "utf8"))])),
    );
    const [plain, disguised] = [sim("--games", "2"), sim("--games", "2", "--pack", pack)];
    expect([disguised.wins, disguised.turns]).toEqual([plain.wins, plain.turns]);
  });
});
