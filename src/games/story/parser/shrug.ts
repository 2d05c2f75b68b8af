// The answer to a sentence that fits nothing: which word was the trouble, and what might work.
import { capitalise, listed, quoted } from "../../../kit/english.ts";
import { nearestWord } from "../../../kit/suggest.ts";
import type { Action, Sight } from "../content/model.ts";
import { recite } from "../rules/conditions.ts";
import { called } from "./handling.ts";
import { type Intent, refusal, type Scene } from "./scene.ts";
import { BUILT_IN_WORDS, directionOf, type Sentence } from "./verbs.ts";
import { waysOn } from "./ways.ts";
import { isSmallWord, stem, type Words, withoutSmallWords, wordsOf } from "./words.ts";

const SEE_HELP = '"look" lists the options, and "help" says more.';

/** Verbs that make sense on their own. */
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

export function shrug(scene: Scene, sentence: Sentence): Intent {
  const { words, verb, rest } = sentence;
  const nouns = withoutSmallWords(rest);
  const about = [nouns, ...nouns.map((word) => [word])].flatMap((name) => scene.find(name))[0];
  const offers = offersFor(scene, nouns, about);
  const strange = verb === "say" ? undefined : strangeWord(scene, sentence, offers);
  if (strange) return refusal(strange);

  if (verb === "examine" || verb === "search" || verb === "read") {
    if (about) return { kind: "examine", about };
    if (directionOf(rest)) return { kind: "reply", text: "You can make out no more from here." };
    const isSelf = nouns[0] === "me" || nouns[0] === "myself";
    return { kind: "reply", text: isSelf ? "You are much as you were." : "You notice nothing more about it." };
  }
  if (verb === "go") return refusal(`You can't go that way. ${waysOn(scene)}`);
  if (verb === "take") return refusal("You can't take that with you.");
  if (verb === "yes" || verb === "no") return refusal("Nothing has been asked that needs a yes or a no.");
  if (nouns.length === 0 && !IDLE_ANSWERS.has(verb)) {
    const isVerb = BUILT_IN_WORDS.has(verb) || startsAPhrase(scene, verb);
    return refusal(isVerb ? `${capitalise(words.join(" "))} what?` : `What do you want to do? ${SEE_HELP}`);
  }
  const object = about ? called(about) : "that";
  const answer =
    verb === "open" || verb === "close"
      ? `There is no need to ${words[0]} ${object}.`
      : (ANSWERS.get(verb) ?? `You get nowhere with ${object}.`);
  return refusal(`${answer} ${offers}`.trim());
}

function doable({ book, world }: Scene): Action[] {
  return book.rules.actionsAt(world).filter(({ id }) => book.rules.allows(world, { kind: "action", id }));
}

/** The listed actions that concern what the player named, as a sentence; or nothing. */
function offersFor(scene: Scene, nouns: Words, about: Sight | undefined): string {
  const isNamed = (word: string): boolean =>
    nouns.includes(word) || (about !== undefined && scene.book.lexicon.describes(word, about));
  const offers = doable(scene)
    .map(({ phrases }) => phrases[0]!)
    .filter((phrase) => withoutSmallWords(wordsOf(phrase).slice(1)).some(isNamed));
  return offers.length === 0
    ? ""
    : `You could ${listed(
        offers.map((phrase) => `"${phrase}"`),
        "or",
      )}.`;
}

function startsAPhrase({ story, room }: Scene, word: string): boolean {
  return [...story.allActions.values(), ...room.replies, ...story.replies].some(({ phrases }) =>
    phrases.some((phrase) => wordsOf(phrase)[0] === word),
  );
}

/** Names the first word that means nothing here, if there is one. */
function strangeWord(scene: Scene, { words }: Sentence, offers: string): string | undefined {
  // Suggestions come only from what the player can see, so that they give nothing away.
  const phrases = doable(scene).flatMap((action) => action.phrases.map(wordsOf));
  const names = [
    ...scene.sights.flatMap(({ name, words }) => [name, ...words]),
    ...scene.exits.flatMap(({ id, words }) => [id, ...words]),
  ];
  const described = [scene.room, ...scene.sights].flatMap(({ text }) => wordsOf(recite(text, scene.world)));
  const inView = [...phrases.flat(), ...names.flatMap(wordsOf)];
  const known = new Set([...inView, ...described].map(stem));
  const isKnown = (word: string, index: number): boolean =>
    isSmallWord(word) ||
    BUILT_IN_WORDS.has(word) ||
    (index === 0 && startsAPhrase(scene, word)) ||
    known.has(stem(word)) ||
    scene.find([word]).length > 0;
  const index = words.findIndex((word, at) => !isKnown(word, at));
  const word = words[index];
  if (word === undefined) return undefined;

  const isVerb = index === 0 && words.length > 1;
  if (!isVerb && scene.book.lexicon.knows(word)) return `You can't see any ${quoted(word)} here.`;
  const candidates = isVerb
    ? [...phrases.flatMap((phrase) => phrase.slice(0, 1)), ...BUILT_IN_WORDS]
    : [...inView, ...BUILT_IN_WORDS];
  const near = nearestWord(
    word,
    candidates.filter((candidate) => candidate.length > 2),
  );
  return `I don't know the word ${quoted(word)}. ${near === undefined ? offers || SEE_HELP : `Did you mean "${near}"?`}`;
}
