import { fixed } from "../../../kit/dice.ts";
import { LEVEL_DEFAULTS } from "../content/defaults.ts";
import {
  type Effect,
  isBoss,
  type MonsterKind,
  type ObjectKind,
  type ObjectType,
  type Pack,
} from "../content/model.ts";

/** The scale that description files were written for. */
export const COURSE_HERO_HP = 300;

/** Description files do not say what using an object does, so its type decides. */
export const USES_BY_TYPE: Partial<Record<ObjectType, readonly Effect[]>> = {
  flask: [{ heal: fixed(COURSE_HERO_HP / 2) }],
  food: [{ heal: fixed(COURSE_HERO_HP / 5) }],
  book: [{ grow: fixed(COURSE_HERO_HP / 10) }],
  scroll: [{ teleport: true }],
  wand: [{ harm: { base: 20, count: 4, sides: 10 } }],
};

export interface Descriptions {
  readonly monsters?: readonly MonsterKind[] | undefined;
  readonly objects?: readonly ObjectKind[] | undefined;
}

function byId<Kind extends { id: string }>(kinds: readonly Kind[]): Record<string, Kind> {
  return Object.fromEntries(kinds.map((kind) => [kind.id, kind]));
}

/** The pack's own bosses, if the described monsters have none. */
export function standInBosses(pack: Pack, monsters: readonly MonsterKind[]): MonsterKind[] {
  return monsters.some(isBoss) ? [] : Object.values(pack.monsters).filter(isBoss);
}

/** A pack with its monsters, its objects or both replaced by those of description files. */
export function withDescriptions(pack: Pack, { monsters, objects }: Descriptions): Pack {
  return {
    ...pack,
    hero: { ...pack.hero, ...(monsters && { hp: COURSE_HERO_HP }), ...(objects && { wears: [], carries: [] }) },
    ...(monsters && {
      monsters: byId([...monsters, ...standInBosses(pack, monsters)]),
      levels: pack.levels.map((level) => ({ ...level, monsters: LEVEL_DEFAULTS.monsters })),
    }),
    ...(objects && { objects: byId(objects) }),
  };
}
