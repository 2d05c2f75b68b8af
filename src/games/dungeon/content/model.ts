// What a pack holds once it has been read. The rules know monsters and objects only through these types.
import type { Dice } from "../../../kit/dice.ts";
import type { Noun } from "../../../kit/english.ts";
import type { Movement } from "../terrain.ts";
import { BONUSES, type Condition, type Effect, type Move, type Stage } from "./effect-model.ts";
import type { FeatureKind } from "./feature-model.ts";
import type { LevelPlan, Theme } from "./level-model.ts";
import type { Ability, Rule } from "./rule-model.ts";

export const TRAITS = [
  "intelligent",
  "telepathic",
  "tunnelling",
  "erratic",
  "unique",
  "boss",
  "passing",
  "picks-up",
  "destroys",
  "listening",
  "mindless",
  "blind",
  "wild",
] as const;
export type Trait = (typeof TRAITS)[number];

export const COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "cyan",
  "blue",
  "magenta",
  "brown",
  "white",
  "grey",
  "black",
] as const;
export type Colour = (typeof COLOURS)[number];

export const OBJECT_GLYPHS = {
  weapon: "|",
  offhand: ")",
  ranged: "}",
  armour: "[",
  helmet: "]",
  cloak: "(",
  gauntlets: "{",
  boots: "\\",
  amulet: '"',
  light: "_",
  ring: "=",
  wand: "-",
  scroll: "~",
  book: "?",
  flask: "!",
  food: ",",
  gold: "$",
  ammunition: "/",
  container: "%",
  key: "⌐",
  treasure: "*",
  relic: "♦",
} as const;
export type ObjectType = keyof typeof OBJECT_GLYPHS;
export const OBJECT_TYPES = Object.keys(OBJECT_GLYPHS) as readonly ObjectType[];

/** The numbers that are rolled for each object when it appears. */
export const ROLLED = [...BONUSES, "weight", "value", "power"] as const;
export type Rolled = (typeof ROLLED)[number];

/** The levels, both included, on which something may appear. */
export interface Depths {
  readonly from: number;
  readonly to: number;
}

export const MOST_LEVELS = 100;
export const ANY_DEPTH: Depths = { from: 1, to: MOST_LEVELS };

/** Something that is drawn for a level. */
export interface Drawable {
  readonly id: string;
  /** Its weight in the draw. At 0 it is never drawn. */
  readonly rarity: number;
  readonly depth: Depths;
  /** It is drawn only for a level whose theme lists it. */
  readonly themed?: boolean;
}

interface Kind extends Drawable, Noun {
  readonly text: string;
  readonly colours: readonly Colour[];
  readonly damage: Dice;
  /** Follows each of its blows that lands. */
  readonly onHit: readonly Effect[];
  /** Conditions that it, or whoever wears it, cannot get, and features that they ignore. */
  readonly immune: readonly string[];
  readonly rules: readonly Rule[];
}

export interface MonsterKind extends Kind {
  readonly glyph: string;
  /** What its blow does to the hero: "bites". */
  readonly verb: string;
  readonly hp: Dice;
  readonly speed: Dice;
  readonly hit: number;
  readonly dodge: number;
  readonly defence: number;
  readonly traits: readonly Trait[];
  /** How many are placed together. */
  readonly group: Dice;
  /** The chance, in percent, that it is placed asleep. */
  readonly asleep: number;
  readonly carries: readonly string[];
  readonly onHurt: readonly Effect[];
  readonly onDeath: readonly Effect[];
  readonly moves: readonly Move[];
  readonly stages: readonly Stage[];
  /** The id of a feature that it is placed in, and will not leave. */
  readonly habitat?: string;
  /** For a boss: hints of it, told on the way down, and the words for its end. */
  readonly omens: readonly string[];
  readonly ending?: string;
}

export interface ObjectKind extends Kind, Readonly<Record<Rolled, Dice>> {
  readonly type: ObjectType;
  readonly twoHanded: boolean;
  readonly artifact: boolean;
  /** Several share one pack slot. */
  readonly stacks: boolean;
  /** It is placed inside hard rock. */
  readonly buried: boolean;
  /** Using it needs a target, as a wand always does. */
  readonly aimed: boolean;
  readonly use: readonly Effect[];
  /** Conditions that hold while it is worn. */
  readonly grants: readonly string[];
  /** Conditions, of which its reader chooses one to have for good. */
  readonly teaches: readonly string[];
  /** A light that burns, and so can set things alight. */
  readonly flame?: boolean;
}

