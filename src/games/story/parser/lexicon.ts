// An index from words to the things and scenery that they can name.
import type { Examinable, Story } from "../content/model.ts";
import { type Sentence, sentenceOf } from "./verbs.ts";
import { isSmallWord, stem, type Words, wordsOf } from "./words.ts";

export class Lexicon {
  private readonly byWord = new Map<string, Set<Examinable>>();
  private readonly byName = new Map<string, Set<Examinable>>();
  private readonly phrases = new Map<string, Sentence>();

  constructor(story: Story) {
    for (const thing of story.things.values()) this.indexNames(thing, [thing.name, thing.id, ...thing.words]);
    for (const { scenery } of [...story.rooms.values(), story]) {
      for (const examinable of scenery) this.indexNames(examinable, [examinable.name, ...examinable.words]);
    }
  }

  /** Parses one of the author's phrases. The result is cached, because every command is compared with many phrases. */
  phrase(text: string): Sentence {
    if (!this.phrases.has(text)) this.phrases.set(text, sentenceOf(wordsOf(text)));
    return this.phrases.get(text)!;
  }

  knows(word: string): boolean {
    return this.byWord.has(stem(word));
  }

  /** Whether the word is part of one of the examinable's names. */
  describes(word: string, examinable: Examinable): boolean {
    return this.byWord.get(stem(word))?.has(examinable) ?? false;
  }

  /** Whether these words could name the examinable, as "brass" or "old key" could name an old brass key. */
  fits(words: Words, examinable: Examinable): boolean {
    if (this.isNameOf(words, examinable)) return true;
    return (
      words.length > 0 &&
      !isSmallWord(words[0]!) &&
      !isSmallWord(words.at(-1)!) &&
      words.every((word) => this.describes(word, examinable))
    );
  }

  isNameOf(words: Words, examinable: Examinable): boolean {
    return this.byName.get(words.join(" "))?.has(examinable) ?? false;
  }

  /** The candidates that the words could name. An exact name takes priority over part of a name. */
  named(words: Words, isCandidate: (examinable: Examinable) => boolean): Examinable[] {
    const fitting = [...(this.byWord.get(stem(words[0] ?? "")) ?? [])].filter(
      (examinable) => isCandidate(examinable) && this.fits(words, examinable),
    );
    const exact = fitting.filter((examinable) => this.isNameOf(words, examinable));
    return exact.length > 0 ? exact : fitting;
  }

  private indexNames(examinable: Examinable, names: readonly string[]): void {
    const addTo = (index: Map<string, Set<Examinable>>, key: string): void => {
      index.set(key, (index.get(key) ?? new Set<Examinable>()).add(examinable));
    };
    for (const words of names.map(wordsOf)) {
      addTo(this.byName, words.join(" "));
      for (const word of words) addTo(this.byWord, stem(word));
    }
  }
}
