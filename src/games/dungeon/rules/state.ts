// Everything that a run is made of. It is all plain data, and refers to content by id.
// Saves store these fields by name: a change here needs a migration in save/migrations.ts.

import type { Dice } from "../../../kit/dice.ts";
import type { Status } from "../../../kit/game.ts";
import type { Cell, Rect } from "../../../kit/grid.ts";
import type { Random } from "../../../kit/random.ts";
import type { Mood } from "../content/effect-model.ts";
import type { Kit, Pack, Rolled } from "../content/model.ts";
import type { Route } from "../generate/route.ts";
import type { Ground, Layout } from "../layout.ts";

/** The content and the flags that a run is played with. */
export interface Setup {
  readonly pack: Pack;
  /** A loaded level, to start on instead of a generated one. */
  readonly firstLayout?: Layout | undefined;
  readonly monsterCount?: number | undefined;
  readonly objectCount?: number | undefined;
  readonly assisted?: boolean | undefined;
  /** The default is the pack's first. */
  readonly kit?: string | undefined;
  readonly firstDepth?: number | undefined;
  /** Ids of monsters, objects and terrain to put beside the hero. */
  readonly spawn?: readonly string[] | undefined;
}

export function kitOf({ pack, kit }: Setup): Kit | undefined {
  return kit === undefined ? Object.values(pack.kits)[0] : pack.kits[kit];
}

export interface Item extends Record<Rolled, number> {
  readonly id: number;
  readonly kind: string;
  /** Set while it is for sale. */
  price?: number | undefined;
  /** The hero put it down, so exploring leaves it be. */
  spurned?: boolean;
  /** It is one of several relics, of which only one can be taken. */
  offered?: boolean;
  /** The turns of quiet that taking it uses up. */
  toll?: number;
}

/** A condition that a creature has for a time, whether it helps or harms. */
export interface Affliction {
  readonly condition: string;
  /** The last turn on which it holds. */
  readonly until: number;
}

/** Creatures on different sides are enemies. */
export const SIDES = ["hero", "dungeon", "wild"] as const;
export type Side = (typeof SIDES)[number];

export const HERO_ID = 0;

export interface Creature {
  /** No two creatures or objects of a run share one. */
  readonly id: number;
  side: Side;
  cell: Cell;
  hp: number;
  maxHp: number;
  afflictions: readonly Affliction[];
  /** The last turn on which it cannot be made helpless, because it has just been. */
  steadyUntil: number;
}

/** A heavy attack that has been signalled. */
export interface Windup {
  readonly move: number;
  readonly cells: readonly Cell[];
  readonly turn: number;
}

export interface Monster extends Creature {
  readonly kind: string;
  readonly speed: number;
  /** The tick, on its level's clock, of its next move. */
  nextAt: number;
  /** Where it last knew its enemy to be, or `NO_CELL`. */
  quarry: Cell;
  /** The last turn on which it heads for a sound that it has heard, at `quarry`. */
  followsUntil: number;
  /** The hero has struck it since it last moved, so it strikes back if the hero steps away. */
  owesBlow: boolean;
  /** Its last step while wandering, as an index into `neighbourSteps`. */
  heading: number;
  /** The hero's turns on which it was last in view, last heard, and last attacked. */
  seenAt: number;
  heardAt: number;
  struckAt: number;
  carried: Item[];
  asleep: boolean;
  /** How many of its stages have begun. */
  stage: number;
  /** The turn on which each of its moves is next ready. */
  readyAt: number[];
  windup: Windup | undefined;
  /** The id of the creature that summoned it. */
  master: number | undefined;
}

/** The numbers that decide a blow. */
export interface Fighter {
  readonly hit: number;
  readonly dodge: number;
  readonly defence: number;
  readonly damage: readonly Dice[];
  readonly speed: number;
}

export interface HeroStats extends Fighter {
  readonly sight: number;
  readonly stealth: number;
  /** The hardness that one try at digging takes off; 0 with no tool. */
  readonly dig: number;
  readonly moods: readonly Mood[];
  /** The ids of the features that have no effect on the hero. */
  readonly ignores: readonly string[];
  readonly drain: number;
}

export interface Hero extends Creature {
  /** The inventory: ten slots, and then those that containers add. */
  pack: (Item | null)[];
  readonly equipment: (Item | null)[];
  /** Conditions learnt for good. */
  readonly lessons: string[];
  /** They take no slot, and cannot be put down. */
  readonly relics: Item[];
  /** The turn on which each ability is next ready. */
  readonly readyAt: number[];
  /** Derived from the inventory, equipment, lessons and afflictions by `refreshHero`. */
  stats: HeroStats;
  /** The hero has put out the light that they hold. */
  lightOut: boolean;
  gold: number;
  /** The hit points that rest can still bring back, in hundredths. */
  mendable: number;
}

