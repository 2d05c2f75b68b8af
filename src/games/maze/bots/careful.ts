import { lowest } from "../../../kit/numbers.ts";
import { pick, randomStream } from "../../../kit/random.ts";
import type { Side } from "../board.ts";
import { isSafeToEnter, type KnownRoom, placeBeyond, untriedSides, wayOnChart } from "../rules/chart.ts";
import { chanceToPass } from "../rules/odds.ts";
import { possibleDangers } from "../solve/reasoning.ts";
import { canTake, type MazeView } from "../view.ts";

/**
 * A bot that reads the warning signs, and tries the nearest of the untried ways whose worst case is least dangerous.
 */
export function careful(seed: string): (view: MazeView) => string {
  const random = randomStream(seed, "maze bot");
  let steps: Side[] = [];

  function plan({ chart, here, weapon }: MazeView): Side[] {
    const safety = (room: KnownRoom, side: Side): number =>
      Math.min(1, ...possibleDangers(chart, placeBeyond(room, side)).map((danger) => chanceToPass(danger, weapon)));
    const safest = (room: KnownRoom): number =>
      Math.max(-1, ...untriedSides(chart, room).map((side) => safety(room, side)));
    // The whole chart is searched only when this room has no untried way that is certain to be safe.
    const best =
      safest(here) === 1 ? 1 : safest(lowest([...chart.values()].filter(isSafeToEnter), (room) => -safest(room))!);
    const way = wayOnChart(chart, here, (room) => safest(room) === best) ?? [];
    if (way.length > 0) return way;
    const choices = untriedSides(chart, here).filter((side) => safety(here, side) === best);
    return choices.length > 0 ? [pick(random, choices)!] : [];
  }

  return (view) => {
    if (canTake(view)) return "take";
    if (steps.length === 0) steps = plan(view).reverse();
    return steps.pop() ?? "quit";
  };
}
