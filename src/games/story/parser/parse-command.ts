// Parses a typed line into an `Intent`. Parsing never changes the state.
import { matchAuthored } from "./authored.ts";
import { fallbackResponse } from "./fallback-response.ts";
import { byDirection, byLandmark } from "./movement.ts";
import { FIT } from "./phrases.ts";
import type { Intent, Scope } from "./scope.ts";
import { examine, takeOrDrop } from "./take-drop-examine.ts";
import { commandOf, type Sentence, sentenceOf } from "./verbs.ts";
import { isSmallWord, type Words, wordsOf } from "./words.ts";

/** An author's action can never override these commands. */
const RESERVED = ["undo", "restart", "quit"];

const SEPARATOR = /([.,;!?]+|(?<![\p{L}\p{N}])(?:and then|then|and)(?![\p{L}\p{N}]))/iu;

/** How many separators a single name or phrase may hold. */
const MOST_JOINED = 6;

/** Splits the first command off a line. A name or a phrase may itself contain a comma, a full stop or "and". */
export function firstCommand(scope: Scope, line: string): [command: string, rest: string] {
  const pieces = line.split(SEPARATOR);
  let end = Math.min(pieces.length, MOST_JOINED * 2 + 1);
  while (end > 1 && !isOneCommand(scope, sentenceOf(wordsOf(pieces.slice(0, end).join(""))))) end -= 2;
  return [pieces.slice(0, end).join("").trim(), pieces.slice(end + 1).join("")];
}

function isOneCommand(scope: Scope, sentence: Sentence): boolean {
  const { lexicon } = scope.loaded;
  const takesAThing = ["take", "drop", "examine"].includes(sentence.verb);
  return (
    (takesAThing && scope.examinables.some((examinable) => lexicon.isNameOf(sentence.rest, examinable))) ||
    scope.exits.some(({ id }) => wordsOf(id).join() === sentence.words.join()) ||
    (matchAuthored(scope, sentence)?.fit ?? FIT.none) >= FIT.synonym
  );
}

/** Tries the author's own phrases first, then the built-in commands, then the author's phrases that only nearly fit. */
export function parseCommand(scope: Scope, words: Words): Intent {
  const sentence = sentenceOf(words);
  const name = commandOf(words);
  const command: Intent | undefined = name && { kind: "command", command: name };
  if (command && RESERVED.includes(words.join(" "))) return command;

  const authored = matchAuthored(scope, sentence);
  const close = authored && authored.fit >= FIT.synonym ? authored : undefined;
  if (close?.intent.kind === "moves") return close.intent;
  const movement = byDirection(scope, sentence);
  const takingOrDropping = takeOrDrop(scope, sentence);
  // A legal move takes priority over an author's action that is blocked.
  const move = [movement, takingOrDropping].find((intent) => intent?.kind === "moves");
  if (move && (movement || !command)) return move;
  if (close && !close.isUnexplained && !command) return close.intent;
  if (movement ?? command) return (movement ?? command)!;
  if (takingOrDropping?.kind === "question") return takingOrDropping;

  const looking = examine(scope, sentence);
  if (looking && sentence.verb === "examine") return looking;
  if (authored && !authored.isUnexplained && authored.fit >= FIT.loose) return authored.intent;
  if (authored?.intent.kind === "moves") return authored.intent;
  const otherwise = byLandmark(scope, sentence) ?? takingOrDropping ?? looking ?? withoutTopicOrTool(scope, sentence);
  // "You can't see any lamp" is more helpful than "You can't do that just now", so an absent thing is reported first.
  const namesAbsentThing = sentence.rest.some(
    (word) => !isSmallWord(word) && scope.loaded.lexicon.knows(word) && scope.find([word]).length === 0,
  );
  return (
    otherwise ??
    (authored && !(authored.isUnexplained && namesAbsentThing) ? authored.intent : fallbackResponse(scope, sentence))
  );
}

/**
 * Retries a sentence without its last part. An unknown topic falls back to plain talk, and a wrong tool to the response
 * that the sentence gets with no tool.
 */
function withoutTopicOrTool(scope: Scope, sentence: Sentence): Intent | undefined {
  if (sentence.verb === "talk") return asPlainTalk(scope, sentence);
  const tail = sentence.words.indexOf("with");
  const intent = tail < 2 ? undefined : looseMatch(scope, sentence.words.slice(0, tail));
  return intent?.kind === "refusal" || intent?.kind === "reply" ? intent : undefined;
}

/** Reads "tell Ned the answer" as "say the answer" if the story has that phrase, and otherwise as "talk to Ned". */
function asPlainTalk(scope: Scope, { rest }: Sentence): Intent | undefined {
  const words = rest[0] === "to" || rest[0] === "with" ? rest.slice(1) : rest;
  const nameLength =
    words.findLastIndex((_, last) => !isSmallWord(words[last]!) && scope.find(words.slice(0, last + 1)).length > 0) + 1;
  if (nameLength === 0) return undefined;
  const said = words.slice(nameLength);
  return (
    (said.length > 0 ? looseMatch(scope, ["say", ...said]) : undefined) ??
    looseMatch(scope, ["talk", "to", ...words.slice(0, nameLength)])
  );
}

function looseMatch(scope: Scope, words: Words): Intent | undefined {
  const match = matchAuthored(scope, sentenceOf(words));
  return match && !match.isUnexplained && match.fit >= FIT.loose ? match.intent : undefined;
}
