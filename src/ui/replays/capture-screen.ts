// The screen as a replay stores it: what an 80x24 terminal showed, less the bottom row of key hints.
// Each row is one string, of alternating styles and texts that are separated by tabs. A style is "ink ground bold".

import type { Message } from "../../kit/message.ts";
import type { Run } from "../../runs/run.ts";
import { GAME_UIS } from "../catalogue.ts";
import type { Line } from "../drawing/styled.ts";
import { Surface } from "../drawing/surface.ts";
import { type Ink, isInk } from "../drawing/theme.ts";

const CAPTURE_SIZE = { width: 80, height: 23 } as const;

/** Gives no rows for a game that has no screen. */
export function captureScreen({ game, view }: Run, messages: readonly Message[]): string[] {
  const { screen } = GAME_UIS[game.name];
  if (!screen) return [];
  const surface = new Surface(CAPTURE_SIZE.width, CAPTURE_SIZE.height + 1);
  screen.drawStill(surface, view, messages);
  return Array.from({ length: CAPTURE_SIZE.height }, (_, y) => rowOf(surface, y));
}

function rowOf({ width, glyphs, inks, backgrounds, bold }: Surface, y: number): string {
  let [row, last] = ["", -1];
  for (let cell = y * width; cell < (y + 1) * width; cell++) {
    // A blank looks the same in any ink, so it need not start a new style.
    const sameInk = glyphs[cell] === " " || (inks[cell] === inks[last] && bold[cell] === bold[last]);
    if (!sameInk || backgrounds[cell] !== backgrounds[last]) {
      row += `${last < 0 ? "" : "\t"}${inks[cell]} ${backgrounds[cell]}${bold[cell] ? " bold" : ""}\t`;
      last = cell;
    }
    row += glyphs[cell];
  }
  return row;
}

/** An ink that this version does not know is drawn plainly. */
export function capturedLine(row: string): Line {
  const parts = row.split("\t");
  const known = (name: string | undefined, otherwise: Ink): Ink => (name && isInk(name) ? name : otherwise);
  return parts.flatMap((style, index) => {
    const [ink, background, bold] = style.split(" ");
    const text = parts[index + 1] ?? "";
    return index % 2 === 0
      ? { text, ink: known(ink, "text"), background: known(background, "paper"), bold: !!bold }
      : [];
  });
}
