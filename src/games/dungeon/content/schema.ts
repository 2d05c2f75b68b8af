// The shape of one pack file. Every field is optional here, because an entry may only be changing another.
import * as v from "valibot";
import { byId, field, fields, id, idsOf, keysOf, oneOrMore, whole } from "../../../kit/schema.ts";
import { sameFor } from "../../../kit/stored-schema.ts";
import { BLOCKABLE, LAYERS, LOOKS, SITES } from "./feature-model.ts";
import { PLAN_COUNTS, STYLES } from "./level-model.ts";
import {
  COLOURS,
  FURTHEST_SPREAD,
  MOST_LEVELS,
  MOST_PATCHES,
  MOST_PER_LEVEL,
  MOST_RELICS_OFFERED,
  MOST_STEPS,
  MOST_VAULTS_PER_LEVEL,
  OBJECT_TYPES,
  TRAITS,
} from "./model.ts";
import { MOST_ABILITIES } from "./rule-model.ts";
import {
  ability,
  bonus,
  condition,
  dice,
  drawn,
  effect,
  effects,
  glyph,
  ids,
  move,
  name,
  named,
  requirement,
  rules,
  shortList,
  stage,
  text,
} from "./schema-parts.ts";

export const PACK_FORMAT = "pack/1";

const common = {
  ...named,
  ...drawn,
  text: field(text, "Shown on inspection."),
  colour: field(
    v.pipe(oneOrMore(v.picklist(COLOURS)), v.minLength(1)),
    "One colour, or several that it shimmers between.",
  ),
  damage: field(dice, "Dice, rolled at each blow."),
  on_hit: field(effects, "Follows each of its blows that lands."),
  immune: field(
    ids,
    "Conditions that it, or whoever wears it, cannot get, and terrain that they ignore.",
    idsOf("conditions", "terrain"),
  ),
  rules: field(rules, "What it, or whoever wears it, does when something happens: a trigger, a test and effects."),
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
  group: field(dice, "How many are placed together. The default is 1."),
  asleep: field(whole(0, 100), "The chance, in percent, that it is placed asleep."),
  carries: field(
    ids,
    "Objects that it drops when it dies. It follows the rules of any relic among them.",
    idsOf("objects"),
  ),
  on_hurt: field(effects, "Follows each blow or shot that it survives."),
  on_death: field(effects, "Happens as it dies."),
  moves: field(shortList(move), "Shots, summons and heavy attacks. It makes the first that is ready."),
  stages: field(shortList(stage), "How it changes as it is hurt."),
  habitat: field(id, "Terrain that it is placed in, and will not leave.", idsOf("terrain")),
  omens: field(shortList(text), "For a boss: hints of it, told in order on the way down."),
  ending: field(text, "For a boss: told when it dies."),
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
  stealth: field(dice, "Taken from a sleeper's chance to wake."),
  dig: field(dice, "Makes it a tool: the hardness taken off by each try. It need only be carried."),
  weight: field(dice, "Shown on inspection."),
  value: field(dice, "Its worth, or its price, in gold."),
  power: field(dice, "A light's radius, a wand's charges, the number of shots, or a container's slots."),
  stacks: field(v.boolean(), "Several share one pack slot."),
  buried: field(v.boolean(), "It is placed inside hard rock, as ore is."),
  aimed: field(v.boolean(), "Using it needs a target, as a wand always does."),
  use: field(effects, "What using it does."),
  grants: field(ids, "Conditions that hold while it is worn.", idsOf("conditions")),
  teaches: field(ids, "Conditions, of which its reader chooses one to have for good.", idsOf("conditions")),
  flame: field(v.boolean(), "A light that burns, and so can set things alight."),
});