export interface LevelVault {
  readonly id: string;
  readonly cells: readonly Cell[];
  sealed: boolean;
  /** The monsters inside it while it is sealed. They join the level when it is broken open. */
  readonly entombed: Monster[];
  /** Whether the hero has heard that it is hollow, and has seen into it. */
  sounded: boolean;
  seen: boolean;
}

/** A pack's terrain on one cell. It is replaced, never changed, so that the hero's memory can share it. */
export interface Feature {
  readonly kind: string;
  /** The level's turn on which it was made. It does nothing until the player has had a chance to see it. */
  readonly since: number;
  /** The level's turn on which it ends. */
  readonly until?: number | undefined;
  /** How many cells further it will spread. */
  readonly reach: number;
  /** The blows that it has taken. */
  readonly wear: number;
}

export interface Sound {
  readonly cell: Cell;
  readonly loudness: number;
  /** The level's turn. */
  readonly turn: number;
}

/** One of two stairways down, and the id of the theme that it leads to. */
export interface Exit {
  readonly cell: Cell;
  readonly theme: string;
}

export interface Level extends Ground {
  readonly depth: number;
  readonly rooms: readonly Rect[];
  /** Each cell's terrain. Only `dig` changes it, and keeps `hardness` in step. */
  readonly tiles: Uint8Array;
  /** Each cell's terrain as the hero last saw it. */
  readonly known: Uint8Array;
  /** Objects on the floor, the top of each stack last. A stack is replaced, never changed, so memory can share it. */
  readonly piles: Map<Cell, readonly Item[]>;
  readonly knownPiles: Map<Cell, readonly Item[]>;
  /** The features on each cell, and as the hero last saw them. Only features.ts changes the first. */
  readonly features: Map<Cell, readonly Feature[]>;
  readonly knownFeatures: Map<Cell, readonly Feature[]>;
  /** What each cell's features do, as the bits of `FLAG`, for searches to read. */
  readonly flags: Uint8Array;
  /** The cells whose features are spreading or running out. A level at rest has none. */
  readonly active: Set<Cell>;
  /** Features inside the rock that the hero has not yet come near enough to hear. */
  pockets: readonly Cell[];
  /** The loud sounds of the latest turn. */
  sounds: readonly Sound[];
  /** How many turns the hero has spent here, and the run's turn on which they last left. */
  turns: number;
  leftAt: number;
  monsters: Monster[];
  /** 1 wherever a monster stands. */
  readonly occupied: Uint8Array;
  readonly vaults: LevelVault[];
  /** How much of its quiet has been used up, in tenths of a turn. */
  stir: number;
  huntersSent: number;
  /** Time passes only on the level that the hero is on. */
  clock: number;
  /** Where the hero arrives: the stairs that they last left by. */
  entry: Cell;
  /** Empty if there is no choice of stairs, or it has been made. */
  exits: readonly Exit[];
  /** Counts of changes to hardness, and of changes to what is open or lit. They tell when a search has gone stale. */
  digs: number;
  openings: number;
}

/** The ids of what a level starts with. */
export interface Roster {
  readonly monsters: readonly string[];
  readonly objects: readonly string[];
  readonly buried: readonly string[];
  /** The treasure and wares of its vaults. */
  readonly prizes: readonly string[];
  readonly relics: readonly string[];
}

export type Overlay = "walk" | "tunnel" | "hardness";

export interface DungeonState {
  readonly seed: string;
  /** The stream for play. Levels and their contents have their own. */
  readonly random: Random;
  /** Both change below the hero when they choose between two stairways. */
  route: Route;
  rosters: readonly Roster[];
  readonly hero: Hero;
  /** Every level visited so far, by depth. */
  readonly levels: Map<number, Level>;
  level: Level;
  status: Status;
  turn: number;
  nextId: number;
  /** How many of each kind of monster have been killed. */
  readonly kills: Map<string, number>;
  /** The kind of monster that killed the hero, or the boss that the hero killed. */
  endedBy?: string;
  /** What killed the hero, if that was no monster. */
  endedByName?: string;
  /** The words of the effect that won the run, if one did. */
  ending?: string;
  assisted: boolean;
  fog: boolean;
  overlay?: Overlay | undefined;
}
