import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { bundledPack } from "#bundled";
import { type AnyGame, GAMES } from "../../games/catalogue.ts";
import { hasErrors } from "../../kit/problems.ts";
import { oneLine } from "../../kit/text.ts";
import { embedGame } from "../../runs/embedded-game.ts";
import { digestOf } from "../../runs/fingerprint.ts";
import { builtPage } from "../content/page.ts";
import { FileFailure, usageFailure } from "../failure.ts";
import { printProblems, refuseToReplace, writeOutput } from "../files.ts";
import { withExamples } from "../options.ts";

interface ExportFlags {
  readonly out: string;
  readonly force?: boolean;
  readonly hints: boolean;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("write all three games, or one of your own, as one HTML file")
    .argument("[file]", "a pack, a board, a story or an RLG327 file; or the name of a bundled board or story")
    .requiredOption("--out <page>", "the HTML file to write")
    .option("--no-hints", "leave a story's hints and walkthrough out, for a handout")
    .option("--force", "replace that file if it exists")
    .action(exportPage);
  withExamples(
    command,
    "undercroft export --out undercroft.html",
    "undercroft export my-story.yaml --out my-story.html",
    "undercroft export my-story.yaml --no-hints --out handout.html",
  );
}

async function exportPage(path: string | undefined, { out, force, hints }: ExportFlags): Promise<void> {
  refuseToReplace(out, force);
  const checked = path === undefined ? undefined : await checkedGame(path);
  const game = hints ? checked : withoutHints(checked);
  const embedded = game && { ...embedGame(game, basename(resolve(path!))), origin: digestOf(resolve(path!)) };
  const page = builtPage(embedded);
  writeOutput(out, page, force);
  const size = `${Math.ceil(Buffer.byteLength(page) / 1000)} kB`;
  console.error(
    oneLine(`Wrote ${out} (${size}). It opens on ${embedded?.title ?? "all three games"}, and works offline.`),
  );
}

async function checkedGame(path: string): Promise<AnyGame> {
  const { checkPath, separateWorks } = await import("../content/kinds.ts");
  const works = separateWorks(path, bundledPack);
  if (works) throw new FileFailure(path, "the folder is not one game", `name a file in it, such as ${works[0]}`);
  const { problems, game, kind } = checkPath(path, false, bundledPack);
  printProblems(path, problems);
  if (hasErrors(problems)) throw new FileFailure(path, "no page was written", "mend the errors above");
  if (!game) throw new FileFailure(path, `a ${kind} file is not a game`, "name a pack, a board or a story");
  return game();
}

function withoutHints(game: AnyGame | undefined): AnyGame {
  const definition = game && GAMES[game.name];
  if (!game || !definition?.withoutHints)
    throw usageFailure("--no-hints applies only to a story", "name one, or leave the flag out");
  return definition.fromContent(definition.withoutHints(game.content));
}
