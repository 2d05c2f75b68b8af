// The workshop's own words for what the checker finds.
import { capitalise, counted, listed } from "../../kit/english.ts";
import type { Place, Problem } from "../../kit/problems.ts";

import { oneLine } from "../../kit/text.ts";

export const KIND_NAMES: Readonly<Record<string, string>> = {
  story: "Story",
  maze: "Maze board",
  pack: "Dungeon pack",
  "rlg327-monsters": "RLG327 monsters",
  "rlg327-objects": "RLG327 objects",
  "rlg327-dungeon": "RLG327 dungeon",
};

export function placeWords({ line, byte }: Place): string {
  return byte === undefined ? (line === undefined ? "" : `line ${line}`) : `byte ${byte}`;
}

export function sentence(line: string): string {
  return capitalise(oneLine(line)).replace(/(?<![.?…])$/, ".");
}

/** "2 errors and 1 warning", or "No problems". */
export function problemCount(problems: readonly Problem[]): string {
  const counts = (["error", "warning"] as const).flatMap((severity) => {
    const count = problems.filter((problem) => problem.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return listed(counts) || "No problems";
}
