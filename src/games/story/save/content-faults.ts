// What the story reader guarantees and a schema cannot check. The rules rely on all of it.
import { quoted } from "../../../kit/english.ts";
import { endlessChains } from "../content/endless-chains.ts";
import { type Condition, type Effects, type Interactions, PLAYER, type Prose, type Story } from "../content/model.ts";
import type { Reference } from "../rules/analysis.ts";
import { changeKind } from "../rules/changes.ts";
import { conditionKind, testsIn } from "../rules/conditions.ts";
import { changesOf, proseOf } from "../rules/effects.ts";

/** Ids are used as the keys of plain objects, where these have a meaning of their own. */
const RESERVED_IDS = ["__proto__", "constructor", "prototype"];

export function findContentFault(story: Story): string | undefined {
  return idFault(story) ?? actionFault(story) ?? referenceFault(story) ?? meterFault(story) ?? chainFault(story);
}

export function isPlace({ rooms }: Story, id: string): boolean {
  return id === PLAYER || rooms.has(id);
}

function hasRepeats(values: readonly unknown[]): boolean {
  return new Set(values).size < values.length;
}

function idFault({ rooms, things, meters, endings, flags }: Story): string | undefined {
  for (const entries of [rooms, things, meters, endings]) {
    for (const [key, { id }] of entries) {
      if (key !== id) return `the entry ${quoted(id)} is listed under another id`;
      if (RESERVED_IDS.includes(id)) return `${quoted(id)} cannot be an id`;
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

function referenceFault(story: Story): string | undefined {
  const known: Record<Reference[0], { has(id: string): boolean }> = {
    thing: story.things,
    room: story.rooms,
    place: { has: (id) => isPlace(story, id) },
    flag: new Set(story.flags),
    meter: story.meters,
    ending: story.endings,
  };
  for (const [kind, id] of storyReferences(story)) {
    if (!known[kind].has(id)) return `the story names the ${kind} ${quoted(id)}, which does not exist`;
  }
  return undefined;
}

function* storyReferences(story: Story): Generator<Reference> {
  yield ["room", story.start];
  yield* interactionReferences(story);
  for (const { atMin } of story.meters.values()) if (atMin !== undefined) yield ["ending", atMin];
  for (const { text } of story.endings.values()) yield* proseReferences(text);
  for (const { start, text } of story.things.values()) {
    if (start !== null) yield ["place", start];
    yield* proseReferences(text);
  }
  for (const room of story.rooms.values()) {
    yield* proseReferences(room.text);
    yield* interactionReferences(room);
    for (const effects of [room.first, room.again]) if (effects) yield* effectReferences(effects);
    for (const { to, condition, refusal, say } of room.exits) {
      yield ["room", to];
      yield* conditionReferences(condition);
      yield* proseReferences([...refusal, ...say]);
    }
  }
}

function* interactionReferences({ actions, scenery, replies }: Interactions): Generator<Reference> {
  for (const { text } of [...scenery, ...replies]) yield* proseReferences(text);
  for (const { condition, refusal, effects } of actions) {
    yield* conditionReferences(condition);
    yield* proseReferences(refusal);
    yield* effectReferences(effects);
  }
}

function effectReferences(effects: Effects): Reference[] {
  const changed = changesOf(effects).flatMap((change) => changeKind(change).references(change));
  return [...changed, ...proseReferences(proseOf(effects))];
}

function proseReferences(prose: Prose): Reference[] {
  return prose.flatMap(({ condition }) => conditionReferences(condition));
}

function conditionReferences(condition: Condition): Reference[] {
  return testsIn(condition).flatMap((test) => conditionKind(test).references(test));
}
