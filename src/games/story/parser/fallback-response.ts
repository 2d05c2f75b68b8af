// The response to a sentence that matches nothing: which word was not understood, and what might work instead.
import { quoted } from "../../../kit/english.ts";
import { nearestWord } from "../../../kit/suggest.ts";
import type { Action, Examinable } from "../content/model.ts";
import { roomProse } from "../rules/prose.ts";
import type { MessageId } from "../words/messages.ts";
import { actionsAtHand, contextOf, moveOf, UTTERANCES } from "./authored.ts";
import { examining, LOOKING } from "./examine.ts";
import { describeOpenExits, isPartOf } from "./movement.ts";
import { FIT, fit, LONGEST_NAME } from "./phrases.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";
import { isSmallWord, stem, type Words, withoutSmallWords } from "./words.ts";

/** The stock responses to verbs that need no noun. */
const IDLE_ANSWERS = new Map<string, MessageId>([
  ["listen", "idle_listen"],
  ["smell", "idle_smell"],
  ["jump", "idle_jump"],
  ["sing", "idle_sing"],
  ["sit", "idle_sit"],
  ["stand", "idle_stand"],
  ["talk", "no_answer"],
  ["say", "no_answer"],
  ["knock", "no_answer"],
]);

const ANSWERS = new Map<string, MessageId>([
  ...IDLE_ANSWERS,
  ["touch", "idle_touch"],
  ["hit", "idle_hit"],
  ["eat", "idle_eat"],
  ["drink", "idle_eat"],
  ["give", "idle_give"],
  ["show", "idle_show"],
  ["wear", "idle_wear"],
  ["thank", "no_answer"],
  ["dial", "nothing_happens"],
  ["open", "no_need"],
  ["close", "no_need"],
  ["unlock", "no_need"],
  ["lock", "no_need"],
]);

/** The verbs that are understood and do nothing, of which one stands for the move `other`. */
export const IDLE_VERBS = [...IDLE_ANSWERS.keys()];

export function fallbackResponse(scope: Scope, sentence: Sentence): Intent {
  const { vocabulary } = scope;
  const { words, verb, rest } = sentence;
  const nouns = withoutSmallWords(rest);
  const about = [nouns, ...nouns.map((word) => [word])].flatMap((name) => scope.find(name))[0];
  const suggestions = suggestActions(scope, nouns, about);
  // A wrong password must get the same answer whatever it is, and a magic word must not be called unknown.
  if (verb !== "say" && isSecretElsewhere(scope, sentence)) return refusal(scope.say("nothing_happens"));
  const unknown = UTTERANCES.includes(verb) ? undefined : unknownWord(scope, withoutTopic(sentence), suggestions);
  if (unknown && LOOKING.includes(verb) && namesRoom(scope, nouns)) return { kind: "command", command: "look" };
  if (unknown) return unknown;

  if (LOOKING.includes(verb)) {
    if (about) return examining(scope, about);
    if (scope.isDark) return refusal(scope.say("too_dark"));
    const isSelf = nouns[0] === "me" || nouns[0] === "myself";
    const message = vocabulary.directionOf(rest) ? "nothing_that_way" : isSelf ? "yourself" : "nothing_more";
    return { kind: "remark", text: scope.say(message), by: "stock" };
  }
  if (verb === "go" && !(words[0] === "climb" && about))
    return refusal(scope.say("no_way", { ways: describeOpenExits(scope) }));
  if (verb === "take") return refusal(scope.say("cannot_take_that"));
  if (verb === "yes" || verb === "no") return refusal(scope.say("no_question"), "parser");
  if (nouns.length === 0 && !IDLE_ANSWERS.has(verb)) {
    const isVerb = vocabulary.knows(words[0]!) || startsAPhrase(scope, verb);
    const question = `${scope.say("do_what")} ${scope.say("see_help")}`;
    return refusal(isVerb ? scope.say("verb_what", { verb: vocabulary.textOf(words) }) : question, "parser");
  }
  // "You are on your feet" is no answer to "stand on the scales", nor "Carrying it is enough" for what is not carried.
  const isBeside =
    verb === "stand" ? about !== undefined : verb === "wear" && !scope.carried.some((each) => each === about);
  const answer = scope.say((!isBeside && ANSWERS.get(verb)) || "get_nowhere", {
    thing: about ?? scope.say("that"),
    verb: words[0],
  });
  return refusal(`${answer} ${suggestions}`.trim());
}

/** One may ask about anything, so a topic is never an unknown word. */
function withoutTopic({ words, verb }: Sentence): Words {
  return verb === "talk" && words.includes("about") ? words.slice(0, words.indexOf("about")) : words;
}

