// Runs the same check as `undercroft check`, and adds what the workshop shows: a map, and the game to play.

import { bundled } from "#bundled";
import { checkFile, fileKinds, kindOf } from "../../../games/kinds.ts";
import { READERS } from "../../../games/readers.ts";
import { quoted } from "../../../kit/english.ts";
import { declaredFormat } from "../../../kit/file-kind.ts";
import { GAME_NAMES, type GameName } from "../../../kit/game.ts";
import { hasErrors, type Problem } from "../../../kit/problems.ts";
import { decodeText } from "../../../kit/text-file.ts";
import { embedGame } from "../../../runs/embedded-game.ts";
import { idsIn } from "../editor/project-ids.ts";
import { SCHEMAS } from "../editor/schemas.ts";
import type { KnownFile, Previewer, ProjectReport } from "../games/previewer.ts";
import { PREVIEWERS } from "../games/previewers.ts";
import { isBlankFile, type ProjectFile } from "../project.ts";

import type { CheckJob, CheckUpdate, DeadEnd, Findings } from "./jobs.ts";

const UNKNOWN: Problem = {
  severity: "error",
  message: "this is not yet a story, a maze board, a pack or an RLG327 file",
  suggestion: 'begin with "format: story/1" or "format: pack/1", draw a wall such as "+---+", or choose New',
};

function gameOfKind(kind: string): GameName | undefined {
  return GAME_NAMES.find((game) => READERS[game].fileKinds(bundled).some(({ name }) => name === kind));
}

function withKind({ name, source }: ProjectFile): KnownFile {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const file = { name, bytes, text: decodeText(bytes) };
  return { ...file, kind: kindOf(file, fileKinds(bundled))?.name ?? "unknown" };
}

function declaresFormat({ text }: KnownFile): boolean {
  return declaredFormat(text) !== undefined;
}

/** A part of a story or a pack may hold too little to tell which it is, so it takes the kind of the file that leads. */
function withKinds(files: readonly ProjectFile[]): { lead: KnownFile; all: KnownFile[] } {
  const alone = files.map(withKind);
  const known = alone.filter(({ kind }) => kind !== "unknown");
  const lead = known.find(declaresFormat) ?? known.find(({ kind }) => kind !== "maze") ?? known[0] ?? alone[0]!;
  const isPart = (file: KnownFile): boolean =>
    Object.hasOwn(SCHEMAS, lead.kind) && /\.ya?ml$/i.test(file.name) && !declaresFormat(file);
  return { lead, all: alone.map((file) => (isPart(file) ? { ...file, kind: lead.kind } : file)) };
}

function notUsed({ name, kind }: KnownFile, lead: KnownFile): Problem {
  const what =
    kind === "unknown" ? "it is not part of a game" : `it cannot be played together with ${quoted(lead.name)}`;
  const message = `this file is not used, because ${what}`;
  return {
    severity: "warning",
    file: name,
    message,
    suggestion: "choose File, to move it to a project of its own or remove it",
  };
}

export function checkProject(
  { project, checkSettings }: CheckJob,
  report: (update: () => CheckUpdate) => void,
): CheckUpdate {
  const { lead, all } = withKinds(project.files);
  const kinds = new Map(all.map(({ name, kind }) => [name, kind]));
  const game = gameOfKind(lead.kind);
  if (!game) {
    const problems = [{ ...UNKNOWN, file: (project.files.find((file) => !isBlankFile(file)) ?? lead).name }];
    return { findings: { kind: "unknown", kinds, problems, summary: [] } };
  }
  const previewer: Previewer | undefined = PREVIEWERS[game];
  // The command reads a folder in the order of its files' names, and that decides which comes first.
  const written = all.filter(({ text }) => text.trim() !== "").sort((a, b) => (a.name < b.name ? -1 : 1));
  const files =
    previewer?.parts?.(written.filter(({ kind }) => gameOfKind(kind) === game)) ??
    written.filter(({ name }) => name === lead.name);
  const unused = written.filter((file) => !files.includes(file)).map((file) => notUsed(file, lead));
  const ids = idsIn(files, lead.kind);

  const findingsOf = (checked: ProjectReport): Findings => {
    const { summary = [], facts } = checked;
    const isPlayable = checked.isPlayable ?? (!hasErrors(checked.problems) || previewer?.despiteErrors === "play");
    const made = isPlayable || previewer?.despiteErrors ? checked.game?.() : undefined;
    const solution = (facts?.solution ?? undefined) as string[] | undefined;
    const problems = checked.problems.map((problem) => ({ ...problem, file: problem.file || lead.name }));
    return {
      kind: lead.kind,
      kinds,
      ids,
      problems: [...problems, ...unused],
      solution,
      deadEnds: (facts?.deadEnds ?? undefined) as DeadEnd[] | undefined,
      seed: facts?.seed?.toString(),
      // The summary's last line repeats the solution, so it is dropped. Flags lose their dashes, since a page has none.
      summary: (solution ? summary.slice(0, -1) : summary).map((line) => line.replace(/^With --/, "With ")),
      preview: made && previewer?.preview(made.content, checkSettings),
      embedded: made && isPlayable ? embedGame(made, files.length === 1 ? lead.name : project.name) : undefined,
    };
  };

  let hasReported = false;
  const progress = (words: string): void =>
    report(() => {
      const early = hasReported ? undefined : previewer?.beforeSearch?.(files);
      hasReported = true;
      return { findings: early && findingsOf(early), progress: words };
    });
  const options = { strict: checkSettings.strict, progress };
  return { findings: findingsOf(previewer?.check?.(files, options) ?? checkFile(lead, fileKinds(bundled), options)) };
}
