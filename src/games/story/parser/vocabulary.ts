// The verbs, commands and directions of one story: those that every story knows, and its own. Whatever language a story
// is in, the parser works on English canonical forms, so this is the only part of it that knows of any other.
import type { Language, WordTable } from "../content/model.ts";
import { COMMANDS, type Command, DIRECTIONS, GRAMMAR_WORDS, VERBS } from "./verbs.ts";
import { foldedWords, sameWords, type Words, withoutArticles } from "./words.ts";

export interface Sentence {
  readonly words: Words;
  /** The canonical form of the verb, or the first word as typed if it is not a known verb. */
  readonly verb: string;
  readonly rest: Words;
}

/** The most words in one form of a verb, or of any other word. */
export const LONGEST_FORM = 3;

/** The canonical form of each word or phrase. */
type Meanings = ReadonlyMap<string, string>;

function meanings(rows: readonly string[]): Meanings {
  return new Map(rows.flatMap((row) => row.split(", ").map((form, _, all): [string, string] => [form, all[0]!])));
}

const ENGLISH = {
  verbs: meanings(VERBS),
  commands: meanings(Object.values(COMMANDS)),
  directions: meanings(DIRECTIONS),
};

function wordsIn(tables: readonly Meanings[]): string[] {
  return tables.flatMap((table) => [...table.keys()].flatMap((form) => form.split(" ")));
}

export const BUILT_IN_WORDS: ReadonlySet<string> = new Set([
  ...wordsIn(Object.values(ENGLISH)),
  ...["all", "everything", "it", "them", "him", "her", "yes", "no", "me", "myself", "save", "restore"],
]);

export function isEnglish({ code }: Language): boolean {
  return /^en(?:-|$)/i.test(code);
}

export class Vocabulary {
  /** Splits a line into commands, and keeps what it splits at. */
  readonly separator: RegExp;
  /** The words that may be suggested for a misspelt one. */
  readonly spellings: readonly string[];
  private readonly grammar: Meanings;
  private readonly verbs: Meanings;
  private readonly commands: Meanings;
  private readonly directions: Meanings;
  private readonly known: ReadonlySet<string>;

  constructor(private readonly language: Language) {
    this.grammar = new Map(formsIn(language.words).map(([form, word]) => [foldedWords(form).join(" "), word]));
    const own = (table: WordTable, english: Meanings): Meanings =>
      new Map(formsIn(table).map(([form, word]) => [this.wordsOf(form).join(" "), english.get(word) ?? word]));
    const verbs = own(language.verbs, ENGLISH.verbs);
    const commands = own(language.commands, ENGLISH.commands);
    const directions = own(language.directions, ENGLISH.directions);
    // A verb or a direction that English lacks is a form of itself.
    const selves = (table: WordTable): [string, string][] => [...table.keys()].map((word) => [word, word]);
    this.verbs = new Map([...selves(language.verbs), ...ENGLISH.verbs, ...verbs]);
    // A story's "m" or "h" may mean something else than it does in English.
    const isFree = ([form]: [string, string]): boolean => !verbs.has(form) && !directions.has(form);
    this.commands = new Map([...[...ENGLISH.commands].filter(isFree), ...commands]);
    this.directions = new Map([...selves(language.directions), ...ENGLISH.directions, ...directions]);
    const ownWords = wordsIn([verbs, commands, directions]);
    this.spellings = isEnglish(language) ? [...BUILT_IN_WORDS, ...ownWords] : ownWords;
    this.known = new Set([...BUILT_IN_WORDS, ...wordsIn([this.verbs, this.directions]), ...ownWords]);
    const joiners = ["and then", "then", "and", ...["then", "and"].flatMap((word) => language.words.get(word) ?? [])];
    const patterns = joiners.flatMap((form) => [form.replace(/[^\p{L}\p{N} ]/gu, ""), foldedWords(form).join(" ")]);
    this.separator = new RegExp(
      `([.,;!?]+|(?<![\\p{L}\\p{N}])(?:${[...new Set(patterns)].filter(Boolean).join("|")})(?![\\p{L}\\p{N}]))`,
      "iu",
    );
  }

