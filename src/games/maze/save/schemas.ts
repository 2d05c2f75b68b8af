// The stored shapes of a maze's content and state.
import * as v from "valibot";
import type { Point } from "../../../kit/grid.ts";
import {
  integer,
  list,
  mapOf,
  optional,
  randomSchema,
  type StoredSchema,
  shape,
  text,
} from "../../../kit/stored-schema.ts";
import { ALL_WALLS, type Board, DANGERS, LONGEST_SIDE, MARKS, MOST_GOLD, SIDES, type Thing } from "../board.ts";
import type { KnownRoom } from "../rules/chart.ts";
import { type Weapon, WIN_PERCENT } from "../rules/odds.ts";
import { type Attempt, type MazeState, SCENERY_RANGE, type Setup } from "../rules/state.ts";

const MOST_ROOMS = LONGEST_SIDE * LONGEST_SIDE;
const LONGEST_TEXT = 10_000;
const MOST_INTRODUCTION_LINES = 100;
const MOST_MOVES = 10_000_000;
const MOST_TRIES = 1_000_000_000;

function thingSchema(): StoredSchema<Thing> {
  return v.picklist(Object.keys(MARKS) as Thing[]);
}

export function contentSchema(): StoredSchema<Setup> {
  const side = integer(1, LONGEST_SIDE);
  const cell = integer(0, MOST_ROOMS - 1);
  const board = shape<Board>({
    title: text(LONGEST_TEXT),
    introduction: list(text(LONGEST_TEXT), MOST_INTRODUCTION_LINES),
    width: side,
    height: side,
    start: cell,
    walls: v.instance(Uint8Array),
    things: list(thingSchema(), MOST_ROOMS),
    gold: mapOf(cell, integer(0, MOST_GOLD), MOST_ROOMS),
  });
  // The library stores whatever a JavaScript caller gave as `warnings`, and the rules only test it for truth.
  const warnings = v.nullish(v.union([v.boolean(), v.number(), v.string()])) as StoredSchema<Setup["warnings"]>;
  return shape<Setup>({ board, warnings });
}

export function stateSchema(): StoredSchema<MazeState> {
  const offset = integer(-LONGEST_SIDE, LONGEST_SIDE);
  const point = { x: offset, y: offset };
  const room = shape<KnownRoom>({
    ...point,
    walls: integer(0, ALL_WALLS),
    thing: thingSchema(),
    gold: integer(0, MOST_GOLD),
    scenery: integer(0, SCENERY_RANGE + MOST_ROOMS),
    cleared: v.boolean(),
    signs: list(v.picklist(DANGERS), DANGERS.length),
  });
  const attempt = shape<Attempt>({
    number: integer(1, MOST_TRIES),
    fights: randomSchema(),
    trail: v.pipe(list(shape<Point>(point), MOST_MOVES), v.minLength(1)),
    status: v.picklist(["playing", "won", "lost"]),
    weapon: v.picklist(Object.keys(WIN_PERCENT) as Weapon[]),
    gold: integer(0, MOST_GOLD * MOST_ROOMS),
    leftBy: optional(v.picklist(SIDES)),
  });
  return shape<MazeState>({
    seed: text(LONGEST_TEXT),
    scenery: integer(0, SCENERY_RANGE),
    chart: mapOf(integer(), room, MOST_ROOMS),
    attempt,
    turn: integer(0),
  });
}
