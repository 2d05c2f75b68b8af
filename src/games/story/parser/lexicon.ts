// What a story's words can name.
import type { Sight, Story } from "../content/model.ts";
import { type Sentence, sentenceOf } from "./verbs.ts";
import { isSmallWord, stem, type Words, wordsOf } from "./words.ts";

export class Lexicon {
  private readonly byWord = new Map<string, Set<Sight>>();
  private readonly byName = new Map<string, Set<Sight>>();
  private readonly phrases = new Map<string, Sentence>();

  constructor(story: Story) {
    for (const thing of story.things.values()) this.learn(thing, [thing.name, thing.id, ...thing.words]);
    for (const { scenery } of [...story.rooms.values(), story]) {
      for (const sight of scenery) this.learn(sight, [sight.name, ...sight.words]);
    }
  }

  /** One of the author's phrases. Every command is held against all that are near, so each is cut up only once. */
  phrase(text: string): Sentence {
    if (!this.phrases.has(text)) this.phrases.set(text, sentenceOf(wordsOf(text)));
    return this.phrases.get(text)!;
  }

  knows(word: string): boolean {
    return this.byWord.has(stem(word));
  }

  /** Whether the word is part of one of its names. */
  describes(word: string, sight: Sight): boolean {
    return this.byWord.get(stem(word))?.has(sight) ?? false;
  }

  /** Whether these words could be a way of naming it, as "brass" or "old key" could for an old brass key. */
  fits(words: Words, sight: Sight): boolean {
    if (this.isNameOf(words, sight)) return true;
    return (
      words.length > 0 &&
      !isSmallWord(words[0]!) &&
      !isSmallWord(words.at(-1)!) &&
      words.every((word) => this.describes(word, sight))
    );
  }

  isNameOf(words: Words, sight: Sight): boolean {
    return this.byName.get(words.join(" "))?.has(sight) ?? false;
  }

  /** What the words could mean. One of a thing's own names beats a part of another's. */
  named(words: Words, isCandidate: (sight: Sight) => boolean): Sight[] {
    const fitting = [...(this.byWord.get(stem(words[0] ?? "")) ?? [])].filter(
      (sight) => isCandidate(sight) && this.fits(words, sight),
    );
    const exact = fitting.filter((sight) => this.isNameOf(words, sight));
    return exact.length > 0 ? exact : fitting;
  }

  private learn(sight: Sight, names: readonly string[]): void {
    const file = (index: Map<string, Set<Sight>>, key: string): void => {
      index.set(key, (index.get(key) ?? new Set<Sight>()).add(sight));
    };
    for (const words of names.map(wordsOf)) {
      file(this.byName, words.join(" "));
      for (const word of words) file(this.byWord, stem(word));
    }
  }
}
