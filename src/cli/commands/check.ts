import { relative } from "node:path";
import type { Command } from "commander";
import type { Checked } from "../../games/kinds.ts";
import { counted } from "../../kit/english.ts";
import { explain, formatProblem, hasErrors, type Problem } from "../../kit/problems.ts";
import { alignedRows, oneLine } from "../../kit/text.ts";
import { jsonLine } from "../../terminal/json-line.ts";
import { loadPacks, packOption } from "../content/dungeon-content.ts";
import { EXIT } from "../failure.ts";
import { wholeNumber, withExamples } from "../options.ts";

interface CheckFlags {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly each?: boolean;
  readonly effort?: number;
  readonly pack?: string[];
}

/** What the table at the end says of one file. */
interface Row {
  readonly ok: boolean;
  readonly cells: readonly string[];
}

const HEADINGS = ["File", "Kind", "Errors", "Warnings", "Result"];

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("find the faults in files, and whether a board or a story can be won")
    .argument(
      "<files...>",
      "files, folders, or the names of bundled boards and stories; the kind is told from the content",
    )
    .option("--json", "print one JSON object for each file")
    .option("--strict", "count warnings as errors; hold RLG327 files to the course's rules")
    .option("--each", "check a folder's files one by one, even if they could be the parts of one pack")
    .option("--effort <times>", "search a story this many times as long as usual", wholeNumber(1, 1000))
    .addOption(packOption("check packs as laid over this one; may be repeated"))
    .action(check);
  withExamples(
    command,
    "undercroft check my-board.txt my-story.yaml",
    "undercroft check --strict monster_desc.txt",
    "undercroft check submissions/",
  );
}

async function check(paths: string[], flags: CheckFlags): Promise<void> {
  // The readers and solvers are most of the program. Play starts sooner without them.
  const { checkPath, separateWorks } = await import("../content/kinds.ts");
  const base = await loadPacks(flags.pack);
  function print(path: string): Checked {
    const checked = checkPath(path, flags.strict === true, base, flags.effort);
    console.log(flags.json ? asJson(path, checked) : asText(path, checked));
    if (hasErrors(checked.problems)) process.exitCode = EXIT.badFile;
    return checked;
  }
  for (const path of paths) {
    const rows = separateWorks(path, base, flags.each)?.map((work) => asRow(relative(path, work), print(work)));
    if (!rows) print(path);
    else if (!flags.json) console.log(asTable(path, rows));
  }
}

function countOf(problems: readonly Problem[], severity: string): number {
  return problems.filter((problem) => problem.severity === severity).length;
}

function asRow(name: string, { kind, problems, brief }: Checked): Row {
  const firstError = problems.find(({ severity }) => severity === "error");
  const result =
    brief ?? (firstError?.line ? `cannot be read: see line ${firstError.line}` : firstError ? "cannot be read" : "");
  const counts = [countOf(problems, "error"), countOf(problems, "warning")].map(String);
  return { ok: !firstError, cells: [oneLine(name), kind, ...counts, oneLine(result)] };
}

function asTable(folder: string, rows: readonly Row[]): string {
  const failed = rows.filter(({ ok }) => !ok).length;
  return [
    "",
    ...alignedRows([HEADINGS, ...rows.map(({ cells }) => cells)], (column) => column === 2 || column === 3),
    oneLine(`${folder}: ${rows.length} checked, ${failed} with errors`),
  ].join("\n");
}

function asJson(file: string, { kind, problems, facts }: Checked): string {
  const toJson = (problem: Problem): object => ({ ...problem, message: explain(problem) });
  return jsonLine({ file, kind, ok: !hasErrors(problems), problems: problems.map(toJson), ...facts });
}

function asText(path: string, { kind, problems, summary = [] }: Checked): string {
  const tally = ["error", "warning"].map((severity) => counted(countOf(problems, severity), severity)).join(", ");
  return [
    ...problems.map((problem) => formatProblem(problem.file ?? path, problem)),
    oneLine(`${path}: ${kind}, ${problems.length === 0 ? "no problems" : tally}`),
    ...summary.map((line) => `  ${oneLine(line)}`),
  ].join("\n");
}
