// The shape of one pack file. Every field is optional here, because an entry may only be changing another.
import * as v from "valibot";
import { type Dice, parseDice } from "../../../kit/dice.ts";
import { byId, field, fields, id, oneOrMore, readWith, whole } from "../../../kit/schema.ts";
import { oneLine } from "../../../kit/text.ts";
import { glyphFault } from "./glyph.ts";
import {
  COLOURS,
  type Depths,
  LONGEST_NAME,
  LONGEST_TEXT,
  MOST_LEVELS,
  MOST_PER_LEVEL,
  OBJECT_TYPES,
  TRAITS,
} from "./model.ts";

export const PACK_FORMAT = "pack/1";

function readDepths(text: string): Depths | string {
  const [, first, last] = /^(\d+)(?:[-–](\d+)|\+)?$/.exec(text.replaceAll(" ", "")) ?? [];
  const from = Number(first);
  const to = text.trim().endsWith("+") ? MOST_LEVELS : Number(last ?? first);
  return from >= 1 && from <= to && to <= MOST_LEVELS
    ? { from, to }
    : `write levels from 1 to ${MOST_LEVELS} like 3, 2-5 or 4+`;
}

const scalarText = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const name = v.pipe(scalarText, v.transform(oneLine), v.minLength(1), v.maxLength(LONGEST_NAME));
const text = v.pipe(scalarText, v.trim(), v.maxLength(LONGEST_TEXT));
const dice: v.GenericSchema<string | number, Dice> = readWith(parseDice);
const bonus = whole(-1000, 1000);
const glyph = v.pipe(
  scalarText,
  v.check(
    (value) => glyphFault(value) === undefined,
    (issue) => glyphFault(issue.input) ?? "",
  ),
);

const effect = fields({
  grow: field(dice, "Raises maximum hit points for good."),
  heal: field(dice, "Restores hit points."),
  harm: field(dice, "Damages every monster in sight."),
  reveal: field(v.boolean(), "Maps the level."),
  teleport: field(v.boolean(), "Moves the hero to a random place on the level."),
});

const common = {
  extends: field(id, "Starts as a copy of this entry."),
  name: field(name, "As it is written in a sentence. The default is the id, with spaces for hyphens."),
  text: field(text, "Shown on inspection."),
  colour: field(
    v.pipe(oneOrMore(v.picklist(COLOURS)), v.minLength(1)),
    "One colour, or several that it shimmers between.",
  ),
  rarity: field(
    whole(0, 100),
    "Its weight in the draw: higher is more common, and 0 is never drawn. The default is 50.",
  ),
  depth: field(readWith(readDepths), "The levels that it appears on: 3, 2-5 or 4+. The default is all."),
  damage: field(dice, "Dice, rolled at each blow."),
};

const monster = fields({
  ...common,
  glyph: field(glyph, "One character, for the map."),
  verb: field(name, 'What its blow does to the hero, such as "bites".'),
  hp: field(dice, "Hit points, rolled when it appears."),
  speed: field(dice, "Rolled when it appears. The hero's is 10, which is the default."),
  hit: field(bonus, "Added to its chance to hit."),
  dodge: field(bonus, "Taken from the hero's chance to hit it."),
  defence: field(bonus, "Softens the blows that it takes: 100 halves them."),
  traits: field(oneOrMore(v.picklist(TRAITS)), "How it moves, and what it is."),
});

const object = fields({
  ...common,
  type: field(v.picklist(OBJECT_TYPES), "Decides its glyph, and where it is worn."),
  two_handed: field(v.boolean(), "A weapon that fills the offhand too."),
  artifact: field(v.boolean(), "Exists at most once in a run."),
  hit: field(dice, "Added to the chance to hit."),
  dodge: field(dice, "Taken from a monster's chance to hit."),
  defence: field(dice, "Softens blows: 100 halves them."),
  speed: field(dice, "Added to the hero's speed of 10."),
  weight: field(dice, "Shown on inspection."),
  value: field(dice, "Its worth in gold."),
  power: field(dice, "A light's radius, or a wand's charges."),
  use: field(oneOrMore(v.union([effect, id])), "What using it does: effects, or the ids of effects."),
});

const hero = fields({
  hp: field(whole(1, 1_000_000_000), "Hit points at the start."),
  recovery: field(whole(0, 1_000_000), "Turns, with no monster in sight, to regain all hit points. 0 is never."),
  wears: field(oneOrMore(id), "Objects worn at the start."),
  carries: field(oneOrMore(id), "Objects in the pack at the start."),
});

const level = fields({
  name: field(name, "Shown in the status line."),
  text: field(text, "Told on the first arrival."),
  monsters: field(whole(0, MOST_PER_LEVEL), "How many it starts with. The default is 12."),
  objects: field(whole(0, MOST_PER_LEVEL), "How many it starts with. The default is 12."),
});

export const packFileSchema = fields({
  format: field(
    v.literal(PACK_FORMAT, `this version of Undercroft reads ${PACK_FORMAT}`),
    "The version of the format.",
  ),
  title: field(name, "The pack's name."),
  standalone: field(v.boolean(), "A whole game, which takes nothing from the packs before it."),
  hero: field(hero, "How the hero starts."),
  levels: field(
    v.pipe(v.array(level), v.minLength(1), v.maxLength(MOST_LEVELS)),
    "Every level, from the top down. Each keeps the fields that it leaves out from the earlier pack's level at that depth.",
  ),
  effects: field(byId(oneOrMore(effect)), "Effects that entries share, by id."),
  monsters: field(byId(monster), "By id. An id that exists already changes only the fields given."),
  objects: field(byId(object), "By id. An id that exists already changes only the fields given."),
  remove: field(
    fields({
      monsters: field(oneOrMore(id), 'Monster ids, or "all".'),
      objects: field(oneOrMore(id), 'Object ids, or "all".'),
    }),
    "Entries of earlier packs to leave out.",
  ),
});

export type PackFile = v.InferOutput<typeof packFileSchema>;
export type MonsterEntry = v.InferOutput<typeof monster>;
export type ObjectEntry = v.InferOutput<typeof object>;
