// The shape of a story file. The JSON Schema for editors is made from this.
import * as v from "valibot";
import { byId, field, fields, oneOrMore, whole } from "../../../kit/schema.ts";
import { type EffectName, LARGEST_NUMBER, MOST_POINTS } from "./model.ts";

/** YAML reads `1984` as a number and `true` as a boolean, but where text is expected the author means text. */
const text = v.pipe(v.union([v.string(), v.number(), v.boolean()], "use text"), v.transform(String));
const phrase = v.pipe(v.union([v.pipe(v.string(), v.maxLength(200)), v.number()]), v.transform(String));
const ids = oneOrMore(phrase);
const amount = whole(-LARGEST_NUMBER, LARGEST_NUMBER);

function byName<In, Out>(entry: v.GenericSchema<In, Out>): v.GenericSchema<Record<string, In>, Record<string, Out>> {
  return v.pipe(
    v.record(v.pipe(v.string(), v.maxLength(200)), entry),
    v.maxEntries(200),
    // A record takes a list too, and would name its entries 0, 1 and so on.
    v.check((entries) => !Object.hasOwn(entries, "0"), 'give each entry as "name: value", with no dash before it'),
  );
}

export interface ConditionData {
  has?: string[];
  flag?: string[];
  visited?: string[];
  in?: string[];
  lies?: Record<string, string[]>;
  at_least?: Record<string, number>;
  at_most?: Record<string, number>;
  not?: ConditionData[];
  all?: ConditionData[];
  any?: ConditionData[];
}

const conditions = oneOrMore(v.lazy(() => condition));

const condition: v.GenericSchema<unknown, ConditionData> = fields({
  has: field(ids, "The player carries these things."),
  flag: field(ids, "These flags are set."),
  visited: field(ids, "The player has been in these rooms."),
  in: field(ids, "The player is in this room, or in one of these."),
  lies: field(byId(ids), "thing: the room where it lies."),
  at_least: field(byId(amount), "meter: the lowest value that will do."),
  at_most: field(byId(amount), "meter: the highest value that will do."),
  not: field(conditions, "This does not hold; of a list, none does."),
  all: field(conditions, "Every one of these holds."),
  any: field(conditions, "At least one of these holds."),
} satisfies Record<keyof ConditionData, unknown>);

const prose = oneOrMore(
  v.union([
    text,
    fields({
      if: conditions,
      text: field(text, "Shown while the condition holds."),
      else: field(text, "Shown while it does not."),
    }),
  ]),
);

const effects = fields({
  say: field(prose, "Text to show."),
  give: field(ids, "Things that the player now carries, wherever they were."),
  remove: field(ids, "Things that leave the story."),
  place: field(byId(ids), "thing: the room where it now lies."),
  set: field(ids, "Flags to set."),
  clear: field(ids, "Flags to clear."),
  add: field(byId(amount), "meter: how much to add, or to take away if negative."),
  points: field(whole(0, MOST_POINTS), "Points for the score, earned only the first time."),
  go: field(ids, "The room that the player enters."),
  end: field(ids, "The ending that this brings."),
} satisfies Record<EffectName, unknown>);

const hint = field(text, "The nudge that hint gives when this is the next thing to do.");

const action = fields({
  do: v.pipe(ids, v.minLength(1), v.description("What the player types. The first phrase is the one listed.")),
  if: field(conditions, "What must hold for it to work, and to be listed."),
  else: field(prose, "The answer when the condition does not hold."),
  once: field(v.boolean(), "It can be done only once."),
  // biome-ignore lint/suspicious/noThenProperty: the format names it so, and it is never a function.
  then: field(effects, "What happens."),
  hint,
});

const exit = v.union([
  ids,
  fields({
    to: v.pipe(ids, v.description("The room that it leads to.")),
    words: field(ids, 'Other names for the way, so that "climb ladder" takes it.'),
    if: field(conditions, "What must hold for it to open."),
    else: field(prose, "The answer while it is shut. Without one, a shut exit is secret."),
    say: field(prose, "Text to show on the way through."),
    hint,
  }),
]);

const interactions = {
  actions: field(oneOrMore(action), "What the player can do."),
  scenery: field(byName(prose), '"name, other name": what examining it shows.'),
  replies: field(byName(prose), '"phrase, other phrase": an answer that changes nothing.'),
};

const room = fields({
  name: field(text, "The heading. The id, if left out."),
  text: field(prose, "The description."),
  first: field(effects, "What happens on the first visit."),
  again: field(effects, "What happens on every later visit."),
  exits: field(byName(exit), "direction: room. Exits go one way."),
  ...interactions,
});

const thing = fields({
  name: field(phrase, "What it is called. The id, if left out."),
  words: field(ids, "Other names for it."),
  text: field(prose, "What examining it shows."),
  in: field(ids, 'The room where it starts, or "player". Nowhere, if left out.'),
  keep: field(v.boolean(), "It can be taken but never dropped."),
});

const meter = fields({
  label: field(text, "Printed before its value in every room."),
  start: field(amount, "Its first value."),
  min: field(amount, "Its lowest value. 0, if left out."),
  max: field(amount, "Its highest value."),
  per_move: field(amount, "Added at each move through an exit."),
  at_min: field(ids, "The ending that falling to min brings."),
});

const ending = fields({
  win: field(v.boolean(), "Whether it counts as winning."),
  text: field(prose, "The last words."),
});

export const storyFileSchema = fields({
  format: v.literal("story/1"),
  title: text,
  intro: field(text, "Shown once, before the first room."),
  start: v.pipe(ids, v.description("The room where the story begins.")),
  meters: field(byId(meter), "Numbers printed in every room."),
  things: field(byId(thing), "What can be carried."),
  rooms: byId(room),
  ...interactions,
  endings: byId(ending),
  walkthrough: field(ids, "Commands that win. The checker plays them."),
});

/** The schemas that are used in several places. The JSON Schema defines each once, under these names. */
export const sharedSchemas = { ids, condition, effects, action };

export type StoryData = v.InferOutput<typeof storyFileSchema>;
export type RoomData = v.InferOutput<typeof room>;
export type ActionData = v.InferOutput<typeof action>;
export type ExitData = v.InferOutput<typeof exit>;
export type MeterData = v.InferOutput<typeof meter>;
export type EffectsData = v.InferOutput<typeof effects>;
export type ProseData = v.InferOutput<typeof prose>;
