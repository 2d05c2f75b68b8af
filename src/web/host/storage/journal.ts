// The writes that the database has yet to commit, kept in localStorage so that closing the tab loses none of them.
// The key is `journal:NAME`. The value is the stamp, and then a line break and the text unless it is a removal.
import { keysStartingWith, readItem, removeItem, writeItem } from "./local-storage.ts";
import type { Revision } from "./revision.ts";

const PREFIX = "journal:";

function revisionOf(name: string): Revision | undefined {
  const [, stamp, text] = /^(\d{1,15})(?:\n(.*))?$/s.exec(readItem(PREFIX + name) ?? "") ?? [];
  return stamp === undefined ? undefined : { name, stamp: Number(stamp), text };
}

export function readJournal(): Revision[] {
  return keysStartingWith(PREFIX).flatMap((key) => revisionOf(key.slice(PREFIX.length)) ?? []);
}

export function isInJournal(name: string): boolean {
  return readItem(PREFIX + name) !== undefined;
}

/** May throw a `StorageFault`. */
export function addToJournal({ name, stamp, text }: Revision): void {
  writeItem(PREFIX + name, text === undefined ? String(stamp) : `${stamp}\n${text}`);
}

/** Drops a revision that is no longer needed, unless a later one has taken its place. */
export function dropFromJournal({ name, stamp }: Revision): void {
  if ((revisionOf(name)?.stamp ?? 0) <= stamp) removeItem(PREFIX + name);
}
