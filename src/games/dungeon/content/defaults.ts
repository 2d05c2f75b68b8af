// What an entry has where its author said nothing.

import { fixed } from "../../../kit/dice.ts";
import type { Condition, Move } from "./effect-model.ts";
import type { FeatureKind } from "./feature-model.ts";
import type { LevelPlan, Theme } from "./level-model.ts";
import { ANY_DEPTH, type HeroStart, type Kit, type MonsterKind, type ObjectKind, type Vault } from "./model.ts";
import type { Ability } from "./rule-model.ts";

const NONE = fixed(0);

const KIND_DEFAULTS = {
  text: "",
  colours: ["white"],
  rarity: 50,
  depth: ANY_DEPTH,
  onHit: [],
  immune: [],
  rules: [],
} as const;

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
  omens: [],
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
  rules: [],
};

export const MOVE_DEFAULTS: Move = { verb: "strikes", range: 1, every: 4, effects: [] };

export const KIT_DEFAULTS: Omit<Kit, "id" | "name"> = { text: "", wears: [], carries: [], knows: [], abilities: [] };

export const ABILITY_DEFAULTS: Omit<Ability, "name"> = { text: "", range: 1, every: 10, effects: [] };

export const VAULT_DEFAULTS: Omit<Vault, "id" | "name" | "map"> = {
  text: "",
  rarity: 50,
  depth: ANY_DEPTH,
  legend: {},
  toll: 0,
};

export const HERO_DEFAULTS: HeroStart = { hp: 50, recovery: 50, wears: [], carries: [], rules: [] };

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
  hazards: {},
  places: [],
  relics: 0,
  themes: [],
};

export const THEME_DEFAULTS: Omit<Theme, "id" | "name" | "sign"> = {
  text: "",
  rarity: 50,
  depth: ANY_DEPTH,
  terrain: {},
  hazards: {},
  arrival: [],
  favours: [],
  vaults: [],
  vaultCount: 1,
  more: {},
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
