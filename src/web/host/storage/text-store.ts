// Named texts that can be read and written without waiting, and yet have IndexedDB's room.
//
// Reads come from a copy in memory. A write goes at once to that copy and to the journal, and soon afterwards to the
// database, which frees its place in the journal. Where there is no database, the journal holds everything.
import { faultOf, StorageFault } from "../../../runs/storage/storage.ts";
import { Database, LAYOUT_VERSION } from "./database.ts";
import { addToJournal, dropFromJournal, isInJournal, readJournal } from "./journal.ts";
import { hasLocalStorage, notAllowed, PLACE, readItem, writeFault, writeItem } from "./local-storage.ts";
import type { Revision } from "./revision.ts";

/** The key in localStorage that says that the database has been written to. */
const LAYOUT_KEY = "layout";

/**
 * Why the journal cannot stand in for a database that would not open, if it cannot. It must not if the database holds
 * saves, since a new run would later be taken for the newest revision of a run that the player could not see.
 */
function faultWithoutDatabase(error: unknown): StorageFault | undefined {
  if (error instanceof DOMException && error.name === "VersionError") {
    return new StorageFault(PLACE, "a newer Undercroft keeps the saves", "use its page");
  }
  if (!hasLocalStorage()) return notAllowed();
  if (!readItem(LAYOUT_KEY)) return undefined;
  return new StorageFault(PLACE, "the saved games cannot be reached", "reload the page to try again");
}

interface TextStoreOptions {
  /** Whether a text is left out of the copy in memory. Only `fetch` can be relied on to read it. */
  isLazy(name: string): boolean;
  /** Called once a write would outlast the tab. */
  onSafe(name: string): void;
  /** Called when the database starts to fail, recovers or is cleared, so that whatever is open can be saved again. */
  onHealthChange(): void;
}

export class TextStore {
  /** Why nothing at all can be stored, if it cannot. Texts then last until the page is closed. */
  unusable: StorageFault | undefined;
  changeCount = 0;
  private readonly latest = new Map<string, Revision>();
  /** The lazy texts that only the database has. */
  private readonly unloaded = new Set<string>();
  private readonly uncommitted = new Map<string, Revision>();
  /** The names whose latest revision is in neither the journal nor the database. */
  private readonly onlyInMemory = new Set<string>();
  private database: Database | undefined;
  private databaseFault: StorageFault | undefined;
  private isCommitting = false;
  private lastStamp = 0;

  constructor(private readonly options: TextStoreOptions) {}

  async open(): Promise<void> {
    const journal = readJournal();
    this.database = new Database(this.options.onHealthChange);
    try {
      await this.loadDatabase();
    } catch (error) {
      this.database = undefined;
      this.unusable = faultWithoutDatabase(error);
    }
    if (this.unusable) return;
    for (const revision of journal) {
      this.accept(revision);
      this.uncommitted.set(revision.name, revision);
    }
    void this.commit();
  }

  /** Takes in what other tabs have written. The journal is read first, because a write leaves it for the database. */
  async refresh(): Promise<void> {
    if (this.unusable) return;
    for (const revision of readJournal()) this.accept(revision);
    // A database that has stopped answering is reported by the next write.
    await this.loadDatabase().catch(() => {});
  }

  get unsafeNames(): string[] {
    return [...this.onlyInMemory].filter((name) => this.has(name));
  }

  /** Whether a text is neither stored nor on its way there. The player may have cleared the journal in mid game. */
  isUnstored(name: string): boolean {
    return this.isFailing && (this.onlyInMemory.has(name) || (!this.database && !isInJournal(name)));
  }

  private get isFailing(): boolean {
    return !this.database || this.databaseFault !== undefined;
  }

  names(): string[] {
    return [...this.latest.keys()].filter((name) => this.has(name));
  }

  has(name: string): boolean {
    return this.unloaded.has(name) || this.get(name) !== undefined;
  }

  get(name: string): string | undefined {
    return this.latest.get(name)?.text;
  }

  stampOf(name: string): number {
    return this.latest.get(name)?.stamp ?? 0;
  }

  async fetch(name: string): Promise<string | undefined> {
    return this.unloaded.has(name) ? this.database?.readText(name).catch(() => undefined) : this.get(name);
  }

