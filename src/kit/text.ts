// Measuring and fitting text in the columns of a terminal.
import stringWidth from "string-width";

/** Control characters, bar tab and newline, and the invisible marks that reorder or hide text. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** Latin and Greek, punctuation, arrows, boxes, shapes and suits: one column each, so they need no measuring. */
const SIMPLE =
  /^[ -~\u00a1-\u00ac\u00ae-\u024f\u0391-\u03c9\u2010-\u2027\u2190-\u2193\u2200-\u22ff\u2500-\u25fc\u263c\u2660-\u2667]*$/;

/** A character with its accents, skin tone and joined emoji, or a flag. It stands in where `Intl.Segmenter` is missing. */
const CHARACTER = /\p{Regional_Indicator}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}?)*/gsu;

let segmenter: Intl.Segmenter | undefined;

/** Drops whatever a terminal would obey instead of show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

export function columns(text: string): number {
  // A fast path, because a screen measures every cell and most hold one ASCII character.
  if (text.length === 1 && text >= " " && text <= "~") return 1;
  return SIMPLE.test(text) ? text.length : stringWidth(text);
}

/** The characters of a text as a reader counts them, each with its accents. */
export function characters(text: string): string[] {
  if (SIMPLE.test(text)) return text.split("");
  if (!Intl.Segmenter) return text.match(CHARACTER) ?? [];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** Cuts text into pieces of at most `width` columns, or of one character where that is wider. */
function chop(text: string, width: number): string[] {
  const pieces = [""];
  let used = 0;
  for (const character of characters(text)) {
    if (used > 0 && used + columns(character) > width) {
      pieces.push("");
      used = 0;
    }
    pieces[pieces.length - 1] += character;
    used += columns(character);
  }
  return pieces;
}

export function truncate(text: string, width: number): string {
  if (columns(text) <= width) return text;
  return width < 2 ? "" : `${chop(text, width - 1)[0]}…`;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - columns(text)));
}

/** Breaks text into lines at spaces and newlines. A line that fits keeps its spacing. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((line) => (columns(line) <= width ? [line] : wrapWords(line, width)));
}

function wrapWords(text: string, width: number): string[] {
  const indent = /^ {0,8}/.exec(text)![0].slice(0, width >> 1);
  const room = width - indent.length;
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = lines.at(-1);
    if (last !== undefined && columns(last) + 1 + columns(word) <= room) lines[lines.length - 1] = `${last} ${word}`;
    else for (const piece of chop(word, room)) lines.push(piece);
  }
  return lines.map((line) => indent + line);
}

/** Lines up rows of cells in columns. Those for which `isFigure` holds are set to the right. */
export function alignedRows(rows: readonly (readonly string[])[], isFigure: (column: number) => boolean): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => columns(row[column]!))));
  const aligned = (cell: string, column: number): string =>
    isFigure(column) ? cell.padStart(widths[column]!) : padEnd(cell, widths[column]!);
  return rows.map((row) => row.map(aligned).join("  ").trimEnd());
}
