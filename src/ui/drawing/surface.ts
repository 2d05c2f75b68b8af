import { cellsIn, type Rect, type Size } from "../../kit/grid.ts";
import { characters, columns, printable, truncate } from "../../kit/text.ts";
import type { Line, Style } from "./styled.ts";
import type { Ink } from "./theme.ts";

/** The glyph of a cell that is covered by the wide character on its left. */
export const COVERED = "";

/** A screenful of cells. Drawing outside it does nothing, and no control character can get into it. */
export class Surface implements Size {
  readonly glyphs: string[];
  readonly inks: Ink[];
  readonly backgrounds: Ink[];
  readonly bold: boolean[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.inks = new Array<Ink>(width * height).fill("text");
    this.backgrounds = new Array<Ink>(width * height).fill("paper");
    this.bold = new Array<boolean>(width * height).fill(false);
  }

  fill(rect: Rect, background: Ink = "paper"): void {
    for (const cell of cellsIn(this, rect)) this.set(cell, " ", { background });
  }

  /** Writes a line, cut short with an ellipsis if it is wider than `room`. Returns the column after it. */
  write(x: number, y: number, line: Line, room: number = this.width - x): number {
    let column = x;
    for (const part of line) {
      const text = printable(part.text).replace(/[\t\n]/g, " ");
      const shown = truncate(text, x + room - column);
      for (const glyph of characters(shown)) column += this.put(column, y, glyph, part);
      if (shown !== text) break;
    }
    return column;
  }

  /** Draws one character, and returns the columns that it takes. */
  put(x: number, y: number, glyph: string, style: Style): number {
    const width = Math.min(2, columns(glyph));
    if (width === 0 || x < 0 || y < 0 || x + width > this.width || y >= this.height) return width;
    this.set(y * this.width + x, glyph, style);
    if (width === 2) {
      this.set(y * this.width + x + 1, " ", style);
      this.glyphs[y * this.width + x + 1] = COVERED;
    }
    return width;
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.glyphs.slice(y * this.width, (y + 1) * this.width).join(""),
    );
  }

  private set(cell: number, glyph: string, style: Style): void {
    // Half a wide character cannot be shown, so drawing over either half clears the other.
    if (this.glyphs[cell] === COVERED) this.glyphs[cell - 1] = " ";
    if (this.glyphs[cell + 1] === COVERED) this.glyphs[cell + 1] = " ";
    this.glyphs[cell] = glyph;
    this.inks[cell] = style.ink ?? "text";
    this.bold[cell] = style.bold ?? false;
    if (style.background) this.backgrounds[cell] = style.background;
  }
}
