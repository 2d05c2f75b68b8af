// What both the command and the workshop say of a trial.
import { capitalise, counted, figure, percent } from "../../kit/english.ts";
import { commonestFirst, type ReportSection } from "../../kit/simulation.ts";
import { compare } from "./comparison.ts";
import type { TrialResults } from "./trial.ts";

const MOST_CAUSES_COMPARED = 12;

/** A change in a share, in percentage points. */
function points(change: number): string {
  const text = Math.abs(change * 100).toFixed(1);
  return change === 0 ? "0" : `${change < 0 ? "-" : "+"}${text}`;
}

/** What a change did: the verdict in a word or a few, and then the evidence. */
export function comparisonWords({ tally, gained, lost, differed }: TrialResults): {
  verdict: string;
  evidence: string;
} {
  const { games } = tally;
  const { difference, low, high, verdict, needed } = compare({ games, gained, lost });
  if (differed === 0) {
    const same = "Every game ended in the same way, on the same turn, so the difference is exactly 0.";
    return { verdict: "No difference", evidence: `${same} A change that few games meet may need more of them.` };
  }
  const sentences = [
    `The win rate moved by ${points(difference)} points (paired 95% interval ${points(low)} to ${points(high)}).`,
    `The change won ${counted(gained, "seed")} that had been lost, and lost ${lost} that had been won.`,
    ...(needed
      ? [`About ${figure(needed.games)} games would tell a change of ${(needed.size * 100).toFixed(1)} points.`]
      : []),
  ];
  return { verdict: capitalise(verdict), evidence: sentences.join(" ") };
}

/** Deaths without the change and with it, side by side: the causes that moved most, and then every level. */
export function deathsCompared({ tally, versus }: TrialResults): ReportSection[] {
  const section = <Key>(
    title: string,
    heading: string,
    keys: Key[],
    without: Map<Key, number>,
    changed: Map<Key, number>,
  ): ReportSection => ({
    title,
    headings: [heading, "Without", "With", "Change"],
    rows: keys.map((key) => {
      const [before, after] = [without.get(key) ?? 0, changed.get(key) ?? 0];
      return [
        String(key),
        percent(before / tally.games),
        percent(after / tally.games),
        points((after - before) / tally.games),
      ];
    }),
  });
  const movement = (cause: string): number =>
    Math.abs((versus.causes.get(cause) ?? 0) - (tally.causes.get(cause) ?? 0));
  const moved = new Map([...tally.causes.keys(), ...versus.causes.keys()].map((cause) => [cause, movement(cause)]));
  const causes = commonestFirst(moved)
    .map(([cause]) => cause)
    .slice(0, MOST_CAUSES_COMPARED);
  const levels = [...new Set([...tally.levels.keys(), ...versus.levels.keys()])].sort((a, b) => a - b);
  return [
    section("Deaths by cause, those that moved most", "Cause", causes, tally.causes, versus.causes),
    section("Deaths by level", "Level", levels, tally.levels, versus.levels),
  ].filter(({ rows }) => rows.length > 0);
}
