// The `view` of JSON play and of the library. Programs rely on every name.

interface Place {
  readonly x: number;
  readonly y: number;
}

interface Fighter extends Place {
  readonly hp: number;
  readonly maxHp: number;
  readonly speed: number;
}

export interface ItemJson {
  readonly name: string;
  readonly type: string;
  /** As dice, such as "1+2d6". */
  readonly damage: string;
  readonly hit: number;
  readonly dodge: number;
  readonly defence: number;
  readonly speed: number;
  readonly stealth: number;
  readonly dig: number;
  readonly weight: number;
  readonly power: number;
  readonly value: number;
}

export interface DungeonJson {
  readonly depth: number;
  readonly hero: Fighter & {
    readonly sight: number;
    readonly hit: number;
    readonly dodge: number;
    readonly defence: number;
    readonly damage: readonly string[];
    readonly gold: number;
    /** The hit points that rest can still bring back. */
    readonly mendable: number;
    readonly conditions: readonly string[];
    readonly lightOut: boolean;
  };
  /** The rows of the map, as drawn. */
  readonly map: readonly string[];
  /** Those in sight, the nearest first. */
  readonly monsters: readonly (Fighter & {
    readonly name: string;
    readonly damage: string;
    readonly traits: readonly string[];
    readonly asleep: boolean;
    /** It fights for the hero. */
    readonly ally: boolean;
    /** Where its heavy attack is about to land. */
    readonly marks: readonly Place[];
  })[];
  /** Each known cell that is not plain floor, rock or stairs, the nearest first. A cell may have several. */
  readonly terrain: readonly (Place & {
    readonly name: string;
    /** It would harm the hero, or be set off by them. */
    readonly hazard: boolean;
    /** It stops a step. */
    readonly solid: boolean;
  })[];
  /** Those on the map, as last seen. */
  readonly objects: readonly (ItemJson &
    Place & { readonly price?: number | undefined; readonly toll?: number | undefined })[];
  readonly pack: readonly (ItemJson & { readonly slot: number })[];
  /** What containers hold. */
  readonly contained: readonly (ItemJson & { readonly slot: string })[];
  readonly equipment: readonly (ItemJson & { readonly slot: string })[];
  readonly relics: readonly { readonly name: string; readonly does: string }[];
  /** The kit's own verbs. `wait` is the turns until one is ready, and `at` is what it is aimed at. */
  readonly abilities: readonly {
    readonly name: string;
    readonly wait: number;
    readonly at: string | null;
    readonly range: number;
  }[];
  /** The two stairways down, where there is a choice and it has been found. */
  readonly stairways: readonly (Place & { readonly sign: string })[];
  /** The level's name. */
  readonly level: string;
  /** The turns left before hunters come, on a level that has them. */
  readonly quiet: number | null;
  /** The directions in which digging can be heard. */
  readonly tremors: readonly string[];
  readonly seed: string;
  readonly assisted: boolean;
}
