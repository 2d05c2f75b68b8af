// The slot holds a run, and something else was asked for.
import { oneLine, wrap } from "../../kit/text.ts";
import { type Fork, questionAt, runInWords } from "../../runs/seating.ts";
import type { Sitting } from "../../runs/sitting.ts";
import { usageFailure } from "../failure.ts";

function backOut(fork: Fork): void {
  for (const notice of fork.notices) console.error(oneLine(notice));
  fork.cancel();
}

/** A plain question on a line, which a screen reader can follow. Gives nothing if the player backs out. */
async function ask(fork: Fork): Promise<Sitting | undefined> {
  const { createInterface } = await import("node:readline");
  const prompt = (): unknown =>
    process.stderr.write("Continue it (c), abandon it for the new one (n), or quit (q)? [c] ");
  console.error(wrap(oneLine(questionAt(fork)), (process.stderr.columns || 80) - 1).join("\n"));
  prompt();
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const line of lines) {
      const answer = line.trim().toLowerCase();
      if (["", "c", "continue"].includes(answer)) return fork.resume();
      if (answer === "n" || answer === "new") return fork.startAnew();
      if (["q", "quit", "\x1b"].includes(answer)) break;
      prompt();
    }
  } finally {
    lines.close();
  }
  backOut(fork);
  return undefined;
}

export async function settle(fork: Fork, anew: boolean): Promise<Sitting | undefined> {
  if (anew) return fork.startAnew();
  if (process.stdin.isTTY) return ask(fork);
  if (fork.why === "changed") {
    const sitting = fork.resume();
    sitting.tell(`${questionAt(fork)} It does so now; add --new to start afresh.`);
    return sitting;
  }
  backOut(fork);
  throw usageFailure(
    `${fork.place} holds a different run: ${runInWords(fork.saved)}`,
    "leave the flags out to continue it, add --new to replace it, or name another --slot",
  );
}
