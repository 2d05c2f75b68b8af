import type { About } from "../about.ts";
import { faultOf, type Storage } from "../storage/storage.ts";
import { readSave } from "./save-file.ts";
import { SAVES } from "./slot-names.ts";

export interface Listed {
  readonly slot: string;
  /** As of the last snapshot. Missing if the save cannot be read; opening it then says why. */
  readonly about: About | undefined;
}

/** What a slot holds. It takes no claim, and changes nothing. */
export function glanceAt(storage: Storage, slot: string): Listed | undefined {
  let listed: Listed | undefined;
  const fault = faultOf(() => {
    const text = storage.read(`${slot}.save`);
    if (text === undefined) return;
    const { about, journal } = readSave(text, slot).save;
    if ((journal.at(-1) ?? about).status === "playing") listed = { slot, about };
  });
  return fault ? { slot, about: undefined } : listed;
}

/** The runs that can be gone on with, the latest first. */
export function listSaves(storage: Storage): Listed[] {
  return storage
    .list(SAVES)
    .flatMap((name) => (name.endsWith(".save") ? (glanceAt(storage, name.slice(0, -5)) ?? []) : []))
    .sort((a, b) => ((a.about?.playedAt ?? "") < (b.about?.playedAt ?? "") ? 1 : -1));
}
