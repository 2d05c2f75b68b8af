// From what a player asked for to a sitting: go on with the saved run, start a new one, or ask which.
import type { AnyGame } from "../games/catalogue.ts";
import type { GameName } from "../kit/game.ts";
import { type About, fingerprintOf, type Wishes } from "./about.ts";
import { RecordedRun } from "./recorded-run.ts";
import { keepRecord } from "./records.ts";
import { type Listed, listSaves } from "./saves/listing.ts";
import { readSave } from "./saves/save-file.ts";
import { NothingLeft, Slot } from "./saves/slot.ts";
import { defaultSlot, nameOfSlot } from "./saves/slot-names.ts";
import type { Shelf } from "./shelf.ts";
import { Sitting } from "./sitting.ts";
import { faultOf, StorageFault } from "./storage/storage.ts";

export interface Request {
  readonly game: GameName;
  /** Its name in storage. Without one, the content's default slot is used. */
  readonly slot?: string | undefined;
  /** Only what was asked for. Whatever is left out matches any saved run. */
  readonly wishes?: Partial<Wishes> | undefined;
  readonly seed?: string | undefined;
  /** Start a new run, without asking. */
  readonly anew?: boolean | undefined;
}

/** How a host turns wishes into one kind of game. */
export interface Supplier {
  /** The sources that are meant when none is named. */
  readonly usual?: Wishes["sources"];
  /** Tells the player of any problem, and throws if the game cannot be played. */
  make(wishes: Wishes, seed: string): Promise<AnyGame>;
  /** The same, in silence, to compare with a saved run. It gives nothing if a file has gone, or has errors. */
  peek(wishes: Wishes, seed: string): Promise<AnyGame | undefined>;
}

/** The slot holds a run, and what was asked for is another, or its file has changed. One of the three must be called. */
export interface Fork {
  readonly why: "another run" | "changed";
  readonly saved: About;
  /** The other run, if it is a save that was brought in and not a new start. */
  readonly brought?: About;
  readonly place: string;
  /** What was found on opening the slot. Either sitting tells of it; a host that cancels should. */
  readonly notices: readonly string[];
  resume(): Sitting;
  startAnew(): Sitting;
  cancel(): void;
}

/** The question that a fork puts. */
export function questionAt({ why, saved, brought }: Fork): string {
  if (brought) return `The file holds ${runInWords(brought)}. It would take the place of ${runInWords(saved)}.`;
  if (why === "another run") return `Another run is saved here: ${runInWords(saved)}. A new one would take its place.`;
  const { story, board } = saved.wishes.sources;
  // A dungeon is made of several files and the bundled game, and any of them may be what changed.
  const what = String(story ?? board ?? "The content").replace(/^.*[/\\]/, "");
  return `${what} has changed since you began ${runInWords(saved)}. That run can go on with what it started with.`;
}

export function runInWords({ game, standing, seed }: About): string {
  return `${standing.title} (${standing.words}${game === "story" ? "" : `; seed ${seed}`})`;
}

/** A slot that is held while a choice is made. */
class Seat {
  saved: RecordedRun | undefined;
  readonly notices: string[] = [];

  constructor(
    private readonly shelf: Shelf,
    readonly slot: Slot,
    anew: boolean,
  ) {
    try {
      const found = slot.load((save, place) => RecordedRun.resume(save, place, shelf));
      if (found?.notice) this.notices.push(found.notice);
      if (found) this.consider(found.run);
    } catch (error) {
      if (!(anew && error instanceof NothingLeft)) {
        slot.release();
        throw error;
      }
      this.notices.push(`Before this new game: ${error.message}.`);
    }
  }

  resume(): Sitting {
    return this.sit(this.saved!, true);
  }

  /** A run that is replaced is kept among the records, as abandoned. */
  replaceWith(run: RecordedRun, resumed = false): Sitting {
    if (this.saved) {
      if (this.saved.run.turn > 0) faultOf(() => keepRecord(this.shelf, this.saved!));
      faultOf(() => this.slot.empty());
    }
    return this.sit(run, resumed);
  }

  fork(why: Fork["why"], other: () => RecordedRun, resumed = false): Fork {
    return {
      why,
      saved: this.saved!.about(),
      place: this.slot.place,
      notices: this.notices,
      resume: () => this.resume(),
      startAnew: () => this.replaceWith(other(), resumed),
      cancel: () => this.slot.release(),
    };
  }

  private consider(recorded: RecordedRun): void {
    if (recorded.stepsLost > 0) {
      this.notices.push(`The rules have changed since a crash, so its last ${recorded.stepsLost} commands are undone.`);
    }
    if (recorded.run.status === "playing") {
      this.saved = recorded;
      return;
    }
    // It ended, and the program was killed before it could clear up.
    this.notices.push(`Your last run had ended: ${recorded.about().standing.words}.`);
    faultOf(() => keepRecord(this.shelf, recorded));
    new Sitting(recorded, this.slot, this.shelf, true).clearAway();
  }