export interface Outfit {
  /** Object ids. */
  readonly wears: readonly string[];
  readonly carries: readonly string[];
}

export interface HeroStart extends Outfit {
  readonly hp: number;
  /** How much of the damage taken, in percent, comes back with rest. */
  readonly recovery: number;
  readonly rules: readonly Rule[];
}

/** One way to start. It adds to the hero's own start. */
export interface Kit extends Outfit {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly knows: readonly string[];
  readonly abilities: readonly Ability[];
}

/** A set piece, drawn as text. See vault-map.ts for its marks. */
export interface Vault extends Drawable {
  readonly name: string;
  readonly text: string;
  readonly map: readonly string[];
  /** The monster, object and features that each letter stands for. */
  readonly legend: Readonly<Record<string, readonly string[]>>;
  /** The turns of quiet that taking each of its treasures uses up. */
  readonly toll: number;
}

/** An id in one entry may name another that a later pack removed. The rules then do without it. */
export interface Pack {
  readonly title: string;
  /** Words in place of the usual ones, for the start of a run and for its two ends. */
  readonly words: Readonly<Partial<Record<"goal" | "won" | "lost", string>>>;
  readonly hero: HeroStart;
  readonly levels: readonly LevelPlan[];
  readonly kits: Readonly<Record<string, Kit>>;
  readonly effects: Readonly<Record<string, readonly Effect[]>>;
  readonly conditions: Readonly<Record<string, Condition>>;
  readonly monsters: Readonly<Record<string, MonsterKind>>;
  readonly objects: Readonly<Record<string, ObjectKind>>;
  readonly vaults: Readonly<Record<string, Vault>>;
  readonly terrain: Readonly<Record<string, FeatureKind>>;
  readonly themes: Readonly<Record<string, Theme>>;
}

/** An entry by an id that may be anything, such as one that a user typed. */
export function entryOf<T>(section: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(section, id) ? section[id] : undefined;
}

/** The entries that still exist, of those named. */
export function entriesOf<T>(section: Readonly<Record<string, T>>, ids: readonly string[]): T[] {
  return ids.filter((id) => Object.hasOwn(section, id)).map((id) => section[id]!);
}

export const MOST_ENTRIES = 5000;
export const MOST_PER_LEVEL = 1000;
export const MOST_VAULTS_PER_LEVEL = 4;
export const MOST_RELICS_OFFERED = 9;
export const MOST_PATCHES = 100;
export const FURTHEST_SPREAD = 30;
/** The length of a list of effects, moves, stages or ids, as it is written. */
export const MOST_STEPS = 20;
export const LONGEST_NAME = 100;
export const LONGEST_TEXT = 20_000;

export function isBoss(kind: MonsterKind): boolean {
  return kind.traits.includes("boss");
}

/** `favoured` are the ids that the level's theme lists. */
export function appearsAt(kind: Drawable, depth: number, favoured: readonly string[] = []): boolean {
  const isAllowed = kind.rarity > 0 && (!kind.themed || favoured.includes(kind.id));
  return isAllowed && depth >= kind.depth.from && depth <= kind.depth.to;
}

/** Whether an object does its work from the inventory, since there is nowhere to wear it. */
export function worksWhenCarried({ type }: ObjectKind): boolean {
  return type === "key" || type === "treasure";
}

export function isUsable(kind: ObjectKind): boolean {
  // Using an object uses it up, which must not happen to one that holds others.
  return kind.type !== "container" && kind.use.length + kind.teaches.length > 0;
}

export function isAimed(kind: ObjectKind): boolean {
  return kind.aimed || kind.type === "wand";
}

/** Whether a run may hold only one. */
export function isSingular(kind: MonsterKind | ObjectKind): boolean {
  return kind.proper === true || ("traits" in kind && isBoss(kind));
}

export function movementOf({ traits }: MonsterKind): Movement {
  return traits.includes("passing") ? "pass" : traits.includes("tunnelling") ? "tunnel" : "walk";
}

/** Whether any rule answers the hero's leaving by the first level's stairs. If none does, there are no such stairs. */
export function canBeLeft({ hero, objects, conditions }: Pack): boolean {
  const holders = [hero, ...Object.values(objects), ...Object.values(conditions)];
  return holders.some(({ rules }) => rules.some(({ when }) => when === "leave"));
}
