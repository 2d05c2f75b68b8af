// Choosing from what lies underfoot.
import { bareName } from "../../games/dungeon/content/feature-model.ts";
import { factsParagraph } from "../../games/dungeon/words/items.ts";
import { capitalise } from "../../kit/english.ts";
import { say } from "../../kit/message.ts";
import { Menu } from "../boxes/menu.ts";
import { Page } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { itemLine } from "./labels.ts";

/** Each relic in full, since the choice is for good. */
export function offerRelics(ui: DungeonUi, modes: ModeStack): void {
  const { view } = ui;
  const relics = view.underfoot.filter(({ offered }) => offered);
  const text = relics.flatMap((item, index) => [
    say(`${index + 1}  ${capitalise(view.kindOf(item).name)}`, "heading"),
    say(view.kindOf(item).text, "quiet"),
    say(factsParagraph(view, item)),
    say(""),
  ]);
  const actions = relics.map((item, index) => ({
    keys: [String(index + 1)],
    name: bareName(view.kindOf(item)),
    act: (later: ModeStack) => ui.send(`pickup ${view.underfoot.indexOf(item)}`, later),
  }));
  modes.open(
    new Page({
      title: "Take one relic, and the others crumble",
      text: text.slice(0, -1),
      widest: 76,
      actions: [...actions, { keys: ["Escape"], name: "later" }],
    }),
  );
}

export function chooseToPickUp(ui: DungeonUi, modes: ModeStack): void {
  const { view } = ui;
  if (view.underfoot.some(({ offered }) => offered)) {
    offerRelics(ui, modes);
    return;
  }
  if (view.underfoot.length < 2) {
    ui.send("pickup", modes);
    return;
  }
  const take =
    (which: string | number) =>
    (later: ModeStack): void =>
      ui.send(`pickup ${which}`, later);
  const each = view.underfoot.map((item, index) => ({
    key: index < 10 ? String(index) : "",
    label: itemLine(view, item),
    choose: take(index),
  }));
  modes.open(new Menu("Pick up what?", [...each, { key: ",", label: [span("all of it")], choose: take("all") }]));
}
