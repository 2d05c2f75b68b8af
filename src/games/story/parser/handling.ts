// Parses the built-in ways to handle things: taking, dropping, putting, opening, wearing, lighting and the rest.
import { inside, PLAYER } from "../content/logic.ts";
import { type Examinable, isThing, type Thing } from "../content/model.ts";
import { canBeHandled } from "../rules/basic-moves.ts";
import { near } from "../rules/conditions.ts";
import { type Handling, isWithin, type Move, putMove } from "../rules/world.ts";
import { groupAlike, type Named } from "../words/wording.ts";
import { intending } from "./attempt.ts";
import { handlingWords, INTO_WORDS, splitsAt } from "./handling-words.ts";
import { type Candidates, lookUp, select, which } from "./nouns.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";
import { type Words, withoutSmallWords } from "./words.ts";

/** Undefined if the sentence is not one of these, or is about something that it cannot be done to. */
export function handle(scope: Scope, sentence: Sentence): Intent | undefined {
  const { words } = sentence;
  // "leave" is a synonym of "drop", but on its own it means the direction "out".
  if (scope.vocabulary.directionOf(words)) return undefined;
  if (words[0] === "empty" && holdersNamed(scope, sentence.rest).length > 0)
    return takeFrom(scope, words, ["all", "from", ...sentence.rest]);
  const { kind, rest } =
    (sentence.verb === "throw" ? { kind: "put", rest: sentence.rest } : handlingWords(sentence)) ?? {};
  if (!kind || !rest) return undefined;
  if (kind === "put")
    return put(scope, words, rest) ?? (sentence.verb === "put" ? putWhere(scope, words, rest) : undefined);
  if (kind === "drop") return handleEach(scope, words, kind, rest) ?? put(scope, words, rest);
  if (kind === "take") return handleEach(scope, words, kind, rest) ?? takeFrom(scope, words, rest);
  return handleEach(scope, words, kind as Handling, rest) ?? withTool(scope, words, kind as Handling, rest);
}

function candidatesFor(scope: Scope, kind: Handling): Candidates {
  const { story, world, loaded } = scope;
  if (kind === "take") {
    const loose = scope.lying.filter(({ fixed }) => !fixed);
    return { all: loose, likely: [loose, scope.carried.filter((thing) => scope.holderOf(thing))] };
  }
  if (kind === "drop") {
    const loose = scope.carried.filter(({ keep }) => !keep);
    const inHand = loose.filter(({ id }) => world.places[id] === PLAYER);
    return { all: inHand, likely: [inHand, loose] };
  }
  const atHand =
    kind === "light" ? [...story.things.values()].filter((thing) => scope.holds(near(thing))) : scope.things;
  const capable = atHand.filter((thing) => canBeHandled(kind, thing));
  const ready = capable.filter(({ id }) => loaded.rules.allows(world, { kind, id }));
  return { all: ready, likely: [ready, capable] };
}

function handleEach(
  scope: Scope,
  sentence: Words,
  kind: Handling,
  object: Words,
  candidates = candidatesFor(scope, kind),
): Intent | undefined {
  const isCarrying = kind === "take" || kind === "drop";
  const groups = object.length === 0 ? groupAlike(candidates.all).map(([first]) => first!) : [];
  if (groups.length > 1) return which(scope, sentence, [], groups);
  const chosen = object.length === 0 ? groups : select(scope, sentence, object, candidates);
  if (!Array.isArray(chosen))
    return chosen?.kind === "question" && !isWorthAsking(scope, object, kind) ? undefined : chosen;
  const [first] = chosen;
  if (!first)
    return isCarrying ? refusal(scope.say(kind === "take" ? "nothing_to_take" : "nothing_to_drop")) : undefined;

  const things = chosen.filter((each) => isThing(each) && canBeHandled(kind, each));
  if (things.length > 0)
    return intending(
      scope,
      things.map(({ id }) => ({ kind, id })),
      aboutAll(scope, things),
    );
  if (kind === "takeOff")
    return refusal(
      scope.say(scope.carried.includes(first as Thing) && (first as Thing).keep ? "keep" : "not_wearing", {
        thing: first,
      }),
    );
  return isCarrying
    ? refusal(scope.say(kind === "take" ? "cannot_take" : "not_carrying", { thing: first }))
    : undefined;
}

/** There is no use in asking which of two pieces of scenery is to be opened. */
function isWorthAsking(scope: Scope, object: Words, kind: Handling): boolean {
  const named = lookUp(scope, object, candidatesFor(scope, kind));
  return named.length === 0 || named.some((each) => isThing(each) && canBeHandled(kind, each));
}

/** What "it" or "them" means after these have been handled. */
function aboutAll({ loaded }: Scope, things: readonly Examinable[]): Named {
  const alike = groupAlike(things).at(-1)!;
  return alike.length > 1 ? { name: loaded.wording.plural(alike[0]!) } : things.at(-1)!;
}

