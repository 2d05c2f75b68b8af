import { endLine, writeEntries } from "../storage/checksummed-log.ts";
import { faultOf, type Storage, StorageFault } from "../storage/storage.ts";
import { Damaged } from "../storage/stored-file.ts";
import { bookmarkFile } from "./bookmarks.ts";
import { LONGEST_JOURNAL, readSave, type Save, type Step, stepEntry, writeSave } from "./save-file.ts";
import { SAVES } from "./slot-names.ts";

/** What a slot was found to hold. `notice` tells of any damage that was met. */
interface Found<T> {
  readonly run: T;
  readonly notice?: string;
}

/** One run's place in storage, which no other program may use while this one has it. */
export class Slot {
  /** Set if the slot could not be claimed at first. It can be read, and each write tries for the claim again. */
  readonly unwritable: StorageFault | undefined;
  private releaseClaim: (() => void) | undefined;
  private isReleased = false;
  /** The save as it was loaded. A claim that comes late is good only if nobody has played on from there. */
  private loaded: string | undefined;
  /** The checksum that the next step follows from. It is known only after a write that succeeded. */
  private sum: string | undefined;
  private steps = 0;
  private holdsEarlierRun = false;
  private readonly tasks: (() => void)[] = [];
  private readonly current: string;
  private readonly fallback: string;

  constructor(
    private readonly storage: Storage,
    readonly name: string,
  ) {
    this.current = `${name}.save`;
    this.fallback = `${name}.bak`;
    this.unwritable = faultOf(() => {
      this.releaseClaim = storage.claim(name);
    });
    if (!this.unwritable && !this.releaseClaim) throw this.inUse();
  }

  get place(): string {
    return this.storage.placeOf(this.current);
  }

  release(): void {
    this.releaseClaim?.();
    this.releaseClaim = undefined;
    this.isReleased = true;
  }

  /** The newest save that `resume` can make a run of. A damaged one is set aside, and a newer version's is refused. */
  load<T>(resume: (save: Save, place: string) => T): Found<T> | undefined {
    const damaged: string[] = [];
    this.loaded = this.storage.read(this.current);
    for (const name of [this.current, this.fallback]) {
      const text = name === this.current ? this.loaded : this.storage.read(name);
      if (text === undefined) continue;
      const place = this.storage.placeOf(name);
      try {
        const { save, damage } = readSave(text, place);
        const run = resume(save, place);
        if (name === this.current && !damage) return { run };
        if (damage) damaged.push(name);
        const kept = this.setAside(damaged);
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
    const kept = this.setAside(damaged);
    throw new NoGoodCopy(this.place, `the save is damaged, and there is no good copy${kept && `; it${kept}`}`);
  }

  /** Returns whether the command went in the journal. If not, the caller must write a snapshot. */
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
    this.mustBeReplaceable();
    const { text, sum } = writeSave(save);
    this.sum = undefined;
    // Failing to keep the old copy is no reason to give up the new one. A first save is its own fallback.
    faultOf(() => this.put(this.fallback, this.holdsEarlierRun ? text : (this.storage.read(this.current) ?? text)));
    this.put(this.current, text);
    this.holdsEarlierRun = false;
    this.sum = sum;
    this.steps = 0;
  }

  /** The fallback goes first, so that no crash can leave it to bring a finished run back. */
  empty(): void {
    this.mustBeReplaceable();
    this.sum = undefined;
    this.storage.remove(this.fallback);
    this.storage.remove(this.current);
  }

  /** Leaves the slot's save as it is until `task` has succeeded. It is tried before each later change to the slot. */
  keepUntil(task: () => void): void {
    this.tasks.push(task);
    this.sum = undefined;
  }

  /** Says that the next save is of another run, which must not have the present one as its fallback. */
  vacate(): void {
    this.holdsEarlierRun = true;
  }

  writeBookmark(name: string, save: Save): void {
    this.put(bookmarkFile(this.storage, this.name, save.metadata, name), writeSave(save).text);
  }

  private mustBeReplaceable(): void {
    this.mustBeWritable();
    while (this.tasks[0]) {
      this.tasks[0]();
      this.tasks.shift();
    }
  }

  private inUse(): StorageFault {
    const advice = this.storage.claimAdvice?.(this.name) ?? "close that one first";
    return new StorageFault(this.place, "this game is being played in another window", advice);
  }

  private mustBeWritable(): void {
    if (this.releaseClaim) return;
    if (this.isReleased) throw new StorageFault(this.place, "the game has been closed", "open it again");
    const releaseClaim = this.storage.claim(this.name);
    if (!releaseClaim) throw this.inUse();
    try {
      if (this.storage.read(this.current) === this.loaded) this.releaseClaim = releaseClaim;
      else
        throw new StorageFault(this.place, "the save has changed since it was opened", "start again to go on from it");
    } finally {
      if (!this.releaseClaim) releaseClaim();
    }
  }

  private put(name: string, text: string): void {
    this.mustBeWritable();
    this.storage.write(name, text);
  }

  /** Renames damaged files. Returns the end of a sentence that says where they went, or "" if they could not move. */
  private setAside(names: readonly string[]): string {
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
export class NoGoodCopy extends StorageFault {
  constructor(place: string, what: string) {
    super(place, what, "start again for a new game");
  }
}