  private sit(recorded: RecordedRun, resumed: boolean): Sitting {
    const sitting = new Sitting(recorded, this.slot, this.shelf, resumed);
    for (const notice of this.notices) sitting.tell(notice);
    return sitting;
  }
}

/** Lays wishes over others. One that is `undefined` was not made. */
function overlaid(base: Partial<Wishes>, wishes: Partial<Wishes> = {}): Wishes {
  const both = (part: keyof Wishes): Wishes["options"] => ({
    ...base[part],
    ...Object.fromEntries(Object.entries(wishes[part] ?? {}).filter(([, value]) => value !== undefined)),
  });
  return { sources: both("sources"), options: both("options") };
}

export function slotOf({ game, slot, wishes }: Request, { usual = {} }: Pick<Supplier, "usual">): string {
  return slot ?? defaultSlot(game, overlaid({ sources: usual }, wishes));
}

/** A default slot goes by its file's path. This finds the run of the same content, from a path where it is no more. */
async function slotOfMoved(
  shelf: Shelf,
  { game, seed }: Request,
  asked: Wishes,
  supplier: Supplier,
): Promise<string | undefined> {
  if (Object.keys(asked.sources).length === 0) return undefined;
  let saves: Listed[] = [];
  faultOf(() => {
    saves = listSaves(shelf.storage);
  });
  for (const { slot, about } of saves) {
    if (about?.game !== game || nameOfSlot(slot) !== undefined || (seed ?? about.seed) !== about.seed) continue;
    if (await supplier.peek(about.wishes, about.seed)) continue;
    const here = await supplier.peek(overlaid(about.wishes, asked), about.seed);
    if (here && fingerprintOf(here.content) === about.fingerprint) return slot;
  }
  return undefined;
}

export async function takeSeat(shelf: Shelf, request: Request, supplier: Supplier): Promise<Sitting | Fork> {
  const asked = overlaid({ sources: supplier.usual ?? {} }, request.wishes);
  const slot = new Slot(shelf.storage, slotOf(request, supplier));
  const seat = new Seat(shelf, slot, request.anew === true);
  const prepare = async (wishes: Wishes): Promise<() => RecordedRun> => {
    const seed = request.seed ?? shelf.freshSeed();
    const game = await supplier.make(wishes, seed);
    return () => RecordedRun.begin(game, seed, wishes, shelf);
  };

  try {
    const moved = !seat.saved && !request.anew && !request.slot && (await slotOfMoved(shelf, request, asked, supplier));
    if (moved) {
      slot.release();
      return await takeSeat(shelf, { ...request, slot: moved }, supplier);
    }
    if (!seat.saved || request.anew) return seat.replaceWith((await prepare(asked))());
    const saved = seat.saved.about();
    const merged = overlaid(saved.wishes, request.wishes);
    const current = await supplier.peek(merged, saved.seed);
    // Other words for the same game, such as a file's new path, still mean the saved run.
    const isSame = current !== undefined && fingerprintOf(current.content) === saved.fingerprint;
    const isReworded = (["sources", "options"] as const).some(
      (part) => fingerprintOf(merged[part]) !== fingerprintOf(saved.wishes[part]),
    );
    if ((request.seed ?? saved.seed) !== saved.seed || (isReworded && !isSame) || saved.game !== request.game) {
      return seat.fork("another run", await prepare(asked));
    }
    if (isSame) return seat.resume();
    if (current && Object.keys(merged.sources).length > 0) return seat.fork("changed", await prepare(merged));
    const change = current ? "The game has been revised" : "The file has gone, or has errors";
    seat.notices.push(`${change}, so this run goes on with the content that it started with.`);
    return seat.resume();
  } catch (error) {
    slot.release();
    throw error;
  }
}

/** Takes in a save from elsewhere. `slotFor` may choose its slot; the default is the one that it would have had. */
export function seatImported(
  shelf: Shelf,
  file: { readonly text: string; readonly name: string },
  slotFor: (game: GameName) => string | undefined = () => undefined,
): Sitting | Fork {
  const { save, damage } = readSave(file.text, file.name);
  const recorded = RecordedRun.resume(save, file.name, shelf);
  const { status, game: rules } = recorded.run;
  if (status === "won" || (status === "lost" && !rules.playsOnAfterEnd)) {
    const what = `this run has ended (${recorded.about().standing.words})`;
    throw new StorageFault(file.name, what, '"undercroft replay" can show it, in a terminal');
  }
  const { game, wishes } = save.about;
  const seat = new Seat(shelf, new Slot(shelf.storage, slotFor(game) ?? defaultSlot(game, wishes)), true);
  if (damage) seat.notices.push(`In ${file.name}, ${damage.message}, so the game goes on from the part before that.`);
  const isCopy = seat.saved?.snapshot().state === recorded.snapshot().state;
  if (isCopy) return seat.resume();
  if (!seat.saved) return seat.replaceWith(recorded, true);
  return { ...seat.fork("another run", () => recorded, true), brought: recorded.about() };
}
