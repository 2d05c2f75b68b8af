// An index from words to the things and scenery that they can name.
import { type Examinable, isThing, type Story } from "../content/model.ts";
import { type Sentence, Vocabulary } from "./vocabulary.ts";
import { isSmallWord, sameWords, stem, type Words } from "./words.ts";

export class Lexicon {
  readonly vocabulary: Vocabulary;
  private readonly byWord = new Map<string, Set<Examinable>>();
  private readonly byName = new Map<string, Set<Examinable>>();
  private readonly phrases = new Map<string, Sentence>();

  constructor(private readonly story: Story) {
    this.vocabulary = new Vocabulary(story.language);
    for (const thing of story.things.values()) {
      const { name, id, copyOf, plural, words } = thing;
      this.indexNames(thing, [name, copyOf ?? id, ...words, ...(plural === undefined ? [] : [plural])]);
      // The number in a copy's id is no word for it, or "2 coins" would name the second coin.
      if (copyOf !== undefined) addTo(this.byName, this.phrase(id).words.join(" "), thing);
    }
    for (const { scenery } of [...story.rooms.values(), story]) {
      for (const examinable of scenery) this.indexNames(examinable, [examinable.name, ...examinable.words]);
    }
  }

  /** Parses one of the author's phrases. The result is cached, because every command is compared with many phrases. */
  phrase(text: string): Sentence {
    if (!this.phrases.has(text)) this.phrases.set(text, this.sentence(text));
    return this.phrases.get(text)!;
  }

  sentence(text: string): Sentence {
    return this.vocabulary.sentenceOf(this.vocabulary.wordsOf(text));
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

  /** Whether the words are the name that the examinable is shown by, and not one of its others. */
  isMainNameOf(words: Words, { name }: Examinable): boolean {
    return sameWords(words, this.phrase(name).words);
  }

  /** The candidates that the words could name. An exact name takes priority over part of a name. */
  named(words: Words, isCandidate: (examinable: Examinable) => boolean): Examinable[] {
    const fitting = [...(this.byWord.get(stem(words[0] ?? "")) ?? [])].filter(
      (examinable) => isCandidate(examinable) && this.fits(words, examinable),
    );
    const exact = fitting.filter((examinable) => this.isNameOf(words, examinable));
    return exact.length > 0 ? exact : fitting;
  }

  /** What the words name in a phrase that an author wrote for this room: any thing, or the scenery there. */
  namedFrom(room: string | undefined, words: Words): Examinable[] {
    const local = room === undefined ? [] : this.story.rooms.get(room)!.scenery;
    return this.named(words, (each) => isThing(each) || local.includes(each) || this.story.scenery.includes(each));
  }

  private indexNames(examinable: Examinable, names: readonly string[]): void {
    for (const name of names) {
      const words = this.vocabulary.wordsOf(name);
      addTo(this.byName, words.join(" "), examinable);
      for (const word of words) addTo(this.byWord, stem(word), examinable);
    }
  }
}

function addTo(index: Map<string, Set<Examinable>>, key: string, examinable: Examinable): void {
  index.set(key, (index.get(key) ?? new Set<Examinable>()).add(examinable));
}
