import { expect, test } from "vitest";
import { scene } from "../../../../tests/support/scene.ts";
import { mightHaveHelped } from "./hero.ts";

test("an object is compared with what is worn", () => {
  const legend = { knife: { type: "weapon", damage: "1d4", hit: 10 }, axe: { type: "weapon", damage: "2d6" } };
  const game = scene("@", legend, { hero: { wears: ["knife"], carries: ["axe"] } });
  expect(game.play("inspect 0").slice(-3)).toEqual([
    "Worn in place of the knife:",
    "Better: damage 1-4 → 2-12.",
    "Worse: hit 10 → 0.",
  ]);
});

test("a monster's powers are explained from its data", () => {
  const m = {
    traits: ["tunnelling"],
    on_hit: { condition: "ill", turns: 3 },
    moves: { verb: "crushes", damage: 9, area: "ring" },
  };
  const said = scene("m@", { m }, { pack: { conditions: { ill: { drain: 1 } } } }).play("inspect 1 1");
  expect(said).toContain("It tunnels: rock only slows it down.");
  expect(said).toContain("When it hits, it leaves you ill (-1 HP a turn) for 3 turns.");
  expect(said).toContain("Every 4 turns, it marks all round itself, and a turn later crushes whatever is there for 9.");
});

test("what might have helped is what heals, escapes, harms or is plainly better", () => {
  const legend = {
    map: { type: "scroll", use: { reveal: true } },
    mail: { type: "armour", defence: 9 },
    tonic: { type: "flask", use: { heal: 9 } },
  };
  const game = scene("@", legend, { hero: { carries: Object.keys(legend) } });
  expect(mightHaveHelped(game.view()).map((item) => item.kind)).toEqual(["tonic", "mail"]);
});
