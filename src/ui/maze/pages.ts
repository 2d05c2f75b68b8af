import { SIDES } from "../../games/maze/board.ts";
import { rulesText } from "../../games/maze/words/help.ts";
import { columns, padEnd } from "../../kit/text.ts";
import { Page } from "../boxes/page.ts";
import { type Line, paragraph, span } from "../drawing/styled.ts";
import type { Keymap } from "../keys/keymap.ts";

const MEANINGS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(SIDES.map((side) => [side, `move ${side}`])),
  take: "take what lies here",
  back: "walk back to an untried way",
  scroll: "scroll a large map",
  messages: "past messages",
  options: "options",
  menu: "menu of all commands",
  quit: "save and quit",
};

function keyLines(keys: Keymap): Line[] {
  const rows = Object.keys(MEANINGS).map((id) => keys.labelsOf(id).slice(0, 3).join(" ") || "(menu)");
  const width = Math.max(...rows.map(columns)) + 2;
  return Object.values(MEANINGS).map((meaning, row) => [
    span(padEnd(rows[row]!, width), "accent"),
    span(meaning, "dim"),
  ]);
}

export function helpPage(warnings: boolean, keys: Keymap): Page {
  const lines = (width: number): Line[] => [
    ...rulesText(warnings).flatMap((text) => [...paragraph(text, Math.min(width, 68)), []]),
    ...keyLines(keys),
  ];
  return new Page({ title: "The hidden maze", lines, topic: "help" });
}
