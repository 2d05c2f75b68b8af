import { expect, test } from "vitest";
import { scene } from "../../../tests/support/scene.ts";

const commands = ({ game, view }) => game.commands(view());

test("with nothing to explore, mend or fight, only moves are offered", () => {
  expect(commands(scene(".@."))).toEqual(["east", "west", "wait"]);
});

test("exploring is offered while there is somewhere to go", () => {
  expect(commands(scene("@..................."))).toContain("explore");
});

test("a fight is offered until the hero is too hurt for one", () => {
  const game = scene("@m", { m: [] });
  expect(commands(game)).toContain("fight");
  game.state.hero.hp = 5;
  expect(commands(game)).not.toContain("fight");
});

test("a flask that only heals is offered only to the hurt", () => {
  const game = scene("@f", { f: { type: "flask", use: { heal: 5 } } });
  game.play("east", "pickup");
  expect(commands(game)).toEqual(["west", "wait", "drop 0", "destroy 0"]);
  game.state.hero.hp = 50;
  expect(commands(game)).toContain("use 0");
});
