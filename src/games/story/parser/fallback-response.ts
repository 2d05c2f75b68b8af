// The response to a sentence that matches nothing: which word was not understood, and what might work instead.
import { capitalise, listed, quoted } from "../../../kit/english.ts";
import { nearestWord } from "../../../kit/suggest.ts";
import type { Action, Examinable } from "../content/model.ts";
import { renderProse } from "../rules/conditions.ts";
import { describeOpenExits } from "./movement.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import { definiteName } from "./take-drop-examine.ts";
import { BUILT_IN_WORDS, directionOf, type Sentence } from "./verbs.ts";
import { isSmallWord, stem, type Words, withoutSmallWords, wordsOf } from "./words.ts";

const SEE_HELP = '"look" lists the options, and "help" says more.';

/** The stock responses to verbs that need no noun. */
const IDLE_ANSWERS = new Map([
  ["listen", "You hear nothing new."],
  ["smell", "You smell nothing new."],
  ["jump", "You come down where you went up."],
  ["sing", "You manage a verse. It changes nothing."],
  ["sit", "You rest a moment, and get up again."],
  ["stand", "You are on your feet."],
  ["talk", "There is no answer."],
  ["say", "There is no answer."],
  ["knock", "There is no answer."],
]);

const ANSWERS = new Map([
  ...IDLE_ANSWERS,
  ["touch", "It feels much as it looks."],
  ["hit", "Force is not the answer here."],
  ["eat", "You think better of it."],
  ["drink", "You think better of it."],
  ["give", "There are no takers."],
  ["wear", "Carrying it is enough."],
]);

export function fallbackResponse(scope: Scope, sentence: Sentence): Intent {
  const { words, verb, rest } = sentence;
  const nouns = withoutSmallWords(rest);
  const about = [nouns, ...nouns.map((word) => [word])].flatMap((name) => scope.find(name))[0];
  const suggestions = suggestActions(scope, nouns, about);
  const unknownWord = verb === "say" ? undefined : unknownWordMessage(scope, sentence, suggestions);
  if (unknownWord) return refusal(unknownWord);

  if (verb === "examine" || verb === "search" || verb === "read") {
    if (about) return { kind: "examine", about };
    if (directionOf(rest)) return { kind: "reply", text: "You can make out no more from here." };
    const isSelf = nouns[0] === "me" || nouns[0] === "myself";
    return { kind: "reply", text: isSelf ? "You are much as you were." : "You notice nothing more about it." };
  }
  if (verb === "go") return refusal(`You can't go that way. ${describeOpenExits(scope)}`);
  if (verb === "take") return refusal("You can't take that with you.");
  if (verb === "yes" || verb === "no") return refusal("Nothing has been asked that needs a yes or a no.");
  if (nouns.length === 0 && !IDLE_ANSWERS.has(verb)) {
    const isVerb = BUILT_IN_WORDS.has(verb) || startsAPhrase(scope, verb);
    return refusal(isVerb ? `${capitalise(words.join(" "))} what?` : `What do you want to do? ${SEE_HELP}`);
  }
  const object = about ? definiteName(about) : "that";
  const answer =
    verb === "open" || verb === "close"
      ? `There is no need to ${words[0]} ${object}.`
      : (ANSWERS.get(verb) ?? `You get nowhere with ${object}.`);
  return refusal(`${answer} ${suggestions}`.trim());
}

function allowedActions({ loaded, world }: Scope): Action[] {
  return loaded.rules.actionsAt(world).filter(({ id }) => loaded.rules.allows(world, { kind: "action", id }));
}

/** A sentence that suggests the allowed actions that involve what the player named. It is empty if there are none. */
function suggestActions(scope: Scope, nouns: Words, about: Examinable | undefined): string {
  const isNamed = (word: string): boolean =>
    nouns.includes(word) || (about !== undefined && scope.loaded.lexicon.describes(word, about));
  const suggestions = allowedActions(scope)
    .map(({ phrases }) => phrases[0]!)
    .filter((phrase) => withoutSmallWords(wordsOf(phrase).slice(1)).some(isNamed));
  return suggestions.length === 0
    ? ""
    : `You could ${listed(
        suggestions.map((phrase) => `"${phrase}"`),
        "or",
      )}.`;
}

function startsAPhrase({ story, room }: Scope, word: string): boolean {
  return [...story.allActions.values(), ...room.replies, ...story.replies].some(({ phrases }) =>
    phrases.some((phrase) => wordsOf(phrase)[0] === word),
  );
}

/** A message about the first word that means nothing here, if there is one. */
function unknownWordMessage(scope: Scope, { words }: Sentence, suggestions: string): string | undefined {
  // Suggestions come only from what the player can see, so that they give nothing away.
  const phrases = allowedActions(scope).flatMap((action) => action.phrases.map(wordsOf));
  const names = [
    ...scope.examinables.flatMap(({ name, words }) => [name, ...words]),
    ...scope.exits.flatMap(({ id, words }) => [id, ...words]),
  ];
  const described = [scope.room, ...scope.examinables].flatMap(({ text }) => wordsOf(renderProse(text, scope.world)));
  const inView = [...phrases.flat(), ...names.flatMap(wordsOf)];
  const known = new Set([...inView, ...described].map(stem));
  const isKnown = (word: string, index: number): boolean =>
    isSmallWord(word) ||
    BUILT_IN_WORDS.has(word) ||
    (index === 0 && startsAPhrase(scope, word)) ||
    known.has(stem(word)) ||
    scope.find([word]).length > 0;
  const index = words.findIndex((word, at) => !isKnown(word, at));
  const word = words[index];
  if (word === undefined) return undefined;

  const isVerb = index === 0 && words.length > 1;
  if (!isVerb && scope.loaded.lexicon.knows(word)) return `You can't see any ${quoted(word)} here.`;
  const candidates = isVerb
    ? [...phrases.flatMap((phrase) => phrase.slice(0, 1)), ...BUILT_IN_WORDS]
    : [...inView, ...BUILT_IN_WORDS];
  const near = nearestWord(
    word,
    candidates.filter((candidate) => candidate.length > 2),
  );
  return `I don't know the word ${quoted(word)}. ${near === undefined ? suggestions || SEE_HELP : `Did you mean "${near}"?`}`;
}
