// What the build gives `kit/text.ts` in place of string-width. That library throws as it loads without `Intl.Segmenter`
// (Firefox before 125) or the `v` flag of regular expressions (Safari 16), and the whole page would fail with it.
import { eastAsianWidth } from "get-east-asian-width";
import { characters } from "../../kit/text.ts";

type Measure = (text: string) => number;

/** The bundler's own, which runs a module when it is called and not before. */
declare function require(name: string): { default: Measure };

const INVISIBLE = /^[\p{Cc}\p{Cf}\p{Mn}\p{Me}]+$/u;
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u;

function characterWidth(character: string): number {
  if (INVISIBLE.test(character)) return 0;
  return EMOJI.test(character) ? 2 : eastAsianWidth(character.codePointAt(0)!);
}

function estimatedWidth(text: string): number {
  return characters(text).reduce((width, character) => width + characterWidth(character), 0);
}

function loadMeasure(): Measure {
  try {
    return require("string-width").default;
  } catch {
    return estimatedWidth;
  }
}

let measure: Measure | undefined;

export default function stringWidth(text: string): number {
  measure ??= loadMeasure();
  return measure(text);
}
