import { parse } from "devalue";
import { gameOf } from "../../games/catalogue.ts";
import { jsonFrame } from "../json-frame.ts";
import { Run } from "../run.ts";
import { distrusting } from "../storage/stored-file.ts";
import type { Replay } from "./replay-file.ts";

/** Where today's rules first part from a replay. */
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
export function verify(
  { metadata, content, frames }: Replay,
  place: string,
): { rules: number; difference?: Difference } {
  return distrusting(place, "replay", () => {
    const run = new Run(gameOf(metadata.game, parse(content)), metadata.seed);
    const { rules } = run.game;
    for (const [step, { command, json, aside }] of frames.entries()) {
      if (aside) continue;
      const now = jsonFrame(run, command === null ? run.opening : run.send(command));
      const found = mismatch({ refused: undefined, ...json }, now, []);
      if (found) return { rules, difference: { step, turn: json.turn, command, ...found } };
    }
    return { rules };
  });
}