const terrain = fields({
  ...named,
  text: field(text, "Shown on inspection."),
  announce: field(text, "Told when the hero sees an effect make it."),
  announce_end: field(text, "Told when its time is up, if the hero is near."),
  glyph: field(glyph, "One character, for the map."),
  colour: field(v.picklist(COLOURS), "Its colour on the map."),
  look: field(v.picklist(LOOKS), "How a browser paints it. The default is its glyph."),
  layer: field(v.picklist(LAYERS), "A cell holds one kind of each layer. The default is floor."),
  blocks: field(oneOrMore(v.picklist(BLOCKABLE)), "What it stops. Whatever stops steps can be broken by hand."),
  slows: field(v.boolean(), "A step into it takes twice as long."),
  glows: field(v.boolean(), "It lights the cells round it."),
  feared: field(v.boolean(), "Even beasts keep out of it."),
  hidden: field(v.boolean(), "Monsters do not know to go round it."),
  opens_if: field(
    requirement,
    "Makes it a lock, which no blow breaks. A hero who meets this opens it, using up any key named.",
  ),
  on: field(
    v.pipe(byId(effects), v.maxEntries(MOST_STEPS)),
    "For each trigger that uses it up, what happens in its cell. The rules give blow, step, noise, flame and fire.",
    idsOf("effects"),
    keysOf("triggers"),
  ),
  together: field(v.boolean(), "All of it that is joined together reacts at once."),
  toughness: field(whole(1, 20), "How many bare-handed blows it takes. The default is 1."),
  gives: field(id, "A trigger for its own cell and those beside it.", idsOf("triggers")),
  on_enter: field(effects, "Happens to a creature that enters it."),
  each_turn: field(effects, "Happens to a creature for each turn in it."),
  spreads: field(whole(0, FURTHEST_SPREAD), "How far it flows, one cell a turn, once an effect has made it."),
  lasts: field(dice, "For how many turns it stays, once an effect has made it. The default is for ever."),
  on_end: field(effects, "Happens in its cell when its time is up. With harm, the cell is marked until then."),
  site: field(v.picklist(SITES), "Where a level puts it. The default is room."),
  size: field(dice, "How many cells one patch of it covers. The default is 1."),
  with: field(id, "Terrain that stands in the middle of each patch.", idsOf("terrain")),
});

const outfit = {
  wears: field(ids, "Objects worn at the start.", idsOf("objects")),
  carries: field(ids, "Objects in the pack at the start.", idsOf("objects")),
};

const hero = fields({
  hp: field(whole(1, 1_000_000_000), "Hit points at the start."),
  recovery: field(whole(0, 100), "How much of the damage taken, in percent, comes back with rest."),
  rules: field(rules, "Rules that hold for the whole run."),
  ...outfit,
});

const kit = fields({
  ...named,
  text: field(text, "Shown in the menu of kits."),
  ...outfit,
  knows: field(ids, "Conditions held for good from the start.", idsOf("conditions")),
  abilities: field(shortList(ability, MOST_ABILITIES), "Its own verbs."),
});

const vault = fields({
  ...named,
  ...drawn,
  text: field(text, "Told when the hero first sees into it."),
  map: field(
    v.pipe(
      v.string(),
      v.transform((drawing) => drawing.trim().split(/\s*\n\s*/)),
    ),
    ". floor, + door, X hard rock, x soft rock, * treasure, $ an object for sale, & the boss, @ where the hero arrives, or a letter of the legend. With no door it is sealed.",
  ),
  legend: field(
    v.record(v.pipe(v.string(), v.regex(/^[a-wyzA-WYZ]$/, "use one letter other than x or X")), ids),
    "The monster, object or terrain that each letter stands for. A list puts several in one cell.",
    idsOf("monsters", "objects", "terrain"),
  ),
  toll: field(whole(0, 10_000), "The turns of quiet that taking each treasure uses up."),
});

const count = whole(0, MOST_PER_LEVEL);

const patches = v.pipe(byId(whole(0, MOST_PATCHES)), v.maxEntries(MOST_STEPS), keysOf("terrain"));
const hazards = field(patches, "More patches of terrain, each of which starts beside a monster.");

