import { DANGERS, type Thing } from "../../games/maze/board.ts";
import { ENTRANCE, type Mark, PLAYER, REMAINS, signMark, thingMark } from "../../games/maze/drawing.ts";
import { WIN_PERCENT } from "../../games/maze/rules/odds.ts";
import type { MazeView } from "../../games/maze/view.ts";
import { SIGNS } from "../../games/maze/words/signs.ts";
import { type Line, type Span, span } from "../drawing/styled.ts";
import { FOOTSTEP, UNTRIED_STYLE } from "./map.ts";
import { markSpan } from "./marks.ts";

export const PANEL_WIDTH = 25;

function entry(symbol: Span, text: string): Line {
  return [symbol, span(` ${text}`, "dim")];
}

function named(mark: Mark, text: string): Line {
  return entry(markSpan(mark), text);
}

function odds({ weapon }: MazeView): Line[] {
  const row = (thing: Thing, percent: number): Line => [
    ...named(thingMark(thing), thing.padEnd(8)),
    span(percent === 0 ? "never" : `${percent}%`.padStart(5), percent > 90 ? "good" : percent > 50 ? "warning" : "bad"),
  ];
  return [
    [span(`Survival, with a ${weapon}`)],
    ...DANGERS.toReversed().map((danger) => row(danger, danger === "pit" ? 0 : WIN_PERCENT[weapon][danger])),
  ];
}

/** The legend of warning signs, with those sensed in this room highlighted. */
function signs({ here }: MazeView): Line[] {
  const rows = DANGERS.toReversed().map((danger): Line => {
    const symbol = markSpan(signMark(danger));
    const text = ` ${SIGNS[danger].name.padEnd(8)}${danger}`;
    return [symbol, here.signs.includes(danger) ? { ...symbol, text: `${text} near` } : span(text, "dim")];
  });
  return [[span("Signs, one step away")], ...rows];
}

/** Everything that the map can show is named here, so there is no legend to learn. */
export function playingPanel(view: MazeView): Line[] {
  return [
    ...odds(view),
    [],
    ...(view.warnings ? [...signs(view), []] : []),
    [...named(PLAYER, "you  "), ...entry({ text: "→", ...UNTRIED_STYLE }, "untried way")],
    [...named(thingMark("sword"), "sword  "), ...named(thingMark("gold"), "gold")],
    named(REMAINS, "dead monster"),
  ];
}

const BANNERS = {
  won: ["█▀▀ █▀█ █▀▀ █▀▀", "█▀  █▀▄ ██▄ ██▄"],
  lost: ["█▀▄ █▀▀ ▄▀█ █▀▄", "█▄▀ ██▄ █▀█ █▄▀"],
} as const;

export function endingPanel(view: MazeView, showingBest: boolean): Line[] {
  const won = view.status === "won";
  const things: Thing[] = ["exit", "sword", "gold", ...DANGERS.toReversed()];
  return [
    ...BANNERS[won ? "won" : "lost"].map((row) => [span(row, won ? "good" : "bad")]),
    [],
    [span("The whole board")],
    [FOOTSTEP, span(showingBest ? " the best way" : " the way you took", "bright", true)],
    named(ENTRANCE, "the start"),
    named(PLAYER, "the end of that way"),
    ...things.map((thing) => named(thingMark(thing), thing)),
  ];
}
