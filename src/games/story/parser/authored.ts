// Matches a sentence against the actions and replies that the author wrote for this place.
import { type Condition, testsIn } from "../content/logic.ts";
import type { Action, Examinable, Reply } from "../content/model.ts";
import { type Move, statusOf } from "../rules/world.ts";
import { attempt } from "./attempt.ts";
import { FIT, fit, type Leeway, type PhraseContext, partsOf } from "./phrases.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";
import { withoutSmallWords } from "./words.ts";

interface Match {
  readonly fit: number;
  readonly intent: Intent;
  /** The matched action is blocked, and the author gave no text to say why. */
  readonly isUnexplained: boolean;
}

/** Words that are said or typed may be said to, or typed on, anything that is here. */
export const UTTERANCES = ["say", "dial"];

export const ADDRESS_LINKS = ["to", "on", "into", "in", "at"];

export function moveOf({ id }: Action): Move {
  return { kind: "action", id };
}

export function contextOf({ lexicon, room }: Scope): PhraseContext {
  return { lexicon, room: room.id };
}

/** The actions of this room and of the story, but for those whose thing is absent or that need more light. */
export function actionsAtHand(scope: Scope): Action[] {
  const { loaded, world, room, story } = scope;
  return [...room.actions, ...story.actions].filter((action) =>
    scope.holds(loaded.rules.operatorFor(world, moveOf(action))!.scope),
  );
}

export function matchAuthored(scope: Scope, typed: Sentence): Match | undefined {
  const { loaded, world } = scope;
  const about = withoutSmallWords(typed.rest)
    .flatMap((word) => scope.find([word]))
    .at(-1);
  const actions = actionsAtHand(scope)
    .map((action) => ({ action, fit: bestFit(scope, typed, action.phrases, leewayFor(scope, typed, action)) }))
    .filter((each) => each.fit > FIT.none);
  const allowed = actions.filter((each) => loaded.rules.allows(world, moveOf(each.action)));
  const most = allowed.reduce((best, each) => Math.max(best, each.fit), 0);
  const tied = allowed.filter((each) => each.fit === most).map((each) => each.action);
  const best = most >= FIT.synonym ? closestInWording(scope, typed, tied) : tied;

  // The sort below is stable, so of matches that fit equally well, the one pushed first wins.
  const matches: Match[] =
    best.length === 0 ? [] : [{ fit: most, isUnexplained: false, intent: choose(scope, best, most, about) }];
  const unexplained: Match[] = [];
  for (const { action, fit } of actions.filter((each) => !allowed.includes(each))) {
    const result = attempt(loaded, world, moveOf(action));
    if ("moves" in result) continue;
    const isSpent = action.once && result.text === scope.say("done_already");
    if (result.text !== "" && !isSpent) {
      matches.push({ fit, isUnexplained: false, intent: refusal(result.text, result.isRuled ? "rules" : "author") });
    } else if (fit > FIT.byNouns && (isSpent || !isHidden(action))) {
      const intent = (!isSpent && afterTaking(scope, typed, action)) || refusal(result.text || scope.say("not_now"));
      unexplained.push({ fit, isUnexplained: true, intent });
    }
  }
  for (const { phrases, text: prose, refuses } of repliesAtHand(scope)) {
    const how = replyFit(scope, typed, phrases);
    const text = how > FIT.byNouns ? scope.render(prose) : "";
    const intent: Intent = refuses ? refusal(text, "rules") : { kind: "reply", prose, about, by: "author" };
    if (text !== "") matches.push({ fit: how, isUnexplained: false, intent });
  }
  const [explained] = matches.sort((a, b) => b.fit - a.fit);
  const [blocked] = unexplained.sort((a, b) => b.fit - a.fit);
  if (!blocked || !explained) return explained ?? blocked;
  // If the player names a blocked action exactly, refuse it. Do not run another action that only resembles it.
  const isOutdone = explained.intent.kind === "moves" && explained.fit < blocked.fit && blocked.fit >= FIT.renamed;
  return isOutdone ? blocked : explained;
}

/** Two phrases may call one thing by two of its names, as two topics can. The player means the one in their own words. */
function closestInWording({ lexicon }: Scope, typed: Sentence, actions: readonly Action[]): Action[] {
  const shared = (phrase: string): number =>
    typed.words.filter((word) => lexicon.phrase(phrase).words.includes(word)).length;
  const counts = actions.map(({ phrases }) => Math.max(...phrases.map(shared)));
  return actions.filter((_, index) => counts[index] === Math.max(...counts));
}

