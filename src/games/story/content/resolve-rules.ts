// Sees that every phrase of a rule means something. One that names no move is given a move, or a reply, of its own.
import { quoted } from "../../../kit/english.ts";
import { Lexicon } from "../parser/lexicon.ts";
import { partsOf } from "../parser/phrases.ts";
import { breadthOf, MovePhrases } from "../rules/move-phrases.ts";
import type { Behaviour, BehaviourBuilder } from "./build-behaviour.ts";
import { isAlways, onlyIf } from "./logic.ts";
import { type Action, isThing, type Rule, type Story } from "./model.ts";
import type { References } from "./references.ts";

/** `behaviourOf` gives the lists of a room, or of the story, that new actions and replies are added to. */
export function resolveRules(
  story: Story,
  refer: References,
  builder: BehaviourBuilder,
  behaviourOf: (room: string | undefined) => Behaviour,
): void {
  if (story.rules.length === 0) return;
  const lexicon = new Lexicon(story);
  const moves = new MovePhrases(story, lexicon);
  const isBuiltIn = (rule: Rule, phrase: string): boolean =>
    breadthOf(lexicon, [phrase]) !== undefined || moves.builtInsNamed(phrase, rule.room).size > 0;
  const actionsNamed = (rule: Rule, phrase: string): Action[] =>
    [...story.allActions.values()].filter((action) => moves.namesAction(phrase, rule.room, action));

  for (const rule of story.rules.filter(({ kind }) => kind === "stop" || kind === "instead")) {
    for (const phrase of rule.phrases.filter((each) => !isBuiltIn(rule, each))) {
      const { words, verb, rest } = lexicon.phrase(phrase);
      const isCovered = (action: Action): boolean =>
        (action.room ?? rule.room) === rule.room && isAlways(action.condition) && !action.once && !action.owner;
      if (!words.includes("anything") && actionsNamed(rule, phrase).some(isCovered)) continue;
      const named = partsOf({ lexicon, room: rule.room }, rest).filter(({ examinables }) => examinables.length > 0);
      if (
        named.length === 0 &&
        rest.length > 0 &&
        MISSPELT_AFTER.includes(verb) &&
        actionsNamed(rule, phrase).length === 0
      )
        refer.problems.warning(rule.source, `${quoted(phrase)} names no thing`, "mend its spelling, or add the thing");
      // "push statue" means nothing where there is no statue.
      const thing = named.find(({ examinables }) => examinables.length === 1 && isThing(examinables[0]!));
      const owner = rule.owner ?? thing?.examinables[0]?.id;
      const { actions, replies } = behaviourOf(rule.room);
      if (rule.kind === "stop") {
        replies.push({ phrases: [phrase], text: onlyIf(rule.condition, rule.refusal), owner, refuses: true });
      } else {
        const action = carrierOf(rule, builder.actionId(rule, phrase), phrase, owner, named.length === 0);
        builder.allActions.set(action.id, action);
        actions.push(action);
      }
    }
  }
  for (const rule of story.rules.filter(({ kind }) => kind === "before" || kind === "after")) {
    for (const phrase of rule.phrases.filter((each) => !isBuiltIn(rule, each))) {
      if (actionsNamed(rule, phrase).length > 0) continue;
      const suggestion = 'name an exit, an action or something done to a thing, like "take cup"; or use "instead"';
      refer.problems.error(rule.source, `${quoted(phrase)} is not something that can be done here`, suggestion);
    }
  }
}

/** Verbs that are only ever used of things, so that a rule about anything else is likely to be a slip. */
const MISSPELT_AFTER = ["take", "drop", "wear"];

/** A secret action that does nothing, so that an `instead` rule has a move to replace. */
function carrierOf(rule: Rule, id: string, phrase: string, owner: string | undefined, inDark: boolean): Action {
  const { source, room, condition } = rule;
  const plain = { refusal: [], once: false, speech: undefined, effects: [], hint: undefined, isMeantDeadEnd: false };
  return { id, source, room, owner, phrases: [phrase], condition, secret: true, inDark, ...plain };
}
