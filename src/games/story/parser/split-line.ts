// Cuts a typed line into commands. A name, a phrase or a list may itself contain a comma, a full stop or "and".
import { matchAuthored } from "./authored.ts";
import { startsAPhrase } from "./fallback-response.ts";
import { handlingWords, INTO_WORDS } from "./handling-words.ts";
import { hasException, isNounList } from "./nouns.ts";
import { FIT } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";

/** How many separators a single name or phrase may hold. */
const MOST_JOINED = 6;

/** Splits the first command off a line. */
export function firstCommand(scope: Scope, line: string): [command: string, rest: string] {
  const pieces = line.split(scope.vocabulary.separator);
  const upTo = (end: number): string => pieces.slice(0, end).join("");
  let end = Math.min(pieces.length, MOST_JOINED * 2 + 1);
  while (end > 1 && !isOneCommand(scope, scope.lexicon.sentence(upTo(end)))) end -= 2;
  let command = upTo(end);
  // "Ned, the war is over" is said to Ned.
  const isAddress =
    pieces[end]?.trim() === "," && scope.find(scope.vocabulary.wordsOf(command)).some((each) => "person" in each);
  if (isAddress)
    return [`${scope.vocabulary.label("verbs", "talk")} ${command} ${pieces[end + 1]}`, pieces.slice(end + 3).join("")];
  for (; end < pieces.length && continuesList(scope, command, pieces[end]!, pieces[end + 1]!); end += 2)
    if (pieces[end + 1]!.trim() !== "") command += ` ${scope.vocabulary.label("words", "and")} ${pieces[end + 1]}`;
  return [command.trim(), pieces.slice(end + 1).join("")];
}

function isOneCommand(scope: Scope, sentence: Sentence): boolean {
  const { lexicon } = scope;
  const object = handlingWords(sentence)?.rest ?? (sentence.verb === "examine" ? sentence.rest : []);
  const names = object.includes("and") ? lexicon.fits : lexicon.isNameOf;
  return (
    scope.examinables.some((examinable) => names.call(lexicon, object, examinable)) ||
    scope.exits.some(({ id }) => lexicon.phrase(id).words.join() === sentence.words.join()) ||
    (matchAuthored(scope, sentence)?.fit ?? FIT.none) >= FIT.synonym
  );
}

/**
 * Whether the next piece belongs to this command. Most lists are taken an item at a time, but all that follows "but",
 * and all that comes before the "in" of "put hat and lamp in box", must be read together.
 */
function continuesList(scope: Scope, command: string, separator: string, next: string): boolean {
  const { vocabulary } = scope;
  const { kind, rest = [] } = handlingWords(scope.lexicon.sentence(command)) ?? {};
  const isOpen = hasException(rest) || (kind === "put" && !rest.some((word) => INTO_WORDS.includes(word)));
  if (!isOpen || !["", "and"].includes(vocabulary.wordsOf(separator).join(" ")) || /[.;!?]/.test(separator))
    return false;
  const words = vocabulary.wordsOf(next);
  const [first] = words;
  if (first === undefined || isNounList(scope, words)) return true;
  const isCommand = vocabulary.knows(first) || startsAPhrase(scope, first) || /^\d+$/.test(words.join(""));
  return !isCommand || scope.find([first]).length > 0;
}
