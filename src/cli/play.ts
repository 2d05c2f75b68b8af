// What every game's command does once it has its content: choose a host, and play.
import { appendFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { messageText } from "../kit/message.ts";
import { printable } from "../kit/text.ts";
import type { Reply, Run } from "../runs/run.ts";
import { hasScreen, playFullScreen } from "../terminal/full-screen.ts";
import type { LineStyle } from "../terminal/line-play.ts";
import { type Mode, Stage } from "../ui/stage.ts";
import { onFile, writeOutput } from "./files.ts";
import { dailySeed, freshSeed, seedText } from "./options.ts";

export interface PlayFlags {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly transcript?: string;
  readonly force?: boolean;
}

export function withPlayFlags(command: Command): Command {
  return command
    .option("--seed <seed>", "a number or any text; the same seed gives the same game", seedText)
    .option("--new", "start a new game")
    .addOption(new Option("--plain", "play by typed lines, in plain text (the default from a pipe)").conflicts("json"))
    .option("--json", "play by typed lines, and answer each with one JSON object")
    .option("--transcript <file>", "write what was typed and shown to a text file")
    .option("--force", "replace an output file that exists");
}

export function dailyOption(): Option {
  return new Option("--daily", "today's game, the same for everyone until midnight UTC").conflicts("seed");
}

export function chosenSeed(flags: PlayFlags): string {
  return flags.daily ? dailySeed() : (flags.seed ?? freshSeed());
}

export interface Hosting {
  /** The game's full screen. A game without one is played by rich lines. */
  readonly screen?: () => Mode;
  /** Forces line play in this style, unless JSON is asked for. */
  readonly lines?: LineStyle | undefined;
}

export function wantsScreen(flags: PlayFlags): boolean {
  return !flags.plain && !flags.json && hasScreen();
}

export async function play(run: Run, flags: PlayFlags, { screen, lines }: Hosting = {}): Promise<void> {
  if (flags.transcript !== undefined) await keepTranscript(run, flags.transcript, flags.force);
  if (screen && !lines && wantsScreen(flags)) return playFullScreen(new Stage(screen()));
  const { playLines } = await import("../terminal/line-play.ts");
  return playLines(run, flags.json ? "json" : (lines ?? (wantsScreen(flags) ? "rich" : "plain")));
}

async function keepTranscript(run: Run, path: string, force: boolean | undefined): Promise<void> {
  const shown = (reply: Reply): string =>
    printable(
      run
        .prose(reply)
        .map((message) => `${messageText(message)}\n`)
        .join(""),
    );
  await writeOutput(path, shown(run.opening), force);
  run.listen((reply) => onFile(path, () => appendFileSync(path, `\n> ${reply.command}\n${shown(reply)}`)));
}
