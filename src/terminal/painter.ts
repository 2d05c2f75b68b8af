import { lowest } from "../kit/numbers.ts";
import { columns } from "../kit/text.ts";
import { inAscii } from "../ui/drawing/ascii.ts";
import { COVERED, Surface } from "../ui/drawing/surface.ts";
import { type Ink, textureOf } from "../ui/drawing/theme.ts";
import { type Appearance, colourCode, textCode } from "./colour.ts";

/** How a cell is drawn, as SGR parameters. A blank cell has no `text`, because its text colour cannot be seen. */
interface Pen {
  readonly background: string;
  readonly text?: string;
  readonly bold?: boolean;
}

const RESET_PEN: Pen = { background: "", text: "", bold: false };

/** Turns each new surface into the escape codes that change only the cells that differ from the last. */
export class Painter {
  private shown: Surface | undefined;
  private pen = RESET_PEN;
  /** Where the terminal's cursor is, if that is certain. */
  private cursor: number | undefined;
  /** Some terminals draw boxes and accents double width. What that does to one row must not be carried to the next. */
  private mayHaveDrifted = false;
  private readonly pens = new Map<string, Pen>();

  constructor(private readonly appearance: Appearance) {}

  /** Call when something else may have drawn on the terminal. */
  forget(): void {
    this.shown = undefined;
  }

  /**
   * Returns the escape codes that draw the surface. The painter changes and keeps it, so the caller must not reuse it.
   */
  paint(surface: Surface): string {
    this.adapt(surface);
    const before = this.shown?.width === surface.width && this.shown.height === surface.height ? this.shown : undefined;
    let output = before ? "" : this.clear();
    // Some terminals clear to their own background, so ours is painted cell by cell unless it is the same.
    const base =
      before ?? (this.penFor("paper").background === "" ? new Surface(surface.width, surface.height) : undefined);

    // A change of colour costs more bytes than a move, so cells that share a pen go together.
    const changed = new Map<Pen, number[]>();
    let alike: number[] = [];
    for (let cell = 0; cell < surface.glyphs.length; cell++) {
      if (surface.glyphs[cell] === COVERED || (base && this.looksSame(base, surface, cell))) continue;
      if (alike.at(-1) !== cell - 1 || !isLikeLast(surface, cell)) {
        const pen = this.penAt(surface, cell);
        alike = changed.get(pen) ?? [];
        changed.set(pen, alike);
      }
      alike.push(cell);
    }
    while (changed.size > 0) {
      // The pen that is cheapest to start on goes next.
      const price = (pen: Pen): number =>
        (this.codesFor(pen) + this.moveTo(changed.get(pen)![0]!, surface.width)).length;
      const pen = lowest(changed.keys(), price)!;
      output += this.codesFor(pen);
      this.pen = { ...this.pen, ...pen };
      for (const cell of changed.get(pen)!) output += this.write(surface, cell);
      changed.delete(pen);
    }
    this.shown = surface;
    return output;
  }

  /** Replaces what this terminal cannot show: shades of rock by textures, and symbols by ASCII. */
  private adapt({ glyphs, backgrounds, inks }: Surface): void {
    const { ascii, depth } = this.appearance;
    const isShaded = depth === "true" || depth === "256";
    if (!ascii && isShaded) return;
    for (const [cell, glyph] of glyphs.entries()) {
      const background = backgrounds[cell]!;
      const texture = glyph === " " && !isShaded ? textureOf(background, ascii) : undefined;
      if (texture) [inks[cell], backgrounds[cell]] = [background, "paper"];
      glyphs[cell] = texture ?? (ascii ? inAscii(glyph) : glyph);
    }
  }

  private clear(): string {
    this.pen = RESET_PEN;
    this.cursor = undefined;
    return "\x1b[0m\x1b[2J";
  }

  private looksSame(before: Surface, after: Surface, cell: number): boolean {
    if (before.glyphs[cell] !== after.glyphs[cell]) return false;
    const sameInks =
      before.inks[cell] === after.inks[cell] &&
      before.backgrounds[cell] === after.backgrounds[cell] &&
      before.bold[cell] === after.bold[cell];
    if (sameInks) return true;
    const [was, now] = [this.penAt(before, cell), this.penAt(after, cell)];
    return was.background === now.background && was.text === now.text && was.bold === now.bold;
  }