/** An action that must not show that it exists while it cannot be done. */
function isHidden({ secret, speech }: Action): boolean {
  return secret || speech === "topic";
}

function bestFit(scope: Scope, typed: Sentence, phrases: readonly string[], leeway: Leeway): number {
  return Math.max(...phrases.map((phrase) => fit(contextOf(scope), typed, phrase, leeway)));
}

/** A reply changes nothing, so for want of better the one for showing a thing may answer for giving it, and back. */
function replyFit(scope: Scope, typed: Sentence, phrases: readonly string[]): number {
  const how = bestFit(scope, typed, phrases, {});
  if (how > FIT.byNouns || (typed.verb !== "give" && typed.verb !== "show")) return how;
  const other = { ...typed, verb: typed.verb === "give" ? "show" : "give" };
  return Math.min(bestFit(scope, other, phrases, {}), FIT.wildcard);
}

function thingsNeededFor(condition: Condition): string[] {
  return testsIn(condition).flatMap((test) => (test.kind === "has" && test.wanted ? [test.id] : []));
}

/** "fill lamp", where the action needs the lamp in hand and it is lying here. */
function afterTaking(scope: Scope, typed: Sentence, action: Action): Intent | undefined {
  const { loaded, world, story, lexicon } = scope;
  const needed = thingsNeededFor(action.condition);
  const thing = scope.lying.find(
    (each) => needed.includes(each.id) && typed.rest.some((word) => lexicon.describes(word, each)),
  );
  const taking = thing && attempt(loaded, world, { kind: "take", id: thing.id });
  if (!taking) return undefined;
  if (!("moves" in taking)) return refusal(taking.text, "rules");
  const after = loaded.rules.apply(taking.world, moveOf(action));
  if (!after || statusOf(story, after) === "lost") return refusal(scope.say("not_carrying", { thing }));
  return { kind: "moves", moves: [...taking.moves, moveOf(action)], about: thing };
}

function leewayFor(scope: Scope, typed: Sentence, { condition, secret, speech }: Action): Leeway {
  const needed = thingsNeededFor(condition);
  const link = typed.rest.findLastIndex((word) => ADDRESS_LINKS.includes(word));
  const addressee = UTTERANCES.includes(typed.verb) && link > 0 ? scope.find(typed.rest.slice(link + 1)) : [];
  return {
    extras: [...scope.carried.filter(({ id }) => needed.includes(id)), ...addressee],
    needs: secret ? "secret" : speech === "topic" ? "subject" : undefined,
  };
}

function repliesAtHand(scope: Scope): Reply[] {
  const namesUnseen = (phrase: string): boolean =>
    partsOf(contextOf(scope), scope.lexicon.phrase(phrase).rest).some(
      ({ examinables }) => examinables.length > 0 && !examinables.some((each) => scope.examinables.includes(each)),
    );
  return [...scope.room.replies, ...scope.story.replies].filter(
    ({ owner, phrases }) =>
      (owner === undefined || scope.isInSight(owner)) && !(scope.isDark && phrases.some(namesUnseen)),
  );
}

function choose(scope: Scope, fitting: readonly Action[], how: number, about: Examinable | undefined): Intent {
  const { loaded, world, lexicon, story } = scope;
  // A question would give a secret away, so one is taken only if nothing else fits.
  const open = fitting.filter(({ secret }) => !secret);
  const actions = open.length > 0 ? open : fitting.slice(0, 1);
  const names = [
    ...new Map(actions.map(({ phrases }) => [lexicon.phrase(phrases[0]!).words.join(" "), phrases[0]!])).values(),
  ];
  const move = moveOf(actions[0]!);
  // The parser never loses the game on a guess at what was meant.
  const isGuess = open.length > 0 && (how === FIT.loose || how === FIT.byNouns);
  const isSafe = !isGuess || statusOf(story, loaded.rules.apply(world, move)!) !== "lost";
  if ((how === FIT.literal || names.length === 1) && isSafe) return { kind: "moves", moves: [move], about };
  return { kind: "question", choices: names.map((phrase) => ({ name: `"${phrase}"`, command: phrase })) };
}
