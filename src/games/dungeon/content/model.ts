// What a pack holds once it has been read. The rules know monsters and objects only through these types.
import type { Dice } from "../../../kit/dice.ts";
import type { Noun } from "../../../kit/english.ts";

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
} as const;
export type ObjectType = keyof typeof OBJECT_GLYPHS;
export const OBJECT_TYPES = Object.keys(OBJECT_GLYPHS) as readonly ObjectType[];

/** The numbers that are rolled for each object when it appears. */
export const ROLLED = ["hit", "dodge", "defence", "speed", "weight", "value", "power"] as const;
export type Rolled = (typeof ROLLED)[number];

/** The levels, both included, on which something may appear. */
export interface Depths {
  readonly from: number;
  readonly to: number;
}

export const MOST_LEVELS = 100;
export const ANY_DEPTH: Depths = { from: 1, to: MOST_LEVELS };

/** One step of what using an object does. Its parts happen in the order given here. */
export interface Effect {
  readonly grow?: Dice;
  readonly heal?: Dice;
  /** Damage to every monster in sight. */
  readonly harm?: Dice;
  readonly reveal?: boolean;
  readonly teleport?: boolean;
}

interface Kind extends Noun {
  readonly id: string;
  readonly text: string;
  readonly colours: readonly Colour[];
  /** Its weight in the draw. At 0 it is never drawn. */
  readonly rarity: number;
  readonly depth: Depths;
  readonly damage: Dice;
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
}

export interface ObjectKind extends Kind, Readonly<Record<Rolled, Dice>> {
  readonly type: ObjectType;
  readonly twoHanded: boolean;
  readonly artifact: boolean;
  readonly use: readonly Effect[];
}

export interface HeroStart {
  readonly hp: number;
  /** Turns out of sight of monsters to regain all hit points, or 0 for never. */
  readonly recovery: number;
  /** Object ids. */
  readonly wears: readonly string[];
  readonly carries: readonly string[];
}

export interface LevelPlan {
  readonly name: string;
  /** Told on the first arrival. */
  readonly text: string;
  readonly monsters: number;
  readonly objects: number;
}

export interface Pack {
  readonly title: string;
  readonly hero: HeroStart;
  readonly levels: readonly LevelPlan[];
  readonly effects: Readonly<Record<string, readonly Effect[]>>;
  readonly monsters: Readonly<Record<string, MonsterKind>>;
  readonly objects: Readonly<Record<string, ObjectKind>>;
}

export const MOST_ENTRIES = 5000;
export const MOST_PER_LEVEL = 1000;
export const LONGEST_NAME = 100;
export const LONGEST_TEXT = 20_000;

export function isBoss(kind: MonsterKind): boolean {
  return kind.traits.includes("boss");
}

export function appearsAt(kind: Kind, depth: number): boolean {
  return kind.rarity > 0 && depth >= kind.depth.from && depth <= kind.depth.to;
}
