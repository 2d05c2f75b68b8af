// The stored shape of a `Story`. Its limits are no tighter than those of a story file.
import * as v from "valibot";
import type { Place } from "../../../kit/problems.ts";
import { integer, list, mapOf, optional, type StoredSchema, shape, text } from "../../../kit/stored-schema.ts";
import {
  type Action,
  type Condition,
  type Effects,
  type Ending,
  type Examinable,
  type Exit,
  LARGEST_NUMBER,
  type Meter,
  MOST_POINTS,
  type Prose,
  type Reply,
  type Room,
  type Story,
  type Thing,
} from "../content/model.ts";

/** The size of the largest story file, which no text or list in a story can exceed. */
export const LONGEST = 1_000_000;

/** The longest is an action's, which joins a room's id to a phrase. */
export const LONGEST_ID = 400;

export const LONGEST_NAME = 200;

const MOST_ENTRIES = 5000;

function byId<T>(entry: StoredSchema<T>, most = MOST_ENTRIES): StoredSchema<Map<string, T>> {
  return mapOf(text(LONGEST_ID), entry, most);
}

function conditionSchema(): StoredSchema<Condition> {
  type Of<Kind> = Condition & { kind: Kind };
  const id = text(LONGEST_ID);
  const unknownKind = v.never("it is not a condition");
  const condition: StoredSchema<Condition> = v.lazy((value) => {
    const kind = (value as Partial<Condition> | null | undefined)?.kind;
    return typeof kind === "string" && Object.hasOwn(byKind, kind) ? byKind[kind] : unknownKind;
  });
  const byKind: { readonly [Kind in Condition["kind"]]: StoredSchema<Of<Kind>> } = {
    has: shape<Of<"has">>({ kind: v.literal("has"), id }),
    flag: shape<Of<"flag">>({ kind: v.literal("flag"), id }),
    visited: shape<Of<"visited">>({ kind: v.literal("visited"), id }),
    in: shape<Of<"in">>({ kind: v.literal("in"), id }),
    lies: shape<Of<"lies">>({ kind: v.literal("lies"), id, room: id }),
    // "at_most: n" is stored as "not at least n + 1".
    atLeast: shape<Of<"atLeast">>({
      kind: v.literal("atLeast"),
      id,
      value: integer(-LARGEST_NUMBER, LARGEST_NUMBER + 1),
    }),
    not: shape<Of<"not">>({ kind: v.literal("not"), of: condition }),
    all: shape<Of<"all">>({ kind: v.literal("all"), of: list(condition, LONGEST) }),
    any: shape<Of<"any">>({ kind: v.literal("any"), of: list(condition, LONGEST) }),
  };
  return condition;
}

export function contentSchema(): StoredSchema<Story> {
  const id = text(LONGEST_ID);
  const ids = list(id, MOST_ENTRIES);
  const name = text(LONGEST_NAME);
  const names = list(name, MOST_ENTRIES);
  const phrases = v.pipe(names, v.minLength(1));
  const anyText = text(LONGEST);
  const amount = integer(-LARGEST_NUMBER, LARGEST_NUMBER);
  const position = optional(integer(0));
  const source = shape<Place>({ file: optional(anyText), line: position, column: position, byte: position });
  const condition = conditionSchema();
  const prose = list(shape<Prose[number]>({ condition, text: anyText, otherwise: anyText }), MOST_ENTRIES);
  const hint = optional(anyText);

  const effects = shape<Effects>({
    id,
    say: prose,
    give: ids,
    remove: ids,
    place: list(v.strictTuple([id, id]), MOST_ENTRIES),
    set: ids,
    clear: ids,
    add: list(v.strictTuple([id, amount]), MOST_ENTRIES),
    points: integer(0, MOST_POINTS),
    go: optional(id),
    end: optional(id),
  });
  const action = shape<Action>({
    id,
    source,
    room: optional(id),
    phrases,
    condition,
    refusal: prose,
    once: v.boolean(),
    effects,
    hint,
  });
  const examinable = { id, name, words: names, text: prose };
  const interactions = {
    actions: list(action, MOST_ENTRIES),
    scenery: list(shape<Examinable>(examinable), MOST_ENTRIES),
    replies: list(shape<Reply>({ phrases, text: prose }), MOST_ENTRIES),
  };
  const exit = shape<Exit>({ id, source, to: id, words: names, condition, refusal: prose, say: prose, hint });
  const room = shape<Room>({
    id,
    source,
    number: integer(),
    name: anyText,
    text: prose,
    first: optional(effects),
    again: optional(effects),
    exits: list(exit, MOST_ENTRIES),
    ...interactions,
  });
  const meter = shape<Meter>({
    id,
    source,
    label: anyText,
    start: amount,
    min: amount,
    max: amount,
    perMove: amount,
    atMin: optional(id),
  });
  const walkthroughStep = shape<NonNullable<Story["walkthrough"]>[number]>({ command: name, source });

  return shape<Story>({
    title: anyText,
    intro: anyText,
    start: id,
    meters: byId(meter),
    things: byId(shape<Thing>({ ...examinable, source, start: v.nullable(id), keep: v.boolean() })),
    rooms: byId(room),
    endings: byId(shape<Ending>({ id, source, win: v.boolean(), text: prose })),
    ...interactions,
    allActions: byId(action, LONGEST),
    flags: list(id, LONGEST),
    mostPoints: integer(0),
    walkthrough: optional(list(walkthroughStep, MOST_ENTRIES)),
    source,
  });
}