const level = fields({
  name: field(name, "Shown on arrival and in the status line."),
  text: field(text, "Told on the first arrival."),
  style: field(v.picklist(STYLES), "How it is laid out. The default is rooms."),
  monsters: field(count, "How many it starts with. The default is 12."),
  objects: field(count, "How many it starts with. The default is 12."),
  buried: field(count, "How many buried objects lie in its rock."),
  vaults: field(
    shortList(id, MOST_VAULTS_PER_LEVEL),
    'The ids of its vaults. "any" draws one by rarity.',
    idsOf("vaults"),
  ),
  quiet: field(whole(0, 1_000_000), "The turns before its hunters start to come. 0 is never."),
  hunters: field(ids, "The monsters that come when the quiet is over.", idsOf("monsters")),
  arrival: field(effects, "Happens to the hero on first coming down to it."),
  terrain: field(patches, "How many patches of each kind of terrain it has."),
  hazards,
  places: field(ids, "Monsters and objects that it always has.", idsOf("monsters", "objects")),
  relics: field(whole(0, MOST_RELICS_OFFERED), "How many relics lie where the hero arrives. Only one can be taken."),
  themes: field(
    ids,
    'The themes that it may have, or "any". A level that a pack changes has none unless it names them.',
    idsOf("themes"),
  ),
});

const theme = fields({
  ...named,
  rarity: drawn.rarity,
  depth: drawn.depth,
  sign: field(name, 'What its stairway promises, such as "flooded and rich".'),
  text: field(text, "Told on the first arrival."),
  style: field(v.picklist(STYLES), "How it is laid out. The default is the level's own."),
  terrain: field(patches, "How many patches of each kind of terrain it has, in place of the level's own."),
  hazards,
  favours: field(ids, "Monsters and objects that are drawn four times as often here.", idsOf("monsters", "objects")),
  vaults: field(ids, "The level has one of these, as well as its own.", idsOf("vaults")),
  vault_count: field(whole(0, MOST_VAULTS_PER_LEVEL), "How many of its vaults the level has. The default is 1."),
  more: field(
    fields(sameFor(PLAN_COUNTS, field(whole(-1000, 1000), "Added to the level's own number."))),
    "Changes to the level's numbers of monsters, objects, buried objects and turns of quiet.",
  ),
  arrival: field(effects, "Happens to the hero on first coming down to it, after the level's own."),
});

const words = fields({
  goal: field(text, "Told at the start, to say how to win."),
  won: field(text, "Told on killing a boss that has no ending of its own."),
  lost: field(text, "Told when the hero dies."),
});

const CHANGES = "By id. An id that exists already changes only the fields given.";
const removed = (section: string): ReturnType<typeof field<typeof ids>> =>
  field(oneOrMore(id), 'Ids, or "all".', idsOf(section));

export const packFileSchema = fields({
  format: field(
    v.literal(PACK_FORMAT, `this version of Undercroft reads ${PACK_FORMAT}`),
    "The version of the format.",
  ),
  title: field(name, "The pack's name."),
  standalone: field(v.boolean(), "A whole game, which takes nothing from the packs before it."),
  words: field(words, "Its own words for the start and the end of a run."),
  hero: field(hero, "How the hero starts."),
  levels: field(
    v.pipe(v.array(level), v.minLength(1), v.maxLength(MOST_LEVELS)),
    "Every level, from the top down. Each keeps the fields that it leaves out from the earlier pack's level at that depth.",
  ),
  kits: field(byId(kit), `Ways to start. The first is the default. ${CHANGES}`),
  effects: field(byId(shortList(effect)), "Effects that entries share, by id."),
  conditions: field(byId(condition), CHANGES),
  monsters: field(byId(monster), CHANGES),
  objects: field(byId(object), CHANGES),
  vaults: field(byId(vault), CHANGES),
  terrain: field(byId(terrain), CHANGES),
  themes: field(byId(theme), `Ways for a level to be. ${CHANGES}`),
  remove: field(
    fields({
      monsters: removed("monsters"),
      objects: removed("objects"),
      vaults: removed("vaults"),
      kits: removed("kits"),
      terrain: removed("terrain"),
      themes: removed("themes"),
    }),
    "Entries of earlier packs to leave out.",
  ),
});

export type PackFile = v.InferOutput<typeof packFileSchema>;
export type Section = "kits" | "effects" | "conditions" | "monsters" | "objects" | "vaults" | "terrain" | "themes";
export type EntryOf<Name extends Section> = NonNullable<PackFile[Name]>[string];
