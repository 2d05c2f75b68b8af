// Reads the things that a command is about: "lamp", "two coins", "hat and lamp", "all but the keys".
import { type Examinable, isThing } from "../content/model.ts";
import { bareName, groupAlike } from "../words/wording.ts";
import type { Intent, Scope } from "./scope.ts";
import { NUMBER_WORDS } from "./verbs.ts";
import { sameWords, stem, type Words } from "./words.ts";

/** Where to look for what is named. */
export interface Candidates {
  /** What "all" means. */
  readonly all: readonly Examinable[];
  /** The likeliest groups, in order. Whatever else is in sight comes after them. */
  readonly likely: readonly (readonly Examinable[])[];
}

/** One entry of a list, and how many of what it names are wanted. */
interface Item {
  readonly words: Words;
  readonly named: readonly Examinable[];
  readonly count: number | "all";
}

const ALL = ["all", "everything", "both", "every"];
const BUT = ["but", "except", "excepting"];

/** A name, a number before it and "of" between them. */
const LONGEST_ITEM = 10;

/** Whether the words go on to leave something out, so that a list of exceptions may follow. */
export function hasException(words: Words): boolean {
  return words.some((word, index) => BUT.includes(word) && index > 0);
}

/** Whether the words are a list of things that are in sight. */
export function isNounList(scope: Scope, words: Words): boolean {
  return words.length > 0 && readList(scope, words, { all: [], likely: [] }) !== undefined;
}

/**
 * What the words pick out, or the question or refusal that they call for. It is undefined if they are not all names of
 * what is in sight. `sentence` is the whole command, which an answer to a question completes.
 */
export function select(
  scope: Scope,
  sentence: Words,
  words: Words,
  candidates: Candidates,
): Examinable[] | Intent | undefined {
  const list = readList(scope, words, candidates);
  if (!list) return undefined;
  const excluded = new Set(
    list.excluded.flatMap(({ named, count }) => (count === "all" ? named : firstOfEach(named, count))),
  );
  const chosen = new Set<Examinable>();
  for (const { words: span, named, count } of list.included) {
    const left = named.filter(
      (each) => !excluded.has(each) && (count === "all" || named.length === 1 || !chosen.has(each)),
    );
    const groups = groupAlike(left);
    if (count === 1 && groups.length > 1)
      return which(
        scope,
        sentence,
        span,
        groups.map(([first]) => first!),
      );
    if (count !== "all" && count > left.length && left.length > 0) {
      const things = scope.loaded.wording.things(left.filter(isThing));
      return { kind: "refusal", text: scope.say("only_so_many", { things }), by: "parser" };
    }
    for (const each of count === "all" ? left : left.slice(0, count)) chosen.add(each);
  }
  return [...chosen];
}

/** "all but a coin" leaves one coin, and "all but the key" leaves every kind of key. */
function firstOfEach(named: readonly Examinable[], count: number): Examinable[] {
  return groupAlike(named).flatMap((alike) => alike.slice(0, count));
}

function readList(
  scope: Scope,
  words: Words,
  candidates: Candidates,
): Record<"included" | "excluded", Item[]> | undefined {
  const whole = readItem(scope, words, candidates);
  if (whole) return { included: [whole], excluded: [] };
  const but = words.findIndex((word) => BUT.includes(word));
  const included = readItems(scope, but < 0 ? words : words.slice(0, but), candidates);
  const excluded = but < 0 ? [] : readItems(scope, words.slice(but + (words[but + 1] === "for" ? 2 : 1)), candidates);
  // Commas are gone by now, so only a word that joins them shows that two names are a list and not one wrong name.
  if (!included || (included.length > 1 && !words.includes("and"))) return undefined;
  return excluded && { included, excluded };
}

function readItems(scope: Scope, words: Words, candidates: Candidates): Item[] | undefined {
  const items: Item[] = [];
  for (let start = 0; start < words.length; ) {
    let item: Item | undefined;
    for (let end = Math.min(words.length, start + LONGEST_ITEM); end > start && !item; end--)
      item = readItem(scope, words.slice(start, end), candidates);
    if (!item) return undefined;
    items.push(item);
    start += item.words.length;
    if (words[start] === "and" || words[start] === "or") start++;
  }
  return items.length > 0 ? items : undefined;
}

function readItem(scope: Scope, words: Words, candidates: Candidates): Item | undefined {
  const named = lookUp(scope, words, candidates);
  if (named.length > 0) return { words, named, count: isPlural(scope, words, named) ? "all" : 1 };
  const [first = "", ...more] = words;
  const number = /^[1-9]\d{0,3}$/.test(first) ? Number(first) : NUMBER_WORDS.indexOf(first) + 1;
  const count = ALL.includes(first) ? "all" : number;
  if (count === "all" && more.length === 0) return { words, named: candidates.all, count };
  const counted = count === 0 ? [] : lookUp(scope, more[0] === "of" ? more.slice(1) : more, candidates);
  return counted.length > 0 ? { words, named: counted, count } : undefined;
}

export function lookUp(scope: Scope, words: Words, { likely }: Pick<Candidates, "likely">): Examinable[] {
  // In "the good one", "one" stands for whatever "good" describes.
  const forms = words.length > 1 && /^ones?$/.test(words.at(-1)!) ? [words, words.slice(0, -1)] : [words];
  for (const form of forms) {
    const groups = likely.map((group) => scope.lexicon.named(form, (each) => group.includes(each)));
    const found = groups.find((group) => group.length > 0) ?? scope.find(form);
    if (found.length > 0) return found;
  }
  return [];
}

function isPlural({ lexicon }: Scope, words: Words, named: readonly Examinable[]): boolean {
  const isWord = (word: string, names: readonly string[]): boolean =>
    names.some((name) => lexicon.phrase(name).words.includes(word));
  const isPluralFor = (word: string, each: Examinable): boolean =>
    isThing(each) &&
    !isWord(word, [each.name, each.id]) &&
    (stem(word) !== word || isWord(word, each.plural === undefined ? [] : [each.plural]));
  return words.some((word) => named.every((each) => isPluralFor(word, each)));
}

/** Asks which is meant. Each answer is the sentence with a whole name in place of `span`, or after it all if empty. */
export function which(scope: Scope, sentence: Words, span: Words, examinables: readonly Examinable[]): Intent {
  const { wording } = scope.loaded;
  const found = sentence.findLastIndex((_, index) => sameWords(sentence.slice(index, index + span.length), span));
  const start = span.length === 0 || found < 0 ? sentence.length : found;
  const [before, after] = [sentence.slice(0, start), sentence.slice(start + span.length)];
  const command = (name: string): string =>
    [scope.vocabulary.textOf(before), name, scope.vocabulary.textOf(after)].join(" ").trim();
  const choices = examinables.map((each) =>
    examinables.some((other) => other !== each && other.name === each.name)
      ? { name: `${wording.the(each)} (${each.id})`, command: command(each.id) }
      : { name: wording.the(each), command: command(bareName(each)) },
  );
  return { kind: "question", choices };
}
