// Parses one typed command into an `Intent`. Parsing never changes the state.
import { WAIT } from "../rules/world.ts";
import { underAnythingRules } from "./anything-rules.ts";
import { intending } from "./attempt.ts";
import { ADDRESS_LINKS, matchAuthored } from "./authored.ts";
import { examine } from "./examine.ts";
import { fallbackResponse } from "./fallback-response.ts";
import { handle, use } from "./handling.ts";
import { byDirection, byLandmark } from "./movement.ts";
import { FIT } from "./phrases.ts";
import type { Intent, Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";
import { isSmallWord, type Words } from "./words.ts";

/** An author's action can never override these commands. */
const RESERVED = ["undo", "restart", "quit"];

export function parseCommand(scope: Scope, words: Words): Intent {
  const sentence = scope.vocabulary.sentenceOf(words);
  return underAnythingRules(scope, sentence, meaningOf(scope, sentence));
}

/** Tries the author's own phrases first, then the built-in commands, then the author's phrases that only nearly fit. */
function meaningOf(scope: Scope, sentence: Sentence): Intent {
  const { vocabulary, loaded, world } = scope;
  const { words } = sentence;
  const name = vocabulary.commandOf(words);
  const command: Intent | undefined = name && { kind: "command", command: name };
  if (command && RESERVED.some((each) => [each, vocabulary.label("commands", each)].includes(words.join(" "))))
    return command;

  const authored = matchAuthored(scope, sentence);
  const close = authored && authored.fit >= FIT.synonym ? authored : undefined;
  if (close?.intent.kind === "moves" && !close.isUnexplained) return close.intent;
  const isWaiting = name === "wait" && loaded.rules.operatorFor(world, WAIT) !== undefined;
  const movement = isWaiting ? intending(scope, [WAIT]) : byDirection(scope, sentence);
  const handling = command ? undefined : handle(scope, sentence);
  // A legal move takes priority over an author's reply, and so does a rule that stops one.
  const decided = [movement, handling].find((intent) => intent?.kind === "moves" || (intent && "isRuled" in intent));
  if (decided) return decided;
  if (close && !close.isUnexplained && (!command || name === "wait")) return close.intent;
  if (movement ?? command) return (movement ?? command)!;
  if (handling?.kind === "question") return handling;

  const looking = examine(scope, sentence);
  if (looking && sentence.verb === "examine") return looking;
  if (authored && !authored.isUnexplained && authored.fit >= FIT.wildcard) return authored.intent;
  if (authored?.intent.kind === "moves" || authored?.intent.kind === "question") return authored.intent;
  // "open door" is about a real door if there is one, but "take stairs" is about the way.
  const aboutThing = sentence.verb === "take" ? undefined : handling;
  const otherwise =
    aboutThing ??
    use(scope, sentence) ??
    byLandmark(scope, sentence) ??
    handling ??
    looking ??
    withoutTopicOrTool(scope, sentence);
  // "You can't see any lamp" is more helpful than "You can't do that just now", so an absent thing is reported first.
  const namesAbsentThing = sentence.rest.some(
    (word) => !isSmallWord(word) && scope.lexicon.knows(word) && scope.find([word]).length === 0,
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
  // The keypad of "type 237 on keypad" may be no more than a word in a description.
  const link = sentence.words.findLastIndex((word) => ADDRESS_LINKS.includes(word));
  const isUnnamed = sentence.words.slice(link + 1).every((word) => !scope.lexicon.knows(word));
  if (sentence.verb === "dial" && link > 1 && isUnnamed) return looseMatch(scope, sentence.words.slice(0, link));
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
  const match = matchAuthored(scope, scope.vocabulary.sentenceOf(words));
  return match && !match.isUnexplained && match.fit >= FIT.loose ? match.intent : undefined;
}
