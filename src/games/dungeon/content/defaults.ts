// What an entry has where its author said nothing.

import { fixed } from "../../../kit/dice.ts";
import type { Condition, Move } from "./effect-model.ts";
import type { FeatureKind } from "./feature-model.ts";
import {
  ANY_DEPTH,
  type HeroStart,
  type Kit,
  type LevelPlan,
  type MonsterKind,
  type ObjectKind,
  type Vault,
} from "./model.ts";

const NONE = fixed(0);

const KIND_DEFAULTS = { text: "", colours: ["white"], rarity: 50, depth: ANY_DEPTH, onHit: [], immune: [] } as const;

export const MONSTER_DEFAULTS: Omit<MonsterKind, "id" | "name" | "glyph" | "hp" | "damage"> = {
  ...KIND_DEFAULTS,
  verb: "hits",
  speed: fixed(10),
  hit: 0,
  dodge: 0,
  defence: 0,
  traits: [],
  group: fixed(1),
  asleep: 0,
  carries: [],
  onHurt: [],
  onDeath: [],
  moves: [],
  stages: [],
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
  stealth: NONE,
  dig: NONE,
  stacks: false,
  buried: false,
  aimed: false,
  use: [],
  grants: [],
  teaches: [],
};

export const CONDITION_DEFAULTS: Omit<Condition, "id" | "name"> = {
  hit: 0,
  dodge: 0,
  defence: 0,
  speed: 0,
  stealth: 0,
  dig: 0,
  damage: 0,
  sight: 0,
  drain: 0,
};

export const MOVE_DEFAULTS: Move = { verb: "strikes", range: 1, every: 4, effects: [] };

export const KIT_DEFAULTS: Omit<Kit, "id" | "name"> = { text: "", wears: [], carries: [], knows: [] };

export const VAULT_DEFAULTS: Omit<Vault, "id" | "name" | "map"> = {
  text: "",
  rarity: 50,
  depth: ANY_DEPTH,
  legend: {},
};

export const HERO_DEFAULTS: HeroStart = { hp: 50, recovery: 50, wears: [], carries: [] };

export const LEVEL_DEFAULTS: LevelPlan = {
  name: "",
  text: "",
  style: "rooms",
  monsters: 12,
  objects: 12,
  buried: 0,
  vaults: [],
  quiet: 0,
  hunters: [],
  arrival: [],
  terrain: {},
};

export const FEATURE_DEFAULTS: Omit<FeatureKind, "id" | "name" | "glyph"> = {
  text: "",
  announce: "",
  announceEnd: "",
  colour: "white",
  look: "glyph",
  layer: "floor",
  blocks: [],
  slows: false,
  glows: false,
  feared: false,
  on: {},
  together: false,
  toughness: 1,
  onEnter: [],
  eachTurn: [],
  spreads: 0,
  onEnd: [],
  site: "room",
  size: fixed(1),
};
