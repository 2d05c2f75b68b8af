// From a save that is in no slot to a session: a file from elsewhere, an abandoned run, or a bookmark.
import type { GameName } from "../kit/game.ts";
import type { GameSession } from "./game-session.ts";
import type { LaunchOptions } from "./metadata.ts";
import { OpenSlot } from "./open-slot.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import type { SaveConflict } from "./save-conflict.ts";
import type { ListedFile } from "./saves/listing.ts";
import { readSave } from "./saves/save-file.ts";
import { Slot } from "./saves/slot.ts";
import { defaultSlot } from "./saves/slot-names.ts";
import { StorageFault } from "./storage/storage.ts";
import { WATCH_IT } from "./storage/stored-file.ts";

/** Takes in a save from elsewhere. `slotFor` may choose its slot; the default is the one that it would have had. */
export function openImported(
  persistence: Persistence,
  file: { readonly text: string; readonly name: string },
  slotFor: (game: GameName, launch: LaunchOptions) => string | undefined = () => undefined,
): GameSession | SaveConflict {
  const { save, damage } = readSave(file.text, file.name);
  const recorded = RecordedRun.resumeImported(save, file.name, persistence);
  const {
    status,
    game: { playsOnAfterEnd },
  } = recorded.run;
  if (status === "won" || (status === "lost" && !playsOnAfterEnd)) {
    const what = `this run has ended (${recorded.metadata().summary.words})`;
    throw new StorageFault(file.name, what, WATCH_IT);
  }
  const { game, launch } = save.metadata;
  const opened = openSlot(persistence, slotFor(game, launch) ?? defaultSlot(game, launch));
  if (damage) opened.notices.push(`In ${file.name}, ${damage.message}, so the game goes on from the part before that.`);
  return bringInOrAsk(opened, recorded);
}

/** Puts an abandoned run back in its slot. It is then neither among the abandoned runs nor among the scores. */
export function openAbandoned(persistence: Persistence, { file, slot }: ListedFile): GameSession | SaveConflict {
  const recorded = RecordedRun.resumeFile(persistence.storage, file, persistence);
  return bringInOrAsk(openSlot(persistence, slot), recorded, () => persistence.storage.remove(file));
}

export function openBookmark(persistence: Persistence, { file, slot }: ListedFile): GameSession | SaveConflict {
  const recorded = RecordedRun.resumeFile(persistence.storage, file, persistence);
  return bringInOrAsk(openSlot(persistence, slot), recorded);
}

function openSlot(persistence: Persistence, slot: string): OpenSlot {
  return new OpenSlot(persistence, new Slot(persistence.storage, slot), true);
}

/** There is nothing to ask if the slot is empty, or holds the same run no further on. */
function bringInOrAsk(opened: OpenSlot, brought: RecordedRun, onStored?: () => void): GameSession | SaveConflict {
  const { saved } = opened;
  const bringIn = (): GameSession => opened.bringIn(brought, onStored);
  if (!saved) return bringIn();
  const isSameRun = opened.holds(brought);
  if (isSameRun && (brought.run.turn > saved.run.turn || brought.continues(saved))) return bringIn();
  if (saved.snapshot().state === brought.snapshot().state && !onStored) return opened.resume();
  return { ...opened.conflict(isSameRun ? "same run" : "another run", bringIn), brought: brought.metadata() };
}
