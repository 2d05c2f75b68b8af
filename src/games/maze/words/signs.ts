import type { Danger } from "../board.ts";

interface Sign {
  readonly name: string;
  readonly glyph: string;
  readonly sentence: string;
}

/** What each danger gives off, for a player with warnings. */
export const SIGNS: Readonly<Record<Danger, Sign>> = {
  pit: { name: "draught", glyph: "~", sentence: "A cold draught tugs at your lamp: a pit is one step away." },
  dragon: { name: "heat", glyph: "^", sentence: "Heat rolls over you in slow breaths: a dragon is one step away." },
  ogre: { name: "smell", glyph: "&", sentence: "There is a smell of old meat: an ogre is one step away." },
  kobold: { name: "yapping", glyph: '"', sentence: "You hear yapping: a kobold is one step away." },
};
