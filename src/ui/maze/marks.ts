import type { Mark } from "../../games/maze/drawing.ts";
import type { Span } from "../drawing/styled.ts";
import type { Ink } from "../drawing/theme.ts";

/** A sign has the colour of the danger that gives it. */
export const INKS: Readonly<Record<Mark["means"], Ink>> = {
  player: "bright",
  kobold: "green",
  ogre: "orange",
  dragon: "red",
  pit: "magenta",
  gold: "yellow",
  sword: "cyan",
  exit: "blue",
  remains: "dim",
  way: "blue",
  nothing: "seenFloor",
};

export function markSpan({ glyph, means }: Mark): Span {
  if (means === "nothing") return { text: glyph === "." ? "·" : glyph, ink: INKS.nothing };
  return { text: glyph, ink: INKS[means], bold: means !== "remains" };
}
