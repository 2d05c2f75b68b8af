// Going back to the screen on which a run ended, as a page does when it is reloaded there.
import { GameSession } from "./game-session.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import { retireEnded } from "./retire-run.ts";
import { readSave } from "./saves/save-file.ts";
import { Slot } from "./saves/slot.ts";

function resumeText(persistence: Persistence, slot: string, text: string): RecordedRun {
  const place = persistence.storage.placeOf(`${slot}.save`);
  return RecordedRun.resume(readSave(text, place).save, place, persistence);
}

/** The ended run that a slot still holds, if any. A maze can then be tried again, and a story's last turn undone. */
export function openEndingInSlot(persistence: Persistence, name: string): GameSession | undefined {
  const text = persistence.storage.read(`${name}.save`);
  if (text === undefined) return undefined;
  const ended = resumeText(persistence, name, text);
  if (ended.run.status === "playing") return undefined;
  const slot = new Slot(persistence.storage, name);
  // The page may have been closed before the record was written. Play goes on with a second copy of the run.
  slot.keepUntil(() => retireEnded(persistence, ended));
  return new GameSession(resumeText(persistence, name, text), slot, persistence, true, true);
}

/** A final ending, from a copy of its save. The slot may hold another run by now, and is left alone. */
export function openFinalEnding(persistence: Persistence, name: string, text: string): GameSession {
  const ended = resumeText(persistence, name, text);
  const session = new GameSession(ended, new Slot(persistence.storage, name), persistence, true, true);
  session.leave();
  return session;
}
