import { rulesText } from "../../games/maze/words/help.ts";
import type { MessageLog } from "../log.ts";
import { Page } from "../page.ts";
import { hints, type Line, messageLines, paragraph } from "../styled.ts";

const KEYS = [
  "[←↑↓→] or [h j k l]  move",
  "[g] or [Space]       take what lies here",
  "[b]                walk back to an untried way",
  "[m]                scroll a large map",
  "[P]                past messages",
  "[Enter]            menu of all commands",
  "[Q]                quit",
];

export function helpPage(warnings: boolean): Page {
  const lines = (width: number): Line[] => [
    ...rulesText(warnings).flatMap((text) => [...paragraph(text, Math.min(width, 68)), []]),
    ...KEYS.map((text) => hints(text)),
  ];
  return new Page({ title: "The hidden maze", lines });
}

export function historyPage(log: MessageLog): Page {
  return new Page({ title: "Messages", lines: (width) => messageLines(log.messages, width), startAtEnd: true });
}
