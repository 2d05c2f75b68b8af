// Taking, dropping and examining.
import { capitalise, definite } from "../../../kit/english.ts";
import { type Examinable, nounOf, type Thing } from "../content/model.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import { directionOf, type Sentence } from "./verbs.ts";
import { isSmallWord, type Words } from "./words.ts";

const LOOKING = ["examine", "read", "search"];

export function takeOrDrop(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  // "leave" is a synonym of "drop", but on its own it means the direction "out".
  if ((verb !== "take" && verb !== "drop") || directionOf(words)) return undefined;
  const { lexicon } = scope.loaded;
  const movable = verb === "take" ? scope.lying : scope.carried.filter((thing) => !thing.keep);
  const named = (words: Words): Examinable[] =>
    lexicon.named(words, (examinable) => movable.includes(examinable as Thing));
  const move = (things: readonly Examinable[]): Intent => ({
    kind: "moves",
    moves: things.map(({ id }) => ({ kind: verb, id })),
    about: things.at(-1),
  });
  const nothing = refusal(verb === "take" ? "There is nothing here to take." : "You have nothing that you can drop.");

  // In "take the cup from the shelf", the words from "from" on are ignored.
  const from = verb === "take" ? rest.findIndex((word) => word === "from" || word === "off") : -1;
  const object = from > 0 && named(rest).length === 0 ? rest.slice(0, from) : rest;
  const meant = object.length === 0 ? movable : named(object);
  if (meant.length === 1) return move(meant);
  if (meant.length > 1) return which(verb, meant);
  if (object.length === 0) return nothing;
  if (object[0] === "all" || object[0] === "everything") {
    const excluded = object.length > 1 && /^(?:but|except)$/.test(object[1]!) ? named(object.slice(2)) : undefined;
    if (object.length > 1 && !excluded?.length) return undefined;
    const things = movable.filter((thing) => !excluded?.includes(thing));
    return things.length > 0 ? move(things) : nothing;
  }

  const [examinable] = scope.find(object);
  if (!examinable) return undefined;
  const isCarried = scope.carried.includes(examinable as Thing);
  if (verb === "take")
    return refusal(
      isCarried
        ? `You already have ${definiteName(examinable)}.`
        : `You can't take ${definiteName(examinable)} with you.`,
    );
  return refusal(
    isCarried
      ? `You had better keep ${definiteName(examinable)}.`
      : `You are not carrying ${definiteName(examinable)}.`,
  );
}

/** Parses "examine", "read" and "search". A noun on its own is also a request to examine it. */
export function examine(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  const isLooking = LOOKING.includes(verb);
  if (isLooking && rest.length === 0)
    return refusal(`${capitalise(verb)} what? Name something that is described here.`);
  const start = rest.findIndex((word) => !isSmallWord(word));
  const forms = isLooking ? [rest, rest.slice(Math.max(0, start)), words] : [words];
  const found = forms.map((form) => scope.find(form)).find((examinables) => examinables.length > 0);
  if (!found) return undefined;
  return found.length === 1 ? { kind: "examine", about: found[0]! } : which("examine", found);
}

/** "the lamp", but "Agnes". */
export function definiteName(examinable: Examinable): string {
  return definite(nounOf(examinable));
}

function which(verb: string, examinables: readonly Examinable[]): Intent {
  const sharesName = (examinable: Examinable): boolean =>
    examinables.some((other) => other !== examinable && other.name === examinable.name);
  const choices = examinables.map((examinable) =>
    sharesName(examinable)
      ? { name: `${definiteName(examinable)} (${examinable.id})`, command: `${verb} ${examinable.id}` }
      : { name: definiteName(examinable), command: `${verb} ${examinable.name}` },
  );
  return { kind: "question", choices };
}
