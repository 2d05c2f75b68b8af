// How well what was typed fits a phrase that an author wrote.
import { type Examinable, isThing } from "../content/model.ts";
import type { Scope } from "./scope.ts";
import type { Sentence } from "./verbs.ts";
import { isParticle, sameWords, stem, type Words, withoutSmallWords } from "./words.ts";

/** The degrees of fit, from worst to best. */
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
  readonly examinables: readonly Examinable[];
}

const LONGEST_NAME = 8;

/** `tools` are things that the phrase need not name, but the player may: "unbolt hatch with wrench". */
export function fit(scope: Scope, typed: Sentence, text: string, tools: readonly Examinable[]): number {
  const phrase = scope.loaded.lexicon.phrase(text);
  if (sameWords(typed.words, phrase.words)) return FIT.literal;
  const isSameVerb = typed.verb === phrase.verb;
  const isVague = typed.verb === "use" || (typed.verb === "put" && withoutSmallWords(typed.rest).length > 1);
  if (!isSameVerb && !isVague) return FIT.none;

  const parts = partsOf(scope, phrase.rest);
  if (isSameVerb && follows(scope, typed.rest, parts))
    return typed.words[0] === phrase.words[0] ? FIT.renamed : FIT.synonym;
  if (contradicts(typed, phrase)) return FIT.none;

  const { lexicon } = scope.loaded;
  const nouns = withoutSmallWords(typed.rest);
  const names = (word: string, examinables: readonly Examinable[]): boolean =>
    examinables.some((examinable) => lexicon.describes(word, examinable));
  const isInPhrase = (word: string): boolean =>
    parts.some(({ words, examinables }) => words.map(stem).includes(stem(word)) || names(word, examinables));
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

function partsOf({ loaded, room, story }: Scope, words: Words): Part[] {
  const isNear = (examinable: Examinable): boolean =>
    isThing(examinable) || room.scenery.includes(examinable) || story.scenery.includes(examinable);
  const parts: Part[] = [];
  for (let start = 0; start < words.length; start += parts.at(-1)!.words.length) {
    let part: Part = { words: [words[start]!], examinables: [] };
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_NAME); end++) {
      const examinables = loaded.lexicon.named(words.slice(start, end), isNear);
      if (examinables.length > 0) part = { words: words.slice(start, end), examinables };
    }
    parts.push(part);
  }
  return parts;
}

/** Whether the typed words are the parts in order, each as written or by another name. */
function follows({ loaded }: Scope, typed: Words, parts: readonly Part[]): boolean {
  let reached = new Set([0]);
  for (const { words, examinables } of parts) {
    const next = new Set<number>();
    for (const start of reached) {
      for (let end = start + 1; end <= Math.min(typed.length, start + LONGEST_NAME); end++) {
        const span = typed.slice(start, end);
        if (sameWords(span, words) || examinables.some((examinable) => loaded.lexicon.fits(span, examinable)))
          next.add(end);
      }
    }
    reached = next;
  }
  return reached.has(typed.length);
}
