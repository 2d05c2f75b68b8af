// From what a player asked for to a session: go on with the saved run, start a new one, or ask which.
import { type AnyGame, GAMES } from "../games/catalogue.ts";
import type { GameName } from "../kit/game.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { GameSession } from "./game-session.ts";
import type { LaunchOptions, RunMetadata } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import { keepRecord } from "./records.ts";
import { type Listed, listSaves } from "./saves/listing.ts";
import { readSave } from "./saves/save-file.ts";
import { NoGoodCopy, Slot } from "./saves/slot.ts";
import { defaultSlot, nameOfSlot } from "./saves/slot-names.ts";
import { faultOf, StorageFault } from "./storage/storage.ts";

export interface Request {
  readonly game: GameName;
  /** Its name in storage. Without one, the content's default slot is used. */
  readonly slot?: string | undefined;
  /** Only what was asked for. Whatever is left out matches any saved run. */
  readonly launch?: Partial<LaunchOptions> | undefined;
  readonly seed?: string | undefined;
  /** Start a new run, without asking. */
  readonly anew?: boolean | undefined;
}

/** How a host turns launch options into one kind of game. */
export interface GameLoader {
  /** The sources that are meant when none is named. */
  readonly usual?: LaunchOptions["sources"];
  /** Tells the player of any problem, and throws if the game cannot be played. */
  make(launch: LaunchOptions, seed: string): Promise<AnyGame>;
  /** Like `make`, but prints nothing, to compare with a saved run. It gives nothing if a file has gone, or has errors. */
  peek(launch: LaunchOptions, seed: string): Promise<AnyGame | undefined>;
}

/** The slot holds a run, and what was asked for is another, or its file has changed. Call exactly one of its methods. */
export interface SaveConflict {
  readonly why: "another run" | "changed";
  readonly saved: RunMetadata;
  /** The other run, if it is a save that was brought in and not a new start. */
  readonly brought?: RunMetadata;
  readonly place: string;
  /** What was found on opening the slot. Either session tells of it; a host that cancels should. */
  readonly notices: readonly string[];
  resume(): GameSession;
  startAnew(): GameSession;
  cancel(): void;
}

/** The question to ask the player about a conflict. */
export function conflictQuestion({ why, saved, brought }: SaveConflict): string {
  if (brought) return `The file holds ${runInWords(brought)}. It would take the place of ${runInWords(saved)}.`;
  if (why === "another run") return `Another run is saved here: ${runInWords(saved)}. A new one would take its place.`;
  const { sourceFlag, takesManySources } = GAMES[saved.game];
  // Where content is made of several files and the bundled game, any of them may be what changed.
  const file = takesManySources ? undefined : saved.launch.sources[sourceFlag];
  const what = String(file ?? "The content").replace(/^.*[/\\]/, "");
  return `${what} has changed since you began ${runInWords(saved)}. That run can go on with what it started with.`;
}

export function runInWords({ game, summary, seed }: RunMetadata): string {
  return `${summary.title} (${summary.words}${GAMES[game].usesSeed ? `; seed ${seed}` : ""})`;
}

/** A slot that has been claimed and read, while it is decided whether to resume its run or replace it. */
class OpenSlot {
  saved: RecordedRun | undefined;
  readonly notices: string[] = [];

  constructor(
    private readonly persistence: Persistence,
    readonly slot: Slot,
    anew: boolean,
  ) {
    try {
      const found = slot.load((save, place) => RecordedRun.resume(save, place, persistence));
      if (found?.notice) this.notices.push(found.notice);
      if (found) this.adopt(found.run);
    } catch (error) {
      if (!(anew && error instanceof NoGoodCopy)) {
        slot.release();
        throw error;
      }
      this.notices.push(`Before this new game: ${error.message}.`);
    }
  }

  resume(): GameSession {
    return this.sessionOf(this.saved!, true);
  }

  /** A run that is replaced is kept among the records, as abandoned. */
  replaceWith(run: RecordedRun, resumed = false): GameSession {
    if (this.saved) {
      if (this.saved.run.turn > 0) faultOf(() => keepRecord(this.persistence, this.saved!));
      faultOf(() => this.slot.empty());
    }
    return this.sessionOf(run, resumed);
  }

  conflict(why: SaveConflict["why"], other: () => RecordedRun, resumed = false): SaveConflict {
    return {
      why,
      saved: this.saved!.metadata(),
      place: this.slot.place,
      notices: this.notices,
      resume: () => this.resume(),
      startAnew: () => this.replaceWith(other(), resumed),
      cancel: () => this.slot.release(),
    };
  }

  /** Takes a loaded run as the saved one, unless it has ended. */
  private adopt(recorded: RecordedRun): void {
    if (recorded.stepsLost > 0) {
      this.notices.push(`The rules have changed since a crash, so its last ${recorded.stepsLost} commands are undone.`);
    }
    if (recorded.run.status === "playing") {
      this.saved = recorded;
      return;
    }
    // It ended, and the program was killed before it could clear up.
    this.notices.push(`Your last run had ended: ${recorded.metadata().summary.words}.`);
    faultOf(() => keepRecord(this.persistence, recorded));
    new GameSession(recorded, this.slot, this.persistence, true).clearAway();
  }

  private sessionOf(recorded: RecordedRun, resumed: boolean): GameSession {
    const session = new GameSession(recorded, this.slot, this.persistence, resumed);
    for (const notice of this.notices) session.tell(notice);
    return session;
  }
}

