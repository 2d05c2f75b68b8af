// How conditions, text and effects are written in a story file.
import * as v from "valibot";
import { byId, field, fields, idsOf, keysOf, oneOrMore, whole } from "../../../kit/schema.ts";
import { LARGEST_NUMBER, MOST_POINTS } from "./model.ts";

/** YAML reads `1984` as a number and `true` as a boolean, but where text is expected the author means text. */
export const text = v.pipe(v.union([v.string(), v.number(), v.boolean()], "use text"), v.transform(String));
export const phrase = v.pipe(v.union([v.pipe(v.string(), v.maxLength(200)), v.number()]), v.transform(String));
export const ids = oneOrMore(phrase);
export const amount = whole(-LARGEST_NUMBER, LARGEST_NUMBER);

const MOST_WEIGHT = 1000;

export interface ConditionData {
  has?: string[];
  flag?: string[];
  visited?: string[];
  in?: string[];
  lies?: Record<string, string[]>;
  at_least?: Record<string, number>;
  at_most?: Record<string, number>;
  wears?: string[];
  near?: string[];
  open?: string[];
  locked?: string[];
  lit?: string[];
  running?: string[];
  carrying?: number;
  dark?: boolean;
  not?: ConditionData[];
  all?: ConditionData[];
  any?: ConditionData[];
}

export const conditions = oneOrMore(v.lazy(() => condition));

export const condition: v.GenericSchema<unknown, ConditionData> = fields({
  has: field(ids, "The player has these things: in hand, worn or in a bag.", idsOf("things")),
  flag: field(ids, "These flags are set.", idsOf("flags")),
  visited: field(ids, "The player has been in these rooms.", idsOf("rooms")),
  in: field(ids, "The player is in this room, or in one of these.", idsOf("rooms")),
  lies: field(
    byId(ids),
    'thing: the room where it lies, the thing that it is in or on, or "here".',
    keysOf("things"),
    idsOf("rooms", "things"),
  ),
  at_least: field(byId(amount), "meter: the lowest value that will do.", keysOf("meters")),
  at_most: field(byId(amount), "meter: the highest value that will do.", keysOf("meters")),
  wears: field(ids, "The player is wearing these things.", idsOf("things")),
  near: field(ids, "These things are on the player or in the room, and not shut away.", idsOf("things")),
  open: field(ids, "These things are open.", idsOf("things")),
  locked: field(ids, "These things are locked.", idsOf("things")),
  lit: field(ids, "These things are lit.", idsOf("things")),
  running: field(ids, "These timers are running.", idsOf("timers")),
  carrying: field(whole(1, 5000), "The player holds at least this many things."),
  dark: field(v.boolean(), "Whether it is too dark to see."),
  not: field(conditions, "This does not hold; of a list, none does."),
  all: field(conditions, "Every one of these holds."),
  any: field(conditions, "At least one of these holds."),
} satisfies Record<keyof ConditionData, unknown>);

const variants = v.pipe(oneOrMore(text), v.minLength(1));

export const prose = oneOrMore(
  v.union([
    text,
    fields({
      if: field(conditions, "What must hold for this part to be shown."),
      text: field(text, "Shown while the condition holds."),
      else: field(text, "Shown while it does not."),
      cycle: field(variants, "Texts that are shown in turn, round and round."),
      sequence: field(variants, "Texts that are shown in turn, stopping at the last."),
      random: field(variants, "Texts of which one is shown at random."),
    }),
  ]),
);

export type ProseData = v.InferOutput<typeof prose>;

/** The effects that name things and put each into a state. */
export const STATE_EFFECTS = ["open", "close", "unlock", "lock", "light", "extinguish"] as const;

type ListEffect =
  "give" | "remove" | "wear" | "set" | "clear" | "start" | "stop" | "remember" | "go" | "return" | "end";

export interface BlockData extends Partial<Record<ListEffect | (typeof STATE_EFFECTS)[number], string[]>> {
  if?: ConditionData[];
  chance?: number;
  once?: boolean;
  weight?: number;
  say?: ProseData;
  place?: Record<string, string[]>;
  swap?: Record<string, string[]>;
  points?: number;
  set_meter?: Record<string, number>;
  add?: Record<string, number>;
  one_of?: BlockData[];
  then?: BlockData[];
  else?: AnswerData;
}

/** Effects, or just the text to show. */
export type AnswerData = (string | BlockData)[];

export const effects = oneOrMore(v.lazy(() => block));
export const answer = oneOrMore(v.union([text, v.lazy(() => block)]));

export const block: v.GenericSchema<unknown, BlockData> = fields({
  if: field(conditions, "The block runs only if this holds."),
  chance: field(whole(1, 99), "The block runs only this many times in a hundred."),
  once: field(v.boolean(), "The block runs only once."),
  weight: field(whole(1, MOST_WEIGHT), 'In "one_of", how likely this block is beside the others. 1, if left out.'),
  say: field(prose, "Text to show."),
  give: field(ids, "Things that the player now carries, wherever they were.", idsOf("things")),
  remove: field(ids, "Things that leave the story.", idsOf("things")),
  place: field(
    byId(ids),
    'thing: the room where it now lies, the thing that it is now in or on, or "here".',
    keysOf("things"),
    idsOf("rooms", "things"),
  ),
  swap: field(byId(ids), "thing: the thing that it changes places with.", keysOf("things"), idsOf("things")),
  wear: field(ids, "Things that the player now wears.", idsOf("things")),
  open: field(ids, "Things to open, and so to unlock.", idsOf("things")),
  close: field(ids, "Things to close.", idsOf("things")),
  unlock: field(ids, "Things to unlock.", idsOf("things")),
  lock: field(ids, "Things to lock, and so to close.", idsOf("things")),
  light: field(ids, "Things to light.", idsOf("things")),
  extinguish: field(ids, "Things to put out.", idsOf("things")),
  set: field(ids, "Flags to set.", idsOf("flags")),
  clear: field(ids, "Flags to clear.", idsOf("flags")),
  start: field(ids, "Timers to start afresh.", idsOf("timers")),
  stop: field(ids, "Timers to stop.", idsOf("timers")),
  points: field(whole(0, MOST_POINTS), "Points for the score, earned only the first time."),
  set_meter: field(byId(amount), "meter: its new value.", keysOf("meters")),
  add: field(byId(amount), "meter: how much to add, or to take away if negative.", keysOf("meters")),
  remember: field(ids, 'A name under which to remember this room, for "return".', idsOf("places remembered")),
  one_of: field(v.pipe(effects, v.minLength(1)), "Blocks of which one runs, at random."),
  // biome-ignore lint/suspicious/noThenProperty: the format names it so, and it is never a function.
  then: field(effects, "More effects."),
  go: field(ids, "The room that the player enters.", idsOf("rooms")),
  return: field(ids, "The name of a remembered room, which the player enters.", idsOf("places remembered")),
  end: field(ids, "The ending that this brings.", idsOf("endings")),
  else: field(answer, "What happens, or is said, if the block does not run."),
} satisfies Record<keyof BlockData, unknown>);
