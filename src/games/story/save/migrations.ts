// The steps from each stored version of a story to the next. A released one is never edited, so it spells out the shapes
// that it reads and writes, and takes nothing from today's model.
import * as v from "valibot";
import type { Migration, StoredGame } from "../../../kit/save-format.ts";

const strings = v.array(v.string());
const part = v.looseObject({ condition: v.lazy(() => condition) });
const prose = v.array(part);
const condition: v.GenericSchema<unknown, object> = v.looseObject({
  of: v.optional(v.lazy((of) => (Array.isArray(of) ? v.array(condition) : condition))),
});
const block = v.looseObject({
  ...{ id: v.string(), say: prose, give: strings, remove: strings, set: strings, clear: strings, points: v.number() },
  ...{ place: v.array(v.tuple([v.string(), v.string()])), add: v.array(v.tuple([v.string(), v.number()])) },
});
const written = v.looseObject({ text: prose });
const action = v.looseObject({ id: v.string(), condition, refusal: prose, effects: block });
const interactions = { actions: v.array(action), scenery: v.array(written), replies: v.array(written) };
const room = v.looseObject({
  ...{ text: prose, first: v.optional(block), again: v.optional(block), ...interactions },
  exits: v.array(v.looseObject({ condition, refusal: prose, say: prose })),
});
const snapshot = v.looseObject({
  world: v.looseObject({ room: v.string(), flags: v.looseObject({}), visited: v.looseObject({}), spent: strings }),
});
const version1 = v.looseObject({
  content: v.looseObject({
    ...{ meters: v.map(v.string(), v.looseObject({})), things: v.map(v.string(), written), ...interactions },
    ...{ rooms: v.map(v.string(), room), endings: v.map(v.string(), written), flags: strings },
  }),
  state: v.optional(v.looseObject({ now: snapshot, past: v.array(snapshot) })),
});

type Version1 = v.InferOutput<typeof version1>;
type Interactions1 = Pick<Version1["content"], keyof typeof interactions>;
type World1 = v.InferOutput<typeof snapshot>["world"];

/** In version 2, `lies` names a place, which need not be a room. */
function condition2(old: object): object {
  const { room, of, ...rest } = old as { room?: unknown; of?: object | object[] };
  const inner = of && { of: Array.isArray(of) ? of.map(condition2) : condition2(of) };
  return { ...rest, ...(room !== undefined && { place: room }), ...inner };
}

function prose2(old: v.InferOutput<typeof prose>): object[] {
  return old.map((each) => ({ ...each, condition: condition2(each.condition) }));
}

function saying2(old: v.InferOutput<typeof prose>): object[] {
  return old.length === 0 ? [] : [{ kind: "say", text: prose2(old) }];
}

/** In version 2, effects are a list, in the order in which the fields of a block ran. */
function effects2(old: v.InferOutput<typeof block> | undefined): object[] {
  if (!old) return [];
  const move = (id: string, place: string | null): object => ({ kind: "move", id, place, silent: false });
  return [
    ...saying2(old.say),
    ...old.give.map((id) => move(id, "player")),
    ...old.remove.map((id) => move(id, null)),
    ...old.place.map(([id, place]) => move(id, place)),
    ...old.set.map((id) => ({ kind: "flag", id, value: true })),
    ...old.clear.map((id) => ({ kind: "flag", id, value: false })),
    ...(old.points === 0 ? [] : [{ kind: "points", id: old.id, points: old.points }]),
    ...old.add.map(([id, amount]) => ({ kind: "add", id, amount })),
    ...["go", "end"].flatMap((kind) => (old[kind] === undefined ? [] : [{ kind, id: old[kind] }])),
  ];
}

function mapValues<Old>(map: Map<string, Old>, change: (old: Old) => object): Map<string, object> {
  return new Map(Array.from(map, ([id, old]) => [id, change(old)]));
}

