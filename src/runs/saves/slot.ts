import { fileSafe } from "../metadata.ts";
import { endLine, writeEntries } from "../storage/checksummed-log.ts";
import { faultOf, type Storage, StorageFault } from "../storage/storage.ts";
import { Damaged } from "../storage/stored-file.ts";
import { readSave, type Save, type Step, stepEntry, writeSave } from "./save-file.ts";
import { LONGEST_NAME, SAVES } from "./slot-names.ts";

/** Enough that snapshots are rare, and few enough that running them again after a crash goes unnoticed. */
const LONGEST_JOURNAL = 100;

/** What a slot was found to hold. `notice` tells of any damage that was met. */
interface Found<T> {
  readonly run: T;
  readonly notice?: string;
}

/** One run's place in storage, which no other program may use while this one has it. */
export class Slot {
  /** Set if the slot could not be claimed at first. It can be read, and each write tries for the claim again. */
  readonly unwritable: StorageFault | undefined;
  private letGo: (() => void) | undefined;
  private isReleased = false;
  /** The save as it was loaded. A claim that comes late is good only if nobody has played on from there. */
  private loaded: string | undefined;
  /** The checksum that the next step follows from. It is known only after a write that succeeded. */
  private sum: string | undefined;
  private steps = 0;
  private readonly current: string;
  private readonly before: string;

  constructor(
    private readonly storage: Storage,
    readonly name: string,
  ) {
    this.current = `${name}.save`;
    this.before = `${name}.bak`;
    this.unwritable = faultOf(() => {
      this.letGo = storage.claim(name);
    });
    if (!this.unwritable && !this.letGo) throw this.inUse();
  }

  get place(): string {
    return this.storage.placeOf(this.current);
  }

  release(): void {
    this.letGo?.();
    this.letGo = undefined;
    this.isReleased = true;
  }

  /** The newest save that `revive` can make a run of. A damaged one is kept aside, and a newer version's is refused. */
  load<T>(revive: (save: Save, place: string) => T): Found<T> | undefined {
    const damaged: string[] = [];
    this.loaded = this.storage.read(this.current);
    for (const name of [this.current, this.before]) {
      const text = name === this.current ? this.loaded : this.storage.read(name);
      if (text === undefined) continue;
      const place = this.storage.placeOf(name);
      try {
        const { save, damage } = readSave(text, place);
        const run = revive(save, place);
        if (name === this.current && !damage) return { run };
        if (damage) damaged.push(name);
        const kept = this.keepAside(damaged);
        faultOf(() => this.put(this.current, writeSave(save).text));
        const what = this.loaded === undefined ? "missing" : "damaged";
        const from = name === this.current ? "its last good part" : "the copy before it";
        const turn = (save.journal.at(-1) ?? save.metadata).turn;
        return {
          run,
          notice: `The save was ${what}, so the game goes on from ${from}, at turn ${turn}.${kept && ` The damaged file${kept}.`}`,
        };
      } catch (error) {
        if (!(error instanceof Damaged)) throw error;
        damaged.push(name);
      }
    }
    if (damaged.length === 0) return undefined;
    const kept = this.keepAside(damaged);
    throw new NothingLeft(this.place, `the save is damaged, and there is no good copy${kept && `; it${kept}`}`);
  }

  /** Says whether the command went in the journal. If not, it needs a snapshot. */
  append(step: Step): boolean {
    const earlier = this.sum;
    if (earlier === undefined || this.steps >= LONGEST_JOURNAL) return false;
    const { text, sum } = writeEntries([stepEntry(step)], earlier);
    const fault = faultOf(() => this.storage.amend(this.current, endLine(earlier), text));
    this.sum = fault ? undefined : sum;
    this.steps++;
    return !fault;
  }

  write(save: Save): void {
    this.mustBeWritable();
    const { text, sum } = writeSave(save);
    this.sum = undefined;
    // Failing to keep the old copy is no reason to give up the new one. A first save is its own fallback.
    faultOf(() => this.put(this.before, this.storage.read(this.current) ?? text));
    this.put(this.current, text);
    this.sum = sum;
    this.steps = 0;
  }

  /** The fallback goes first, so that no crash can leave it to bring a finished run back. */
  empty(): void {
    this.mustBeWritable();
    this.sum = undefined;
    this.storage.remove(this.before);
    this.storage.remove(this.current);
  }

  bookmarks(): string[] {
    const start = `${this.name}@`;
    return this.storage
      .list(SAVES)
      .flatMap((name) => (name.startsWith(start) && name.endsWith(".mark") ? name.slice(start.length, -5) : []));
  }

  writeBookmark(name: string, save: Save): void {
    this.put(this.bookmark(name), writeSave(save).text);
  }

  readBookmark<T>(name: string, revive: (save: Save, place: string) => T): T | undefined {
    const text = this.storage.read(this.bookmark(name));
    if (text === undefined) return undefined;
    const place = this.storage.placeOf(this.bookmark(name));
    const { save, damage } = readSave(text, place);
    if (damage) throw damage;
    return revive(save, place);
  }

  private bookmark(name: string): string {
    return `${this.name}@${fileSafe(name.slice(0, LONGEST_NAME))}.mark`;
  }

  private inUse(): StorageFault {
    return new StorageFault(this.place, "this game is being played in another window", "close that one first");
  }

  private mustBeWritable(): void {
    if (this.letGo) return;
    if (this.isReleased) throw new StorageFault(this.place, "the game has been closed", "open it again");
    const letGo = this.storage.claim(this.name);
    if (!letGo) throw this.inUse();
    try {
      if (this.storage.read(this.current) === this.loaded) this.letGo = letGo;
      else
        throw new StorageFault(this.place, "the save has changed since it was opened", "start again to go on from it");
    } finally {
      if (!this.letGo) letGo();
    }
  }

  private put(name: string, text: string): void {
    this.mustBeWritable();
    this.storage.write(name, text);
  }

  /** Returns the end of a sentence that says where, or nothing if they had to stay where they were. */
  private keepAside(names: readonly string[]): string {
    const places: string[] = [];
    faultOf(() => {
      this.mustBeWritable();
      for (const name of names) {
        const taken = this.storage.list(SAVES);
        let number = 1;
        while (taken.includes(`${this.name}.damaged-${number}`)) number++;
        this.storage.rename(name, `${this.name}.damaged-${number}`);
        places.push(this.storage.placeOf(`${this.name}.damaged-${number}`));
      }
    });
    return places.length > 0 ? ` has been kept as ${places[0]}` : "";
  }
}

/** Every copy in a slot was damaged. They have been moved, so the slot is free for a new game. */
export class NothingLeft extends StorageFault {
  constructor(place: string, what: string) {
    super(place, what, "start again for a new game");
  }
}
