// What a line of a file looks like. These tests are loose on purpose: a damaged row must still count as a row, or
// its fault would pass unseen as part of the title or the notes.

import type { Place } from "../../../kit/problems.ts";

export interface Row {
  readonly line: number;
  /** With its indent, and with no trailing space. */
  readonly text: string;
}

/** How much of a line is examined to tell what kind of row it is. */
const CHARACTERS_EXAMINED = 400;

/** The largest share of a row of posts that may be stray characters. */
const MOST_DAMAGE = 0.25;

export function indentOf({ text }: Row): string {
  return text.slice(0, text.length - text.trimStart().length);
}

export function startOf(row: Row): Place {
  return { line: row.line, column: indentOf(row).length + 1 };
}

export function isPost(character: string | undefined): boolean {
  return character === "+" || character === "o" || character === "O";
}

/** Whether a line has posts, and little else but walls. */
export function looksLikePosts(line: string): boolean {
  const text = line.trimStart().slice(0, CHARACTERS_EXAMINED);
  if (/^\+[-=_–—]+\+/.test(text) && text.endsWith("+")) return true;
  const begins = /^[^|]?[-. ]*[+o][^+o]+[+o]|^[+o]--/i.test(text);
  return begins && text.replace(/[-+o. ]/gi, "").length <= text.length * MOST_DAMAGE;
}

/** Whether a line has a wall at each end, or else holds nothing but walls and marks. */
export function looksLikeRooms(line: string): boolean {
  const text = line.trim();
  return (
    (text.startsWith("|") && text.endsWith("|")) ||
    /^(?:[\s|.@ukodsx]|pit|p|g\d*)+$/i.test(text.slice(0, CHARACTERS_EXAMINED))
  );
}

/**
 * Whether a line is a row of rooms whose walls line up with these posts. It is stricter than `looksLikeRooms`, for a
 * line with no row of posts next to it.
 */
export function fitsUnder(posts: Row, row: Row | undefined): boolean {
  if (!row || !looksLikeRooms(row.text)) return false;
  const walls = [...row.text.slice(0, CHARACTERS_EXAMINED).matchAll(/\|/g)];
  return walls.length > 0 && walls.every(({ index }) => isPost(posts.text[index]));
}

/** One wide cell that holds words is a box round a title. */
export function isTitleBox(top: Row, inside: Row): boolean {
  return (
    /^\s*\+[-=]+\+$/.test(top.text) &&
    /^\s*\|[^|]*\|$/.test(inside.text) &&
    /\p{L}{4}|\p{L} \p{L}{2}/u.test(inside.text)
  );
}
