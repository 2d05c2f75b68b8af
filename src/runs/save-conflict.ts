import { GAMES } from "../games/catalogue.ts";
import type { GameSession } from "./game-session.ts";
import type { RunMetadata } from "./metadata.ts";

/** The slot holds a run, and what was asked for is another, or its file has changed. Resume, start anew or cancel. */
export interface SaveConflict {
  /** "same run" is a save of the saved run that is no further on. */
  readonly why: "another run" | "same run" | "changed";
  readonly saved: RunMetadata;
  /** The other run, if it is a save that was brought in and not a new start. */
  readonly brought?: RunMetadata;
  readonly place: string;
  /** What was found on opening the slot. Either session tells of it; a host that cancels should. */
  readonly notices: readonly string[];
  /** Whether another tab has played in the slot since it was read. The conflict must then be cancelled. */
  isStale(): boolean;
  resume(): GameSession;
  startAnew(): GameSession;
  cancel(): void;
}

/** The question to ask the player about a conflict. */
export function conflictQuestion({ why, saved, brought }: SaveConflict): string {
  if (brought && why === "same run") {
    return `That save is the same run at another point: ${runInWords(brought)}. Here it is at ${saved.summary.words}.`;
  }
  if (brought) return `That save holds ${runInWords(brought)}. It would take the place of ${runInWords(saved)}.`;
  if (why === "another run") return `Another run is saved here: ${runInWords(saved)}. A new one would take its place.`;
  const { sourceFlag, takesManySources } = GAMES[saved.game];
  // Where content is made of several files and the bundled game, any of them may be what changed.
  const file = takesManySources ? undefined : saved.launch.sources[sourceFlag];
  const what = String(file ?? "The content").replace(/^.*[/\\]/, "");
  return `${what} has changed since you began ${runInWords(saved)}. That run can go on with what it started with.`;
}

export function runInWords({ game, summary, seed }: RunMetadata): string {
  return `${summary.title} (${summary.words}${GAMES[game].usesSeed ? `; seed ${seed}` : ""})`;
}