  /** Cuts typed text, or an author's, into words that can be compared. */
  wordsOf(text: string): string[] {
    const folded = foldedWords(text);
    if (this.grammar.size === 0) return withoutArticles(folded);
    const words: string[] = [];
    for (let start = 0; start < folded.length; ) {
      const { meaning = folded[start]!, length = 1 } = longestForm(this.grammar, folded.slice(start)) ?? {};
      words.push(meaning);
      start += length;
    }
    return withoutArticles(words);
  }

  /** The words as the player would write them. */
  textOf(words: Words): string {
    return words.map((word) => this.label("words", word)).join(" ");
  }

  sentenceOf(words: Words): Sentence {
    const [first = ""] = words;
    const form = longestForm(this.verbs, words);
    if (form && form.length > 1) return { words, verb: form.meaning, rest: words.slice(form.length) };
    // A two-word verb may be split round its object, as in "pick it up" and "put the lamp down".
    const last = words.at(-1) ?? "";
    const split = words.length > 2 && /^(?:up|down|on)$/.test(last) && this.verbs.get(`${first} ${last}`);
    if (split) return { words, verb: split, rest: words.slice(1, -1) };
    const verb = form?.meaning ?? first;
    // To "enter 1961" is to dial it, and to "turn the dial to 1961" is to set it.
    if (/^\d+$/.test(words[1] ?? "") && first === "enter") return { words, verb: "dial", rest: words.slice(1) };
    if (/^\d+$/.test(last) && verb === "turn" && words.at(-2) === "to")
      return { words, verb: "put", rest: words.slice(1) };
    // "open" is dropped from "lever the trap open" and "break open the safe".
    const isForcing = verb === "pry" || verb === "hit";
    return { words, verb, rest: words.slice(1).filter((word) => !isForcing || word !== "open") };
  }

  commandOf(words: Words): Command | undefined {
    return this.commands.get(words.join(" ")) as Command | undefined;
  }

  directionOf(words: Words): string | undefined {
    return this.directions.get(words.join(" "));
  }

  /** The direction of "north", "n" or "go north". */
  headingOf({ words, verb, rest }: Sentence): string | undefined {
    const way = rest.filter((word) => word !== "to");
    return this.directionOf(words) ?? (verb === "go" ? this.directionOf(way) : undefined);
  }

  /** As `headingOf`, but not for "climb", "leave" and the like, which an author's phrase may mean as verbs. */
  plainHeadingOf(sentence: Sentence): string | undefined {
    const { words } = sentence;
    const isVerb = this.directionOf(words) !== undefined && (this.verbs.has(words[0]!) || words[0] === "exit");
    return isVerb ? undefined : this.headingOf(sentence);
  }

  sameDirection(a: Words, b: Words): boolean {
    return sameWords(a, b) || (this.directionOf(a) !== undefined && this.directionOf(a) === this.directionOf(b));
  }

  /** Whether the word is part of any verb, command or direction. */
  knows(word: string): boolean {
    return this.known.has(word) || (this.grammar.size > 0 && GRAMMAR_WORDS.includes(word));
  }

  /** How the story writes an English word: as its first form in the table, unless the story is in English. */
  label(table: "verbs" | "commands" | "directions" | "words", english: string): string {
    return (isEnglish(this.language) ? undefined : this.language[table].get(english)?.[0]) ?? english;
  }
}

function formsIn(table: WordTable): [form: string, word: string][] {
  return [...table].flatMap(([word, forms]) => forms.map((form): [string, string] => [form, word]));
}

/** The longest form in the table that the words begin with. */
function longestForm(table: Meanings, words: Words): { meaning: string; length: number } | undefined {
  for (let length = Math.min(LONGEST_FORM, words.length); length > 0; length--) {
    const meaning = table.get(words.slice(0, length).join(" "));
    if (meaning !== undefined) return { meaning, length };
  }
  return undefined;
}
