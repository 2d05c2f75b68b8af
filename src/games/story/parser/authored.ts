// Matches a sentence against the actions and replies that the author wrote for this place.
import type { Action, Examinable } from "../content/model.ts";
import { renderProse, testsIn } from "../rules/conditions.ts";
import { FIT, fit } from "./phrases.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import type { Sentence } from "./verbs.ts";
import { withoutSmallWords, wordsOf } from "./words.ts";

interface Match {
  readonly fit: number;
  readonly intent: Intent;
  /** The matched action is blocked, and the author gave no `else` text to say why. */
  readonly isUnexplained: boolean;
}

export function matchAuthored(scope: Scope, typed: Sentence): Match | undefined {
  const { loaded, world, room, story } = scope;
  const about = withoutSmallWords(typed.rest)
    .flatMap((word) => scope.find([word]))
    .at(-1);
  const actions = loaded.rules.actionsAt(world).map((action) => {
    const needed = testsIn(action.condition).filter((test) => test.kind === "has" && test.wanted);
    const tools = scope.carried.filter((thing) => needed.some((test) => test.id === thing.id));
    return { action, fit: Math.max(...action.phrases.map((phrase) => fit(scope, typed, phrase, tools))) };
  });
  const isAllowed = ({ id }: Action): boolean => loaded.rules.allows(world, { kind: "action", id });
  const allowed = actions.filter((each) => each.fit > FIT.none && isAllowed(each.action));
  const bestFit = allowed.reduce((most, each) => Math.max(most, each.fit), 0);
  const best = allowed.filter((each) => each.fit === bestFit).map((each) => each.action);

  // The sort below is stable, so of matches that fit equally well, the one pushed first wins.
  const matches: Match[] =
    best.length === 0 ? [] : [{ fit: bestFit, isUnexplained: false, intent: choose(best, bestFit, about) }];
  const blocked = actions.filter((each) => each.fit > FIT.none && !isAllowed(each.action));
  for (const { action, fit } of blocked) {
    const text = world.spent.includes(action.id) ? "" : renderProse(action.refusal, world);
    if (text !== "") matches.push({ fit, isUnexplained: false, intent: refusal(text) });
  }
  for (const { phrases, text: prose } of [...room.replies, ...story.replies]) {
    const text = renderProse(prose, world);
    const replyFit = Math.max(...phrases.map((phrase) => fit(scope, typed, phrase, [])));
    if (text !== "" && replyFit > FIT.byNouns)
      matches.push({ fit: replyFit, isUnexplained: false, intent: { kind: "reply", text, about } });
  }
  const [explained] = matches.sort((a, b) => b.fit - a.fit);
  const [unexplained] = blocked.filter((each) => each.fit > FIT.byNouns).sort((a, b) => b.fit - a.fit);
  // If the player names a blocked action exactly, refuse it. Do not run another action that only resembles it.
  if (
    !unexplained ||
    (explained &&
      (explained.intent.kind !== "moves" || explained.fit >= unexplained.fit || unexplained.fit < FIT.renamed))
  )
    return explained;
  const text = world.spent.includes(unexplained.action.id)
    ? "You have done that already."
    : "You can't do that just now.";
  return { fit: unexplained.fit, isUnexplained: true, intent: refusal(text) };
}

function choose(actions: readonly Action[], how: number, about: Examinable | undefined): Intent {
  const names = [...new Map(actions.map(({ phrases }) => [wordsOf(phrases[0]!).join(" "), phrases[0]!])).values()];
  if (how === FIT.literal || names.length === 1)
    return { kind: "moves", moves: [{ kind: "action", id: actions[0]!.id }], about };
  return { kind: "question", choices: names.map((phrase) => ({ name: `"${phrase}"`, command: phrase })) };
}
