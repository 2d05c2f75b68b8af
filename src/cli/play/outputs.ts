// The files that play writes when asked to: a transcript and a replay.
import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { messageText } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { writeReplay } from "../../runs/replays/replay-file.ts";
import type { Reply } from "../../runs/run.ts";
import { forScreenReader } from "../../terminal/screen-reader.ts";
import { usageFailure } from "../failure.ts";
import { onFile, refuseToReplace, writeOutput } from "../files.ts";

export interface OutputFlags {
  readonly transcript?: string;
  readonly record?: string;
  readonly force?: boolean;
}

/** Checks the output flags. Call it before a slot is opened, so that a wrong flag cannot cost a saved run. */
export function checkOutputFlags({ transcript, record, force }: OutputFlags): void {
  if (transcript !== undefined && record !== undefined && resolve(transcript) === resolve(record)) {
    throw usageFailure("--transcript and --record name the same file", "give each its own");
  }
  for (const path of [transcript, record]) if (path !== undefined) refuseToReplace(path, force);
}

export function startTranscript(session: GameSession, path: string): void {
  const shown = (reply: Reply): string =>
    printable(
      session.run
        .prose(reply)
        .map((message) => `${messageText(forScreenReader(message))}\n`)
        .join(""),
    );
  writeOutput(path, shown(session.opening), true);
  session.listen((reply) => onFile(path, () => appendFileSync(path, `\n> ${reply.command}\n${shown(reply)}`)));
}

/** Writes a replay of the whole run so far, earlier sessions included. */
export function writeRecord(session: GameSession, path: string): void {
  const save = session.snapshot();
  if (save) writeOutput(path, writeReplay(save), true);
}
