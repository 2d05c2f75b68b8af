// What `check` says of a save or a replay. A save carries its story, and would otherwise be taken for one.
import type { FileKind, Report } from "../kit/file-kind.ts";
import { runInWords } from "./open-session.ts";
import { readReplay } from "./replays/replay-file.ts";
import { StorageFault } from "./storage/storage.ts";
import type { StoredKind } from "./storage/stored-file.ts";

function reportOn(text: string, place: string): Report {
  try {
    const { metadata } = readReplay(text, place);
    return {
      problems: [],
      facts: { game: metadata.game, seed: metadata.seed },
      summary: [`It holds ${runInWords(metadata)}.`],
    };
  } catch (error) {
    if (!(error instanceof StorageFault)) throw error;
    return { problems: [{ severity: "error", message: error.message, suggestion: error.suggestion }] };
  }
}

export const STORED_KINDS: readonly FileKind[] = (["save", "replay"] satisfies StoredKind[]).map((kind) => ({
  name: kind,
  recognises: ({ text }) => new RegExp(`^\\s*undercroft ${kind} \\d+\\s`).test(text),
  check: ({ text, name }) => reportOn(text, name),
}));
