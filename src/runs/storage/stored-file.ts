// Opening a save or a replay, with faults that say what became of it.
import { type ChecksummedLog, readLog } from "./checksummed-log.ts";
import { StorageFault } from "./storage.ts";

/** A change to a game's state or content model needs a new version of both, and a migration from the old. */
export const VERSIONS = { save: 1, replay: 1 } as const;
export type StoredKind = keyof typeof VERSIONS;

export class Damaged extends StorageFault {
  constructor(place: string, what: string, suggestion = "use another copy, if there is one") {
    super(place, what, suggestion);
  }
}

/** `how` says what gives it away. */
export function fromNewerVersion(place: string, kind: StoredKind, how: string): StorageFault {
  const what = `this ${kind} is from a newer Undercroft (${how}), so it has been left alone`;
  return new StorageFault(place, what, "update Undercroft to open it");
}

/** The first of `kinds` is what the player is told was expected. */
export function openLog(text: string, place: string, ...kinds: [StoredKind, ...StoredKind[]]): ChecksummedLog {
  const log = readLog(text);
  const kind = kinds.find((name) => name === log?.kind);
  if (!kind && log?.kind === "replay") {
    throw new Damaged(place, "this is a replay, and not a save", '"undercroft replay" can show it, in a terminal');
  }
  if (!log || !kind) {
    throw new Damaged(place, `this is not an Undercroft ${kinds[0]}`, "check that it is the file you meant");
  }
  if (log.version <= VERSIONS[kind]) return log;
  throw fromNewerVersion(place, kind, `format ${log.version}, and this one reads ${VERSIONS[kind]}`);
}

export function damageTo({ kind, damagedAt }: ChecksummedLog, place: string): Damaged {
  return new Damaged(place, `the ${kind} is damaged or cut short${damagedAt ? ` at line ${damagedAt}` : ""}`);
}

/** For what passed its checksums but was not written by this program. Whatever goes wrong with it is damage. */
export function distrusting<T>(place: string, kind: StoredKind, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof StorageFault) throw error;
    throw new Damaged(place, `the ${kind} holds something that makes no sense`);
  }
}
