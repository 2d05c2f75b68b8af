import type { RunMetadata } from "../metadata.ts";
import { RecordedRun } from "../recorded-run.ts";
import { faultOf, type Storage } from "../storage/storage.ts";
import { readSave, type Save } from "./save-file.ts";
import { SAVES } from "./slot-names.ts";

export interface Listed {
  readonly slot: string;
  /** Missing if the save cannot be read; opening it then says why. */
  readonly metadata: RunMetadata | undefined;
}

/** A save that is a file of its own, and belongs to a slot: a bookmark or an abandoned run. */
export interface ListedFile extends Listed {
  /** Its name in storage. */
  readonly file: string;
}

export function latestFirst(a: Listed, b: Listed): number {
  return (a.metadata?.playedAt ?? "") < (b.metadata?.playedAt ?? "") ? 1 : -1;
}

/** A snapshot's metadata is out of date once there is a journal, so the journal is then played to find the present. */
function currentMetadata(save: Save, place: string): RunMetadata {
  if (save.journal.length === 0) return save.metadata;
  const deps = { now: () => save.metadata.playedAt, captureScreen: () => [] };
  return RecordedRun.resume({ ...save, chunks: [] }, place, deps).metadata();
}

/** What a slot holds. It takes no claim, and changes nothing. */
export function peekAtSlot(storage: Storage, slot: string): Listed | undefined {
  let listed: Listed | undefined;
  const fault = faultOf(() => {
    const text = storage.read(`${slot}.save`);
    if (text === undefined) return;
    const metadata = currentMetadata(readSave(text, slot).save, slot);
    if (metadata.status === "playing") listed = { slot, metadata };
  });
  return fault ? { slot, metadata: undefined } : listed;
}

/** The runs that can be gone on with, the latest first. */
export function listSaves(storage: Storage): Listed[] {
  return storage
    .list(SAVES)
    .flatMap((name) => (name.endsWith(".save") ? (peekAtSlot(storage, name.slice(0, -5)) ?? []) : []))
    .sort(latestFirst);
}