function content2(old: Version1["content"], doneFlags: readonly string[]): object {
  const allActions = new Map<string, object>();
  const withText = (each: v.InferOutput<typeof written>): object => ({ ...each, text: prose2(each.text) });
  const choice = (each: { condition: object; refusal: v.InferOutput<typeof prose> }): object => ({
    ...{ condition: condition2(each.condition), refusal: prose2(each.refusal), isMeantDeadEnd: false },
  });
  const interactions2 = ({ actions, scenery, replies }: Interactions1): object => ({
    actions: actions.map((each) => {
      const additions = { owner: undefined, secret: false, inDark: false, speech: undefined };
      allActions.set(each.id, { ...each, ...choice(each), ...additions, effects: effects2(each.effects) });
      return allActions.get(each.id);
    }),
    scenery: scenery.map(withText),
    replies: replies.map((each) => ({ ...withText(each), owner: undefined, refuses: false })),
  });
  const rooms = mapValues(old.rooms, (each) => ({
    ...withText(each),
    ...{ dark: { kind: "any", of: [] }, darkText: [], first: effects2(each.first), again: effects2(each.again) },
    exits: each.exits.map(({ say, ...exit }) => ({ ...exit, ...choice(exit), door: undefined, effects: saying2(say) })),
    ...interactions2(each),
  }));
  const tables = ["messages", "verbs", "commands", "directions", "words"].map((table) => [table, new Map()]);
  return {
    ...old,
    ...{ author: "", language: { code: "en", ...Object.fromEntries(tables) }, hints: true, carry: undefined },
    meters: mapValues(old.meters, (each) => ({
      ...each,
      role: "plain",
      hidden: false,
      atMax: undefined,
      isMeantDeadEnd: false,
    })),
    things: mapValues(old.things, (each) => ({ ...withText(each), isMeantDeadEnd: false })),
    endings: mapValues(old.endings, withText),
    ...{ rooms, ...interactions2(old), allActions, rules: [], eachTurn: [] },
    flags: [...new Set([...old.flags, ...doneFlags])].sort(),
  };
}

/** In version 2, a `once` action that has been done has a flag, and the rooms visited are a list. */
function state2(old: NonNullable<Version1["state"]>, doneFlags: readonly string[]): object {
  const shared = { marks: {}, luck: { seed: "", rolls: {} }, shown: {}, talkingTo: null };
  // The worlds of a history share their flags until those change, and must go on doing so.
  const flagsByOld = new Map<object, Map<object, object>>();
  const flags2 = ({ flags, spent }: World1): object => {
    const bySpent = flagsByOld.get(flags) ?? new Map<object, object>();
    if (!bySpent.has(spent)) {
      const done = new Set(spent.map((id) => `${id}, done`));
      bySpent.set(spent, { ...flags, ...Object.fromEntries(doneFlags.map((id) => [id, done.has(id)])) });
    }
    return flagsByOld.set(flags, bySpent).get(flags)!.get(spent)!;
  };
  const visitedByOld = new Map<object, string[]>();
  const visited2 = ({ visited }: World1): string[] => {
    const rooms = visitedByOld.get(visited) ?? Object.keys(visited).filter((id) => visited[id] === true);
    visitedByOld.set(visited, rooms);
    return rooms;
  };
  let cameFrom: string | null = null;
  const past = [...old.past, old.now].map((each, index) => {
    const before = old.past[index - 1]?.world.room ?? each.world.room;
    if (before !== each.world.room) cameFrom = before;
    const { spent: _, ...world } = each.world;
    return {
      ...each,
      cameFrom,
      world: { ...world, ...shared, flags: flags2(each.world), visited: visited2(each.world) },
    };
  });
  return { ...old, now: past.pop(), past, archive: [], unfinished: null };
}

function toVersion2(stored: StoredGame): StoredGame {
  const { content, state } = stored as Version1;
  const actions = [...content.rooms.values(), content].flatMap((owner) => owner.actions);
  const doneFlags = actions.filter(({ once }) => once).map(({ id }) => `${id}, done`);
  return { content: content2(content, doneFlags), ...(state && { state: state2(state, doneFlags) }) };
}

export const MIGRATIONS: readonly Migration[] = [{ accepts: version1, migrate: toVersion2 }];
