// Storage in the browser's localStorage, which can be read and written without waiting, as a save needs.
import { type Storage, StorageFault } from "../../runs/storage/storage.ts";

const PREFIX = "undercroft:";
const PLACE = "this browser's storage";

/** Text appended to a stored item. It has a key of its own, so that a command does not rewrite a whole save. */
interface Tail {
  readonly replaces: string;
  readonly text: string;
}

/** A browser that blocks storage throws on any touch of it. There is then nothing to read. */
export function readItem(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores an item, or removes it if `text` is undefined. */
export function writeItem(key: string, text: string | undefined): void {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    throw error instanceof DOMException && error.name === "QuotaExceededError"
      ? new StorageFault(PLACE, "there is no room left", "download the save, or abandon games that you no longer want")
      : new StorageFault(PLACE, "this page is not allowed to store anything", "download the save before you leave");
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

function tailOf(name: string): Tail | undefined {
  const [, replaces, text] = /^(.+?)\n(.*)$/s.exec(readItem(`tail:${name}`) ?? "") ?? [];
  return replaces === undefined ? undefined : { replaces, text: text! };
}

/** What this tab hears about other tabs. Each callback gets the name of the slot. */
interface TabEvents {
  /** Another tab has opened a run that this tab had. */
  taken(name: string): void;
  /** Another tab had the run that this tab has just opened, and has given it up. */
  yielded(name: string): void;
}

/**
 * Of two tabs that open one run, the later gets it, since the player may never find the earlier. Every command is in
 * storage before it is answered, so the later tab misses none.
 */
export class BrowserStorage implements Storage {
  /**
   * Items that could not be stored. They last while the page is open, so that leaving a game for the title loses
   * nothing.
   */
  private readonly unstored = new Map<string, string>();
  private readonly claimed = new Set<string>();
  private readonly tab = String(Math.random());

  constructor(private readonly events: TabEvents) {
    addEventListener("storage", ({ key, newValue }) => {
      const name = key?.slice(`${PREFIX}yielded:`.length) ?? "";
      if (key === `${PREFIX}yielded:${name}` && newValue && this.claimed.has(name)) events.yielded(name);
      this.checkClaims();
    });
    // A page that comes back from the browser's history has missed the events.
    addEventListener("pageshow", () => this.checkClaims());
  }

  get holdsUnsavedRun(): boolean {
    return [...this.unstored.keys()].some((name) => name.endsWith(".save"));
  }

  read(name: string): string | undefined {
    if (this.unstored.has(name)) return this.unstored.get(name);
    const [text, tail] = [readItem(name), tailOf(name)];
    // A tail that does not fit was left by a crash, and belongs to an older text.
    return tail && text?.endsWith(tail.replaces) ? text.slice(0, -tail.replaces.length) + tail.text : text;
  }

  write(name: string, text: string): void {
    this.assertOwned(name);
    this.unstored.set(name, text);
    writeItem(name, text);
    writeItem(`tail:${name}`, undefined);
    this.unstored.delete(name);
  }

  amend(name: string, ending: string, text: string): void {
    this.assertOwned(name);
    const tail = tailOf(name) ?? { replaces: ending, text: ending };
    // The player may have cleared the browser's data in the middle of a game.
    if (!tail.text.endsWith(ending) || !readItem(name)?.endsWith(tail.replaces)) {
      throw new StorageFault(PLACE, "the save has been removed", "play on to save it again");
    }
    writeItem(`tail:${name}`, `${tail.replaces}\n${tail.text.slice(0, -ending.length)}${text}`);
  }

  rename(name: string, to: string): void {
    this.write(to, this.read(name)!);
    this.remove(name);
  }

  remove(name: string): void {
    this.assertOwned(name);
    this.unstored.delete(name);
    for (const key of [name, `tail:${name}`]) if (readItem(key) !== undefined) writeItem(key, undefined);
  }

  list(folder: string): string[] {
    return [...new Set([...storedKeys(), ...this.unstored.keys()])].filter((name) => name.startsWith(`${folder}/`));
  }

  claim(name: string): () => void {
    this.claimed.add(name);
    this.mark(`owner:${name}`, this.tab);
    return () => {
      if (this.claimed.delete(name) && readItem(`owner:${name}`) === this.tab) this.mark(`owner:${name}`, undefined);
    };
  }

  placeOf(): string {
    return PLACE;
  }

  /**
   * Writes an ownership marker. A failure is ignored: no save can be stored either, so two tabs have nothing to spoil.
   */
  private mark(key: string, text: string | undefined): void {
    try {
      writeItem(key, text);
    } catch {}
  }

  private isTaken(slot: string): boolean {
    return (readItem(`owner:${slot}`) ?? this.tab) !== this.tab;
  }

  private assertOwned(name: string): void {
    if ([...this.claimed].some((slot) => name.startsWith(`${slot}.`) && this.isTaken(slot))) {
      throw new StorageFault(PLACE, "another tab has this game", "play on there");
    }
  }

  private checkClaims(): void {
    for (const slot of this.claimed) {
      if (!this.isTaken(slot)) continue;
      for (const name of this.unstored.keys()) if (name.startsWith(`${slot}.`)) this.unstored.delete(name);
      this.mark(`yielded:${slot}`, this.tab);
      this.mark(`yielded:${slot}`, undefined);
      this.claimed.delete(slot);
      this.events.taken(slot);
    }
  }
}
