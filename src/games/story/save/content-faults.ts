// What the story reader guarantees and a schema cannot check. The rules rely on all of it.
import { quoted } from "../../../kit/english.ts";
import { endlessChains } from "../content/endless-chains.ts";
import { effectsIn, enclosedInItself, HERE, holderOf, PLAYER, stateFlag, testsIn, WORN } from "../content/logic.ts";
import { countPutMoves, effectListsOf, MOST_PUT_MOVES, type Story } from "../content/model.ts";
import { type Reference, storyReferences } from "./story-references.ts";

/** Ids are used as the keys of plain objects, where these have a meaning of their own. */
const RESERVED_IDS = ["__proto__", "constructor", "prototype"];

export function findContentFault(story: Story): string | undefined {
  for (const find of [idFault, actionFault, referenceFault, meterFault, chainFault, thingFault]) {
    const fault = find(story);
    if (fault) return fault;
  }
  return undefined;
}

export function isPlace({ rooms, things }: Story, id: string): boolean {
  return id === PLAYER || id === WORN || rooms.has(id) || things.has(holderOf(id)!);
}

function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

function idFault({ rooms, things, meters, endings, flags }: Story): string | undefined {
  for (const entries of [rooms, things, meters, endings]) {
    for (const [key, { id }] of entries) {
      if (key !== id) return `the entry ${quoted(id)} is listed under another id`;
      if (RESERVED_IDS.includes(id) || (entries !== meters && /\s/.test(id))) return `${quoted(id)} cannot be an id`;
    }
  }
  if (rooms.has(PLAYER)) return `"${PLAYER}" cannot be a room`;
  if (flags.includes("__proto__")) return '"__proto__" cannot be a flag';
  if (hasRepeats(flags)) return "a flag is listed twice";
  if (hasRepeats(Array.from(rooms.values(), (room) => room.number))) return "two rooms have the same number";
  const ambiguous = [...rooms.values()].find(({ exits }) => hasRepeats(exits.map((exit) => exit.id)));
  return ambiguous && `the room ${quoted(ambiguous.id)} has two exits in one direction`;
}

/** `allActions` must hold the very objects that the story and its rooms list, and no others. */
function actionFault(story: Story): string | undefined {
  const listed = new Set<string>();
  for (const [room, { actions }] of [[undefined, story] as const, ...story.rooms]) {
    for (const action of actions) {
      if (action.room !== room || story.allActions.get(action.id) !== action || listed.has(action.id))
        return `the action ${quoted(action.id)} is listed in the wrong place`;
      if (action.speech && action.owner === undefined) return `the action ${quoted(action.id)} is said to nobody`;
      listed.add(action.id);
    }
  }
  return listed.size < story.allActions.size ? "an action belongs neither to a room nor to the story" : undefined;
}

function meterFault({ meters }: Story): string | undefined {
  const meter = [...meters.values()].find(({ start, min, max }) => start < min || start > max);
  return meter && `the meter ${quoted(meter.id)} starts outside its range`;
}

function chainFault(story: Story): string | undefined {
  const [cycle] = endlessChains(story);
  return cycle && `a chain of "go" effects from ${quoted(cycle[0]!)} never ends`;
}

function thingFault(story: Story): string | undefined {
  const { things, rooms, rules, allActions } = story;
  const enclosed = enclosedInItself((id) => things.get(id)?.start, things.keys());
  if (enclosed !== undefined) return `the thing ${quoted(enclosed)} starts inside itself`;
  if (countPutMoves(story) > MOST_PUT_MOVES) return "there are too many ways to put one thing in another";
  if ([...rooms.values()].some(({ dark }) => testsIn(dark).some(({ kind }) => kind === "light")))
    return "whether a room is dark depends on whether it is dark";
  const marks = effectListsOf(story).flatMap(effectsIn);
  if (marks.some((effect) => "id" in effect && effect.id === "__proto__")) return '"__proto__" cannot be an id';

  // The rules set these flags themselves, and a world may hold only those that its story lists.
  const needed = [
    ...[...things.values()].flatMap(({ id, open, locked, lit }) => [
      ...((open ?? locked) === undefined ? [] : [stateFlag("closed", id)]),
      ...(locked === undefined ? [] : [stateFlag("locked", id)]),
      ...(lit === undefined ? [] : [stateFlag("lit", id)]),
    ]),
    ...[...allActions.values()].filter(({ once }) => once).map(({ id }) => stateFlag("done", id)),
    ...rules
      .filter(({ kind, room, owner }) => kind === "after" && (room ?? owner))
      .map(({ id }) => stateFlag("due", id)),
  ];
  const flags = new Set(story.flags);
  const missing = needed.find((flag) => !flags.has(flag));
  return missing && `the flag ${quoted(missing)} is not listed`;
}

function referenceFault(story: Story): string | undefined {
  const known: Record<Reference[0], { has(id: string): boolean }> = {
    thing: story.things,
    room: story.rooms,
    place: { has: (id) => isPlace(story, id) },
    target: { has: (id) => id === HERE || isPlace(story, id) },
    flag: new Set(story.flags),
    meter: story.meters,
    ending: story.endings,
  };
  for (const [kind, id] of storyReferences(story)) {
    if (typeof id === "string" && !known[kind].has(id))
      return `the story names the ${kind === "target" ? "place" : kind} ${quoted(id)}, which does not exist`;
  }
  return undefined;
}
