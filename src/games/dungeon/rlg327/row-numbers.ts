// Some programs print each row's number to the left of it.

interface Unnumbered {
  readonly lines: string[];
  /** How many characters were cut from the start of each line. */
  readonly margins: readonly number[];
}

/** What may stand between a number and its row, such as ": " or " | ". */
const GAPS = [0, 1, 2, 3];

/**
 * Every way to read the text. A map's own border is blank, so where a margin ends is known only by which reading fits.
 * The numbers may be padded on the left, on the right or not at all.
 */
export function withoutRowNumbers(printed: string, height: number): Unnumbered[] {
  const lines = printed.trim() === "" ? [] : printed.replace(/\n$/, "").split("\n");
  const ends = numberEnds(lines, height - 2);
  const widest = Math.max(0, ...ends);
  const cuts = GAPS.flatMap((gap) => [ends.map((end) => end && end + gap), ends.map((end) => end && widest + gap)]);
  return [ends.map(() => 0), ...(widest > 0 ? cuts : [])].map((margins) => ({
    margins,
    lines: lines.map((line, at) => line.slice(margins[at])),
  }));
}

/** Where each line's number ends, in runs of at least `least` lines that count up from 0 or 1. Elsewhere it is 0. */
function numberEnds(lines: readonly string[], least: number): number[] {
  const ends = lines.map(() => 0);
  for (const start of lines.keys()) {
    for (const first of [0, 1]) {
      const run: number[] = [];
      const next = (): number => endOf(first + run.length, lines[start + run.length]);
      while (next() > 0) run.push(next());
      if (run.length >= least) ends.splice(start, run.length, ...run);
    }
  }
  return ends;
}

function endOf(number: number, line = ""): number {
  return new RegExp(`^[ [(]{0,6}0{0,2}${number}`).exec(line)?.[0].length ?? 0;
}
