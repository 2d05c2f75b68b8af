// Every kind of file that `check` knows. A new kind adds itself to the list and nothing more.

import { stock, storyFiles } from "#bundled";
import { packKind, reportOnPack } from "../games/dungeon/content/kind.ts";
import type { Pack } from "../games/dungeon/content/model.ts";
import { DESCRIPTION_KINDS, DUNGEON_FILE_KIND } from "../games/dungeon/rlg327/kinds.ts";
import { MAZE_KIND } from "../games/maze/kind.ts";
import { STORY_KIND } from "../games/story/kind.ts";
import type { FileKind, Report } from "../kit/file-kind.ts";
import type { Problem } from "../kit/problems.ts";
import { decodeText } from "../kit/text-file.ts";
import { Progress } from "../terminal/progress.ts";
import { SETTINGS_KIND } from "../ui/read-settings.ts";
import { bundledUnlessFile } from "./bundled.ts";
import { FileFailure } from "./failure.ts";
import { isFolder, readBytes } from "./files.ts";
import { readPackFiles } from "./pack-files.ts";

/** The first to recognise a file takes it. A board is last, because any text may hold a drawing. */
function allKinds(base: Pack): FileKind[] {
  return [STORY_KIND, ...DESCRIPTION_KINDS, DUNGEON_FILE_KIND, packKind(base), SETTINGS_KIND, MAZE_KIND];
}

export interface Checked extends Report {
  readonly kind: string;
}

function promoted(report: Report): Report {
  return { ...report, problems: report.problems.map((problem) => ({ ...problem, severity: "error" })) };
}

/** `base` is what a pack is laid over. */
export function checkPath(path: string, strict: boolean, base: Pack): Checked {
  const progress = new Progress();
  try {
    const bundled = bundledUnlessFile(path, [...stock.boards, ...storyFiles]);
    if (!bundled && isFolder(path)) {
      const report = reportOnPack(readPackFiles(path), base);
      return { ...(strict ? promoted(report) : report), kind: "pack" };
    }
    const bytes = bundled ? Buffer.from(bundled.text) : readBytes(path);
    const file = { name: path, bytes, text: decodeText(bytes) };
    const kind = allKinds(base).find((candidate) => candidate.recognises(file));
    if (!kind) return { kind: "unknown", problems: [UNKNOWN] };
    const report = kind.check(file, { strict, progress: (text) => progress.show(`${path}: ${text}`) });
    return { ...(strict && !kind.ownStrictness ? promoted(report) : report), kind: kind.name };
  } catch (error) {
    if (error instanceof FileFailure) return { kind: "unknown", problems: [error.problem] };
    throw error;
  } finally {
    progress.clear();
  }
}

const UNKNOWN: Problem = {
  severity: "error",
  message: "this is not a maze board, a story, a pack, a settings file or an RLG327 file",
  suggestion: '"undercroft new" writes a starter of each kind to compare it with',
};
