import { columns } from "../kit/text.ts";
import { inAscii } from "../ui/ascii.ts";
import { COVERED, Surface } from "../ui/surface.ts";
import { type Ink, textureOf } from "../ui/theme.ts";
import { colourCode, type Look, textCode } from "./colour.ts";

/** How a cell is drawn, as SGR parameters. A blank has no `text`: any colour of nothing looks the same. */
interface Pen {
  readonly ground: string;
  readonly text?: string;
  readonly bold?: boolean;
}

const RESET_PEN: Pen = { ground: "", text: "", bold: false };

/** Turns each new surface into the escape codes that change only the cells that differ from the last. */
export class Painter {
  private shown: Surface | undefined;
  private pen = RESET_PEN;
  /** Where the terminal's cursor is, if that is certain. */
  private cursor: number | undefined;
  private readonly pens = new Map<string, Pen>();

  constructor(private readonly look: Look) {}

  /** Call when something else may have drawn on the terminal. */
  forget(): void {
    this.shown = undefined;
  }

  /** The surface is the painter's from now on. */
  paint(surface: Surface): string {
    this.adapt(surface);
    const before = this.shown?.width === surface.width && this.shown.height === surface.height ? this.shown : undefined;
    let output = before ? "" : this.clear();
    // Some terminals clear to their own background, so ours is painted cell by cell unless it is the same.
    const base =
      before ?? (this.penFor("paper").ground === "" ? new Surface(surface.width, surface.height) : undefined);

    // A change of colour costs more bytes than a move, so cells that share a pen go together.
    const changed = new Map<Pen, number[]>();
    for (let cell = 0; cell < surface.glyphs.length; cell++) {
      if (surface.glyphs[cell] === COVERED || (base && this.looksSame(base, surface, cell))) continue;
      const pen = this.penAt(surface, cell);
      if (!changed.has(pen)) changed.set(pen, []);
      changed.get(pen)!.push(cell);
    }
    for (const [pen, cells] of changed) {
      output += this.switchPen(pen);
      for (const cell of cells) output += this.write(surface, cell);
    }
    this.shown = surface;
    return output;
  }

  /** Puts in what this terminal can show. */
  private adapt({ glyphs, grounds, inks }: Surface): void {
    const { ascii, depth } = this.look;
    const isShaded = depth === "true" || depth === "256";
    if (!ascii && isShaded) return;
    for (const [cell, glyph] of glyphs.entries()) {
      const ground = grounds[cell]!;
      const texture = glyph === " " && !isShaded ? textureOf(ground, ascii) : undefined;
      if (texture) [inks[cell], grounds[cell]] = [ground, "paper"];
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
      before.grounds[cell] === after.grounds[cell] &&
      before.bold[cell] === after.bold[cell];
    if (sameInks) return true;
    const [was, now] = [this.penAt(before, cell), this.penAt(after, cell)];
    return was.ground === now.ground && was.text === now.text && was.bold === now.bold;
  }

  private penAt({ glyphs, grounds, inks, bold }: Surface, cell: number): Pen {
    return glyphs[cell] === " " ? this.penFor(grounds[cell]!) : this.penFor(grounds[cell]!, inks[cell], bold[cell]);
  }

  private penFor(ground: Ink, ink?: Ink, bold = false): Pen {
    const name = ink ? `${ground} ${ink} ${bold}` : ground;
    if (!this.pens.has(name)) {
      this.pens.set(name, {
        ground: colourCode(this.look.theme[ground], "ground", this.look.depth),
        ...(ink && { text: textCode(this.look.theme[ink], this.look.theme[ground], this.look.depth), bold }),
      });
    }
    return this.pens.get(name)!;
  }

  private switchPen(pen: Pen): string {
    const next = { ...this.pen, ...pen };
    const codes: string[] = [];
    if (next.bold !== this.pen.bold) codes.push(next.bold ? "1" : "22");
    if (next.text !== this.pen.text) codes.push(next.text || "39");
    if (next.ground !== this.pen.ground) codes.push(next.ground || "49");
    this.pen = next;
    return codes.length === 0 ? "" : `\x1b[${codes.join(";")}m`;
  }

  private write({ glyphs, width }: Surface, cell: number): string {
    const glyph = glyphs[cell]!;
    const move = this.moveTo(cell, width);
    // Terminals disagree about the width of unusual characters, and about where the last column leaves the cursor.
    const certain = glyph.length === 1 && columns(glyph) === 1 && (cell + 1) % width !== 0;
    this.cursor = certain ? cell + 1 : undefined;
    return move + glyph;
  }

  private moveTo(cell: number, width: number): string {
    const row = Math.floor(cell / width);
    if (this.cursor !== undefined && Math.floor(this.cursor / width) === row && cell >= this.cursor) {
      return cell === this.cursor ? "" : `\x1b[${cell - this.cursor}C`;
    }
    return `\x1b[${row + 1};${(cell % width) + 1}H`;
  }
}
