import type { DungeonView } from "../../games/dungeon/view.ts";
import { endingSentence, killSummary, MOST_UNUSED_ITEMS } from "../../games/dungeon/words/ending.ts";
import { mightHaveHelped } from "../../games/dungeon/words/hero.ts";
import { say } from "../../kit/message.ts";
import { Page } from "../boxes/page.ts";
import { type Line, messageLines, span } from "../drawing/styled.ts";
import { historyPage } from "../log.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { itemLine } from "./labels.ts";

const BANNERS = {
  won: ["█ █ █ █▀▀ ▀█▀ █▀█ █▀█ █ █", "▀▄▀ █ █▄▄  █  █▄█ █▀▄  █ "],
  lost: ["█ █ █▀█ █ █   █▀▄ █ █▀▀ █▀▄", " █  █▄█ █▄█   █▄▀ █ ██▄ █▄▀"],
} as const;

const LAST_MESSAGES = 4;

/** Lists the carried items that might have prevented a death. It is empty after a win. */
export function unusedItemLines(view: DungeonView): Line[] {
  const unused = view.run.status === "won" ? [] : mightHaveHelped(view).slice(0, MOST_UNUSED_ITEMS);
  if (unused.length === 0) return [];
  return [[], [span("In your pack, and unused:", "accent")], ...unused.map((item) => itemLine(view, item))];
}

/** The victory or death screen. Escape leaves the last position on show. */
export function endingPage(ui: DungeonUi): Page {
  const { view, log, keys, services } = ui;
  const won = view.run.status === "won";
  const text = [
    say(endingSentence(view), "heading"),
    say(killSummary(view)),
    say(""),
    ...log.messages.slice(-LAST_MESSAGES),
  ];
  const lines = (room: number): Line[] => {
    const width = Math.min(room, 72);
    const banner = BANNERS[won ? "won" : "lost"].map((row) => [
      span(" ".repeat((width - row.length) >> 1) + row, won ? "accent" : "bad"),
    ]);
    return [[span(" ".repeat(width))], ...banner, [], ...messageLines(text, width), ...unusedItemLines(view), []];
  };
  return new Page({
    title: won ? "Victory" : "You died",
    text,
    lines,
    topic: "ending",
    actions: [
      { keys: ["Enter"], name: "new run", act: (modes) => services.restart(modes) },
      { keys: keys.keysOf("messages"), name: "messages", act: (modes) => modes.open(historyPage(log)) },
      { keys: ["Escape"], name: "map" },
      { keys: [...keys.keysOf("quit"), "q"], name: "quit", act: (modes) => services.leave(modes) },
    ],
  });
}
