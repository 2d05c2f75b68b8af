// How well what was typed fits a phrase that an author wrote.
import type { Examinable } from "../content/model.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Sentence } from "./vocabulary.ts";
import { isLink, isParticle, isSmallWord, sameWords, stem, type Words, withoutSmallWords } from "./words.ts";

/** The degrees of fit, from worst to best. */
export const FIT = {
  none: 0,
  /** "use" or "put", with the right nouns. */
  byNouns: 1,
  /** The phrase ends in "anything", and all before that fits. */
  wildcard: 2,
  /** The same verb, with nouns left out, added or in another order. */
  loose: 3,
  /** A verb that often comes to the same, as "open" does to "unlock". */
  related: 4,
  /** A verb that means the same. */
  synonym: 5,
  /** Things called by their other names. */
  renamed: 6,
  literal: 7,
} as const;

/** Where a phrase is read. */
export interface PhraseContext {
  readonly lexicon: Lexicon;
  readonly room: string | undefined;
}

export interface Leeway {
  /** What the phrase need not name, but the player may: the wrench in "unbolt hatch with wrench". */
  readonly extras?: readonly Examinable[];
  /** What the player may not leave out: the words of a `secret`, or the `subject` that a phrase ends with. */
  readonly needs?: "secret" | "subject" | undefined;
}

/** A few words of a phrase, and whatever they name. */
interface Part {
  readonly words: Words;
  readonly examinables: readonly Examinable[];
}

export const LONGEST_NAME = 8;

export function fit(context: PhraseContext, typed: Sentence, text: string, leeway: Leeway = {}): number {
  const { lexicon } = context;
  const phrase = lexicon.phrase(text);
  if (sameWords(typed.words, phrase.words)) return FIT.literal;
  if (isSameCommand(lexicon, typed, phrase)) return FIT.synonym;
  if (isOtherWayOfGoing(lexicon, typed, phrase)) return FIT.none;
  const isSameVerb = typed.verb === phrase.verb || areRelated(typed.verb, phrase.verb);
  const isVague = typed.verb === "use" || (typed.verb === "put" && withoutSmallWords(typed.rest).length > 1);
  if (!isSameVerb && !isVague) return FIT.none;

  const parts = partsOf(context, phrase.rest);
  const reached = reachedBy(lexicon, typed.rest, parts);
  if (isSameVerb && reached.has(typed.rest.length)) {
    if (typed.verb !== phrase.verb) return FIT.related;
    return typed.words[0] === phrase.words[0] ? FIT.renamed : FIT.synonym;
  }
  if (phrase.rest.at(-1) === "anything") {
    const starts = [...reachedBy(lexicon, typed.rest, parts.slice(0, -1))];
    return isSameVerb && starts.some((start) => start < typed.rest.length) ? FIT.wildcard : FIT.none;
  }
  if (contradicts(typed, phrase)) return FIT.none;

  const nouns = withoutSmallWords(typed.rest);
  const isIn = (some: readonly Part[]) => (word: string) => some.some((part) => isInPart(lexicon, word, part));
  const isExtra = (word: string): boolean => (leeway.extras ?? []).some((extra) => lexicon.describes(word, extra));
  if (!nouns.every((word) => isIn(parts)(word) || isExtra(word))) return FIT.none;
  if (!neededParts(parts, leeway).every((part) => nouns.some(isIn([part])))) return FIT.none;
  if (isSameVerb && swapsRoles(typed.rest, parts, isIn)) return FIT.none;
  // "open tin" must not open the door, just because the door needs the tin.
  if (isSameVerb && (nouns.length === 0 || parts.length === 0 || nouns.some(isIn(parts)))) return FIT.loose;
  return isVague && nouns.length > 0 ? FIT.byNouns : FIT.none;
}

/** Whether the two are the same direction, or the same command, such as "z" and "wait". */
function isSameCommand({ vocabulary }: Lexicon, typed: Sentence, phrase: Sentence): boolean {
  const heading = vocabulary.plainHeadingOf(phrase);
  if (heading !== undefined) return heading === vocabulary.headingOf(typed);
  const command = vocabulary.commandOf(phrase.words);
  if (command === undefined || command !== vocabulary.commandOf(typed.words)) return false;
  // An author's "think" or "notes" is not meant to take the place of "hint" or "rooms".
  return command === "wait" || (typed.words[0]!.length === 1 && phrase.words[0] === command);
}

