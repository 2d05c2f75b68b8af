// A terminal's mouse clicks, through the guard that its host uses, on a clock that the test sets.
import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { dungeonGame } from "../src/games/dungeon/game.ts";
import { Menu } from "../src/ui/boxes/menu.ts";
import { span } from "../src/ui/drawing/styled.ts";
import { TypeAheadGuard } from "../src/ui/keys/type-ahead.ts";
import { showGame } from "./support/sessions.ts";

const SIZE = { width: 80, height: 24 };

async function dungeon() {
  const shown = await showGame(dungeonGame({ pack: bundledPack, monsterCount: 0, objectCount: 0 }), "1");
  const guard = new TypeAheadGuard(shown.modes);
  let now = 0;
  const press = (key, after = 5000) => {
    now += after;
    guard.press(key, now);
    shown.modes.draw(SIZE);
    guard.shown(now);
  };
  press("Escape");
  return { ...shown, press };
}

test("the second half of a double click does not choose from the menu that the first half opened", async () => {
  const { modes, session, press } = await dungeon();
  const sent = [];
  session.listen(({ command }) => sent.push(command));
  press("x");
  const click = `Click 40,${modes.top.area.y}`;
  press("Escape");
  // A menu with a row at every height, so that one lies over a row of the menu that it opens.
  modes.open(new Menu("Destroy", Array(20).fill({ label: [span("an object")], choose: () => modes.press("x") })));
  press("Down");
  press(click);
  press(click, 150);
  expect([modes.top.title, sent]).toEqual(["Destroy what, for good?", []]);
  press(click);
  expect(sent).toEqual([expect.stringMatching(/^destroy /)]);
});

test('a click on the map answers "Dig which way?"', async () => {
  const { modes, screen, session, press } = await dungeon();
  const sent = [];
  session.listen(({ command }) => sent.push(command));
  const [corner, { x, y }] = [screen.placeAt({ x: 40, y: 12 }), session.view.hero];
  press("c");
  press(`Click ${40 + x - corner.x},${12 + y - corner.y - 1}`);
  expect([sent, modes.top === screen, screen.prompt]).toEqual([["dig north"], true, undefined]);
});
