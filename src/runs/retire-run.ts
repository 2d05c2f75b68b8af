// What must be in storage before a run may leave its slot. Each function throws if any of it cannot be written.
import type { Persistence } from "./persistence.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { keepRecord } from "./records.ts";
import { keepAbandoned, removeAbandonedCopies } from "./saves/abandoned.ts";
import { faultOf } from "./storage/storage.ts";

/** Keeps the record of a run that has ended. If the ending is final, no earlier copy can be brought back. */
export function retireEnded(persistence: Persistence, recorded: RecordedRun): void {
  keepRecord(persistence, recorded);
  if (!recorded.run.game.playsOnAfterEnd) removeAbandonedCopies(persistence.storage, recorded.metadata());
}

/** Keeps a copy of an unfinished run that can be brought back, and its score if it has been played. */
export function retireAbandoned(persistence: Persistence, slot: string, recorded: RecordedRun): void {
  const { storage } = persistence;
  const copy = keepAbandoned(storage, slot, recorded.snapshot());
  const fault = recorded.run.turn > 0 ? faultOf(() => keepRecord(persistence, recorded)) : undefined;
  if (!fault) return;
  // The run stays in its slot, so it must not be listed as abandoned too.
  storage.remove(copy);
  throw fault;
}
