import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, undercroft } from "./support/command.ts";

describe("sim dungeon", () => {
  const sim = (...args) => JSON.parse(undercroft(["sim", "dungeon", "--json", "--seed", "test", ...args]).stdout);

  test("careful can win the gentler game, and reckless does worse", () => {
    const [careful, reckless] = ["careful", "reckless"].map((bot) =>
      sim("--games", "16", "--bot", bot, "--difficulty", "gentler"),
    );
    expect([careful.stuck, reckless.stuck, careful.wins > reckless.wins]).toEqual([0, 0, true]);
    for (const tally of [careful.deaths, careful.depths])
      expect(Object.values(tally).reduce((a, b) => a + b, careful.wins)).toBe(16);
  });

  test("cunning lets terrain do far more of its killing than careful does", () => {
    const [careful, cunning] = ["careful", "cunning"].map((bot) => sim("--games", "4", "--bot", bot).kills);
    expect(cunning.terrain / cunning.hero).toBeGreaterThan((2 * careful.terrain) / careful.hero);
  });

  test("the harder game is named in scores, and an unknown difficulty is wrong usage", () => {
    const cwd = folder();
    const die = ["dungeon", "--plain", "--slot", "a", "--seed", "1", "--difficulty", "harder"];
    undercroft(die, { cwd, input: "wait\n".repeat(1500) });
    expect(undercroft(["scores"], { cwd }).stdout).toContain("Undercroft (harder), as miner");
    expect(undercroft(["dungeon", "--difficulty", "cruel"], { cwd }).status).toBe(2);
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

  test.each(["careful", "cunning"])("%s judges by numbers: new names and glyphs change nothing", (bot) => {
    const names = readdirSync("content/dungeon", { recursive: true }).filter((name) => name.endsWith(".yaml"));
    const disguise = (text) => text.replace(/\bname: [^,\n]+/g, "name: thing").replace(/glyph: \w/g, "glyph: x");
    const pack = folder(
      Object.fromEntries(names.map((name) => [name, disguise(readFileSync(join("content/dungeon", name), "utf8"))])),
    );
    const [plain, disguised] = [[], ["--pack", pack]].map((args) => sim("--games", "2", "--bot", bot, ...args));
    expect([disguised.wins, disguised.turns]).toEqual([plain.wins, plain.turns]);
  });
});
