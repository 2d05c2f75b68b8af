// A rule about "anything" is compiled into each move. This applies it to the commands that make no move of their own.
import type { Rule } from "../content/model.ts";
import { breadthOf } from "../rules/move-phrases.ts";
import { OTHER } from "../rules/world.ts";
import { intending } from "./attempt.ts";
import { contextOf } from "./authored.ts";
import { FIT, fit } from "./phrases.ts";
import type { Intent, Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";

export function underAnythingRules(scope: Scope, sentence: Sentence, intent: Intent): Intent {
  const { loaded, world, lexicon } = scope;
  const operator = loaded.rules.operatorFor(world, OTHER);
  const by = intent.kind === "command" && intent.command === "wait" ? "stock" : "by" in intent && intent.by;
  if (!operator || (by !== "stock" && by !== "author")) return intent;

  const isExcepted = (phrase: string): boolean => {
    const how = fit(contextOf(scope), sentence, phrase);
    const { verb, rest } = lexicon.phrase(phrase);
    return how >= FIT.synonym || how === FIT.wildcard || (rest.length === 0 && verb === sentence.verb);
  };
  const covers = (rule: Rule): boolean =>
    !rule.except.some(isExcepted) && (by === "stock" || breadthOf(lexicon, rule.phrases) === "anything");
  const gate = loaded.rules.gateOf(world, operator);
  if (gate) return "rule" in gate && gate.rule && covers(gate.rule) ? intending(scope, [OTHER]) : intent;
  // Only `before` and `after` rules apply, and a command that is refused has nothing to come before or after it.
  const rules = operator.rules.filter(
    ({ kind, room = world.room }) => room === world.room && /before|after/.test(kind),
  );
  return intent.kind !== "refusal" && rules.every(covers) ? { kind: "moves", moves: [OTHER], preface: intent } : intent;
}
