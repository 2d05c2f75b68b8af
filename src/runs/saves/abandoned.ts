// Runs that were abandoned or replaced, and can be brought back. Each is an ordinary save:
//
//   abandoned/SLOT@RUN-STATE.save
//
// RUN is the run's id, and STATE is a digest that tells two copies of one run apart.
import { digestOf } from "../fingerprint.ts";
import { type RunMetadata, runIdOf } from "../metadata.ts";
import type { Storage } from "../storage/storage.ts";
import { type ListedFile, latestFirst } from "./listing.ts";
import { peekAtMetadata, type Save, writeSave } from "./save-file.ts";
import { SAVES } from "./slot-names.ts";

const ABANDONED = "abandoned";
const FILE_NAME = /^\w+\/([^@]+)@(\w+)-\w+\.save$/;
const MOST_ABANDONED = 5;

/** The latest first. */
export function listAbandoned(storage: Storage): ListedFile[] {
  return storage
    .list(ABANDONED)
    .flatMap((file) => {
      const slot = FILE_NAME.exec(file)?.[1];
      return slot ? { file, slot: `${SAVES}/${slot}`, metadata: peekAtMetadata(storage, file) } : [];
    })
    .sort(latestFirst);
}

/** Returns the copy's name in storage. */
export function keepAbandoned(storage: Storage, slot: string, save: Save): string {
  const file = `${ABANDONED}${slot.slice(SAVES.length)}@${runIdOf(save.metadata)}-${digestOf(save.state)}.save`;
  storage.write(file, writeSave(save).text);
  return file;
}

/**
 * Removes all but the latest few. A run with no turn played pushes none of the others out, and stays only while it is
 * the latest. A file that cannot be read may be a newer version's, and is left alone.
 */
export function trimAbandoned(storage: Storage): void {
  let played = 0;
  for (const [index, { file, metadata }] of listAbandoned(storage).entries()) {
    if (!metadata) continue;
    if (metadata.turn > 0) played++;
    if (metadata.turn > 0 ? played > MOST_ABANDONED : index > 0) storage.remove(file);
  }
}

export function removeAbandonedCopies(storage: Storage, metadata: RunMetadata): void {
  for (const file of storage.list(ABANDONED)) {
    if (FILE_NAME.exec(file)?.[2] === runIdOf(metadata)) storage.remove(file);
  }
}
