import type { RunMetadata } from "../metadata.ts";
import { faultOf, type Storage } from "../storage/storage.ts";
import { readSave } from "./save-file.ts";
import { SAVES } from "./slot-names.ts";

export interface Listed {
  readonly slot: string;
  /** As of the last snapshot. Missing if the save cannot be read; opening it then says why. */
  readonly metadata: RunMetadata | undefined;
}

/** What a slot holds. It takes no claim, and changes nothing. */
export function peekAtSlot(storage: Storage, slot: string): Listed | undefined {
  let listed: Listed | undefined;
  const fault = faultOf(() => {
    const text = storage.read(`${slot}.save`);
    if (text === undefined) return;
    const { metadata, journal } = readSave(text, slot).save;
    if ((journal.at(-1) ?? metadata).status === "playing") listed = { slot, metadata };
  });
  return fault ? { slot, metadata: undefined } : listed;
}

/** The runs that can be gone on with, the latest first. */
export function listSaves(storage: Storage): Listed[] {
  return storage
    .list(SAVES)
    .flatMap((name) => (name.endsWith(".save") ? (peekAtSlot(storage, name.slice(0, -5)) ?? []) : []))
    .sort((a, b) => ((a.metadata?.playedAt ?? "") < (b.metadata?.playedAt ?? "") ? 1 : -1));
}
