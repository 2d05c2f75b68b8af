// Parses "examine", "read" and "search". A noun on its own is also a request to examine it.
import type { Examinable } from "../content/model.ts";
import type { Move } from "../rules/world.ts";
import { groupAlike } from "../words/wording.ts";
import { attempt } from "./attempt.ts";
import { lookUp, which } from "./nouns.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";
import { isSmallWord } from "./words.ts";

export const LOOKING = ["examine", "read", "search"];

export function examine(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  const isLooking = LOOKING.includes(verb);
  if (isLooking && rest.length === 0)
    return refusal(scope.say("examine_what", { verb: scope.vocabulary.label("verbs", verb) }), "parser");
  const start = rest.findIndex((word) => !isSmallWord(word));
  for (const form of isLooking ? [rest, rest.slice(Math.max(0, start)), words] : [words]) {
    const found = groupAlike(lookUp(scope, form, { likely: [] })).map(([first]) => first!);
    if (found.length > 1) return which(scope, [scope.vocabulary.label("verbs", "examine")], [], found);
    if (found.length === 1) return examining(scope, found[0]!);
  }
  return undefined;
}

/** Looking takes no time, unless one of the author's rules makes a move of it. */
export function examining(scope: Scope, about: Examinable): Intent {
  if (scope.isDark) return refusal(scope.say("too_dark"));
  const move: Move = { kind: "examine", id: about.id };
  if (!scope.loaded.rules.operatorFor(scope.world, move)) return { kind: "examine", about, by: "stock" };
  const result = attempt(scope.loaded, scope.world, move);
  if ("moves" in result) return { kind: "moves", moves: result.moves, about };
  return result.text === "" ? { kind: "examine", about, by: "rules" } : refusal(result.text, "rules");
}
