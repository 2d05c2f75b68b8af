// Reads a sentence as one of the built-in ways to handle a thing. Typed commands and authors' phrases both come here.
import type { Handling } from "../rules/world.ts";
import type { Sentence } from "./vocabulary.ts";
import type { Words } from "./words.ts";

interface HandlingWords {
  readonly kind: Handling | "put";
  /** The rest of the sentence, without any word that is part of the verb. */
  readonly rest: Words;
}

/** The canonical verb of each. */
export const HANDLING_VERBS: Readonly<Record<HandlingWords["kind"], string>> = {
  take: "take",
  drop: "drop",
  put: "put",
  open: "open",
  close: "close",
  unlock: "unlock",
  lock: "lock",
  wear: "wear",
  takeOff: "remove",
  light: "light",
  extinguish: "extinguish",
};

/** Verbs that mean something else with a word before or after their object. */
const WITH_PARTICLES: readonly (readonly [verb: string, particle: string, HandlingWords["kind"]])[] = [
  ["take", "off", "takeOff"],
  ["pull", "off", "takeOff"],
  ["take", "out", "take"],
  ["turn", "on", "light"],
  ["turn", "off", "extinguish"],
  ["put", "out", "extinguish"],
  ["blow", "out", "extinguish"],
  ["put", "up", "put"],
  ["put", "back", "put"],
  ["open", "up", "open"],
];

export const INTO_WORDS = ["in", "into", "inside", "on", "onto", "upon", "over"];

export function handlingWords({ words, verb, rest }: Sentence): HandlingWords | undefined {
  for (const [plain, particle, kind] of WITH_PARTICLES) {
    if (verb !== plain) continue;
    if (rest[0] === particle) return { kind, rest: rest.slice(1) };
    if (rest.at(-1) === particle) return { kind, rest: rest.slice(0, -1) };
  }
  if (verb === "remove" && rest.includes("from")) return { kind: "take", rest };
  const kind = (Object.keys(HANDLING_VERBS) as HandlingWords["kind"][]).find((each) => HANDLING_VERBS[each] === verb);
  if (kind) return { kind, rest };
  // "lamp on", "lamp off". A first word that is not a noun names nothing, and so comes to nothing.
  const isSwitching = words.length > 1 && /^(?:on|off)$/.test(words.at(-1)!);
  return isSwitching ? { kind: words.at(-1) === "on" ? "light" : "extinguish", rest: words.slice(0, -1) } : undefined;
}

/** Each way of cutting the words in two at one of the links, since a name may hold a link of its own. */
export function splitsAt(words: Words, links: readonly string[]): [before: Words, after: Words][] {
  return words.flatMap((word, index): [Words, Words][] =>
    index > 0 && index < words.length - 1 && links.includes(word)
      ? [[words.slice(0, index), words.slice(index + 1)]]
      : [],
  );
}
