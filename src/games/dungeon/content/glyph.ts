import { characters, columns } from "../../../kit/text.ts";

/** A suggestion for a monster's glyph, if the map cannot show it. */
export function glyphFault(glyph: string): string | undefined {
  if (glyph.length > 8 || characters(glyph).length !== 1 || glyph.trim() === "") return "use exactly one character";
  return columns(glyph) === 1 ? undefined : "use a character that is one column wide, so that the map stays aligned";
}
