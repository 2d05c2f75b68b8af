// The undo history, which has no limit. A save holds all of it and is written every so many commands, so only the latest
// steps are kept as objects. Earlier ones are compressed once, in chunks, and cost a save almost nothing.
import * as v from "valibot";
import { type Compressed, compress, decompress } from "../../../kit/compression.ts";
import { applyDelta, deltaBetween } from "../../../kit/delta.ts";
import { readJson } from "../../../kit/stored-data.ts";
import type { Snapshot, StoryState } from "./state.ts";

type History = Pick<StoryState, "past" | "archive">;

export const CHUNK_SNAPSHOTS = 250;

/** How many snapshots stay as objects when a chunk is made, so that a few undos do not have to open it again. */
const KEPT_SNAPSHOTS = 50;

/** How many snapshots come before the present one. */
export function historyLength({ past, archive }: History): number {
  return archive.length * CHUNK_SNAPSHOTS + past.length;
}

/** Undefined past the end of the history. */
export function snapshotAt({ past, archive }: History, index: number): Snapshot | undefined {
  const chunk = archive[Math.floor(index / CHUNK_SNAPSHOTS)];
  return chunk ? unpack(chunk)[index % CHUNK_SNAPSHOTS] : past[index - archive.length * CHUNK_SNAPSHOTS];
}

export function remember(history: History, snapshot: Snapshot): void {
  history.past.push(snapshot);
  while (history.past.length >= CHUNK_SNAPSHOTS + KEPT_SNAPSHOTS)
    history.archive = [...history.archive, pack(history.past.splice(0, CHUNK_SNAPSHOTS))];
}

/** Cuts the history down to its first `length` snapshots. The last of them is always left in `past`. */
export function truncateHistory(history: History, length: number): void {
  const chunks = Math.max(0, Math.floor((length - 1) / CHUNK_SNAPSHOTS));
  if (chunks < history.archive.length) {
    history.past = unpack(history.archive[chunks]!);
    history.archive = history.archive.slice(0, chunks);
  }
  history.past.length = length - history.archive.length * CHUNK_SNAPSHOTS;
}

/** The index of the snapshot at which the story was last started, which is that of `now` if nothing has happened. */
export function lastStart(state: StoryState): number {
  if (state.now.turn === 0) return historyLength(state);
  for (let chunk = state.archive.length; ; chunk--) {
    const snapshots = chunk === state.archive.length ? state.past : unpack(state.archive[chunk]!);
    const index = snapshots.findLastIndex(({ turn }) => turn === 0);
    if (index >= 0) return chunk * CHUNK_SNAPSHOTS + index;
  }
}

function pack(snapshots: readonly Snapshot[]): Compressed {
  return compress(JSON.stringify(snapshots.map((each, index) => deltaBetween(snapshots[index - 1], each) ?? {})));
}

/** Throws `InvalidData` for a chunk that is not sound. Those of a save are all tried, and checked, as it is loaded. */
export function unpack(chunk: Compressed, spend: (bytes: number) => void = () => {}): Snapshot[] {
  let snapshot: unknown;
  return readJson("the undo history", v.array(v.unknown()), decompress(chunk)).map((delta) => {
    snapshot = applyDelta(snapshot, delta, spend);
    return snapshot as Snapshot;
  });
}
