// The shape of a story file. The JSON Schema for editors is made from this.
import * as v from "valibot";
import { byId, field, fields, idsOf, keysOf, oneOrMore, whole } from "../../../kit/schema.ts";
import { COMMAND_NAMES, GRAMMAR_WORDS } from "../parser/verbs.ts";
import { MESSAGE_IDS, MESSAGES } from "../words/messages.ts";
import {
  amount,
  answer,
  type BlockData,
  block,
  type ConditionData,
  condition,
  conditions,
  effects,
  ids,
  type ProseData,
  phrase,
  prose,
  text,
} from "./logic-schema.ts";

/** The most things that one `count` makes. Each effect on one of them is a test of them all. */
const MOST_ALIKE = 20;

function byName<In, Out>(entry: v.GenericSchema<In, Out>): v.GenericSchema<Record<string, In>, Record<string, Out>> {
  return v.pipe(
    v.record(v.pipe(v.string(), v.maxLength(200)), entry),
    v.maxEntries(200),
    // A record takes a list too, and would name its entries 0, 1 and so on.
    v.check((entries) => !Object.hasOwn(entries, "0"), 'give each entry as "name: value", with no dash before it'),
  );
}

/** A map that may have any of these keys, each with the same kind of value. */
function someOf<Out>(
  keys: readonly string[],
  entry: v.GenericSchema<unknown, Out>,
  help: (key: string) => string,
): v.GenericSchema<unknown, Record<string, Out>> {
  const schema = fields(Object.fromEntries(keys.map((key) => [key, field(entry, help(key))])));
  return schema as v.GenericSchema<unknown, Record<string, Out>>;
}

const yes = (help: string): ReturnType<typeof field<v.BooleanSchema<undefined>>> => field(v.boolean(), help);
const phrases = v.pipe(ids, v.minLength(1));
const deadEnd = field(v.literal("meant"), "Getting stuck by this is part of the story, so the checker allows it.");

/** What an action, a rule and a topic have in common. */
const outcome = {
  say: field(prose, "Text to show."),
  // biome-ignore lint/suspicious/noThenProperty: the format names it so, and it is never a function.
  then: field(effects, "What happens."),
  hint: field(text, "The nudge that hint gives when this is the next thing to do."),
  dead_end: deadEnd,
};

const choice = {
  if: field(conditions, "What must hold for it to work, and to be listed."),
  else: field(prose, "The answer when the condition does not hold."),
  once: yes("It can be done only once."),
  secret: yes("It works when typed, and is never listed or suggested."),
  ...outcome,
};

const action = fields({
  do: v.pipe(phrases, v.description("What the player types. The first phrase is the one listed.")),
  in_dark: yes("It can be done without light."),
  ...choice,
});

export interface TopicData {
  about?: string[];
  do?: string[];
  if?: ConditionData[];
  else?: ProseData;
  once?: boolean;
  secret?: boolean;
  say?: ProseData;
  then?: BlockData[];
  hint?: string;
  dead_end?: "meant";
  topics?: TopicData[];
}

const topics = oneOrMore(v.lazy(() => topic));

const topic: v.GenericSchema<unknown, TopicData> = fields({
  about: field(phrases, "What the player asks about. The first is the one listed."),
  do: field(phrases, "What the player types, for an option that is not a question."),
  ...choice,
  topics: field(topics, "Topics that this one leads to."),
});

const rule = fields({
  stop: field(phrases, "Commands to refuse. No time passes."),
  instead: field(phrases, "Commands to replace."),
  before: field(phrases, "Commands to precede."),
  after: field(phrases, "Commands to follow."),
  except: field(phrases, "Commands that the rule leaves alone."),
  if: field(conditions, "What must hold for the rule to apply."),
  once: yes("It applies only once."),
  ...outcome,
});

const exit = v.union([
  ids,
  fields({
    to: v.pipe(ids, idsOf("rooms"), v.description("The room that it leads to.")),
    words: field(ids, 'Other names for the way, so that "climb ladder" takes it.'),
    if: field(conditions, "What must hold for it to open."),
    else: field(prose, "The answer while it is shut. Without one, a shut exit is secret."),
    door: field(ids, "The thing that must be open.", idsOf("things")),
    ...outcome,
  }),
]);

/** What a room, a thing and the whole story can each have. */
const behaviour = {
  actions: field(oneOrMore(action), "What the player can do."),
  replies: field(byName(prose), '"phrase, other phrase": an answer that changes nothing.'),
  rules: field(oneOrMore(rule), "Rules that stop, replace, precede or follow commands."),
  each_turn: field(effects, "What happens after every move."),
};

const scenery = field(byName(prose), '"name, other name": what examining it shows.');

const room = fields({
  name: field(text, "The heading. The id, if left out."),
  text: field(prose, "The description."),
  dark: field(v.union([v.boolean(), conditions]), "It has no light of its own: always, or while this holds."),
  dark_text: field(prose, "The description while it is too dark to see."),
  first: field(effects, "What happens on the first visit."),
  again: field(effects, "What happens on every later visit."),
  exits: field(byName(exit), "direction: room. Exits go one way.", keysOf("directions"), idsOf("rooms")),
  scenery,
  ...behaviour,
});

