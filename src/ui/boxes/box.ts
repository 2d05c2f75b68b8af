import type { Rect, Size } from "../../kit/grid.ts";
import { columns } from "../../kit/text.ts";
import { hints, type Line, lineWidth, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";

interface Box {
  readonly title: string;
  /** Key hints for the bottom edge, in the form that `hints` reads. */
  readonly footer: string;
  readonly lines: readonly Line[];
  /** The first line to show, when they do not all fit. */
  readonly top?: number;
  readonly leastWidth?: number;
}

/** The most room that a box on this screen has for its lines. */
export function roomInBox(screen: Size): Size {
  return { width: Math.min(76, screen.width - 4), height: screen.height - 2 };
}

/** Draws a box in the middle of the screen, and returns the area of its lines. */
export function drawBox(surface: Surface, { title, footer, lines, top = 0, leastWidth = 0 }: Box): Rect {
  const room = roomInBox(surface);
  const shown = lines.slice(top, top + room.height);
  const below = lines.length - top - shown.length;
  const footerLine = hints(lines.length > room.height ? `[↑↓] scroll  ${footer}` : footer);
  const widest = lines.reduce((most, line) => Math.max(most, lineWidth(line)), leastWidth);
  const width = Math.min(room.width, Math.max(widest, columns(title) + 2, lineWidth(footerLine) + 2));
  const x = (surface.width - width) >> 1;
  const y = (surface.height - shown.length) >> 1;
  const bottom = y + shown.length;

  surface.fill({ x: x - 2, y: y - 1, width: width + 4, height: shown.length + 2 }, "panel");
  surface.write(x - 2, y - 1, [span(`┌${"─".repeat(width + 2)}┐`, "frame")]);
  surface.write(x - 2, bottom, [span(`└${"─".repeat(width + 2)}┘`, "frame")]);
  if (title) surface.write(x - 1, y - 1, [span(` ${title} `, "accent", true)], width + 2);
  if (footer) surface.write(x - 1, bottom, [span(" "), ...footerLine, span(" ")], width + 2);
  for (const [row, line] of shown.entries()) {
    surface.put(x - 2, y + row, "│", { ink: "frame" });
    surface.write(x, y + row, line, width);
    surface.put(x + width + 1, y + row, "│", { ink: "frame" });
  }
  if (top > 0) surface.put(x + width + 1, y, "↑", { ink: "accent" });
  if (below > 0) surface.put(x + width + 1, bottom - 1, "↓", { ink: "accent" });
  return { x, y, width, height: shown.length };
}
