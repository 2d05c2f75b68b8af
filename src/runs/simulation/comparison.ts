// The same seeds played with and without a change. Only the seeds whose result changed say anything about it.
import { clamp } from "../../kit/numbers.ts";
import { Z_95 } from "./tally.ts";

interface Pairs {
  readonly games: number;
  /** How many seeds were won only with the change, and only without it. */
  readonly gained: number;
  readonly lost: number;
}

interface Comparison {
  /** The change in the win rate, from -1 to 1, and its 95% interval. */
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  readonly verdict: "easier" | "harder" | "too close to call";
  /** If it is too close to call: about how many games would show a change of `size`, four times in five. */
  readonly needed?: { readonly games: number; readonly size: number };
}

/** The point of the normal curve below which four fifths of it lie. */
const Z_80 = 0.841621;

/**
 * Uses Bonett and Price's interval for paired proportions. It adds one seed gained and one lost, so that unlike the
 * plain interval it does not claim certainty when few seeds have changed.
 */
export function compare({ games, gained, lost }: Pairs): Comparison {
  const difference = games === 0 ? 0 : (gained - lost) / games;
  const centre = (gained - lost) / (games + 2);
  const variance = (gained + lost + 2) / (games + 2) - centre ** 2;
  const margin = Z_95 * Math.sqrt(variance / (games + 2));
  const [low, high] = [clamp(centre - margin, -1, 1), clamp(centre + margin, -1, 1)];
  if (low > 0 || high < 0) return { difference, low, high, verdict: low > 0 ? "easier" : "harder" };
  // A difference near 0 would take endless games to show, so the aim is then to halve the interval.
  const size = Math.max(Math.abs(difference), margin / 2);
  const needed = Math.ceil(((Z_95 + Z_80) ** 2 * variance) / size ** 2);
  return {
    difference,
    low,
    high,
    verdict: "too close to call",
    needed: { games: Number(needed.toPrecision(2)), size },
  };
}
