import { expect, test } from "vitest";
import { picture, scene } from "../../../tests/support/scene.ts";

function affected(drawing: string, use: object) {
  const game = scene(drawing, { it: { type: "wand", use }, m: { speed: 1 } }, { hero: { carries: ["it"] } });
  game.state.fog = false;
  const view = game.view();
  const cells = view.forecast({ item: view.inventory[0] }, view.monsters[0].cell).affected;
  const marked = (row: string, y: number) =>
    row.replace(/./g, (mark, x) => (cells.includes((y + 1) * view.width + x + 1) ? "*" : mark));
  return game.picture().split("\n").map(marked).join("\n");
}

test("a burst covers what its middle can see, and a bore runs on until rock that cannot be broken", () => {
  const drawing = `
    ......X.
    @..m12X.
    ......X.`;
  expect(affected(drawing, { harm: 5, radius: 1 })).toBe(
    picture(`
    ..***.X.
    @.**12X.
    ..***.X.`),
  );
  expect(affected(drawing, { dig: 9 })).toBe(
    picture(`
    ......X.
    @*****X.
    ......X.`),
  );
});

test("aiming at bare floor says that nobody is hit", () => {
  const legend = { it: { type: "wand", use: { harm: 5 } } };
  const game = scene("@...", legend, { hero: { carries: ["it"] } });
  expect(game.play("aim 0 at 2 east").join(" ")).toContain("It hits nobody, and sets nothing off.");
});
