import { fixed } from "../../../kit/dice.ts";
import { LEVEL_DEFAULTS } from "../content/defaults.ts";
import type { Effect } from "../content/effect-model.ts";
import type { LevelPlan } from "../content/level-model.ts";
import {
  isBoss,
  type MonsterKind,
  type ObjectKind,
  type ObjectType,
  type Outfit,
  type Pack,
} from "../content/model.ts";

/** The hero's hit points that the damage in description files was written for. */
export const COURSE_HERO_HP = 300;

/** What description files expect of a level: twelve of each thing, and a hero who does not grow on arriving. */
export function courseLevel({ monsters, objects }: Descriptions): Partial<LevelPlan> {
  return {
    ...(monsters && { monsters: LEVEL_DEFAULTS.monsters, arrival: [], relics: 0 }),
    ...(objects && { objects: LEVEL_DEFAULTS.objects }),
    ...((monsters || objects) && { terrain: {}, hazards: {}, places: [], themes: [] }),
  };
}

/** A described object may happen to share an id with one that a kit names, and must not be handed out for that. */
export const NO_OUTFIT: Outfit = { wears: [], carries: [] };

/** Description files do not say what using an object does, so its type decides. */
export const USES_BY_TYPE: Partial<Record<ObjectType, readonly Effect[]>> = {
  flask: [{ heal: fixed(COURSE_HERO_HP / 2) }],
  food: [{ heal: fixed(COURSE_HERO_HP / 5) }],
  book: [{ grow: fixed(COURSE_HERO_HP / 10) }],
  scroll: [{ teleport: true }],
  wand: [{ harm: { base: 40, count: 4, sides: 20 } }],
};

/** The charges, shots or slots of an object whose ATTR is 0, as it is in most files. */
export const POWER_BY_TYPE: Partial<Record<ObjectType, number>> = { wand: 5, ammunition: 20, container: 4 };

export interface Descriptions {
  readonly monsters?: readonly MonsterKind[] | undefined;
  readonly objects?: readonly ObjectKind[] | undefined;
}

function byId<Kind extends { id: string }>(kinds: readonly Kind[]): Record<string, Kind> {
  return Object.fromEntries(kinds.map((kind) => [kind.id, kind]));
}

/** The pack's own bosses, if the described monsters have none. */
export function fallbackBosses(pack: Pack, monsters: readonly MonsterKind[]): MonsterKind[] {
  return monsters.some(isBoss) ? [] : Object.values(pack.monsters).filter((kind) => isBoss(kind) && !kind.themed);
}

/** A pack with its monsters, its objects or both replaced by those of description files. */
export function withDescriptions(pack: Pack, { monsters, objects }: Descriptions): Pack {
  return {
    ...pack,
    hero: { ...pack.hero, ...(monsters && { hp: COURSE_HERO_HP }), ...(objects && NO_OUTFIT) },
    levels: pack.levels.map((level) => ({ ...level, ...courseLevel({ monsters, objects }) })),
    ...(monsters && { monsters: byId([...monsters, ...fallbackBosses(pack, monsters)]) }),
    ...(objects && {
      objects: byId(objects),
      kits: byId(Object.values(pack.kits).map((kit) => ({ ...kit, ...NO_OUTFIT }))),
    }),
  };
}
