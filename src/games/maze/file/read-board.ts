import { Problems, type Reading } from "../../../kit/problems.ts";
import { oneLine, truncate } from "../../../kit/text.ts";
import type { Board } from "../board.ts";
import { findDesignFaults } from "./design-faults.ts";
import { findDrawing } from "./find-drawing.ts";
import { hasPuzzleMarks, readPuzzleMarks } from "./puzzle-marks.ts";
import { isMicromouse, readMicromouseMarks, readOwnMarks } from "./read-marks.ts";
import { type Row, startOf } from "./row-shapes.ts";

/** A board file with no format line is taken to be version 1. */
const FORMAT_VERSION = 1;
export const FORMAT_LINE = `Board format ${FORMAT_VERSION}`;
const FORMAT_PATTERN = /^\s*board format:? *(\d+)$/i;

/** A title is shown, never acted on, so one that is too long is cut short instead of refused. */
const MOST_TITLE_LINES = 8;
const LONGEST_TITLE_LINE = 200;

/**
 * Reads a board file, given as `decodeText` leaves it. There is content whenever the drawing is sound, even if an
 * error says that the board has no way out.
 */
export function readBoard(text: string): Reading<Board> {
  const problems = new Problems();
  const content = boardIn(text, problems);
  return { content, problems: problems.list() };
}

function boardIn(text: string, problems: Problems): Board | undefined {
  const drawing = findDrawing(text);
  if (!drawing) {
    const suggestion =
      'draw one that begins with a row such as "+---+---+" or "#####", or start from "undercroft new maze PATH"';
    problems.error({ line: 1, column: 1 }, "there is no grid in this file", suggestion);
    return undefined;
  }
  const heading = readHeading(drawing.above, problems);
  const grid = heading && drawing.read(problems);
  if (!grid) return undefined;

  const top = startOf(drawing.rows[0]!);
  const micromouse = !drawing.inBlocks && isMicromouse(grid) && !grid.partial;
  const readMarks = drawing.inBlocks || hasPuzzleMarks(grid) ? readPuzzleMarks : readOwnMarks;
  const contents = (micromouse ? readMicromouseMarks : readMarks)(grid, top, problems);
  if (problems.errorCount > 0) return undefined;

  const board: Board = { ...heading, width: grid.width, height: grid.height, ...contents };
  findDesignFaults(board, grid.placeOf, micromouse, problems);
  return board;
}

function readHeading(above: readonly Row[], problems: Problems): Pick<Board, "title" | "introduction"> | undefined {
  for (const { line, text } of above) {
    const version = FORMAT_PATTERN.exec(text)?.[1];
    if (version === undefined || Number(version) === FORMAT_VERSION) continue;
    const message = `this board is in format ${truncate(version, 12)}, and only format ${FORMAT_VERSION} is known`;
    problems.error({ line, column: 1 }, message, "get a newer Undercroft, or correct the number");
    return undefined;
  }
  const [title = "", ...introduction] = above
    // A line with no letter or digit is a rule or a border.
    .filter(({ text }) => !FORMAT_PATTERN.test(text) && /[\p{L}\p{N}]/u.test(text))
    .slice(0, MOST_TITLE_LINES)
    .map(({ text }) => truncate(unboxed(oneLine(text)).slice(0, 4 * LONGEST_TITLE_LINE), LONGEST_TITLE_LINE));
  return { title, introduction };
}

function unboxed(line: string): string {
  return line.startsWith("|") && line.endsWith("|") ? line.slice(1, -1).trim() : line;
}
