// The icons on the maze's map. Each is an SVG path of strokes in a 24 by 24 box.
import type { VNode } from "preact";
import { DANGERS, type Danger } from "../../games/maze/board.ts";
import { ENTRANCE, type Mark } from "../../games/maze/drawing.ts";
import { SIGNS } from "../../games/maze/words/signs.ts";
import { INKS } from "../../ui/maze/marks.ts";

const THINGS: Readonly<Record<Mark["means"], string>> = {
  player: "M9 5A3 3 0 0 1 15 5M8 8L10 5H14L16 8ZM8 8L7 18H17L16 8M6 21H18V18H6ZM12 11Q14 13.5 12 15.5Q10 13.5 12 11Z",
  kobold: "M4 3L9 8H15L20 3L19 13L14 20H10L5 13ZM8.5 12L10 13M15.5 12L14 13M11 17H13",
  ogre: "M4 20V11A8 7.5 0 0 1 20 11V20ZM7.5 9L10.5 10.5M16.5 9L13.5 10.5M8 17H16M8 17V13.5M16 17V13.5",
  dragon: "M2 11L9 8L13 3L13.5 7L20 3L18 9L22 12L19 14L21 21H12L12 17L5 18L9 14H3ZM11.5 10.5H12.5",
  pit: "M2 12A10 6.5 0 0 1 22 12A10 6.5 0 0 1 2 12ZM4.5 15L7 11L9.5 16.5L12 10L14.5 16.5L17 11L19.5 15",
  gold: "M5 8A7 3 0 0 1 19 8A7 3 0 0 1 5 8V16A7 3 0 0 0 19 16V8M5 12A7 3 0 0 0 19 12",
  sword: "M20 4L19.5 8L11 16.5L7.5 13L16 4.5ZM5.5 11.5L12.5 18.5M9 15L4 20",
  exit: "M5 21V11A7 7 0 0 1 19 11V21ZM8 18H16M10 15H16M12 12H16",
  remains: "M6 6L18 18M18 6L6 18M4 7L7 4M17 4L20 7M4 17L7 20M17 20L20 17",
  way: "M12 11.5V12.5",
  nothing: "",
};

const SIGN_PATHS: Readonly<Record<Danger, string>> = {
  pit: "M3 9H14A3 3 0 1 0 11 6M3 13H18A3 3 0 1 1 15 16M3 17H9",
  dragon: "M12 2Q19 10 19 15A7 7 0 0 1 5 15Q5 11 8 8Q8.5 11 10.5 12Q13 8 12 2Z",
  ogre: "M6 20Q3 16 6 12T6 4M12 20Q9 16 12 12T12 4M18 20Q15 16 18 12T18 4",
  kobold: "M5 10Q6.5 12 5 14M10 7Q13.5 12 10 17M15.5 4Q21 12 15.5 20",
};

const START = "M7 21V4M7 5H18L15 9L18 13H7";

export function isSign({ glyph, means }: Mark): boolean {
  return DANGERS.some((danger) => danger === means && SIGNS[danger].glyph === glyph);
}

export function isBlank({ means }: Mark): boolean {
  return means === "nothing";
}

/** A mark's icon, for use inside an SVG, centred on `x`, `y`. */
export function MarkIcon({ mark, x, y, size }: { mark: Mark; x: number; y: number; size: number }): VNode {
  const d = isSign(mark) ? SIGN_PATHS[mark.means as Danger] : mark === ENTRANCE ? START : THINGS[mark.means];
  const ink = mark.means === "player" ? "accent" : INKS[mark.means];
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path class="mark-icon" d={d} transform={transform} style={{ color: `var(--${ink})` }} />;
}

/** A mark's icon, for use in a line of text. */
export function InlineMarkIcon({ mark }: { mark: Mark }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <MarkIcon mark={mark} x={12} y={12} size={24} />
    </svg>
  );
}
