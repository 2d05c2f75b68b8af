import { expect, test } from "vitest";
import { packOf } from "../../../../tests/support/packs.ts";
import { designerReport } from "./designer-report.ts";
import { observedGame } from "./game-observer.ts";

const monster = (fields) => ({ glyph: "m", hp: 1000, damage: 0, hit: 100, rarity: 0, ...fields });
const waits = (count: number) => new Array(count).fill("wait");

/** The report of one game on an empty level, with the monsters and objects given put beside the hero. */
function reportOf(
  { monsters = {}, objects = {}, hero = {}, level = {}, spawn = Object.keys(monsters), ...more },
  commands,
) {
  const pack = packOf({
    levels: [
      { monsters: 0, objects: 0, ...level },
      { monsters: 0, objects: 0 },
    ],
    hero: { hp: 500, recovery: 0, ...hero },
    conditions: { poisoned: { drain: 2 } },
    monsters: { king: monster({ traits: ["boss"] }), ...monsters },
    objects,
    ...more,
  });
  const { game, observations } = observedGame({ pack, spawn });
  const { state } = game.start("report");
  for (const command of commands) game.play(state, command);
  const { counts, facts } = observations();
  const { json, sections } = designerReport(pack, { games: 1, wins: state.status === "won" ? 1 : 0, counts });
  return { ...json, sections, facts, healthLost: state.hero.maxHp - state.hero.hp };
}

test("a monster is charged with its blows and with its poison", () => {
  const asp = monster({ damage: 3, on_hit: { condition: "poisoned", turns: 3 } });
  const { costs, healthLost } = reportOf({ monsters: { asp } }, waits(6));
  expect(healthLost).toBeGreaterThan(6 * 3);
  expect(costs).toEqual({ asp: { healthLost, met: 1 } });
});

const flask = (use) => ({ hero: { carries: ["flask"] }, objects: { flask: { type: "flask", rarity: 0, use } } });
const fumes = { glyph: "*", lasts: 9, spreads: 3, each_turn: { condition: "poisoned", turns: 9 } };

test.each([
  ["hero", flask({ harm: 99, radius: 3 })],
  ["hero", flask({ condition: "poisoned", turns: 20, radius: 3 })],
  ["terrain", { ...flask({ terrain: "fumes" }), terrain: { fumes } }],
  [
    "monsters",
    {
      ...flask({ summon: "dog", tame: true }),
      spawn: ["rat"],
      monsters: { rat: monster({ hp: 6, damage: 1 }), dog: monster({ damage: 9 }) },
    },
  ],
])("a last blow is put down to the %s", (dealer, pack) => {
  const { kills } = reportOf({ monsters: { rat: monster({ hp: 6 }) }, ...pack }, ["use 0", ...waits(15)]);
  expect(kills).toEqual({ hero: 0, terrain: 0, monsters: 0, [dealer]: 1 });
});

test("an object that is seen or carried is unused until it is worn, used, fired or thrown", () => {
  const types = {
    axe: "weapon",
    bow: "ranged",
    dart: "ammunition",
    ring: "ring",
    hat: "helmet",
    cape: "cloak",
    coin: "gold",
  };
  const objects = Object.fromEntries(Object.entries(types).map(([id, type]) => [id, { type, rarity: 0 }]));
  const hero = { wears: ["bow"], carries: ["axe", "dart", "ring"] };
  const pack = { objects, hero, monsters: { rat: monster() }, spawn: ["rat", "hat", "coin"] };
  expect(reportOf(pack, []).unused).toEqual(["axe", "dart", "hat", "ring"]);
  expect(reportOf(pack, ["fire", "wear 0", "throw 2"]).unused).toEqual(["hat"]);
});

test("a level counts as hunted once its quiet has run out", () => {
  const pack = { monsters: { hound: monster() }, spawn: [], level: { quiet: 20, hunters: "hound" } };
  expect(reportOf(pack, waits(5))).toMatchObject({ levels: 1, hunted: 0 });
  expect(reportOf(pack, waits(25))).toMatchObject({ levels: 1, hunted: 1 });
});

test("a win is shared by the weapon held and the uniques met, and a boss is not among those", () => {
  const unique = monster({ traits: ["unique"], speed: 1 });
  const monsters = { king: monster({ hp: 1, traits: ["boss", "unique"] }), duke: unique, earl: unique };
  const objects = { axe: { type: "weapon" }, flask: { type: "flask", use: { harm: 9, radius: 3 } } };
  const hero = { wears: ["axe"], carries: ["flask"] };
  const { weapons, uniques, facts } = reportOf({ monsters, objects, hero, spawn: ["king", "duke"] }, ["use 0"]);
  expect(weapons).toEqual({ axe: { games: 1, wins: 1, shareOfGames: 1, shareOfWins: 1 } });
  expect(uniques).toMatchObject({ duke: { shareOfGames: 1 }, earl: { shareOfGames: 0 } });
  expect(facts).toEqual({ depth: 1, equipment: ["axe"], relics: [], uniques: ["duke"], bosses: ["king"] });
});

test("a relic that no game held is named, so that a trial is not taken to have measured it", () => {
  const objects = { spur: { type: "relic" }, bell: { type: "relic" } };
  const { relics, sections } = reportOf({ objects, hero: { carries: ["bell"] } }, waits(1));
  expect(relics).toMatchObject({ bell: { games: 1 }, spur: { games: 0 } });
  expect(sections.find(({ title }) => title.startsWith("Relics"))).toMatchObject({
    note: "In no game: spur.",
    rows: [["bell", "100%", "-", "0%"]],
  });
});
