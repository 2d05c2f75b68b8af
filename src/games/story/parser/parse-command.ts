// From a typed line to what the player meant. Nothing here changes anything.
import { matchAuthored } from "./authored.ts";
import { fallbackResponse } from "./fallback-response.ts";
import { byDirection, byLandmark } from "./movement.ts";
import { FIT } from "./phrases.ts";
import type { Intent, Scope } from "./scope.ts";
import { examine, takeOrDrop } from "./take-drop-examine.ts";
import { commandOf, type Sentence, sentenceOf } from "./verbs.ts";
import { isSmallWord, type Words, wordsOf } from "./words.ts";

/** No story can take these words for its own. */
const RESERVED = ["undo", "restart", "quit"];

const SEPARATOR = /([.,;!?]+|(?<![\p{L}\p{N}])(?:and then|then|and)(?![\p{L}\p{N}]))/iu;

/** How many separators a single name or phrase may hold. */
const MOST_JOINED = 6;

/** Cuts the first command from a line. A name or a phrase may itself hold a comma, a stop or an "and". */
export function firstCommand(scope: Scope, line: string): [command: string, rest: string] {
  const pieces = line.split(SEPARATOR);
  let end = Math.min(pieces.length, MOST_JOINED * 2 + 1);
  while (end > 1 && !isOneCommand(scope, sentenceOf(wordsOf(pieces.slice(0, end).join(""))))) end -= 2;
  return [pieces.slice(0, end).join("").trim(), pieces.slice(end + 1).join("")];
}

function isOneCommand(scope: Scope, sentence: Sentence): boolean {
  const { lexicon } = scope.loaded;
  const isHandling = ["take", "drop", "examine"].includes(sentence.verb);
  return (
    (isHandling && scope.examinables.some((examinable) => lexicon.isNameOf(sentence.rest, examinable))) ||
    scope.exits.some(({ id }) => wordsOf(id).join() === sentence.words.join()) ||
    (matchAuthored(scope, sentence)?.fit ?? FIT.none) >= FIT.synonym
  );
}

/** The author's own phrases come first, then what every story understands, then phrases that only nearly fit. */
export function parseCommand(scope: Scope, words: Words): Intent {
  const sentence = sentenceOf(words);
  const name = commandOf(words);
  const command: Intent | undefined = name && { kind: "command", command: name };
  if (command && RESERVED.includes(words.join(" "))) return command;

  const authored = matchAuthored(scope, sentence);
  const close = authored && authored.fit >= FIT.synonym ? authored : undefined;
  if (close?.intent.kind === "moves") return close.intent;
  const way = byDirection(scope, sentence);
  const handling = takeOrDrop(scope, sentence);
  // What the rules allow is never hidden by an action that cannot be done.
  const move = [way, handling].find((intent) => intent?.kind === "moves");
  if (move && (way || !command)) return move;
  if (close && !close.isUnexplained && !command) return close.intent;
  if (way ?? command) return (way ?? command)!;
  if (handling?.kind === "question") return handling;

  const looking = examine(scope, sentence);
  if (looking && sentence.verb === "examine") return looking;
  if (authored && !authored.isUnexplained && authored.fit >= FIT.loose) return authored.intent;
  if (authored?.intent.kind === "moves") return authored.intent;
  const otherwise = byLandmark(scope, sentence) ?? handling ?? looking ?? withoutTopicOrTool(scope, sentence);
  // To say that a thing is not here is more use than to say that something cannot be done with it.
  const namesAbsentThing = sentence.rest.some(
    (word) => !isSmallWord(word) && scope.loaded.lexicon.knows(word) && scope.find([word]).length === 0,
  );
  return (
    otherwise ??
    (authored && !(authored.isUnexplained && namesAbsentThing) ? authored.intent : fallbackResponse(scope, sentence))
  );
}

/** A topic that nobody has an answer to is just talk, and the wrong tool gets the answer that no tool would. */
function withoutTopicOrTool(scope: Scope, sentence: Sentence): Intent | undefined {
  if (sentence.verb === "talk") return asPlainTalk(scope, sentence);
  const tail = sentence.words.indexOf("with");
  const intent = tail < 2 ? undefined : looseMatch(scope, sentence.words.slice(0, tail));
  return intent?.kind === "refusal" || intent?.kind === "reply" ? intent : undefined;
}

/** "tell Ned the answer" is saying it, if the story listens for that. Anything else put to Ned is talking to him. */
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
