// What an entry has where its author said nothing.
import { fixed } from "../../../kit/dice.ts";
import { ANY_DEPTH, type HeroStart, type LevelPlan, type MonsterKind, type ObjectKind } from "./model.ts";

const NONE = fixed(0);

const KIND_DEFAULTS = { text: "", colours: ["white"], rarity: 50, depth: ANY_DEPTH } as const;

export const MONSTER_DEFAULTS: Omit<MonsterKind, "id" | "name" | "glyph" | "hp" | "damage"> = {
  ...KIND_DEFAULTS,
  verb: "hits",
  speed: fixed(10),
  hit: 0,
  dodge: 0,
  defence: 0,
  traits: [],
};

export const OBJECT_DEFAULTS: Omit<ObjectKind, "id" | "name" | "type"> = {
  ...KIND_DEFAULTS,
  twoHanded: false,
  artifact: false,
  damage: NONE,
  hit: NONE,
  dodge: NONE,
  defence: NONE,
  speed: NONE,
  weight: NONE,
  value: NONE,
  power: NONE,
  use: [],
};

export const HERO_DEFAULTS: HeroStart = { hp: 50, recovery: 200, wears: [], carries: [] };

export const LEVEL_DEFAULTS: LevelPlan = { name: "", text: "", monsters: 12, objects: 12 };