/** Launch options with others laid over them. An option that is `undefined` was not given, and overrides nothing. */
function overlaid(base: Partial<LaunchOptions>, launch: Partial<LaunchOptions> = {}): LaunchOptions {
  const both = (part: keyof LaunchOptions): LaunchOptions["options"] => ({
    ...base[part],
    ...Object.fromEntries(Object.entries(launch[part] ?? {}).filter(([, value]) => value !== undefined)),
  });
  return { sources: both("sources"), options: both("options") };
}

export function slotOf({ game, slot, launch }: Request, { usual = {} }: Pick<GameLoader, "usual">): string {
  return slot ?? defaultSlot(game, overlaid({ sources: usual }, launch));
}

/** It takes no claim, and changes nothing. */
function slotHasContent(persistence: Persistence, slot: string, content: unknown): boolean {
  let isSame = false;
  faultOf(() => {
    const text = persistence.storage.read(`${slot}.save`);
    if (text !== undefined)
      isSame = RecordedRun.resume(readSave(text, slot).save, slot, persistence).hasContent(content);
  });
  return isSame;
}

/** A default slot is named after its file's path. This finds the run of a file that has since been moved. */
async function slotOfMoved(
  persistence: Persistence,
  { game, seed }: Request,
  asked: LaunchOptions,
  loader: GameLoader,
): Promise<string | undefined> {
  if (Object.keys(asked.sources).length === 0) return undefined;
  let saves: Listed[] = [];
  faultOf(() => {
    saves = listSaves(persistence.storage);
  });
  for (const { slot, metadata } of saves) {
    if (metadata?.game !== game || nameOfSlot(slot) !== undefined || (seed ?? metadata.seed) !== metadata.seed)
      continue;
    if (await loader.peek(metadata.launch, metadata.seed)) continue;
    const here = await loader.peek(overlaid(metadata.launch, asked), metadata.seed);
    if (here && slotHasContent(persistence, slot, here.content)) return slot;
  }
  return undefined;
}

export async function openSession(
  persistence: Persistence,
  request: Request,
  loader: GameLoader,
): Promise<GameSession | SaveConflict> {
  const asked = overlaid({ sources: loader.usual ?? {} }, request.launch);
  const slot = new Slot(persistence.storage, slotOf(request, loader));
  const opened = new OpenSlot(persistence, slot, request.anew === true);
  const prepare = async (launch: LaunchOptions): Promise<() => RecordedRun> => {
    const seed = request.seed ?? persistence.freshSeed();
    const game = await loader.make(launch, seed);
    return () => RecordedRun.begin(game, seed, launch, persistence);
  };

  try {
    const moved =
      !opened.saved && !request.anew && !request.slot && (await slotOfMoved(persistence, request, asked, loader));
    if (moved) {
      slot.release();
      return await openSession(persistence, { ...request, slot: moved }, loader);
    }
    if (!opened.saved || request.anew) return opened.replaceWith((await prepare(asked))());
    const saved = opened.saved.metadata();
    const merged = overlaid(saved.launch, request.launch);
    const current = await loader.peek(merged, saved.seed);
    // Other launch options for the same game, such as a file's new path, still mean the saved run.
    const isSame = current !== undefined && opened.saved.hasContent(current.content);
    const hasOtherOptions = (["sources", "options"] as const).some(
      (part) => fingerprintOf(merged[part]) !== fingerprintOf(saved.launch[part]),
    );
    if ((request.seed ?? saved.seed) !== saved.seed || (hasOtherOptions && !isSame) || saved.game !== request.game) {
      return opened.conflict("another run", await prepare(asked));
    }
    if (isSame) return opened.resume();
    if (current && Object.keys(merged.sources).length > 0) return opened.conflict("changed", await prepare(merged));
    const change = current ? "The game has been revised" : "The file has gone, or has errors";
    opened.notices.push(`${change}, so this run goes on with the content that it started with.`);
    return opened.resume();
  } catch (error) {
    slot.release();
    throw error;
  }
}

/** Takes in a save from elsewhere. `slotFor` may choose its slot; the default is the one that it would have had. */
export function openImported(
  persistence: Persistence,
  file: { readonly text: string; readonly name: string },
  slotFor: (game: GameName) => string | undefined = () => undefined,
): GameSession | SaveConflict {
  const { save, damage } = readSave(file.text, file.name);
  const recorded = RecordedRun.resumeImported(save, file.name, persistence);
  const {
    status,
    game: { playsOnAfterEnd },
  } = recorded.run;
  if (status === "won" || (status === "lost" && !playsOnAfterEnd)) {
    const what = `this run has ended (${recorded.metadata().summary.words})`;
    throw new StorageFault(file.name, what, '"undercroft replay" can show it, in a terminal');
  }
  const { game, launch } = save.metadata;
  const opened = new OpenSlot(
    persistence,
    new Slot(persistence.storage, slotFor(game) ?? defaultSlot(game, launch)),
    true,
  );
  if (damage) opened.notices.push(`In ${file.name}, ${damage.message}, so the game goes on from the part before that.`);
  const isCopy = opened.saved?.snapshot().state === recorded.snapshot().state;
  if (isCopy) return opened.resume();
  if (!opened.saved) return opened.replaceWith(recorded, true);
  return { ...opened.conflict("another run", () => recorded, true), brought: recorded.metadata() };
}
