import { jsonFrame } from "../json-frame.ts";
import { Run } from "../run.ts";
import { loadGame } from "../stored-run.ts";
import type { Replay } from "./replay-file.ts";

/** The first answer that today's rules give differently from a replay. */
interface Difference {
  /** Counted from 1. The opening is 0. */
  readonly step: number;
  readonly turn: number;
  readonly command: string | null;
  /** The field of the JSON answer, such as `view.hero.hp`. */
  readonly field: string;
  readonly recorded: unknown;
  readonly now: unknown;
}

type Mismatch = Pick<Difference, "field" | "recorded" | "now">;

/** A field that has been added since the recording is no difference. */
function mismatch(recorded: unknown, now: unknown, path: readonly string[]): Mismatch | undefined {
  const here = { field: path.join("."), recorded, now };
  if (typeof recorded !== "object" || typeof now !== "object" || !recorded || !now) {
    return recorded === now ? undefined : here;
  }
  if (Array.isArray(recorded) && recorded.length !== (now as unknown[]).length) return here;
  for (const [key, value] of Object.entries(recorded)) {
    const found = mismatch(value, (now as Record<string, unknown>)[key], [...path, key]);
    if (found) return found;
  }
  return undefined;
}

/** Runs a replay's commands again, on its own content. `rules` is the version that they were run under. */
export function verify(replay: Replay, place: string): { rules: number; difference?: Difference } {
  const run = new Run(loadGame(replay, place).game, replay.metadata.seed);
  const { rules } = run.game;
  for (const [step, { command, json, aside }] of replay.frames.entries()) {
    if (aside) continue;
    const now = jsonFrame(run, command === null ? run.opening : run.send(command));
    const found = mismatch({ refused: undefined, ...json }, now, []);
    if (found) return { rules, difference: { step, turn: json.turn, command, ...found } };
  }
  return { rules };
}
