// Expands what a player types in short: an answer to a question, "again", "it", a list's next item, and "oops".
import { handle } from "../parser/handling.ts";
import { HANDLING_VERBS, handlingWords } from "../parser/handling-words.ts";
import { isNounList } from "../parser/nouns.ts";
import { parseCommand } from "../parser/parse-command.ts";
import type { Choice, Scope } from "../parser/scope.ts";
import { firstCommand } from "../parser/split-line.ts";
import { foldedWords, type Words } from "../parser/words.ts";
import { nounOf } from "../words/wording.ts";
import { optionNumber } from "./options.ts";
import type { StoryState } from "./state.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

function isYes(words: Words): boolean {
  return /^(?:y|yes|ok)$/.test(words.join(" "));
}

/** The choice that the words pick, if they answer the question. Its own numbers come before those of the options. */
export function answerTo(scope: Scope, choices: readonly Choice[], typed: Words): Choice | undefined {
  if (choices.length === 1 && isYes(typed)) return choices[0];
  const words = typed.filter((word) => word !== "one");
  const numbered = choices[(optionNumber(words) ?? 0) - 1];
  if (numbered) return numbered;
  const named = choices.filter(
    ({ name }) => words.length > 0 && words.every((word) => scope.vocabulary.wordsOf(name).includes(word)),
  );
  return named.length === 1 ? named[0] : choices[ORDINALS.indexOf(words.join(" "))];
}

/** `previous` is the command before it on the same line. */
export function expandShorthand(scope: Scope, state: StoryState, typed: Words, previous: Words): Words {
  const { vocabulary, world, story } = scope;
  if (state.offer !== null && isYes(typed)) return ["rewind"];
  const meaning = parseCommand(scope, typed);
  if (meaning.kind === "command")
    return meaning.command === "again" && state.last !== null ? vocabulary.wordsOf(state.last) : typed;
  const isLooking = meaning.kind === "moves" && ["examine", "other"].includes(meaning.moves[0]!.kind);
  if (meaning.kind === "moves" && !isLooking) return typed;
  const verb = listVerb(scope, previous, typed);
  if (verb !== undefined) return [verb, ...typed];
  if (world.talkingTo !== null) {
    const asked = scope.say("option_ask", { name: story.things.get(world.talkingTo)!.name, topic: typed.join(" ") });
    const topic = parseCommand(scope, vocabulary.wordsOf(asked));
    const isTopic = topic.kind === "moves" && story.allActions.get(topic.moves[0]!.id)?.speech === "topic";
    if (isTopic && !vocabulary.knows(typed[0]!)) return vocabulary.wordsOf(asked);
  }
  return typed.flatMap((word) => {
    const name = referent(scope, state.it, word);
    return name ? vocabulary.wordsOf(name) : [word];
  });
}

/** The verb that goes with the words, if they are the next item of a list, as in "take hat and lamp". */
export function listVerb(scope: Scope, previous: Words, words: Words): string | undefined {
  const { kind } = handlingWords(scope.vocabulary.sentenceOf(previous)) ?? {};
  if (!kind || kind === "put" || !isNounList(scope, words)) return undefined;
  const verb = HANDLING_VERBS[kind];
  return handle(scope, scope.vocabulary.sentenceOf([verb, ...words])) && verb;
}

/** "him" and "her" mean somebody who is here: the one last spoken of, or else the first. */
function referent(scope: Scope, it: string | null, word: string): string | null | undefined {
  if (word === "it" || word === "them") return it;
  if (word !== "him" && word !== "her") return undefined;
  const people = scope.examinables.filter((each) => "person" in each || nounOf(each).proper).map(({ name }) => name);
  return people.find((name) => name === it) ?? people[0] ?? it;
}

/** For "oops hat", the line that was not understood, with "hat" in place of the word at fault. */
export function corrected(scope: Scope, line: string, failed: string | null): string | undefined {
  const { vocabulary } = scope;
  const [first, ...words] = vocabulary.wordsOf(line);
  if (first !== "oops" || words.length === 0 || failed === null) return undefined;
  const intent = parseCommand(scope, vocabulary.wordsOf(firstCommand(scope, failed)[0]));
  if (intent.kind !== "refusal" || intent.word === undefined) return undefined;
  const pieces = failed.split(/([\s.,;!?]+)/);
  const index = pieces.findIndex((piece) => foldedWords(piece).includes(intent.word!));
  return index < 0 ? undefined : pieces.with(index, vocabulary.textOf(words)).join("");
}
