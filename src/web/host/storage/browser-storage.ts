// The storage port in a browser.
import { SAVES } from "../../../runs/saves/slot-names.ts";
import { faultOf, type Storage, StorageFault } from "../../../runs/storage/storage.ts";
import { FirstLayout } from "./first-layout.ts";
import { PLACE, watchOtherTabs } from "./local-storage.ts";
import { TabClaims, type TabEvents } from "./tab-claims.ts";
import { extendTail, tailName, withTail } from "./tails.ts";
import { TextStore } from "./text-store.ts";

interface StorageEvents extends TabEvents {
  /** What other tabs have written has been taken in. */
  refreshed(): void;
  /** Storage has begun to fail, has recovered or has been cleared. Saving again shows which. */
  healthChanged(): void;
}

function isInSlot(name: string): boolean {
  return name.includes(`${SAVES}/`);
}

export class BrowserStorage implements Storage {
  /** Settles once what other tabs have written has been taken in. */
  upToDate = Promise.resolve();
  private isRefreshQueued = false;
  private hasAskedToPersist = false;
  private readonly firstLayout = new FirstLayout();
  private readonly claims: TabClaims;
  private readonly texts: TextStore;

  constructor(private readonly events: StorageEvents) {
    this.texts = new TextStore({
      // Replays pile up without limit, and few are ever watched.
      isLazy: (name) => name.endsWith(".replay"),
      onSafe: (name) => this.firstLayout.remove(name),
      onHealthChange: events.healthChanged,
    });
    this.claims = new TabClaims({
      taken: (slot) => {
        for (const name of this.texts.unsafeNames) if (name.includes(`${slot}.`)) this.texts.discardUnsafe(name);
        events.taken(slot);
        this.refresh();
      },
      yielded: events.yielded,
    });
  }

  /** Must settle before any other method is called. It never rejects: with no storage at all, writes throw. */
  async open(): Promise<void> {
    this.upToDate = this.load();
    watchOtherTabs(() => this.refresh());
    await this.upToDate;
  }

  /** Why nothing at all can be stored, if it cannot. */
  get unusable(): StorageFault | undefined {
    return this.texts.unusable;
  }

  /** A number that is different after any change to what is stored. */
  get changeCount(): number {
    return this.texts.changeCount;
  }

  /** Whether closing the page now would lose a run or a named save. */
  get holdsUnsavedRun(): boolean {
    return this.texts.unsafeNames.some((name) => isInSlot(name) && !name.endsWith(".bak"));
  }

  read(name: string): string | undefined {
    return withTail(this.texts.get(name), this.tailOf(name)) ?? this.firstLayout.read(name);
  }

  /** Replays are not kept in memory, so `read` may not find one. */
  async readReplay(name: string): Promise<string> {
    const text = await this.texts.fetch(name);
    if (text === undefined) throw new StorageFault(PLACE, "that replay cannot be read", "reload the page to try again");
    return text;
  }

  write(name: string, text: string): void {
    this.claims.beforeWriting(name);
    this.askToPersist();
    const fault = faultOf(() => this.texts.set(name, text));
    // A run waits in its slot until its record is written. Where nothing can ever be stored, that would be for good.
    if (fault && (!this.unusable || isInSlot(name))) throw fault;
    this.texts.discardUnsafe(tailName(name));
  }

  amend(name: string, ending: string, text: string): void {
    this.claims.beforeWriting(name);
    const tail = this.tailOf(name);
    if (this.texts.isUnstored(name) || !(tail ?? this.texts.get(name))?.endsWith(ending)) {
      throw new StorageFault(PLACE, "the save has been removed", "play on to save it again");
    }
    this.texts.set(tailName(name), extendTail(tail, ending, text));
  }

  rename(name: string, to: string): void {
    this.write(to, this.read(name)!);
    this.remove(name);
  }

  remove(name: string): void {
    this.claims.beforeWriting(name);
    this.firstLayout.remove(name);
    this.texts.delete(name);
    this.texts.delete(tailName(name));
  }

  list(folder: string): string[] {
    const names = new Set([...this.texts.names(), ...this.firstLayout.list()]);
    return [...names].filter((name) => name.startsWith(`${folder}/`));
  }

  claim(name: string): () => void {
    return this.claims.claim(name);
  }

  placeOf(): string {
    return PLACE;
  }

  private async load(): Promise<void> {
    await this.texts.open();
    if (!this.texts.unusable) await this.firstLayout.open(this.texts);
  }

  /** A tail is left in place when its save is written afresh, and is then the older of the two. */
  private tailOf(name: string): string | undefined {
    const { texts } = this;
    return texts.stampOf(tailName(name)) > texts.stampOf(name) ? texts.get(tailName(name)) : undefined;
  }

  private refresh(): void {
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    this.upToDate = this.upToDate.then(async () => {
      this.isRefreshQueued = false;
      await this.texts.refresh();
      this.events.refreshed();
    });
  }

  /** Asks the browser not to clear the saves when its disk runs low. Firefox asks the player, so this waits for a save. */
  private askToPersist(): void {
    if (this.hasAskedToPersist) return;
    this.hasAskedToPersist = true;
    // Only secure contexts have `navigator.storage`.
    navigator.storage?.persist?.().catch(() => {});
  }
}
