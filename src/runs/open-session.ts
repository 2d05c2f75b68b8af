// From what a player asked for to a session: go on with the saved run, start a new one, or ask which.
import type { AnyGame } from "../games/catalogue.ts";
import type { GameName } from "../kit/game.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { GameSession } from "./game-session.ts";
import type { LaunchOptions } from "./metadata.ts";
import { OpenSlot } from "./open-slot.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import type { SaveConflict } from "./save-conflict.ts";
import { type Listed, listSaves } from "./saves/listing.ts";
import { readSave } from "./saves/save-file.ts";
import { Slot } from "./saves/slot.ts";
import { defaultSlot, nameOfSlot } from "./saves/slot-names.ts";
import { faultOf } from "./storage/storage.ts";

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

/** Launch options with others laid over them. An option that is `undefined` was not given, and overrides nothing. */
function overlaid(base: Partial<LaunchOptions>, launch: Partial<LaunchOptions> = {}): LaunchOptions {
  const both = (part: keyof LaunchOptions): LaunchOptions["options"] => ({
    ...base[part],
    ...Object.fromEntries(Object.entries(launch[part] ?? {}).filter(([, value]) => value !== undefined)),
  });
  return { sources: both("sources"), options: both("options") };
}

/** The launch options of a new run that is started on this request. */
export function launchOf({ launch }: Request, { usual = {} }: Pick<GameLoader, "usual">): LaunchOptions {
  return overlaid({ sources: usual }, launch);
}

export function slotOf(request: Request, loader: Pick<GameLoader, "usual">): string {
  return request.slot ?? defaultSlot(request.game, launchOf(request, loader));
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
  const asked = launchOf(request, loader);
  const slot = new Slot(persistence.storage, slotOf(request, loader));
  const opened = new OpenSlot(persistence, slot, request.anew === true);
  const prepare = async (launch: LaunchOptions): Promise<() => GameSession> => {
    const seed = request.seed ?? persistence.freshSeed();
    const game = await loader.make(launch, seed);
    return () => opened.startNew(RecordedRun.begin(game, seed, launch, persistence));
  };

  try {
    const moved =
      !opened.saved && !request.anew && !request.slot && (await slotOfMoved(persistence, request, asked, loader));
    if (moved) {
      slot.release();
      return await openSession(persistence, { ...request, slot: moved }, loader);
    }
    if (!opened.saved || request.anew) return (await prepare(asked))();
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
