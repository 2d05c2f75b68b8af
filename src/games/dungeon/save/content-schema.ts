// The stored shape of a run's content. A range is as wide as a pack or an RLG327 file may make it.

import * as v from "valibot";
import type { Point, Rect, Size } from "../../../kit/grid.ts";
import type { StoredSchema } from "../../../kit/stored-schema.ts";
import { integer, list, optional, record, sameFor, shape, text } from "../../../kit/stored-schema.ts";
import type { Condition, Stage } from "../content/effect-model.ts";
import { BONUSES, MOODS } from "../content/effect-model.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { BLOCKABLE, LAYERS, LOOKS, SITES } from "../content/feature-model.ts";
import type { LevelPlan, Theme } from "../content/level-model.ts";
import { PLAN_COUNTS, STYLES } from "../content/level-model.ts";
import type { Depths, HeroStart, Kit, MonsterKind, ObjectKind, Pack, Vault } from "../content/model.ts";
import {
  COLOURS,
  FURTHEST_SPREAD,
  LONGEST_TEXT,
  MOST_LEVELS,
  MOST_PATCHES,
  MOST_PER_LEVEL,
  MOST_RELICS_OFFERED,
  MOST_STEPS,
  MOST_VAULTS_PER_LEVEL,
  OBJECT_TYPES,
  ROLLED,
  TRAITS,
} from "../content/model.ts";
import { LARGEST_VAULT } from "../content/vault-map.ts";
import type { Layout } from "../layout.ts";
import type { Setup } from "../rules/state.ts";
import { diceSchema, effectSchemas, idSchema, LONGEST_LIST } from "./effect-schema.ts";

/** The largest level that an RLG327 file can hold. */
const LARGEST_LEVEL: Size = { width: 160, height: 105 };
export const MOST_CELLS = LARGEST_LEVEL.width * LARGEST_LEVEL.height;

/** A file may put a room or stairs off the map. */
const coordinate = (): StoredSchema<number> => integer(0, 255);

function rectFields(): Record<keyof Rect, StoredSchema<number>> {
  return { x: coordinate(), y: coordinate(), width: coordinate(), height: coordinate() };
}

export function groundFields(): { width: StoredSchema<number>; height: StoredSchema<number> } & {
  hardness: StoredSchema<Uint8Array>;
  rooms: StoredSchema<Rect[]>;
} {
  return {
    width: integer(3, LARGEST_LEVEL.width),
    height: integer(3, LARGEST_LEVEL.height),
    hardness: v.instance(Uint8Array),
    rooms: list(shape<Rect>(rectFields()), LONGEST_LIST),
  };
}

function layoutSchema(): StoredSchema<Layout> {
  const point = shape<Point>({ x: coordinate(), y: coordinate() });
  return shape<Layout>({
    ...groundFields(),
    up: list(point, LONGEST_LIST),
    down: list(point, LONGEST_LIST),
    hero: optional(point),
    // Only a generated layout has these two, and a run is never set up with one.
    chambers: optional(v.undefined()),
    vaults: optional(v.undefined()),
  });
}

