import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 64;

/** The known word that `word` is most likely a misspelling of, if any is near enough. */
export function nearestWord(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  const typed = word.toLowerCase();
  let nearest: string | undefined;
  let fewest = Math.floor(typed.length / 3) + 1;
  for (const candidate of known) {
    const edits = editsBetween(typed, candidate.toLowerCase());
    if (edits < fewest) {
      nearest = candidate;
      fewest = edits;
    }
  }
  return nearest;
}

/** The edit distance, in which swapped letters, or a word cut short or run on, count as one edit. */
function editsBetween(typed: string, candidate: string): number {
  const edits = distance(typed, candidate);
  const sorted = (word: string): string => [...word].sort().join("");
  const swapped = edits === 2 && sorted(typed) === sorted(candidate);
  const prefix =
    Math.min(typed.length, candidate.length) >= 4 && (candidate.startsWith(typed) || typed.startsWith(candidate));
  return swapped || prefix ? Math.min(edits, 1) : edits;
}

/** A suggestion for an unknown word: the nearest known one, or else `otherwise`. */
export function didYouMean(word: string, known: Iterable<string>, otherwise: string): string {
  const nearest = nearestWord(word, known);
  return nearest === undefined ? otherwise : `did you mean "${nearest}"?`;
}

/** The known word that is `word`, or else differs from it only in letter case. */
export function inAnyCase(word: string, known: readonly string[]): string | undefined {
  if (known.includes(word)) return word;
  const lower = word.toLowerCase();
  return known.find((candidate) => candidate.toLowerCase() === lower);
}
