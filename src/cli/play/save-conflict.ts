// Decides what to do when the slot holds one run and the flags ask for another.
import { oneLine, wrap } from "../../kit/text.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { conflictQuestion, runInWords, type SaveConflict } from "../../runs/save-conflict.ts";
import { usageFailure } from "../failure.ts";

function backOut(conflict: SaveConflict): void {
  for (const notice of conflict.notices) console.error(oneLine(notice));
  conflict.cancel();
}

/** Asks on a plain line, which a screen reader can follow. Returns undefined if the player quits. */
async function ask(conflict: SaveConflict): Promise<GameSession | undefined> {
  const { createInterface } = await import("node:readline");
  const prompt = (): unknown =>
    process.stderr.write("Continue it (c), abandon it for the new one (n), or quit (q)? [c] ");
  console.error(wrap(oneLine(conflictQuestion(conflict)), (process.stderr.columns || 80) - 1).join("\n"));
  prompt();
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const line of lines) {
      const answer = line.trim().toLowerCase();
      if (["", "c", "continue"].includes(answer)) return conflict.resume();
      if (answer === "n" || answer === "new") return conflict.startAnew();
      if (["q", "quit", "\x1b"].includes(answer)) break;
      prompt();
    }
  } finally {
    lines.close();
  }
  backOut(conflict);
  return undefined;
}

export async function resolveConflict(conflict: SaveConflict, anew: boolean): Promise<GameSession | undefined> {
  if (anew) return conflict.startAnew();
  if (process.stdin.isTTY) return ask(conflict);
  if (conflict.why === "changed") {
    const session = conflict.resume();
    session.tell(`${conflictQuestion(conflict)} It does so now; add --new to start afresh.`);
    return session;
  }
  backOut(conflict);
  throw usageFailure(
    `${conflict.place} holds a different run: ${runInWords(conflict.saved)}`,
    "leave the flags out to continue it, add --new to replace it, or name another --slot",
  );
}
