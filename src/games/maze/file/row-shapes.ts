// What a line of a file looks like. These tests are loose on purpose: a damaged row must still count as a row, or
// its fault would pass unseen as part of the title or the notes.

export interface Row {
  readonly line: number;
  /** With its indent, and with no trailing space. */
  readonly text: string;
}

/** The part of a line that is looked at to tell what it is. */
const CHARACTERS_EXAMINED = 400;

/** A row of posts may be this much rubbish. */
const MOST_DAMAGE = 0.25;

export function indentOf({ text }: Row): string {
  return text.slice(0, text.length - text.trimStart().length);
}

export function isPost(character: string | undefined): boolean {
  return character === "+" || character === "o" || character === "O";
}

/** Posts, and little else but walls. */
export function looksLikePosts(line: string): boolean {
  const text = line.trimStart().slice(0, CHARACTERS_EXAMINED);
  if (/^\+[-=_–—]+\+/.test(text) && text.endsWith("+")) return true;
  const begins = /^[^|]?[-. ]*[+o][^+o]+[+o]|^[+o]--/i.test(text);
  return begins && text.replace(/[-+o. ]/gi, "").length <= text.length * MOST_DAMAGE;
}

/** It has a wall at each end, or else nothing but walls and marks. */
export function looksLikeRooms(line: string): boolean {
  const text = line.trim();
  return (
    (text.startsWith("|") && text.endsWith("|")) ||
    /^(?:[\s|.@ukodsx]|pit|p|g\d*)+$/i.test(text.slice(0, CHARACTERS_EXAMINED))
  );
}

/** A stricter test, for a line that has no row of posts beside it to vouch for it. */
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
