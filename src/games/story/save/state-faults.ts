// Whether a stored state belongs to its story: every id in it must name something, and every index must be in range.

import * as v from "valibot";
import { checkInflatedSize } from "../../../kit/compression.ts";
import { quoted } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import { OverLimit, validated } from "../../../kit/stored-data.ts";
import { effectsIn, enclosedInItself } from "../content/logic.ts";
import { effectListsOf, type Story } from "../content/model.ts";
import type { Snapshot, StoryState } from "../play/state.ts";
import { CHUNK_SNAPSHOTS, historyLength, unpack } from "../play/undo-history.ts";
import type { World } from "../rules/world.ts";
import { isPlace } from "./content-faults.ts";
import { snapshotSchema } from "./state-schema.ts";

/** Limits the time that opening the compressed history may take. It counts the bytes that are copied. */
const MOST_UNPACKED_BYTES = 4096 * 1024 * 1024;

export function findStateFault(story: Story, state: StoryState): string | undefined {
  const { now, past, archive, offer, plan, choices } = state;
  // A file can make two empty lists the same array. Play appends to `past`, which would then corrupt the other.
  if ([plan, choices, archive].some((list) => Object.is(list, past)))
    return "the undo history is also used as another list";
  if (offer !== null && offer >= historyLength(state)) return "the turn to rewind to is not in the undo history";
  if (archive.length > 0 && past.length === 0) return "the undo history has no latest step";

  const tests = worldTests(story);
  let isFirst = true;
  for (const snapshots of batchesOf(archive, [...past, now])) {
    if (isFirst && snapshots[0]!.turn !== 0) return "the undo history does not start at turn 0";
    if (snapshots.some(({ cameFrom }) => cameFrom !== null && !story.rooms.has(cameFrom)))
      return "the room to go back to does not exist";
    const fault = worldsFault(
      tests,
      snapshots.map(({ world }) => world),
    );
    if (fault) return fault;
    isFirst = false;
  }
  return undefined;
}

/** The snapshots of each chunk, and then the `latest`. A chunk that is not sound throws, as a part of a save does. */
function* batchesOf(archive: StoryState["archive"], latest: readonly Snapshot[]): Generator<readonly Snapshot[]> {
  checkInflatedSize(sum(archive.map(([length]) => length)));
  let bytes = 0;
  const spend = (more: number): void => {
    bytes += more;
    if (bytes > MOST_UNPACKED_BYTES) throw new OverLimit("its undo history is too large to open");
  };
  for (const chunk of archive) {
    const snapshots = unpack(chunk, spend);
    validated("the undo history", v.pipe(v.array(snapshotSchema()), v.length(CHUNK_SNAPSHOTS)), snapshots);
    yield snapshots;
  }
  yield latest;
}

type WorldTests = { readonly [Field in keyof World]: (value: World[Field]) => boolean };

function worldsFault(tests: WorldTests, worlds: readonly World[]): string | undefined {
  for (const field of Object.keys(tests) as (keyof World)[]) {
    const isValid = tests[field] as (value: unknown) => boolean;
    // Worlds share most of their parts, so each distinct part is tested once.
    for (const value of new Set(worlds.map((world) => world[field]))) {
      if (!isValid(value)) return `the state's ${quoted(field)} does not match the story`;
    }
  }
  const unentered = worlds.find(({ room, visited }) => !visited.includes(room));
  return unentered && `the player is in ${quoted(unentered.room)}, but has not visited it`;
}

function worldTests(story: Story): WorldTests {
  const { rooms, things, meters, endings } = story;
  const flags = new Set(story.flags);
  const effects = effectListsOf(story).flatMap(effectsIn);
  const pointIds = new Set(effects.flatMap((effect) => (effect.kind === "points" ? [effect.id] : [])));
  const isInRange = (value: number, id: string): boolean =>
    value >= meters.get(id)!.min && value <= meters.get(id)!.max;
  return {
    room: (id) => rooms.has(id),
    places: (places) =>
      hasEntryForEach(places, things, (place) => place === null || isPlace(story, place)) &&
      enclosedInItself((id) => places[id], things.keys()) === undefined,
    flags: (values) => hasEntryForEach(values, flags),
    visited: (ids) => ids.every((id) => rooms.has(id)),
    meters: (values) => hasEntryForEach(values, meters, isInRange),
    marks: (marks) => Object.values(marks).every((id) => rooms.has(id)),
    earned: (points) => Object.keys(points).every((id) => pointIds.has(id)),
    // Counts that belong to nothing are never read.
    luck: () => true,
    shown: () => true,
    talkingTo: (id) => id === null || things.has(id),
    ending: (id) => id === null || endings.has(id),
  };
}

/** Whether a record has a valid entry for each of the ids, and no other entry. */
function hasEntryForEach<Value>(
  record: Readonly<Record<string, Value>>,
  ids: { readonly size: number; has(id: string): boolean },
  isValid: (value: Value, id: string) => boolean = () => true,
): boolean {
  const keys = Object.keys(record);
  return keys.length === ids.size && keys.every((id) => ids.has(id) && isValid(record[id]!, id));
}
