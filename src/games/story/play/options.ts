// The numbered options, and the words that make each move.
import type { Action, Meter, Thing } from "../content/model.ts";
import { IDLE_VERBS } from "../parser/fallback-response.ts";
import { HANDLING_VERBS } from "../parser/handling-words.ts";
import { parseCommand } from "../parser/parse-command.ts";
import type { Scope } from "../parser/scope.ts";
import { firstCommand } from "../parser/split-line.ts";
import { type Move, putMove, sameMove, WAIT } from "../rules/world.ts";
import { bareName, groupAlike } from "../words/wording.ts";

/** The moves that are worth a number whenever they can be made. The others undo these, or would be too many. */
const LISTED: readonly Move["kind"][] = ["exit", "action", "take", "open", "unlock", "wear", "light", "wait"];

/** More ways than this to put things somewhere are left out, since they would bury the other options. */
const MOST_PUTS = 2;

/** The numbered options, in order. In a conversation they are its topics. */
export function optionsIn(scope: Scope): Move[] {
  const { loaded, world } = scope;
  const moves = loaded.rules.moves(world).filter((move) => isOffered(scope, move));
  const speechOf = (move: Move): Action["speech"] => actionOf(scope, move)?.speech;
  const talk = moves.filter((move) => speechOf(move) && actionOf(scope, move)!.owner === world.talkingTo);
  if (talk.some((move) => speechOf(move) === "topic")) return talk.filter((move) => speechOf(move) !== "greeting");

  // A drop is seldom wanted, so it is listed only if no typed words would make it.
  const listed = withoutTwins(scope, moves)
    .filter((move) => LISTED.includes(move.kind) || (move.kind === "drop" && !wordsFor(scope, move)))
    .filter((move) => (speechOf(move) ?? "greeting") === "greeting");
  const puts = withoutTwins(scope, putsOnOffer(scope));
  return puts.length > MOST_PUTS ? listed : [...listed, ...puts];
}

/** The ways to put something that the player holds or wears in or on a fixture. A bag would be offered in every room. */
function putsOnOffer(scope: Scope): Move[] {
  const { loaded, world, lying, carried } = scope;
  const moves = lying
    .filter(({ holds, fixed }) => holds && fixed)
    .flatMap((holder) => carried.filter((thing) => !scope.holderOf(thing)).map(({ id }) => putMove(id, holder.id)));
  return moves.filter((move) => {
    const operator = world.ending === null && loaded.rules.operatorFor(world, move);
    if (
      !operator ||
      operator.checks.some(({ fails, remedy }) => (!remedy || remedy.kind === "open") && scope.holds(fails))
    )
      return false;
    const gate = loaded.rules.gateOf(world, operator);
    return !gate || gate.kind === "replace" || "remedy" in gate;
  });
}

/** The moves that handle this thing and make sense now, for a menu. They may need a remedy first. */
export function handlingsOf(scope: Scope, thing: Thing): Move[] {
  return scope.loaded.rules.operators
    .filter(({ move }) => move.kind in HANDLING_VERBS && move.id.split(" ")[0] === thing.id)
    .filter(
      ({ scope: isAtHand, checks }) =>
        scope.holds(isAtHand) && checks.every(({ fails, remedy }) => remedy || !scope.holds(fails)),
    )
    .map(({ move }) => move);
}

/** A rule may allow a move that makes no sense, such as taking what is held, only to do something else instead. */
function isOffered(scope: Scope, move: Move): boolean {
  const { secret, checks } = scope.loaded.rules.operatorFor(scope.world, move)!;
  if (secret || checks.some(({ fails }) => scope.holds(fails))) return false;
  if (move.kind === "wait") return isWorthWaiting(scope);
  return move.kind !== "light" || scope.isInSight(move.id);
}

/** Whether anything but a lamp's fuel would run on meanwhile. */
function isWorthWaiting({ loaded, story, world }: Scope): boolean {
  const after = loaded.rules.apply(world, WAIT)!;
  const hasCounted = ({ id, role }: Meter): boolean => role !== "fuel" && after.meters[id] !== world.meters[id];
  const parts = ["room", "places", "flags", "luck", "ending"] as const;
  return parts.some((part) => after[part] !== world[part]) || [...story.meters.values()].some(hasCounted);
}

function actionOf({ story }: Scope, { kind, id }: Move): Action | undefined {
  return kind === "action" ? story.allActions.get(id) : undefined;
}

/** Of the same move with several things that are alike, only the first is kept. */
function withoutTwins(scope: Scope, moves: readonly Move[]): Move[] {
  const firstAlike = new Map(groupAlike(scope.things).flatMap((alike) => alike.map(({ id }) => [id, alike[0]!.id])));
  const seen = new Set<string>();
  return moves.filter(({ kind, id }) => {
    const key = [kind, ...id.split(" ").map((each) => (kind in HANDLING_VERBS && firstAlike.get(each)) || each)].join(
      " ",
    );
    return !seen.has(key) && seen.add(key);
  });
}

/** The move as the author would word it. */
export function labelFor(scope: Scope, move: Move): string {
  return wordings(scope, move)[0]!;
}

/**
 * A command that makes exactly this move. It is the option's number if no words do, as when two actions share a phrase.
 */
export function commandFor(scope: Scope, move: Move): string {
  const words = wordsFor(scope, move);
  if (words !== undefined) return words;
  const index = optionsIn(scope).findIndex((option) => sameMove(option, move));
  return index < 0 ? labelFor(scope, move) : String(index + 1);
}

function wordings(scope: Scope, { kind, id }: Move): readonly string[] {
  const { story, vocabulary, room } = scope;
  const verb = (english: string): string => vocabulary.label("verbs", english);
  const names = (thing: string): string[] => [bareName(story.things.get(thing)!), thing];
  switch (kind) {
    case "exit":
      return [id, `${verb("go")} ${id}`];
    case "action":
      return story.allActions.get(id)!.phrases;
    case "wait":
      return [vocabulary.label("commands", "wait")];
    case "other":
      return [...IDLE_VERBS.map(verb), vocabulary.label("commands", "wait"), `${verb("examine")} me`];
    case "examine": {
      const scenery = [...room.scenery, ...story.scenery].find((each) => each.id === id);
      return (scenery ? [scenery.name, ...scenery.words] : names(id)).map((name) => `${verb("examine")} ${name}`);
    }
    case "put": {
      const [thing, holder] = id.split(" ") as [string, string];
      const link = vocabulary.label("words", story.things.get(holder)!.holds!);
      return names(thing).flatMap((one) => names(holder).map((other) => `${verb("put")} ${one} ${link} ${other}`));
    }
    default: {
      const label = verb(HANDLING_VERBS[kind]);
      return names(id).map((name) => `${label === "remove" ? "take off" : label} ${name}`);
    }
  }
}

function wordsFor(scope: Scope, move: Move): string | undefined {
  return wordings(scope, move).find((text) => {
    const words = scope.vocabulary.wordsOf(text);
    if (words.length === 0 || optionNumber(words) !== undefined || firstCommand(scope, text)[1].trim() !== "")
      return false;
    const intent = parseCommand(scope, words);
    return (
      intent.kind === "moves" &&
      intent.moves.length <= (move.kind === "put" ? 2 : 1) &&
      sameMove(intent.moves.at(-1)!, move)
    );
  });
}

export function optionNumber(words: readonly string[]): number | undefined {
  return words.length === 1 && /^\d+$/.test(words[0]!) ? Number(words[0]) : undefined;
}
