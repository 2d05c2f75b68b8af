// Taking, dropping and examining.
import { capitalise, definite } from "../../../kit/english.ts";
import { nounOf, type Sight, type Thing } from "../content/model.ts";
import { type Intent, refusal, type Scene } from "./scene.ts";
import { directionOf, type Sentence } from "./verbs.ts";
import { isSmallWord, type Words } from "./words.ts";

const LOOKING = ["examine", "read", "search"];

export function takeOrDrop(scene: Scene, { words, verb, rest }: Sentence): Intent | undefined {
  // "leave", alone, is a way out.
  if ((verb !== "take" && verb !== "drop") || directionOf(words)) return undefined;
  const { lexicon } = scene.book;
  const movable = verb === "take" ? scene.lying : scene.carried.filter((thing) => !thing.keep);
  const named = (words: Words): Sight[] => lexicon.named(words, (sight) => movable.includes(sight as Thing));
  const move = (things: readonly Sight[]): Intent => ({
    kind: "moves",
    moves: things.map(({ id }) => ({ kind: verb, id })),
    about: things.at(-1),
  });
  const nothing = refusal(verb === "take" ? "There is nothing here to take." : "You have nothing that you can drop.");

  // "take the cup from the shelf": the cup is all that counts.
  const from = verb === "take" ? rest.findIndex((word) => word === "from" || word === "off") : -1;
  const object = from > 0 && named(rest).length === 0 ? rest.slice(0, from) : rest;
  const meant = object.length === 0 ? movable : named(object);
  if (meant.length === 1) return move(meant);
  if (meant.length > 1) return which(verb, meant);
  if (object.length === 0) return nothing;
  if (object[0] === "all" || object[0] === "everything") {
    const spared = object.length > 1 && /^(?:but|except)$/.test(object[1]!) ? named(object.slice(2)) : undefined;
    if (object.length > 1 && !spared?.length) return undefined;
    const things = movable.filter((thing) => !spared?.includes(thing));
    return things.length > 0 ? move(things) : nothing;
  }

  const [sight] = scene.find(object);
  if (!sight) return undefined;
  const isCarried = scene.carried.includes(sight as Thing);
  if (verb === "take")
    return refusal(isCarried ? `You already have ${called(sight)}.` : `You can't take ${called(sight)} with you.`);
  return refusal(isCarried ? `You had better keep ${called(sight)}.` : `You are not carrying ${called(sight)}.`);
}

/** A bare noun asks to examine it. */
export function examine(scene: Scene, { words, verb, rest }: Sentence): Intent | undefined {
  const isLooking = LOOKING.includes(verb);
  if (isLooking && rest.length === 0)
    return refusal(`${capitalise(verb)} what? Name something that is described here.`);
  const start = rest.findIndex((word) => !isSmallWord(word));
  const forms = isLooking ? [rest, rest.slice(Math.max(0, start)), words] : [words];
  const found = forms.map((form) => scene.find(form)).find((sights) => sights.length > 0);
  if (!found) return undefined;
  return found.length === 1 ? { kind: "examine", about: found[0]! } : which("examine", found);
}

/** "the lamp", but "Agnes". */
export function called(sight: Sight): string {
  return definite(nounOf(sight));
}

function which(verb: string, sights: readonly Sight[]): Intent {
  const isTwin = (sight: Sight): boolean => sights.some((other) => other !== sight && other.name === sight.name);
  const choices = sights.map((sight) =>
    isTwin(sight)
      ? { name: `${called(sight)} (${sight.id})`, command: `${verb} ${sight.id}` }
      : { name: called(sight), command: `${verb} ${sight.name}` },
  );
  return { kind: "question", choices };
}
