// Every kind of file that an author can write. A new kind adds itself to the list and nothing more.
import type { AnyFile, CheckOptions, FileKind, Report } from "../kit/file-kind.ts";
import type { Problem } from "../kit/problems.ts";
import { packKind } from "./dungeon/content/kind.ts";
import type { Pack } from "./dungeon/content/model.ts";
import { rlg327Kinds } from "./dungeon/rlg327/kinds.ts";
import { MAZE_KIND } from "./maze/kind.ts";
import { STORY_KIND } from "./story/kind.ts";

export interface Checked extends Report {
  readonly kind: string;
}

/**
 * The first to recognise a file takes it. A board is last, because any text may hold a drawing. `base` is what packs
 * and RLG327 files are laid over, and `others` are a host's own kinds.
 */
export function fileKinds(base: Pack, others: readonly FileKind[] = []): FileKind[] {
  return [STORY_KIND, ...rlg327Kinds(base), packKind(base), ...others, MAZE_KIND];
}

export function promoted(report: Report): Report {
  return { ...report, problems: report.problems.map((problem) => ({ ...problem, severity: "error" })) };
}

export function kindOf(file: AnyFile, kinds: readonly FileKind[]): FileKind | undefined {
  return kinds.find((candidate) => candidate.recognises(file));
}

export function checkFile(file: AnyFile, kinds: readonly FileKind[], options: CheckOptions): Checked {
  const kind = kindOf(file, kinds);
  if (!kind) return { kind: "unknown", problems: [UNKNOWN] };
  const report = kind.check(file, options);
  return { ...(options.strict && !kind.ownStrictness ? promoted(report) : report), kind: kind.name };
}

const UNKNOWN: Problem = {
  severity: "error",
  message: "this is not a maze board, a story, a pack, a settings file or an RLG327 file",
  suggestion: '"undercroft new" writes a starter of each kind to compare it with',
};
