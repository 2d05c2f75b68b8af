import { existsSync } from "node:fs";
import type { Command } from "commander";
import { GAMES } from "../../games/catalogue.ts";
import { counted } from "../../kit/english.ts";
import { oneLine } from "../../kit/text.ts";
import { outcomeOf, readScores, type Score } from "../../runs/records.ts";
import type { Storage } from "../../runs/storage/storage.ts";
import { jsonLine } from "../../terminal/json-line.ts";
import { bestOf, localDate, NO_SCORES } from "../../ui/sessions/saved-runs.ts";
import { printProblems } from "../files.ts";
import { withExamples } from "../options.ts";
import { persistenceFor } from "../play/storage.ts";

export function addScores(program: Command): void {
  const command = program
    .command("scores")
    .description("list the best runs, with their replays")
    .option("--all", "list every run, and not only the best ten of each game")
    .option("--json", "print one JSON object for each run")
    .action(showScores);
  withExamples(command, "undercroft scores", "undercroft scores --all --json");
}

function fileOf(storage: Storage, { name }: Score, extension: string): string | null {
  const path = storage.placeOf(`${name}.${extension}`);
  return existsSync(path) ? path : null;
}

function showScores({ all, json }: { all?: boolean; json?: boolean }): void {
  const { storage } = persistenceFor("everything");
  const { ranked, assisted, unread } = readScores(storage);
  const message = "this score is damaged, or from a newer Undercroft, so it is left out";
  for (const place of unread) printProblems(place, [{ severity: "warning", message }]);
  const tables = bestOf(ranked, all ? Number.POSITIVE_INFINITY : undefined);
  if (json) {
    for (const score of tables.flatMap(({ scores }) => scores)) {
      const { game, seed, turn, playedAt, status, summary } = score;
      const outcome = { status: status === "playing" ? "abandoned" : status, turn, summary: summary.words };
      const files = { replay: fileOf(storage, score, "replay"), account: fileOf(storage, score, "txt") };
      console.log(
        jsonLine({ game, title: summary.title, points: summary.points, ...outcome, seed, playedAt, ...files }),
      );
    }
    return;
  }
  if (tables.length === 0) console.log(NO_SCORES);
  for (const { title, scores } of tables) {
    console.log(title);
    for (const score of scores) {
      const { summary, playedAt, seed, name, game } = score;
      console.log(`${String(summary.points).padStart(7)}  ${oneLine(`${summary.title}: ${outcomeOf(score)}`)}`);
      const facts = [
        localDate(playedAt),
        ...(GAMES[game].usesSeed ? [`seed ${seed}`] : []),
        `${name.replace(/^.*\//, "")}.replay`,
      ];
      console.log(`${" ".repeat(9)}${oneLine(facts.join(", "))}`);
    }
    console.log("");
  }
  if (assisted.length > 0) console.log(`Not listed: ${counted(assisted.length, "assisted run")}.`);
  if (ranked.length + assisted.length > 0)
    console.log(`Replays and accounts are in ${oneLine(storage.placeOf("records"))}`);
}
