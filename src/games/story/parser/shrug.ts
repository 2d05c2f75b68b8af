// The answer to a sentence that fits nothing: which word was the trouble, and what might work.
import { capitalise, listed, quoted } from "../../../kit/english.ts";
import { nearestWord } from "../../../kit/suggest.ts";
import type { Sight } from "../content/model.ts";
import { recite } from "../rules/conditions.ts";
import { called } from "./handling.ts";
import { type Intent, refusal, type Scene } from "./scene.ts";
import { BUILT_IN_WORDS, type Sentence } from "./verbs.ts";
import { waysOn } from "./ways.ts";
import { isSmallWord, stem, withoutSmallWords, wordsOf } from "./words.ts";

/** Verbs that make sense on their own. */
const IDLE_ANSWERS = new Map([
  ["listen", "You hear nothing new."],
  ["smell", "You smell nothing new."],
  ["jump", "You come down where you went up."],
  ["sing", "You manage a verse. It changes nothing."],
  ["sit", "You rest a moment, and get up again."],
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
  ["wear", "Carrying it is enough."],
]);

export function shrug(scene: Scene, { words, verb, rest }: Sentence): Intent {
  const { book, room, story, world } = scene;
  const described = [room, ...scene.sights].flatMap(({ text }) => wordsOf(recite(text, world)));
  const doable = book.rules.actionsAt(world).filter(({ id }) => book.rules.allows(world, { kind: "action", id }));
  // Suggestions come only from what the player can see, so that they give nothing away.
  const inView = [
    ...doable.flatMap((action) => action.phrases),
    ...scene.sights.flatMap((sight) => [sight.name, ...sight.words]),
    ...scene.exits.flatMap((exit) => [exit.id, ...exit.words]),
  ].flatMap(wordsOf);
  const isHere = (word: string): boolean =>
    isSmallWord(word) ||
    BUILT_IN_WORDS.has(word) ||
    [...inView, ...described].some((other) => stem(other) === stem(word)) ||
    scene.find([word]).length > 0;
  const isVerb = (word: string): boolean =>
    [...story.allActions.values(), ...room.replies].some(({ phrases }) =>
      phrases.some((phrase) => wordsOf(phrase)[0] === word),
    );

  const strange =
    verb === "say" ? undefined : words.find((word, index) => !isHere(word) && !(index === 0 && isVerb(word)));
  if (strange !== undefined) {
    const isElsewhere = book.lexicon.knows(strange) && (strange !== words[0] || words.length === 1);
    if (isElsewhere) return refusal(`You can't see any ${quoted(strange)} here.`);
    const near = nearestWord(
      strange,
      [...inView, ...BUILT_IN_WORDS].filter((word) => word.length > 2),
    );
    const mend = near === undefined ? '"look" lists what you can do, and "help" says more.' : `Did you mean "${near}"?`;
    return refusal(`I don't know the word ${quoted(strange)}. ${mend}`);
  }

  const nouns = withoutSmallWords(rest);
  const about = [nouns, ...nouns.map((word) => [word])].flatMap((name) => scene.find(name))[0];
  if (["examine", "search", "read"].includes(verb)) {
    if (about && nouns.some((word) => book.lexicon.describes(word, about))) return { kind: "examine", about };
    const isSelf = nouns[0] === "me" || nouns[0] === "myself";
    return { kind: "reply", text: isSelf ? "You are much as you were." : "You notice nothing more about it." };
  }
  if (verb === "go") return refusal(`You can't go that way. ${waysOn(scene)}`);
  if (verb === "take") return refusal("You can't take that with you.");
  if (nouns.length === 0 && !IDLE_ANSWERS.has(verb)) return refusal(`${capitalise(words.join(" "))} what?`);

  const mentions = (phrase: string, sight: Sight): boolean =>
    withoutSmallWords(wordsOf(phrase).slice(1)).some((word) => book.lexicon.describes(word, sight));
  const offers = doable
    .filter(({ phrases }) => about && mentions(phrases[0]!, about))
    .map(({ phrases }) => `"${phrases[0]}"`);
  const answer =
    ANSWERS.get(verb) ?? (about ? `That gets you nowhere with ${called(about)}.` : "That gets you nowhere.");
  return refusal(offers.length === 0 ? answer : `${answer} You could ${listed(offers, "or")}.`);
}
