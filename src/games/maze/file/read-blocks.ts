// Reads a board that is drawn in blocks such as "#". Each character is a room, and a block is a room that is walled in.
import { quoted } from "../../../kit/english.ts";
import { type Cell, pointOf } from "../../../kit/grid.ts";
import { commonest, lowest } from "../../../kit/numbers.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { ALL_WALLS, beyond, OUTSIDE, SIDES, WALL } from "../board.ts";
import { fitsLimit, type Grid } from "./read-grid.ts";
import { indentOf, type Row } from "./row-shapes.ts";

const BLOCKS = "#█▓▒■*X1";
const FLOORS = " .·_0";

/** The rows of the largest drawing in blocks, or none. */
export function findBlockRows(lines: readonly Row[]): Row[] {
  const drawings = [...BLOCKS].flatMap((block) => drawingsIn(lines, block));
  const largest = lowest(drawings, (rows) => -rows.length) ?? [];
  const hasInside = largest.some(({ text }) => new Set(text.trim()).size > 1);
  return largest.length > 2 && hasInside ? largest : [];
}

function drawingsIn(lines: readonly Row[], block: string): Row[][] {
  const drawings: Row[][] = [];
  let previous: Row | undefined;
  for (const row of lines) {
    // A blank line ends a drawing, unless the next row is as long as the last.
    const follows = previous && (row.line === previous.line + 1 || row.text.length === previous.text.length);
    const isRow =
      (row.text.includes(block) || (follows && /^[ .·_0a-z]+$/i.test(row.text))) &&
      !hasWords(row) &&
      !(block === "1" && /[2-9]/.test(row.text));
    if (isRow && follows) drawings.at(-1)!.push(row);
    else if (isRow) drawings.push([row]);
    previous = isRow ? row : undefined;
  }
  const isEdge = ({ text }: Row): boolean => text.split(block).length > 2;
  return drawings.map((rows) => rows.slice(Math.max(0, rows.findIndex(isEdge)), rows.findLastIndex(isEdge) + 1));
}

/** Three letters together are a word, unless they are all marks in capitals. */
function hasWords({ text }: Row): boolean {
  return /[:=|]/.test(text) || (text.match(/\p{L}{3,}/gu) ?? []).some((letters) => !/^[UKODPSGXEAB]+$/.test(letters));
}

export function readBlocks(rows: readonly Row[], notes: readonly Row[], problems: Problems): Grid | undefined {
  const top = rows[0]!;
  const block = [...BLOCKS].find((each) => top.text.includes(each))!;
  const left = lowest(
    rows.map((row) => indentOf(row).length),
    (indent) => indent,
  )!;
  // A row that ends in floor may have been trimmed, so the top and bottom rows have a say in the width.
  const end = Math.max(top.text.length, rows.at(-1)!.text.length, commonest(rows.map(({ text }) => text.length))!);
  const step = isDoubled(
    rows.map(({ text }) => text.slice(left).padEnd(end - left)),
    block,
  )
    ? 2
    : 1;
  const size = { width: Math.ceil((end - left) / step), height: rows.length };
  if (!fitsLimit(size, () => ({ line: top.line, column: left + 1 }), problems)) return undefined;
  checkRows(rows, notes, { left, end, block }, problems);

  const textOf = (cell: Cell): string => {
    const { x, y } = pointOf(size, cell);
    return rows[y]!.text.slice(left + x * step, left + (x + 1) * step);
  };
  const placeOf = (cell: Cell): Place => {
    const { x, y } = pointOf(size, cell);
    return { line: rows[y]!.line, column: left + x * step + 1 };
  };
  const isSolid = (cell: Cell): boolean => cell !== OUTSIDE && textOf(cell).includes(block);
  const marks = new Map<Cell, string>();
  const walls = Uint8Array.from({ length: size.width * size.height }, (_, cell) => {
    if (isSolid(cell)) return ALL_WALLS;
    const mark = [...textOf(cell)].filter((character) => !FLOORS.includes(character)).join("");
    if (mark.trim() !== "") marks.set(cell, mark);
    return SIDES.reduce((bits, side) => (isSolid(beyond(size, cell, side)) ? bits | WALL[side] : bits), 0);
  });
  return { ...size, walls, marks, dots: [], partial: false, placeOf };
}

/** To look square, a board may have each block written twice, or a space after each character. */
function isDoubled(texts: readonly string[], block: string): boolean {
  const pairs = texts.flatMap((text) => text.match(/../g) ?? []);
  const isSpaced = pairs.every((pair) => pair[1] === " ");
  const isTwice = (pair: string): boolean =>
    pair.includes(block) ? pair === block + block : [...pair].some((character) => FLOORS.includes(character));
  return isSpaced || (texts[0]!.length % 2 === 0 && pairs.every(isTwice));
}

function checkRows(
  rows: readonly Row[],
  notes: readonly Row[],
  { left, end, block }: { left: number; end: number; block: string },
  problems: Problems,
): void {
  for (const { line, text } of rows) {
    const tab = text.indexOf("\t", left);
    if (tab >= 0) problems.error({ line, column: tab + 1 }, "there is a tab inside the grid", "use spaces");
    else if (text.length > end)
      problems.error(
        { line, column: end + 1 },
        `${quoted(text.slice(end))} lies outside the grid`,
        "make the row as wide as the others",
      );
  }
  const [first] = notes;
  if (first?.line === rows.at(-1)!.line + 1 && first.text.length === end && first.text.endsWith(block)) {
    const message = "this row has words in it, so the grid was taken to end above it";
    problems.warning({ line: first.line, column: left + 1 }, message, "write each mark as one letter");
  }
}