function namesRoom(scope: Scope, nouns: Words): boolean {
  return isPartOf(scope, nouns, scope.room.name) || /^(?:room|here|place|surroundings)$/.test(nouns.join(" "));
}

function isSecretElsewhere(scope: Scope, sentence: Sentence): boolean {
  return [...scope.story.allActions.values()].some(
    ({ secret, phrases }) =>
      secret &&
      sentence.rest.length === 0 &&
      phrases.some((phrase) => fit(contextOf(scope), sentence, phrase) === FIT.literal) &&
      !scope.vocabulary.knows(sentence.words[0]!),
  );
}

/** The actions that can be done, and that the player may be told of. */
function openActions(scope: Scope): Action[] {
  const { loaded, world } = scope;
  return actionsAtHand(scope).filter((action) => !action.secret && loaded.rules.allows(world, moveOf(action)));
}

/** A sentence that suggests the open actions that involve what the player named. It is empty if there are none. */
function suggestActions(scope: Scope, nouns: Words, about: Examinable | undefined): string {
  const { lexicon, loaded } = scope;
  const isNamed = (word: string): boolean =>
    nouns.includes(word) || (about !== undefined && lexicon.describes(word, about));
  const phrases = openActions(scope)
    .filter(({ speech }) => speech !== "topic" && speech !== "farewell")
    .map((action) => action.phrases[0]!)
    .filter((phrase) => withoutSmallWords(lexicon.phrase(phrase).words.slice(1)).some(isNamed))
    .map((phrase) => `"${phrase}"`);
  return phrases.length === 0 ? "" : scope.say("you_could", { commands: loaded.wording.list(phrases, "or") });
}

export function startsAPhrase({ story, room, lexicon }: Scope, word: string): boolean {
  return [...story.allActions.values(), ...room.replies, ...story.replies].some(({ phrases }) =>
    phrases.some((phrase) => lexicon.phrase(phrase).words[0] === word),
  );
}

/** Says that what the words begin with is not here: somebody by their name, and anything else by the player's word. */
function absence(scope: Scope, words: Words): string {
  const names = words.slice(0, LONGEST_NAME).map((_, last) => words.slice(0, last + 1));
  const [person] = names.flatMap((name) =>
    scope.lexicon.named(name, (each) => "person" in each && scope.lexicon.isMainNameOf(name, each)),
  );
  return person ? scope.say("is_absent", { thing: person }) : scope.say("not_here", { word: quoted(words[0]!) });
}

/** The refusal for the first word that means nothing here, if there is one. */
function unknownWord(scope: Scope, words: Words, suggestions: string): Intent | undefined {
  const { lexicon, vocabulary, story, world } = scope;
  // Suggestions come only from what the player can see, so that they give nothing away.
  const phrases = openActions(scope).flatMap((action) => action.phrases.map((phrase) => lexicon.phrase(phrase).words));
  const names = [
    ...scope.examinables.flatMap(({ name, words }) => [name, ...words]),
    ...scope.exits.flatMap(({ id, words }) => [id, ...words]),
  ];
  const texts = [roomProse(story, world).prose, ...scope.examinables.map(({ text }) => text)];
  const described = texts.flatMap((text) => vocabulary.wordsOf(scope.render(text)));
  const inView = [...phrases.flat(), ...names.flatMap((name) => lexicon.phrase(name).words)];
  const known = new Set([...inView, ...described].map(stem));
  const isKnown = (word: string, index: number): boolean =>
    isSmallWord(word) ||
    vocabulary.knows(word) ||
    (index === 0 && startsAPhrase(scope, word)) ||
    known.has(stem(word)) ||
    scope.find([word]).length > 0;
  const index = words.findIndex((word, at) => !isKnown(word, at));
  const word = words[index];
  if (word === undefined) return undefined;

  const isVerb = index === 0 && words.length > 1;
  if (!isVerb && lexicon.knows(word)) {
    const text = scope.isDark ? scope.say("too_dark") : absence(scope, words.slice(index));
    // Groping for something in the dark is doing something. Naming what is plainly absent is not.
    return { kind: "refusal", text, by: scope.isDark && index > 0 ? "stock" : "parser", word };
  }
  const candidates = [...(isVerb ? phrases.flatMap((phrase) => phrase.slice(0, 1)) : inView), ...vocabulary.spellings];
  const spelt = candidates.map((candidate) => vocabulary.textOf([candidate])).filter(({ length }) => length > 2);
  const near = nearestWord(word, spelt);
  const advice =
    near === undefined ? suggestions || scope.say("see_help") : scope.say("did_you_mean", { word: `"${near}"` });
  return {
    kind: "refusal",
    text: `${scope.say("unknown_word", { word: quoted(word) })} ${advice}`,
    by: "parser",
    word,
  };
}
