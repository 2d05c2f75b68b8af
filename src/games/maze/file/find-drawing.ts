// Finds the board in a file, whichever way it is drawn: in "+", "-" and "|", in box characters, or in blocks.
import { lowest } from "../../../kit/numbers.ts";
import { Problems } from "../../../kit/problems.ts";
import { findBoxRows, redrawn, withoutBoxes } from "./box-drawing.ts";
import { findGrid } from "./find-grid.ts";
import { hasStart } from "./puzzle-marks.ts";
import { findBlockRows, readBlocks } from "./read-blocks.ts";
import { type Grid, readGrid } from "./read-grid.ts";
import { indentOf, type Row } from "./row-shapes.ts";

interface FoundDrawing {
  readonly inBlocks: boolean;
  /** The title, and whatever else stands above the drawing. */
  readonly above: readonly Row[];
  readonly rows: readonly Row[];
  read(problems: Problems): Grid | undefined;
}

/** A drawing in lines that has no fault comes first, since its notes may hold any picture. Otherwise the largest does. */
export function findDrawing(text: string): FoundDrawing | undefined {
  const lines = text
    .split("\n")
    .flatMap((line, index) => (line.trim() ? { line: index + 1, text: line.trimEnd() } : []));
  const inLines = lineDrawing(lines);
  const others = [boxDrawing(lines), blockDrawing(lines)].filter((drawing) => drawing !== undefined);
  if (inLines && (others.length === 0 || isSound(inLines))) return inLines;
  return lowest(inLines ? [...others, inLines] : others, ({ rows }) => -rows.length);
}

function isSound(drawing: FoundDrawing): boolean {
  const problems = new Problems();
  const marks = drawing.read(problems)?.marks.values() ?? [];
  return problems.errorCount === 0 && [...marks].every((mark) => !/\p{L}{4}|\s/u.test(mark));
}

function lineDrawing(lines: readonly Row[]): FoundDrawing | undefined {
  const layoutProblems = new Problems();
  const grid = findGrid(lines, layoutProblems);
  if (!grid) return undefined;
  return {
    inBlocks: false,
    above: grid.above,
    rows: [...grid.postRows, ...grid.roomRows.filter((row) => row !== undefined)],
    read(problems) {
      for (const problem of layoutProblems.list()) problems.add(problem);
      return readGrid(grid, problems);
    },
  };
}

function boxDrawing(lines: readonly Row[]): FoundDrawing | undefined {
  const rows = findBoxRows(lines);
  const drawing = rows.length > 0 ? lineDrawing(redrawn(rows)) : undefined;
  return drawing && { ...drawing, rows, above: titleAbove(lines, rows[0]!, withoutBoxes) };
}

function blockDrawing(lines: readonly Row[]): FoundDrawing | undefined {
  const rows = findBlockRows(lines);
  if (rows.length === 0) return undefined;
  const notes = lines.filter(({ line }) => line > rows.at(-1)!.line);
  const above = titleAbove(lines, rows[0]!, (text) => text.replace(/^\s*#+ | #+$/g, ""));
  return { inBlocks: true, above, rows, read: (problems) => readBlocks(rows, notes, problems) };
}

function titleAbove(lines: readonly Row[], top: Row, unframed: (text: string) => string): Row[] {
  return lines.filter(({ line }) => line < top.line).map(({ line, text }) => ({ line, text: unframed(text) }));
}

/** Whether a drawing could be a picture in a YAML file: a comment, a banner, or part of an indented text. */
export function couldBeInYaml({ above, rows, inBlocks, read }: FoundDrawing): boolean {
  const indent = indentOf(rows[0]!).length;
  const parent = above.findLast((row) => indentOf(row).length < indent);
  if (parent && /^\s+[\w-].*:|: *[|>][-+\d]*$/.test(parent.text)) return true;
  if (!inBlocks) return rows[0]!.text.trimStart().startsWith("#");
  // A board with a space after each block also starts its rows with "# ", but its top row goes on in the same way.
  if (rows.every(({ text }) => /^\s*# /.test(text)) && !/^\s*#(?: +#)+$/.test(rows[0]!.text)) return true;
  const grid = read(new Problems());
  return !grid || !hasStart(grid);
}
