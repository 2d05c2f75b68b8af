// The files that play writes when asked to: a transcript and a replay.
import { appendFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageText } from "../../kit/message.ts";
import { printable } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { writeReplay } from "../../runs/replays/replay-file.ts";
import type { Reply } from "../../runs/run.ts";
import { SAVES } from "../../runs/saves/slot-names.ts";
import { checkWritable } from "../../terminal/disk/disk.ts";
import { forScreenReader } from "../../terminal/screen-reader.ts";
import { usageFailure } from "../failure.ts";
import { isSameFile, onFile, realPath, refuseToReplace, writeOutput } from "../files.ts";
import { dataPath } from "./storage.ts";

export interface OutputFlags {
  readonly transcript?: string;
  readonly record?: string;
  readonly force?: boolean;
}

/** A file that one game's own flag asks for. It is written once the run is known, and before any of it is shown. */
export interface GameOutput {
  readonly flag: string;
  readonly path: string;
  /** Throws if what is at the path must not be replaced. */
  refuseToReplace(): void;
  write(session: GameSession): void;
}

/** Throws if any output could not be written. Call it before a run is replaced, so that a wrong flag cannot cost one. */
export function checkOutputs({ transcript, record, force }: OutputFlags, gameOutput?: GameOutput): void {
  const outputOf = (flag: string, path: string | undefined): Omit<GameOutput, "write">[] =>
    path === undefined ? [] : [{ flag, path, refuseToReplace: () => refuseToReplace(path, force) }];
  const outputs = [
    ...outputOf("--transcript", transcript),
    ...outputOf("--record", record),
    ...(gameOutput ? [gameOutput] : []),
  ];
  for (const [index, output] of outputs.entries()) {
    const { flag, path } = output;
    const earlier = outputs.slice(0, index).find((other) => isSameFile(other.path, path));
    if (earlier) throw usageFailure(`${earlier.flag} and ${flag} name the same file`, "give each its own");
    if (isSameFile(dirname(realPath(path)), dataPath(SAVES))) {
      throw usageFailure(`${flag} names a file among the saved games`, "choose another folder");
    }
    output.refuseToReplace();
  }
  for (const { path } of outputs) onFile(path, () => checkWritable(path));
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
