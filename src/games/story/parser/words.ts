// Typed text and an author's text are both cut into words here, so that they can be compared.

export type Words = readonly string[];

const ARTICLES = new Set(["the", "a", "an", "some", "my", "your", "his", "its", "their", "please"]);

/** Words that join nouns, which a player may change or leave out. */
const LINKS = new Set(
  "to at on onto in into inside with using from of for about through over across by against upon round around and".split(
    " ",
  ),
);

/** Words that can turn a command into its opposite, or into another. */
const PARTICLES = new Set(["off", "up", "down", "out", "under", "behind", "back"]);

/** Letters that have no accent to strip, but are typed as plain ones all the same. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };

/** The words of a text, without case, accents or punctuation. */
export function foldedWords(text: string): string[] {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter]!)
    .split(/[^\p{L}\p{N}\p{M}\p{So}]+/u)
    .filter((word) => word !== "")
    .map((word) => (word === "beneath" || word === "underneath" ? "under" : word));
}

export function withoutArticles(words: Words): string[] {
  // An article is kept if it is the last word, because in "press a" it is a name.
  return words.filter((word, index) => !ARTICLES.has(word) || (index === words.length - 1 && word !== "please"));
}

export function isLink(word: string): boolean {
  return LINKS.has(word);
}

export function isParticle(word: string): boolean {
  return PARTICLES.has(word);
}

export function isSmallWord(word: string): boolean {
  return LINKS.has(word) || PARTICLES.has(word);
}

export function withoutSmallWords(words: Words): string[] {
  return words.filter((word) => !isSmallWord(word));
}

export function sameWords(a: Words, b: Words): boolean {
  return a.length === b.length && a.every((word, index) => word === b[index]);
}

/** Strips a plural ending, so that the singular and the plural are looked up alike. */
export function stem(word: string): string {
  return word.length > 3 ? word.replace(/(?<=ch|sh|x|ss)es$|(?<!s)s$/, "") : word;
}