/** "swim" and "climb down" are both forms of "go", but an answer to the one is no answer to the other. */
function isOtherWayOfGoing({ vocabulary }: Lexicon, typed: Sentence, phrase: Sentence): boolean {
  if (phrase.verb !== "go" || phrase.rest.length > 0 || typed.words[0] === phrase.words[0]) return false;
  const heading = vocabulary.headingOf(typed);
  return (
    /^(?:swim|wade|float|crawl)$/.test(phrase.words[0]!) ||
    (heading !== undefined && heading !== vocabulary.headingOf(phrase))
  );
}

function areRelated(...verbs: readonly string[]): boolean {
  return verbs.includes("open") && verbs.includes("unlock");
}

function contradicts(typed: Sentence, phrase: Sentence): boolean {
  const ours = typed.rest.filter(isParticle);
  const theirs = phrase.rest.filter(isParticle);
  if (sameWords(ours, theirs)) return false;
  return typed.verb === "examine" || [...ours, ...theirs].includes("off") || (ours.length > 0 && theirs.length > 0);
}

function isInPart(lexicon: Lexicon, word: string, { words, examinables }: Part): boolean {
  return words.map(stem).includes(stem(word)) || examinables.some((each) => lexicon.describes(word, each));
}

function neededParts(parts: readonly Part[], { needs }: Leeway): Part[] {
  if (needs === undefined) return [];
  const nouns = parts.filter(({ words }) => !words.every(isSmallWord));
  if (needs === "subject") return nouns.slice(-1);
  const codes = nouns.filter(({ examinables }) => examinables.length === 0);
  return codes.length > 0 ? codes : nouns;
}

/** Whether "give guard to bomb" was typed for "give bomb to guard". "Fill lamp with oil" may be "fill oil into lamp". */
function swapsRoles(
  typed: Words,
  parts: readonly Part[],
  isIn: (parts: readonly Part[]) => (word: string) => boolean,
): boolean {
  const typedLink = typed.findIndex((word, index) => index > 0 && isLink(word));
  const link = parts.findIndex(({ words }, index) => index > 0 && words.length === 1 && isLink(words[0]!));
  if (typedLink < 0 || link < 0) return false;
  const isTool = (word: string): boolean => word === "with" || word === "using";
  if (isTool(typed[typedLink]!) !== isTool(parts[link]!.words[0]!)) return false;
  const [direct, indirect] = [parts.slice(0, link), parts.slice(link + 1)];
  const namesOnly = (words: Words, these: readonly Part[], others: readonly Part[]): boolean =>
    withoutSmallWords(words).some(isIn(these)) && !withoutSmallWords(words).some(isIn(others));
  return namesOnly(typed.slice(0, typedLink), indirect, direct) && namesOnly(typed.slice(typedLink), direct, indirect);
}

export function partsOf({ lexicon, room }: PhraseContext, words: Words): Part[] {
  const parts: Part[] = [];
  for (let start = 0; start < words.length; start += parts.at(-1)!.words.length) {
    let part: Part = { words: [words[start]!], examinables: [] };
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_NAME); end++) {
      const examinables = lexicon.namedFrom(room, words.slice(start, end));
      if (examinables.length > 0) part = { words: words.slice(start, end), examinables };
    }
    parts.push(part);
  }
  return parts;
}

/** How many of the typed words the parts can account for, taken in order, each as written or by another name. */
function reachedBy(lexicon: Lexicon, typed: Words, parts: readonly Part[]): Set<number> {
  let reached = new Set([0]);
  for (const { words, examinables } of parts) {
    const next = new Set<number>();
    for (const start of reached) {
      for (let end = start + 1; end <= Math.min(typed.length, start + LONGEST_NAME); end++) {
        const span = typed.slice(start, end);
        if (sameWords(span, words) || examinables.some((examinable) => lexicon.fits(span, examinable))) next.add(end);
      }
    }
    reached = next;
  }
  return reached;
}
