// Opening a save or a replay, and the errors that say why one was refused.

import { InvalidData, OverLimit } from "../../kit/stored-data.ts";
import { type ChecksummedLog, readLog } from "./checksummed-log.ts";
import { LARGEST_STORED, StorageFault } from "./storage.ts";

/**
 * The versions of the envelope: its tags, metadata and frames. Each game's content and state have a version of their
 * own (see `SaveFormat`). Version 2 added `saveVersions`, which a reader of version 1 would ignore.
 */
export const VERSIONS = { save: 2, replay: 2 } as const;
export type StoredKind = keyof typeof VERSIONS;

/** The suggestion for a file that can be watched but not played on. */
export const WATCH_IT = '"undercroft replay" can show it, in a terminal, and so can Watch a replay, in the page';

/** Only this error gets a save set aside, so it must always be the file's fault. */
export class Damaged extends StorageFault {
  constructor(place: string, what: string, suggestion = "use another copy, if there is one") {
    super(place, what, suggestion);
  }
}

/** `evidence` says which number in the file is too high. */
export function fromNewerVersion(place: string, kind: StoredKind, evidence: string): StorageFault {
  const what = `this ${kind} is from a newer Undercroft (${evidence}), so it has been left alone`;
  return new StorageFault(place, what, "update Undercroft to open it");
}

function tooLarge(place: string, kind: StoredKind, limit: string): StorageFault {
  return new StorageFault(place, `the ${kind} is too large to open: ${limit}`, "use an earlier copy, if there is one");
}

/** The first of `kinds` is what the player is told was expected. */
export function openLog(
  text: string,
  place: string,
  ...kinds: [StoredKind, ...StoredKind[]]
): ChecksummedLog & { readonly kind: StoredKind } {
  if (text.length > LARGEST_STORED) throw tooLarge(place, kinds[0], `it is over ${LARGEST_STORED >> 20} MB`);
  const log = readLog(text);
  const kind = kinds.find((name) => name === log?.kind);
  if (!kind && log?.kind === "replay") {
    throw new Damaged(place, "this is a replay, and not a save", WATCH_IT);
  }
  if (!log || !kind) {
    throw new Damaged(place, `this is not an Undercroft ${kinds[0]}`, "check that it is the file you meant");
  }
  if (log.version <= VERSIONS[kind]) return { ...log, kind };
  throw fromNewerVersion(place, kind, `format ${log.version}, and this one reads ${VERSIONS[kind]}`);
}

export function damageTo({ kind, damagedAt }: ChecksummedLog, place: string): Damaged {
  return new Damaged(place, `the ${kind} is damaged or cut short${damagedAt ? ` at line ${damagedAt}` : ""}`);
}

/** The JSON of a line that every whole file has. */
export function requiredEntry(log: ChecksummedLog, tag: string, place: string): string {
  const entry = log.entries.find(([name]) => name === tag);
  if (!entry) throw damageTo(log, place);
  return entry[1];
}

/** Puts the file's name to the faults that `read` finds in its data. Any other exception is ours, and passes through. */
export function readingFile<T>(place: string, kind: StoredKind, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof OverLimit) throw tooLarge(place, kind, error.message);
    if (!(error instanceof InvalidData)) throw error;
    throw new Damaged(place, `the ${kind} holds something that makes no sense (${error.message})`);
  }
}
