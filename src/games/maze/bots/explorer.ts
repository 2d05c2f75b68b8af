import { pick, randomStream } from "../../../kit/random.ts";
import { OPPOSITE, type Side } from "../board.ts";
import { untriedSides } from "../rules/chart.ts";
import { canTake, type MazeView } from "../view.ts";

/** A bot that ignores warnings. It goes depth first to a random unvisited neighbour, and picks up what it finds. */
export function explorer(seed: string): (view: MazeView) => string {
  const random = randomStream(seed, "maze bot");
  const backtrack: Side[] = [];
  return (view) => {
    if (canTake(view)) return "take";
    const side = pick(random, untriedSides(view.chart, view.here));
    if (side === undefined) return backtrack.pop() ?? "quit";
    backtrack.push(OPPOSITE[side]);
    return side;
  };
}