  /** Throws a `StorageFault` if the text has nowhere to go. It can still be read until the page is closed. */
  set(name: string, text: string): void {
    const fault = this.revise(name, text);
    if (fault && this.isFailing) throw this.databaseFault ?? fault;
  }

  delete(name: string): void {
    if (!this.has(name)) return;
    this.revise(name, undefined);
    // A full database refuses the whole of a commit, so it would never gain room from a removal that is part of one.
    if (this.databaseFault) this.database?.deleteText(name).catch(() => {});
  }

  /** Forgets a write that could not be stored, so that it cannot later replace another tab's. */
  discardUnsafe(name: string): void {
    if (!this.onlyInMemory.delete(name)) return;
    this.latest.delete(name);
    this.uncommitted.delete(name);
  }

  /** Puts texts that are safe elsewhere straight into the database. If that fails, the store is left without them. */
  async copyIn(texts: readonly (readonly [name: string, text: string])[]): Promise<void> {
    const stamp = this.nextStamp();
    const revisions = texts.map(([name, text]) => ({ name, stamp, text }));
    if (this.isFailing || (await this.writeToDatabase(revisions))) return;
    for (const revision of revisions) this.accept(revision);
  }

  private nextStamp(): number {
    return Math.max(Date.now(), this.lastStamp + 1);
  }

  /** Returns the fault, if the journal could not take the write. */
  private revise(name: string, text: string | undefined): StorageFault | undefined {
    const revision = { name, text, stamp: this.nextStamp() };
    // A write may not overtake one that is only in memory: a run's removal must not outlast the tab without its record.
    const mustWait = this.onlyInMemory.size > 0 && !this.isFailing;
    this.accept(revision);
    this.uncommitted.set(name, revision);
    this.onlyInMemory.add(name);
    void this.commit();
    if (mustWait) return undefined;
    const fault = this.unusable ?? faultOf(() => addToJournal(revision));
    if (!fault) this.markSafe(name);
    return fault;
  }

  /** Sends the database all that it lacks. A failure leaves it to be sent again with the next write. */
  private async commit(): Promise<void> {
    if (this.isCommitting) return;
    this.isCommitting = true;
    // The writes of one command go in one transaction.
    await Promise.resolve();
    const wasFailing = this.isFailing;
    while (this.database && this.uncommitted.size > 0) {
      const batch = [...this.uncommitted.values()];
      this.databaseFault = await this.writeToDatabase(batch);
      if (this.databaseFault) break;
      for (const revision of batch) this.markCommitted(revision);
    }
    this.isCommitting = false;
    if (this.isFailing !== wasFailing) this.options.onHealthChange();
  }

  /** Returns the fault, if there was one. */
  private async writeToDatabase(revisions: readonly Revision[]): Promise<StorageFault | undefined> {
    const fault = await this.database!.write(revisions).then(() => undefined, writeFault);
    if (!fault && !readItem(LAYOUT_KEY)) faultOf(() => writeItem(LAYOUT_KEY, `storage/${LAYOUT_VERSION}`));
    return fault;
  }

  private markCommitted(revision: Revision): void {
    dropFromJournal(revision);
    if (this.uncommitted.get(revision.name) !== revision) return;
    this.uncommitted.delete(revision.name);
    this.markSafe(revision.name);
  }

  private markSafe(name: string): void {
    if (this.onlyInMemory.delete(name)) this.options.onSafe(name);
  }

  private async loadDatabase(): Promise<void> {
    const isWanted = (name: string, stamp: number): boolean => stamp > this.stampOf(name) && !this.options.isLazy(name);
    for (const { hasText, ...revision } of (await this.database?.read(isWanted)) ?? []) {
      if (this.accept(revision) && hasText && revision.text === undefined) this.unloaded.add(revision.name);
    }
  }

  /** Puts a revision in memory, unless a later one is there. Returns whether it did. */
  private accept(revision: Revision): boolean {
    if (revision.stamp <= this.stampOf(revision.name)) return false;
    this.changeCount++;
    this.latest.set(revision.name, revision);
    this.unloaded.delete(revision.name);
    this.lastStamp = Math.max(this.lastStamp, revision.stamp);
    return true;
  }
}
