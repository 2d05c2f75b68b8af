import type { Command } from "commander";
import type { Checked } from "../../games/kinds.ts";
import { counted } from "../../kit/english.ts";
import { explain, formatProblem, hasErrors, type Problem } from "../../kit/problems.ts";
import { oneLine } from "../../kit/text.ts";
import { jsonLine } from "../../terminal/json-line.ts";
import { loadPacks, packOption } from "../content/dungeon-content.ts";
import { EXIT } from "../failure.ts";
import { withExamples } from "../options.ts";

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("find the faults in a file, and whether it can be won")
    .argument("<files...>", "paths, or the names of bundled boards and stories; the kind is told from the content")
    .option("--json", "print one JSON object for each file")
    .option("--strict", "count warnings as errors; hold RLG327 files to the course's rules")
    .addOption(packOption("check packs as laid over this one; may be repeated"))
    .action(async (paths: string[], flags: { json?: boolean; strict?: boolean; pack?: string[] }) => {
      // The readers and solvers are most of the program. Play starts sooner without them.
      const { checkPath } = await import("../content/kinds.ts");
      const base = await loadPacks(flags.pack);
      for (const path of paths) {
        const checked = checkPath(path, flags.strict === true, base);
        console.log(flags.json ? asJson(path, checked) : asText(path, checked));
        if (hasErrors(checked.problems)) process.exitCode = EXIT.badFile;
      }
    });
  withExamples(command, "undercroft check my-board.txt my-story.yaml", "undercroft check --strict monster_desc.txt");
}

function asJson(file: string, { kind, problems, facts }: Checked): string {
  const toJson = (problem: Problem): object => ({ ...problem, message: explain(problem) });
  return jsonLine({ file, kind, ok: !hasErrors(problems), problems: problems.map(toJson), ...facts });
}

function asText(path: string, { kind, problems, summary = [] }: Checked): string {
  const tally = ["error", "warning"]
    .map((severity) => counted(problems.filter((problem) => problem.severity === severity).length, severity))
    .join(", ");
  return [
    ...problems.map((problem) => formatProblem(problem.file ?? path, problem)),
    oneLine(`${path}: ${kind}, ${problems.length === 0 ? "no problems" : tally}`),
    ...summary.map((line) => `  ${oneLine(line)}`),
  ].join("\n");
}
