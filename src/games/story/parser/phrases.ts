// How well what was typed fits a phrase that an author wrote.
import { isThing, type Sight } from "../content/model.ts";
import type { Scene } from "./scene.ts";
import type { Sentence } from "./verbs.ts";
import { isParticle, sameWords, stem, type Words, withoutSmallWords } from "./words.ts";

/** From worst to best. */
export const FIT = {
  none: 0,
  /** "use" or "put", with the right nouns. */
  byNouns: 1,
  /** The same verb, with nouns left out, added or in another order. */
  loose: 2,
  /** A verb that means the same. */
  synonym: 3,
  /** Things called by their other names. */
  renamed: 4,
  literal: 5,
} as const;

/** A few words of a phrase, and whatever they name. */
interface Part {
  readonly words: Words;
  readonly sights: readonly Sight[];
}

const LONGEST_NAME = 8;

/** `tools` are things that the phrase need not name, but the player may: "unbolt hatch with wrench". */
export function fit(scene: Scene, typed: Sentence, text: string, tools: readonly Sight[]): number {
  const phrase = scene.book.lexicon.phrase(text);
  if (sameWords(typed.words, phrase.words)) return FIT.literal;
  const isSameVerb = typed.verb === phrase.verb;
  const isVague = typed.verb === "use" || (typed.verb === "put" && withoutSmallWords(typed.rest).length > 1);
  if (!isSameVerb && !isVague) return FIT.none;

  const parts = partsOf(scene, phrase.rest);
  if (isSameVerb && follows(scene, typed.rest, parts))
    return typed.words[0] === phrase.words[0] ? FIT.renamed : FIT.synonym;
  if (contradicts(typed, phrase)) return FIT.none;

  const { lexicon } = scene.book;
  const nouns = withoutSmallWords(typed.rest);
  const names = (word: string, sights: readonly Sight[]): boolean =>
    sights.some((sight) => lexicon.describes(word, sight));
  const isInPhrase = (word: string): boolean =>
    parts.some(({ words, sights }) => words.map(stem).includes(stem(word)) || names(word, sights));
  if (!nouns.every((word) => isInPhrase(word) || names(word, tools))) return FIT.none;
  // "open tin" must not open the door, just because the door needs the tin.
  if (isSameVerb && (nouns.length === 0 || parts.length === 0 || nouns.some(isInPhrase))) return FIT.loose;
  return isVague && nouns.length > 0 ? FIT.byNouns : FIT.none;
}

function contradicts(typed: Sentence, phrase: Sentence): boolean {
  const ours = typed.rest.filter(isParticle);
  const theirs = phrase.rest.filter(isParticle);
  if (sameWords(ours, theirs)) return false;
  return typed.verb === "examine" || [...ours, ...theirs].includes("off") || (ours.length > 0 && theirs.length > 0);
}

function partsOf({ book, room, story }: Scene, words: Words): Part[] {
  const isNear = (sight: Sight): boolean =>
    isThing(sight) || room.scenery.includes(sight) || story.scenery.includes(sight);
  const parts: Part[] = [];
  for (let start = 0; start < words.length; start += parts.at(-1)!.words.length) {
    let part: Part = { words: [words[start]!], sights: [] };
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_NAME); end++) {
      const sights = book.lexicon.named(words.slice(start, end), isNear);
      if (sights.length > 0) part = { words: words.slice(start, end), sights };
    }
    parts.push(part);
  }
  return parts;
}

/** Whether the typed words are the parts in order, each as written or by another name. */
function follows({ book }: Scene, typed: Words, parts: readonly Part[]): boolean {
  let reached = new Set([0]);
  for (const { words, sights } of parts) {
    const next = new Set<number>();
    for (const start of reached) {
      for (let end = start + 1; end <= Math.min(typed.length, start + LONGEST_NAME); end++) {
        const span = typed.slice(start, end);
        if (sameWords(span, words) || sights.some((sight) => book.lexicon.fits(span, sight))) next.add(end);
      }
    }
    reached = next;
  }
  return reached.has(typed.length);
}
