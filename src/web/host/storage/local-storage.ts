// The page's keys in localStorage, which holds about 5 MB but can be read and written without waiting.
import { StorageFault } from "../../../runs/storage/storage.ts";

const PREFIX = "undercroft:";
export const PLACE = "this browser's storage";

export function notAllowed(): StorageFault {
  return new StorageFault(PLACE, "this page is not allowed to store anything", "download the save before you leave");
}

/** The fault to report for anything that localStorage or IndexedDB throws on a write. */
export function writeFault(error: unknown): StorageFault {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? new StorageFault(PLACE, "there is no room left", "download the save, or delete named saves in Saved games")
    : notAllowed();
}

/** A browser that blocks storage throws on any touch of it. */
export function hasLocalStorage(): boolean {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

export function readItem(key: string): string | undefined {
  return hasLocalStorage() ? (localStorage.getItem(PREFIX + key) ?? undefined) : undefined;
}

export function writeItem(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    throw writeFault(error);
  }
}

export function removeItem(key: string): void {
  if (readItem(key) !== undefined) localStorage.removeItem(PREFIX + key);
}

export function keysStartingWith(start: string): string[] {
  const keys = hasLocalStorage() ? Object.keys(localStorage) : [];
  return keys.flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
}

/**
 * Calls `listener` whenever another tab may have changed what is stored. A page that was frozen, or that comes back
 * from the browser's history, has missed the storage events.
 */
export function watchOtherTabs(listener: () => void): void {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