  private penAt({ glyphs, backgrounds, inks, bold }: Surface, cell: number): Pen {
    return glyphs[cell] === " "
      ? this.penFor(backgrounds[cell]!)
      : this.penFor(backgrounds[cell]!, inks[cell], bold[cell]);
  }

  private penFor(background: Ink, ink?: Ink, bold = false): Pen {
    const name = ink ? `${background} ${ink} ${bold}` : background;
    if (!this.pens.has(name)) {
      this.pens.set(name, {
        background: colourCode(this.appearance.theme[background], "background", this.appearance.depth),
        ...(ink && {
          text: textCode(this.appearance.theme[ink], this.appearance.theme[background], this.appearance.depth),
          bold,
        }),
      });
    }
    return this.pens.get(name)!;
  }

  /** The escape code that changes the terminal's current pen to this one. */
  private codesFor({ background, text = this.pen.text, bold = this.pen.bold }: Pen): string {
    const codes: string[] = [];
    if (bold !== this.pen.bold) codes.push(bold ? "1" : "22");
    if (text !== this.pen.text) codes.push(text || "39");
    if (background !== this.pen.background) codes.push(background || "49");
    return codes.length === 0 ? "" : `\x1b[${codes.join(";")}m`;
  }

  private write(surface: Surface, cell: number): string {
    const { glyphs, width } = surface;
    const glyph = glyphs[cell]!;
    const move = this.spacesTo(surface, cell) ?? this.moveTo(cell, width);
    // Terminals disagree about the width of unusual characters, and about where the last column leaves the cursor.
    const certain = glyph.length === 1 && columns(glyph) === 1 && (cell + 1) % width !== 0;
    this.cursor = certain ? cell + 1 : undefined;
    this.mayHaveDrifted = glyph > "~" || (this.mayHaveDrifted && !move.endsWith("H"));
    return move + glyph;
  }

  /**
   * Spaces that move the cursor over a short gap, if the gap is blank in this background. They are shorter than a move.
   */
  private spacesTo({ glyphs, backgrounds, width }: Surface, cell: number): string | undefined {
    const { cursor } = this;
    if (cursor === undefined || cursor > cell || cell - cursor > Math.min(3, cell % width)) return undefined;
    for (let gap = cursor; gap < cell; gap++)
      if (glyphs[gap] !== " " || backgrounds[gap] !== backgrounds[cell]) return undefined;
    return " ".repeat(cell - cursor);
  }

  /** The shorter of a move from where the cursor is and a move to the place itself. */
  private moveTo(cell: number, width: number): string {
    const { cursor } = this;
    if (cursor === cell) return "";
    const [row, column] = [Math.floor(cell / width), cell % width];
    const direct = `\x1b[${row + 1};${column + 1}H`;
    if (cursor !== undefined) {
      const [down, right] = [row - Math.floor(cursor / width), column - (cursor % width)];
      const across = right < 0 && right > -4 ? "\b".repeat(-right) : steps(right, "C", "D");
      const relative = steps(down, "B", "A") + across;
      if (relative.length < direct.length && (down === 0 || !this.mayHaveDrifted)) return relative;
    }
    return direct;
  }
}

/** Whether a cell has the pen of the one before it, as most have. That is quicker to tell than which pen it has. */
function isLikeLast({ glyphs, backgrounds, inks, bold }: Surface, cell: number): boolean {
  const isBlank = glyphs[cell] === " ";
  if (backgrounds[cell] !== backgrounds[cell - 1] || isBlank !== (glyphs[cell - 1] === " ")) return false;
  return isBlank || (inks[cell] === inks[cell - 1] && bold[cell] === bold[cell - 1]);
}

function steps(count: number, forwards: string, backwards: string): string {
  if (count === 0) return "";
  return `\x1b[${Math.abs(count) === 1 ? "" : Math.abs(count)}${count > 0 ? forwards : backwards}`;
}
