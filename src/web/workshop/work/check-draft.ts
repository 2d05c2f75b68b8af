// Runs the same check as `undercroft check`, and adds what the workshop shows: a map, and the game to play.

import { bundled } from "#bundled";
import { type Checked, checkFile, fileKinds, kindOf } from "../../../games/kinds.ts";
import { READERS } from "../../../games/readers.ts";
import type { AnyFile } from "../../../kit/file-kind.ts";
import { GAME_NAMES, type GameName } from "../../../kit/game.ts";
import { hasErrors, type Problem } from "../../../kit/problems.ts";
import { decodeText } from "../../../kit/text-file.ts";
import { embedGame } from "../../../runs/embedded-game.ts";
import type { Previewer } from "../games/previewer.ts";
import { PREVIEWERS } from "../games/previewers.ts";
import type { CheckJob, CheckSettings, CheckUpdate, Findings } from "./jobs.ts";

const UNKNOWN: Problem = {
  severity: "error",
  message: "this is not yet a story, a maze board, a pack or an RLG327 file",
  suggestion: 'begin with "format: story/1" or "format: pack/1", draw a wall such as "+---+", or choose New',
};

export function checkDraft(
  { draft: { name, source }, checkSettings }: CheckJob,
  report: (update: () => CheckUpdate) => void,
): CheckUpdate {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const file = { name, bytes, text: decodeText(bytes) };
  let hasReported = false;
  const progress = (words: string): void =>
    report(() => {
      const findings = hasReported ? undefined : findingsBeforeSearch(file, checkSettings);
      hasReported = true;
      return { findings, progress: words };
    });
  return {
    findings: findingsOf(
      checkFile(file, fileKinds(bundled), { strict: checkSettings.strict, progress }),
      name,
      checkSettings,
    ),
  };
}

function gameOfKind(kind: string): GameName | undefined {
  return GAME_NAMES.find((game) => READERS[game].fileKinds(bundled).some(({ name }) => name === kind));
}

function previewerOfKind(kind: string): Previewer | undefined {
  const game = gameOfKind(kind);
  return game && PREVIEWERS[game];
}

/** What can be shown and played while a long search goes on. */
function findingsBeforeSearch(file: AnyFile, settings: CheckSettings): Findings | undefined {
  const kind = kindOf(file, fileKinds(bundled))!.name;
  const previewer = previewerOfKind(kind);
  if (!previewer?.beforeSearch) return undefined;
  const { game, problems } = previewer.beforeSearch(file.text);
  return {
    kind,
    problems,
    summary: [],
    preview: previewer.preview(game.content, settings),
    embedded: embedGame(game, file.name),
  };
}

function findingsOf(checked: Checked, name: string, checkSettings: CheckSettings): Findings {
  const { kind, problems, summary = [], facts } = checked;
  if (kind === "unknown") return { kind, problems: [UNKNOWN], summary };
  const isValid = !hasErrors(problems);
  const previewer = previewerOfKind(kind);
  const game = isValid || previewer?.despiteErrors ? checked.game?.() : undefined;
  const solution = (facts?.solution ?? undefined) as string[] | undefined;
  return {
    kind,
    problems,
    solution,
    // The summary's last line repeats the solution, so it is dropped. Flags lose their dashes, since a page has none.
    summary: (solution ? summary.slice(0, -1) : summary).map((line) => line.replace(/^With --/, "With ")),
    preview: game && previewer?.preview(game.content, checkSettings),
    embedded: game && (isValid || previewer?.despiteErrors === "play") ? embedGame(game, name) : undefined,
  };
}
