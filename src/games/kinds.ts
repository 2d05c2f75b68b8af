// Telling what kind of file an author has written, and checking it.
import type { AnyFile, CheckOptions, FileKind, Report } from "../kit/file-kind.ts";
import type { Problem } from "../kit/problems.ts";
import type { BundledContent } from "./bundled-content.ts";
import { READERS } from "./readers.ts";

export interface Checked extends Report {
  readonly kind: string;
}

/**
 * In the order to try them: the first to be certain of a file takes it. `base` is the content that a mod is laid over, and
 * `others` are a host's own kinds.
 */
export function fileKinds(base: BundledContent, others: readonly FileKind[] = []): FileKind[] {
  const readers = Object.values(READERS);
  const first = readers.filter(({ recognisedLast }) => !recognisedLast).flatMap((game) => game.fileKinds(base));
  const last = readers.filter(({ recognisedLast }) => recognisedLast).flatMap((game) => game.fileKinds(base));
  return [...first, ...others, ...last];
}

/** The same report with its warnings made errors, as `--strict` asks. */
export function promoted(report: Report): Report {
  return { ...report, problems: report.problems.map((problem) => ({ ...problem, severity: "error" })) };
}

export function kindOf(file: AnyFile, kinds: readonly FileKind[]): FileKind | undefined {
  const possible = kinds.filter((kind) => kind.recognises(file));
  return possible.find((kind) => kind.isCertain?.(file) ?? true) ?? possible[0];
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
