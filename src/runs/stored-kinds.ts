// What `check` says of a save or a replay. A save carries its story, and would otherwise be taken for one.
import type { FileKind, Report } from "../kit/file-kind.ts";
import type { RunMetadata } from "./metadata.ts";
import { RecordedRun, type RecorderDeps } from "./recorded-run.ts";
import { readReplay } from "./replays/replay-file.ts";
import { runInWords } from "./save-conflict.ts";
import { readSave } from "./saves/save-file.ts";
import { faultOf, StorageFault } from "./storage/storage.ts";
import type { StoredKind } from "./storage/stored-file.ts";
import { loadGame } from "./stored-run.ts";

/** Checking keeps nothing, so it needs no clock and no screen. */
const NO_RECORDING: RecorderDeps = { now: () => "", captureScreen: () => [] };

/** Takes the same steps as `open`, so that the two agree. */
function checkSave(text: string, place: string): RunMetadata {
  const { save, damage } = readSave(text, place);
  if (damage) throw damage;
  RecordedRun.resumeImported(save, place, NO_RECORDING);
  return save.metadata;
}

/** Takes the same steps as `replay --verify`, short of running the commands. */
function checkReplay(text: string, place: string): RunMetadata {
  const replay = readReplay(text, place);
  const fault = faultOf(() => loadGame(replay, place));
  if (fault) throw new StorageFault(place, fault.message, `it can be watched but not verified; ${fault.suggestion}`);
  return replay.metadata;
}

function storedKind(name: StoredKind, check: (text: string, place: string) => RunMetadata): FileKind {
  return {
    name,
    recognises: ({ text }) => new RegExp(`^\\s*undercroft ${name} \\d+\\s`).test(text),
    check(file): Report {
      try {
        const metadata = check(file.text, file.name);
        const facts = { game: metadata.game, seed: metadata.seed };
        return { problems: [], facts, summary: [`It holds ${runInWords(metadata)}.`] };
      } catch (error) {
        if (!(error instanceof StorageFault)) throw error;
        return { problems: [{ severity: "error", message: error.message, suggestion: error.suggestion }] };
      }
    },
  };
}

export const STORED_KINDS: readonly FileKind[] = [storedKind("save", checkSave), storedKind("replay", checkReplay)];
