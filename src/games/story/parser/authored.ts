// Matches a sentence against the actions and replies that the author wrote for this place.
import type { Action, Sight } from "../content/model.ts";
import { recite, testsIn } from "../rules/conditions.ts";
import { FIT, fit } from "./phrases.ts";
import { type Intent, refusal, type Scene } from "./scene.ts";
import type { Sentence } from "./verbs.ts";
import { withoutSmallWords, wordsOf } from "./words.ts";

interface Match {
  readonly fit: number;
  readonly intent: Intent;
  /** It cannot be done, and the author has not said why. */
  readonly isMute: boolean;
}

export function matchAuthored(scene: Scene, typed: Sentence): Match | undefined {
  const { book, world, room, story } = scene;
  const about = withoutSmallWords(typed.rest)
    .flatMap((word) => scene.find([word]))
    .at(-1);
  const actions = book.rules.actionsAt(world).map((action) => {
    const needed = testsIn(action.condition).filter((test) => test.kind === "has" && test.wanted);
    const tools = scene.carried.filter((thing) => needed.some((test) => test.id === thing.id));
    return { action, fit: Math.max(...action.phrases.map((phrase) => fit(scene, typed, phrase, tools))) };
  });
  const isAllowed = ({ id }: Action): boolean => book.rules.allows(world, { kind: "action", id });
  const allowed = actions.filter((each) => each.fit > FIT.none && isAllowed(each.action));
  const bestFit = allowed.reduce((most, each) => Math.max(most, each.fit), 0);
  const best = allowed.filter((each) => each.fit === bestFit).map((each) => each.action);

  // Of matches that fit equally well, the earliest here stands.
  const matches: Match[] =
    best.length === 0 ? [] : [{ fit: bestFit, isMute: false, intent: choose(best, bestFit, about) }];
  const barred = actions.filter((each) => each.fit > FIT.none && !isAllowed(each.action));
  for (const { action, fit } of barred) {
    const text = world.spent.includes(action.id) ? "" : recite(action.refusal, world);
    if (text !== "") matches.push({ fit, isMute: false, intent: refusal(text) });
  }
  for (const { phrases, text: prose } of [...room.replies, ...story.replies]) {
    const text = recite(prose, world);
    const replyFit = Math.max(...phrases.map((phrase) => fit(scene, typed, phrase, [])));
    if (text !== "" && replyFit > FIT.byNouns)
      matches.push({ fit: replyFit, isMute: false, intent: { kind: "reply", text, about } });
  }
  const [spoken] = matches.sort((a, b) => b.fit - a.fit);
  const [mute] = barred.filter((each) => each.fit > FIT.byNouns).sort((a, b) => b.fit - a.fit);
  // Naming exactly an action that cannot be done must not set off another that is merely like it.
  if (!mute || (spoken && (spoken.intent.kind !== "moves" || spoken.fit >= mute.fit || mute.fit < FIT.renamed)))
    return spoken;
  const text = world.spent.includes(mute.action.id) ? "You have done that already." : "You can't do that just now.";
  return { fit: mute.fit, isMute: true, intent: refusal(text) };
}

function choose(actions: readonly Action[], how: number, about: Sight | undefined): Intent {
  const names = [...new Map(actions.map(({ phrases }) => [wordsOf(phrases[0]!).join(" "), phrases[0]!])).values()];
  if (how === FIT.literal || names.length === 1)
    return { kind: "moves", moves: [{ kind: "action", id: actions[0]!.id }], about };
  return { kind: "question", choices: names.map((phrase) => ({ name: `"${phrase}"`, command: phrase })) };
}
