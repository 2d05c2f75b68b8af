import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { counted, quoted } from "../../kit/english.ts";
import { messageText } from "../../kit/message.ts";
import { oneLine, printable, truncate } from "../../kit/text.ts";
import { RECORDS } from "../../runs/records.ts";
import { type Replay, readReplay } from "../../runs/replays/replay-file.ts";
import { verify } from "../../runs/replays/verify.ts";
import { hasScreen, playFullScreen } from "../../terminal/full-screen.ts";
import { jsonLine } from "../../terminal/json-line.ts";
import { forScreenReader } from "../../terminal/screen-reader.ts";
import { ModeStack } from "../../ui/mode-stack.ts";
import { ReplayScreen } from "../../ui/replays/replay-screen.ts";
import { WholeFrames } from "../../ui/replays/whole-frames.ts";
import { FileFailure } from "../failure.ts";
import { readStoredFile } from "../files.ts";
import { withExamples } from "../options.ts";
import { settings } from "../play/settings-file.ts";
import { persistenceFor } from "../play/storage.ts";

interface ReplayFlags {
  readonly json?: boolean;
  readonly plain?: boolean;
  readonly verify?: boolean;
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("watch a finished or recorded run")
    .argument("<file>", 'a replay or a save; or a name that "undercroft scores" lists')
    .addOption(new Option("--plain", "print it all as text (the default without a terminal)").conflicts("json"))
    .option("--json", "print only the last answer, as JSON play gave it")
    .option("--verify", "run the commands again, and report the first turn that differs")
    .action(replay);
  withExamples(command, "undercroft replay my-run.replay", "undercroft replay my-run.replay --verify");
}

async function replay(typed: string, flags: ReplayFlags): Promise<void> {
  const kept = persistenceFor("everything").storage.placeOf(`${RECORDS}/${typed.replace(/\.replay$/, "")}.replay`);
  const path = !existsSync(typed) && existsSync(kept) ? kept : typed;
  const recording = readReplay(readStoredFile(path), path);
  if (flags.verify) (flags.json ? console.error : console.log)(verdict(recording, path));
  if (flags.json) return console.log(jsonLine(recording.frames.at(-1)!.json));
  if (!flags.verify) await showReplay(recording, flags.plain);
}

export async function showReplay(recording: Replay, asText = false): Promise<void> {
  if (asText || !hasScreen()) return printTranscript(recording);
  await settings.load();
  await playFullScreen(new ModeStack(new ReplayScreen(recording)), settings);
}

function printTranscript(recording: Replay): void {
  const frames = new WholeFrames(recording);
  for (const index of recording.frames.keys()) {
    const { command, prose } = frames.at(index);
    console.log(
      printable(
        [...(command === null ? [] : ["", `> ${command}`]), ...prose.map(forScreenReader).map(messageText)].join("\n"),
      ),
    );
  }
}

function verdict(recording: Replay, path: string): string {
  const { rules, difference } = verify(recording, path);
  const { frames, metadata } = recording;
  if (!difference)
    return oneLine(
      `${path}: verified: ${counted(frames.filter(({ aside }) => !aside).length - 1, "command")}, each with the same answer`,
    );
  const { step, turn, command, field, recorded, now } = difference;
  const shown = (value: unknown): string => truncate(JSON.stringify(value) ?? "missing", 160);
  const when = command === null ? "the opening" : `command ${step}, ${quoted(command)}`;
  const why = metadata.rules.every((version) => version === rules)
    ? "it was recorded by another build of Undercroft, or has been edited"
    : `it was played under rules ${metadata.rules.join(" and ")}, and these are rules ${rules}`;
  throw new FileFailure(
    path,
    `it first differs at turn ${turn} (${when}): ${field} was ${shown(recorded)} and is now ${shown(now)}`,
    `${why}, but it can still be watched`,
  );
}
