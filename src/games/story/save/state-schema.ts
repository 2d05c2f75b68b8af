// The stored shape of a `StoryState`.
import * as v from "valibot";
import { compressedSchema } from "../../../kit/compression.ts";
import { sum } from "../../../kit/numbers.ts";
import { integer, list, record, type StoredSchema, shape, text } from "../../../kit/stored-schema.ts";
import { LARGEST_NUMBER, MOST_POINTS } from "../content/model.ts";
import type { Choice } from "../parser/scope.ts";
import type { Snapshot, StoryState } from "../play/state.ts";
import { CHUNK_SNAPSHOTS } from "../play/undo-history.ts";
import { type Luck, MOVE_KINDS, type Move, type World } from "../rules/world.ts";
import { LONGEST_NAME } from "./content-schema.ts";
import { LONGEST, LONGEST_ID } from "./logic-schema.ts";

const MOST_SNAPSHOTS = 10_000_000;

/** For text that is parsed again. It allows for a typed line in which every word is an "it" that stands for a name. */
const LONGEST_STORED_COMMAND = 100_000;

/** The next command splits every choice into words, and a file can repeat one long choice at no cost. */
const MOST_CHOICE_CHARACTERS = 5 * LONGEST;

/**
 * Applies `schema` to each object only the first time it is met, so that the time taken follows the size of the file.
 * The result remembers what it has seen, so a new one is made for each file.
 */
function oncePerObject<T>(schema: StoredSchema<T>): StoredSchema<T> {
  const seen = new Set<unknown>();
  const skip = v.any();
  return v.lazy((value) => {
    if (seen.has(value)) return skip;
    seen.add(value);
    return schema;
  });
}

export function snapshotSchema(): StoredSchema<Snapshot> {
  const id = text(LONGEST_ID);
  // The snapshots of a long undo history share most of their parts.
  const byId = <T>(value: StoredSchema<T>): StoredSchema<Record<string, T>> => oncePerObject(record(value, LONGEST));
  const world = shape<World>({
    room: id,
    places: byId(v.nullable(id)),
    flags: byId(v.boolean()),
    visited: oncePerObject(list(id, LONGEST)),
    meters: byId(integer(-LARGEST_NUMBER, LARGEST_NUMBER)),
    marks: byId(id),
    earned: byId(integer(1, MOST_POINTS)),
    ending: v.nullable(id),
    luck: shape<Luck>({ seed: id, rolls: byId(integer(1)) }),
    shown: byId(integer(1)),
    talkingTo: v.nullable(id),
  });
  // A snapshot's command is only shown, and names every thing that "take all" took.
  return shape<Snapshot>({ world, turn: integer(0), command: text(2 * LONGEST), cameFrom: v.nullable(id) });
}

export function stateSchema(): StoredSchema<StoryState> {
  const id = text(LONGEST_ID);
  const snapshot = snapshotSchema();
  const command = text(LONGEST_STORED_COMMAND);
  return shape<StoryState>({
    now: snapshot,
    past: list(snapshot, MOST_SNAPSHOTS),
    archive: list(compressedSchema, MOST_SNAPSHOTS / CHUNK_SNAPSHOTS),
    it: v.nullable(text(2 * LONGEST_NAME)),
    last: v.nullable(command),
    unfinished: v.nullable(command),
    choices: v.pipe(
      list(shape<Choice>({ name: command, command }), LONGEST),
      v.check(
        (choices) => sum(choices.map(({ name }) => name.length)) <= MOST_CHOICE_CHARACTERS,
        `they are over the limit of ${MOST_CHOICE_CHARACTERS} characters`,
      ),
    ),
    offer: v.nullable(integer(0)),
    plan: list(shape<Move>({ kind: v.picklist(MOVE_KINDS), id }), LONGEST),
    nudged: v.boolean(),
  });
}