const character = {
  person: yes("It is somebody, who cannot be taken and keeps what they hold out of reach."),
  route: field(phrases, "The rooms that it goes round, one each turn.", idsOf("rooms")),
  wanders: field(phrases, "The rooms among which it moves at random.", idsOf("rooms")),
  follows: yes("It follows the player, once they have met."),
  while: field(conditions, "What must hold for it to move."),
  arrives: field(prose, "Shown when it comes in."),
  leaves: field(prose, "Shown when it goes away."),
  talk: field(answer, "What happens, or is said, when the player talks to it."),
  topics: field(topics, "The options of a conversation with it."),
  given: field(byId(answer), "thing: what happens when it is handed over. Text alone declines it.", keysOf("things")),
  shown: field(byId(answer), "thing: what happens, or is said, when it is shown.", keysOf("things")),
};

const thing = fields({
  name: field(phrase, "What it is called. The id, if left out."),
  words: field(ids, "Other names for it."),
  text: field(prose, "What examining it shows."),
  in: field(ids, 'The room or the thing where it starts, or "player". Nowhere, if left out.', idsOf("rooms", "things")),
  keep: yes("It can be taken but never dropped."),
  fixed: yes("It cannot be taken."),
  scenery: yes("It cannot be taken, and is not listed among the things in the room."),
  here: field(prose, "A sentence that stands for it in the list of things in the room."),
  a: field(phrase, 'Its indefinite article, such as "some".'),
  the: field(phrase, "Its definite article."),
  plural: field(phrase, "What several of it are called."),
  count: field(whole(1, MOST_ALIKE), "How many of it there are."),
  container: yes("Things can be put in it."),
  surface: yes("Things can be put on it."),
  capacity: field(whole(1, 5000), "How many things it holds."),
  open: yes("It opens and closes, and this is how it starts."),
  locked: yes("It has a lock, and this is how it starts."),
  key: field(
    ids,
    "The thing that locks and unlocks it. It starts locked, unless it is said to be open or unlocked.",
    idsOf("things"),
  ),
  worn: yes("It can be worn, and this is how it starts."),
  lit: yes("It can be lit and put out, and this is how it starts."),
  fuel: field(phrase, "For how many turns it can burn, or the meter that it burns."),
  glows: yes("It always gives light."),
  dead_end: deadEnd,
  ...character,
  ...behaviour,
});

const meter = fields({
  label: field(text, "Printed before its value in every room."),
  hidden: yes("It is not printed."),
  start: field(amount, "Its first value."),
  min: field(amount, "Its lowest value. 0, if left out."),
  max: field(amount, "Its highest value."),
  per_move: field(amount, "Added at each move through an exit."),
  at_min: field(ids, "The ending that falling to min brings.", idsOf("endings")),
  at_max: field(ids, "The ending that rising to max brings.", idsOf("endings")),
  dead_end: deadEnd,
});

const timer = fields({
  turns: v.pipe(whole(1, 1_000_000), v.description("How many turns after its start it goes off.")),
  running: yes("It starts with the story."),
  repeat: yes("It starts again each time that it goes off."),
  say: outcome.say,
  // biome-ignore lint/suspicious/noThenProperty: the format names it so, and it is never a function.
  then: outcome.then,
  dead_end: deadEnd,
});

const ending = fields({
  win: yes("Whether it counts as winning."),
  text: field(prose, "The last words."),
});

const forms = (word: string): string => `The story's words for "${word}".`;

const language = {
  language: field(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(?:-\w{2,8}){0,3}$/i, "use a code, like es")), "Such as es."),
  messages: field(
    someOf(MESSAGE_IDS, text, (id) => MESSAGES[id as keyof typeof MESSAGES]),
    "The stock replies that the story replaces.",
  ),
  verbs: field(byName(phrases), "verb: other words for it."),
  commands: field(someOf(COMMAND_NAMES, phrases, forms), "command: other words for it."),
  directions: field(byName(phrases), "direction: other words for it."),
  words: field(someOf(GRAMMAR_WORDS, phrases, forms), 'The story\'s words for "the", "and", "with" and the like.'),
};

export const storyFileSchema = fields({
  format: v.literal("story/1"),
  title: text,
  author: field(phrase, "Shown under the title."),
  intro: field(text, "Shown once, before the first room."),
  start: v.pipe(ids, idsOf("rooms"), v.description("The room where the story begins.")),
  hints: yes("Whether the player may ask for hints. True, if left out."),
  carry: field(whole(1, 5000), "How many things the player can hold, besides what is worn or in a bag."),
  meters: field(byId(meter), "Numbers printed in every room."),
  timers: field(byId(timer), "What happens some turns after it is started."),
  things: field(byId(thing), "What can be carried, opened, worn, lit or talked to."),
  rooms: v.pipe(byId(room), v.description("The places of the story, each under an id of your choosing.")),
  scenery,
  ...behaviour,
  endings: v.pipe(
    byId(ending),
    v.description("The ways in which the story can end, each under an id of your choosing."),
  ),
  walkthrough: field(ids, "Commands that win. The checker plays them."),
  ...language,
});

/** The schemas that are used in several places. The JSON Schema defines each once, under these names. */
export const sharedSchemas = { ids, text, condition, prose, effects: block, action, rule, topic };

export type StoryData = v.InferOutput<typeof storyFileSchema>;
export type RoomData = v.InferOutput<typeof room>;
export type ThingData = v.InferOutput<typeof thing>;
export type ActionData = v.InferOutput<typeof action>;
export type RuleData = v.InferOutput<typeof rule>;
export type ExitData = v.InferOutput<typeof exit>;
export type MeterData = v.InferOutput<typeof meter>;
export type BehaviourData = Pick<RoomData, keyof typeof behaviour>;
export type OutcomeData = Pick<ActionData, keyof typeof outcome>;
