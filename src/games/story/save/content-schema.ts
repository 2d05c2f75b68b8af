// The stored shape of a `Story`. Its limits are no tighter than those of a story file.
import * as v from "valibot";
import type { Place } from "../../../kit/problems.ts";
import { integer, list, mapOf, optional, type StoredSchema, sameFor, shape, text } from "../../../kit/stored-schema.ts";
import {
  type Action,
  type Ending,
  type Examinable,
  type Exit,
  LARGEST_NUMBER,
  type Language,
  METER_ROLES,
  type Meter,
  type Reply,
  type Room,
  RULE_KINDS,
  type Rule,
  SPEECHES,
  type Story,
  type Thing,
} from "../content/model.ts";
import { MESSAGE_IDS } from "../words/messages.ts";
import { LONGEST, LONGEST_ID, logicSchemas } from "./logic-schema.ts";

export const LONGEST_NAME = 200;

const MOST_ENTRIES = 5000;

function byId<T>(entry: StoredSchema<T>, most = MOST_ENTRIES): StoredSchema<Map<string, T>> {
  return mapOf(text(LONGEST_ID), entry, most);
}

export function contentSchema(): StoredSchema<Story> {
  const id = text(LONGEST_ID);
  const name = text(LONGEST_NAME);
  const names = list(name, MOST_ENTRIES);
  const phrases = v.pipe(list(id, LONGEST), v.minLength(1));
  const anyText = text(LONGEST);
  const amount = integer(-LARGEST_NUMBER, LARGEST_NUMBER);
  const position = optional(integer(0));
  const source = shape<Place>({ file: optional(anyText), line: position, column: position, byte: position });
  const { condition, prose, effects } = logicSchemas();
  const yesOrNo = v.boolean();

  const situated = sameFor(["room", "owner"], optional(id));
  const choice = { id, source, condition, refusal: prose, effects, hint: optional(anyText), isMeantDeadEnd: yesOrNo };
  const action = shape<Action>({
    ...choice,
    ...situated,
    phrases,
    ...sameFor(["once", "secret", "inDark"], yesOrNo),
    speech: optional(v.picklist(SPEECHES)),
  });
  const rule = shape<Rule>({ ...choice, ...situated, kind: v.picklist(RULE_KINDS), phrases, except: names });
  const examinable = { id, name, words: names, text: prose };
  const interactions = {
    actions: list(action, LONGEST),
    scenery: list(shape<Examinable>(examinable), MOST_ENTRIES),
    replies: list(shape<Reply>({ phrases, text: prose, owner: optional(id), refuses: yesOrNo }), LONGEST),
  };
  const room = shape<Room>({
    id,
    source,
    number: integer(),
    name: anyText,
    ...sameFor(["text", "darkText"], prose),
    dark: condition,
    ...sameFor(["first", "again"], effects),
    exits: list(shape<Exit>({ ...choice, to: id, words: names, door: optional(id) }), MOST_ENTRIES),
    ...interactions,
  });
  const thing = shape<Thing>({
    ...examinable,
    source,
    start: v.nullable(id),
    ...sameFor(["keep", "isMeantDeadEnd"], yesOrNo),
    ...sameFor(["a", "the", "plural"], optional(name)),
    ...sameFor(["copyOf", "key", "fuel"], optional(id)),
    ...sameFor(["fixed", "unlisted", "person", "wearable", "glows"], optional(v.literal(true))),
    ...sameFor(["open", "locked", "lit"], optional(yesOrNo)),
    here: optional(prose),
    sides: optional(list(id, LONGEST)),
    holds: optional(v.picklist(["in", "on"])),
    capacity: optional(integer(1, MOST_ENTRIES)),
  });
  const meter = shape<Meter>({
    id,
    source,
    role: v.picklist(METER_ROLES),
    label: anyText,
    ...sameFor(["hidden", "isMeantDeadEnd"], yesOrNo),
    ...sameFor(["start", "min", "max", "perMove"], amount),
    ...sameFor(["atMin", "atMax"], optional(id)),
  });
  const language = shape<Language>({
    code: name,
    messages: mapOf(v.picklist(MESSAGE_IDS), anyText, MESSAGE_IDS.length),
    ...sameFor(["verbs", "commands", "directions", "words"], byId(names)),
  });
  const walkthroughStep = shape<NonNullable<Story["walkthrough"]>[number]>({ command: name, source });

  return shape<Story>({
    ...sameFor(["title", "author", "intro"], anyText),
    language,
    hints: yesOrNo,
    start: id,
    carry: optional(integer(1, MOST_ENTRIES)),
    meters: byId(meter, LONGEST),
    things: byId(thing),
    rooms: byId(room),
    endings: byId(shape<Ending>({ id, source, win: yesOrNo, text: prose })),
    ...interactions,
    allActions: byId(action, LONGEST),
    rules: list(rule, LONGEST),
    eachTurn: effects,
    flags: list(id, LONGEST),
    mostPoints: integer(0),
    walkthrough: optional(list(walkthroughStep, MOST_ENTRIES)),
    source,
  });
}