function packSchema(): StoredSchema<Pack> {
  const [id, dice, flag, name, prose] = [idSchema(), diceSchema(), v.boolean(), idSchema(), text(LONGEST_TEXT)];
  const ids = list(id, LONGEST_LIST);
  const bonus = integer(-1000, 1000);
  const percent = integer(0, 100);
  const { effects, requirement, rules, abilities, moves } = effectSchemas();
  const count = integer(0, MOST_PER_LEVEL);
  const byId = <T>(entry: StoredSchema<T>): StoredSchema<Record<string, T>> => record(entry, LONGEST_LIST);

  const level = integer(1, MOST_LEVELS);
  const drawable = {
    id,
    name,
    text: prose,
    rarity: percent,
    depth: shape<Depths>({ from: level, to: level }),
    themed: optional(flag),
  };
  const kind = {
    ...drawable,
    proper: optional(flag),
    colours: v.pipe(list(v.picklist(COLOURS), LONGEST_LIST), v.minLength(1)),
    damage: dice,
    onHit: effects,
    immune: ids,
    rules,
  };
  const monster = shape<MonsterKind>({
    ...kind,
    glyph: text(8),
    verb: name,
    hp: dice,
    speed: dice,
    hit: bonus,
    dodge: bonus,
    defence: bonus,
    traits: list(v.picklist(TRAITS), LONGEST_LIST),
    group: dice,
    asleep: percent,
    carries: ids,
    onHurt: effects,
    onDeath: effects,
    habitat: optional(id),
    omens: list(prose, MOST_STEPS),
    ending: optional(prose),
    moves,
    stages: list(shape<Stage>({ below: percent, text: prose, effects, moves: optional(moves) }), MOST_STEPS),
  });
  const object = shape<ObjectKind>({
    ...kind,
    ...sameFor(ROLLED, dice),
    type: v.picklist(OBJECT_TYPES),
    twoHanded: flag,
    artifact: flag,
    stacks: flag,
    buried: flag,
    aimed: flag,
    use: effects,
    grants: ids,
    teaches: ids,
    flame: optional(flag),
  });
  const patches = record(integer(0, MOST_PATCHES), MOST_STEPS);
  const theme = shape<Theme>({
    ...drawable,
    sign: name,
    style: optional(v.picklist(STYLES)),
    terrain: patches,
    hazards: patches,
    arrival: effects,
    favours: ids,
    vaults: ids,
    vaultCount: integer(0, MOST_VAULTS_PER_LEVEL),
    more: shape<Theme["more"]>(sameFor(PLAN_COUNTS, optional(bonus))),
  });
  const plan = shape<LevelPlan>({
    name,
    text: prose,
    style: v.picklist(STYLES),
    monsters: count,
    objects: count,
    buried: count,
    vaults: list(id, MOST_VAULTS_PER_LEVEL),
    quiet: integer(0, 1_000_000),
    hunters: ids,
    arrival: effects,
    terrain: patches,
    hazards: patches,
    places: ids,
    relics: integer(0, MOST_RELICS_OFFERED),
    themes: ids,
  });
  const feature = shape<FeatureKind>({
    ...sameFor(["slows", "glows", "feared", "together"], flag),
    ...sameFor(["onEnter", "eachTurn", "onEnd"], effects),
    id,
    name,
    proper: optional(flag),
    text: prose,
    announce: prose,
    announceEnd: prose,
    glyph: text(8),
    colour: v.picklist(COLOURS),
    look: v.picklist(LOOKS),
    layer: v.picklist(LAYERS),
    blocks: list(v.picklist(BLOCKABLE), LONGEST_LIST),
    on: byId(effects),
    toughness: integer(1, 20),
    gives: optional(id),
    spreads: integer(0, FURTHEST_SPREAD),
    lasts: optional(dice),
    site: v.picklist(SITES),
    size: dice,
    with: optional(id),
    hidden: optional(flag),
    opensIf: requirement,
  });
  const outfit = { wears: list(id, MOST_STEPS), carries: list(id, MOST_STEPS) };
  const { width, height } = LARGEST_VAULT;
  return shape<Pack>({
    title: name,
    words: shape<Pack["words"]>(sameFor(["goal", "won", "lost"], optional(prose))),
    hero: shape<HeroStart>({ ...outfit, hp: integer(1, 1_000_000_000), recovery: percent, rules }),
    levels: v.pipe(list(plan, MOST_LEVELS), v.minLength(1)),
    kits: byId(shape<Kit>({ ...outfit, id, name, text: prose, knows: ids, abilities })),
    effects: byId(effects),
    conditions: byId(
      shape<Condition>({
        ...sameFor([...BONUSES, "damage", "sight", "drain"], bonus),
        id,
        name,
        mood: optional(v.picklist(MOODS)),
        gives: optional(id),
        rules,
      }),
    ),
    monsters: byId(monster),
    objects: byId(object),
    terrain: byId(feature),
    themes: byId(theme),
    vaults: byId(
      shape<Vault>({ ...drawable, map: list(text(width), height), legend: byId(ids), toll: integer(0, 10_000) }),
    ),
  });
}

export function setupSchema(): StoredSchema<Setup> {
  const count = optional(integer(0, MOST_PER_LEVEL));
  return shape<Setup>({
    pack: packSchema(),
    firstLayout: optional(layoutSchema()),
    monsterCount: count,
    objectCount: count,
    assisted: optional(v.boolean()),
    kit: optional(idSchema()),
    firstDepth: optional(integer(1, MOST_LEVELS)),
    spawn: optional(list(idSchema(), LONGEST_LIST)),
  });
}