/** "take all from chest". If what follows "from" holds nothing, as in "take the cup from the shelf", it is ignored. */
function takeFrom(scope: Scope, sentence: Words, rest: Words): Intent | undefined {
  for (const [object, source] of splitsAt(rest, ["from", "off", "out", "of", "in", "on"])) {
    const [holder] = holdersNamed(scope, source[0] === "of" ? source.slice(1) : source);
    const isIgnored = !holder && ["from", "off"].includes(rest[object.length]!);
    if (!holder && !isIgnored) continue;
    const held = scope.things.filter(
      ({ id, fixed }) => !fixed && holder && isWithin(scope.world, id, inside(holder.id)),
    );
    const [stray] = holder
      ? lookUp(scope, object, { likely: [held] }).filter((each) => !held.includes(each as Thing))
      : [];
    if (stray) return refusal(scope.say("not_there", { thing: stray }));
    const intent = handleEach(scope, sentence, "take", object, holder && { all: held, likely: [held] });
    if (intent) return intent;
  }
  return undefined;
}

function holdersNamed(scope: Scope, words: Words): Thing[] {
  const holders = scope.things.filter(({ holds }) => holds);
  return lookUp(scope, words, { likely: [holders] }).filter((each): each is Thing => holders.includes(each as Thing));
}

/** The words for what is underfoot, on which to put a thing is to drop it. */
const FLOORS = ["floor", "ground"];

function put(scope: Scope, sentence: Words, rest: Words): Intent | undefined {
  for (const [object, target] of splitsAt(rest, INTO_WORDS)) {
    const [holder, ...others] = holdersNamed(scope, target);
    if (!holder && target.length === 1 && FLOORS.includes(target[0]!))
      return handleEach(scope, sentence, "drop", object);
    if (!holder) continue;
    if (others.length > 0) return which(scope, sentence, target, [holder, ...others]);
    const intent = putInto(scope, sentence, object, holder);
    if (intent) return intent;
  }
  return undefined;
}

function putInto(scope: Scope, sentence: Words, object: Words, holder: Thing): Intent | undefined {
  const isOutside = (thing: Examinable): boolean => thing !== holder && scope.holderOf(thing as Thing) !== holder;
  const inHand = candidatesFor(scope, "drop").all.filter(isOutside);
  const likely = [inHand, scope.carried.filter(isOutside), scope.lying.filter(isOutside)];
  const chosen = select(scope, sentence, object, { all: inHand, likely });
  if (!Array.isArray(chosen)) return chosen;
  const things = chosen.filter((each) => isThing(each) && !each.fixed && each !== holder);
  if (things.length > 0)
    return intending(
      scope,
      things.map(({ id }) => putMove(id, holder.id)),
      aboutAll(scope, things),
    );
  return refusal(chosen[0] ? scope.say("cannot_put", { thing: chosen[0] }) : scope.say("nothing_to_drop"));
}

/** "hang up the cloak", where there is only one place to put it. */
function putWhere(scope: Scope, sentence: Words, object: Words): Intent | undefined {
  const [thing] = lookUp(scope, object, { likely: [scope.carried] });
  const holders = scope.lying.filter(({ holds }) => holds);
  if (!scope.carried.includes(thing as Thing) || holders.length === 0) return undefined;
  if (holders.length === 1) return putInto(scope, sentence, object, holders[0]!);
  return refusal(scope.say("put_where", { thing }), "parser");
}

/** "unlock chest with key", "light lamp with match". */
function withTool(scope: Scope, sentence: Words, kind: Handling, rest: Words): Intent | undefined {
  for (const [object, toolWords] of splitsAt(rest, ["with", "using"])) {
    const tools = scope.find(toolWords);
    const [thing] = lookUp(scope, object, candidatesFor(scope, kind));
    if (tools.length === 0 || !thing || !isThing(thing) || !canBeHandled(kind, thing)) continue;
    const fits = kind === "light" || tools.some((tool) => isKeyTo(tool, thing));
    return fits ? handleEach(scope, sentence, kind, object) : refusal(scope.say("wrong_key", { thing: tools[0] }));
  }
  return undefined;
}

function isKeyTo(tool: Examinable, { key }: Thing): boolean {
  return isThing(tool) && (tool.copyOf ?? tool.id) === key;
}

/** "use lamp" or "use key on gate", where that can mean only one thing. */
export function use(scope: Scope, { verb, rest }: Sentence): Intent | undefined {
  const nouns = withoutSmallWords(rest);
  if (verb !== "use" || nouns.length === 0) return undefined;
  const { story, world, lexicon, loaded } = scope;
  const isMeant = ({ kind, id }: Move): boolean => {
    const thing = story.things.get(id)!;
    const tools = kind === "unlock" ? scope.carried.filter((tool) => isKeyTo(tool, thing)) : [];
    return nouns.every((word) => [thing, ...tools].some((each) => lexicon.describes(word, each)));
  };
  const moves = loaded.rules
    .moves(world)
    .filter((move) => ["open", "unlock", "wear", "light"].includes(move.kind) && isMeant(move));
  return moves.length === 1 ? intending(scope, moves, story.things.get(moves[0]!.id)) : undefined;
}
