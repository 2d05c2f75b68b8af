// The stored shape of a run's state.

import * as v from "valibot";
import { DIRECTION_NAMES, NO_CELL } from "../../../kit/grid.ts";
import type { StoredSchema } from "../../../kit/stored-schema.ts";
import { integer, list, mapOf, optional, randomSchema, sameFor, shape, text } from "../../../kit/stored-schema.ts";
import { MOODS } from "../content/effect-model.ts";
import { LAYERS } from "../content/feature-model.ts";
import {
  FURTHEST_SPREAD,
  LONGEST_TEXT,
  MOST_LEVELS,
  MOST_PER_LEVEL,
  MOST_STEPS,
  MOST_VAULTS_PER_LEVEL,
  ROLLED,
} from "../content/model.ts";
import { MOST_ABILITIES } from "../content/rule-model.ts";
import { EQUIPMENT_SLOTS, INVENTORY_LABELS, INVENTORY_SIZE } from "../rules/slots.ts";
import type {
  Affliction,
  DungeonState,
  Exit,
  Feature,
  Hero,
  HeroStats,
  Item,
  Level,
  LevelVault,
  Monster,
  Roster,
  Sound,
  Windup,
} from "../rules/state.ts";
import { SIDES } from "../rules/state.ts";
import { SIGHT } from "../rules/stats.ts";
import { groundFields, MOST_CELLS } from "./content-schema.ts";
import { diceSchema, idSchema, LONGEST_LIST } from "./effect-schema.ts";

/** Time must stay small enough for adding a tick to change it, or a turn would never end. */
const LATEST = 2 ** 50;

/** Sums of the largest dice, which can pass the integers that a number holds exactly. */
const GREATEST = 1e30;

export function stateSchema(): StoredSchema<DungeonState> {
  const [id, flag] = [idSchema(), v.boolean()];
  const ids = list(id, LONGEST_LIST);
  const [amount, count] = [integer(-GREATEST, GREATEST), integer(0, GREATEST)];
  const time = integer(-LATEST, LATEST);
  const serial = integer(0, LATEST);
  const speed = integer(1, 1000);
  const cell = integer(0, MOST_CELLS);
  const cells = list(cell, MOST_CELLS);
  const bytes = v.instance(Uint8Array);

  const item = shape<Item>({
    ...sameFor(ROLLED, amount),
    id: serial,
    kind: id,
    price: optional(count),
    spurned: optional(flag),
    offered: optional(flag),
    toll: optional(count),
  });
  const items = list(item, LONGEST_LIST);
  const piles = mapOf(cell, v.pipe(items, v.minLength(1)), MOST_CELLS);
  const creature = {
    id: serial,
    side: v.picklist(SIDES),
    cell,
    hp: count,
    maxHp: integer(1, GREATEST),
    steadyUntil: amount,
    afflictions: list(shape<Affliction>({ condition: id, until: amount }), LONGEST_LIST),
  };
  const monsters = list(
    shape<Monster>({
      ...creature,
      ...sameFor(["nextAt", "seenAt", "heardAt", "struckAt", "followsUntil"], time),
      kind: id,
      speed,
      quarry: integer(NO_CELL, MOST_CELLS),
      heading: integer(0, DIRECTION_NAMES.length - 1),
      carried: items,
      asleep: flag,
      owesBlow: flag,
      stage: integer(0, MOST_STEPS),
      readyAt: list(time, MOST_STEPS),
      windup: optional(shape<Windup>({ move: integer(0, MOST_STEPS), cells, turn: time })),
      master: optional(serial),
    }),
    MOST_CELLS,
  );
  const hero = shape<Hero>({
    ...creature,
    pack: v.pipe(list(v.nullable(item), INVENTORY_LABELS.length), v.minLength(INVENTORY_SIZE)),
    equipment: v.pipe(list(v.nullable(item), EQUIPMENT_SLOTS.length), v.length(EQUIPMENT_SLOTS.length)),
    lessons: ids,
    relics: items,
    readyAt: list(time, MOST_ABILITIES),
    stats: shape<HeroStats>({
      ...sameFor(["hit", "dodge", "defence", "stealth", "drain"], amount),
      damage: list(diceSchema(), LONGEST_LIST),
      speed,
      sight: integer(1, SIGHT.furthest),
      dig: count,
      ignores: ids,
      moods: list(v.picklist(MOODS), LONGEST_LIST),
    }),
    lightOut: flag,
    gold: count,
    mendable: count,
  });
  const vault = shape<LevelVault>({
    ...sameFor(["sealed", "sounded", "seen"], flag),
    id,
    cells: v.pipe(cells, v.minLength(1)),
    entombed: monsters,
  });
  const feature = shape<Feature>({
    kind: id,
    since: time,
    until: optional(time),
    reach: integer(0, FURTHEST_SPREAD),
    wear: integer(0, 20),
  });
  const features = mapOf(cell, list(feature, LAYERS.length), MOST_CELLS);
  const depth = integer(1, MOST_LEVELS);
  const level = shape<Level>({
    ...groundFields(),
    ...sameFor(["stir", "huntersSent", "clock", "digs", "openings", "turns", "leftAt"], serial),
    depth,
    tiles: bytes,
    known: bytes,
    occupied: bytes,
    piles,
    knownPiles: piles,
    features,
    knownFeatures: features,
    flags: bytes,
    active: v.set(cell),
    pockets: cells,
    sounds: list(shape<Sound>({ cell, loudness: integer(0, 100), turn: serial }), LONGEST_LIST),
    monsters,
    vaults: list(vault, MOST_VAULTS_PER_LEVEL),
    entry: cell,
    exits: list(shape<Exit>({ cell, theme: id }), 2),
  });
  const dealt = list(id, 2 * MOST_PER_LEVEL);
  return shape<DungeonState>({
    seed: text(LONGEST_TEXT),
    random: randomSchema(),
    rosters: list(shape<Roster>(sameFor(["monsters", "objects", "buried", "prizes", "relics"], dealt)), MOST_LEVELS),
    hero,
    levels: mapOf(depth, level, MOST_LEVELS),
    // It is one of `levels`, as `stateFault` makes sure, and is checked there.
    level: v.any(),
    status: v.picklist(["playing", "won", "lost"]),
    turn: serial,
    nextId: serial,
    kills: mapOf(id, serial, LONGEST_LIST),
    endedBy: optional(id),
    endedByName: optional(id),
    ending: optional(text(LONGEST_TEXT)),
    route: list(v.nullable(id), MOST_LEVELS),
    assisted: flag,
    fog: flag,
    overlay: optional(v.picklist(["walk", "tunnel", "hardness"])),
  });
}
