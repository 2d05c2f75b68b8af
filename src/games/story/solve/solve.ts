import type { Story } from "../content/model.ts";
import { Rules } from "../rules/rules.ts";
import { type Move, statusOf, type World } from "../rules/world.ts";
import { type Budget, type LimitReached, withinLimits } from "./budget.ts";
import { expandSteps } from "./expand-steps.ts";
import { withoutDrain } from "./rule-index.ts";
import { WinSearch } from "./search.ts";
import { StateSpace } from "./state-space.ts";

/** Moves that win from a world, null if there are none, or the limit that stopped the search. */
export function solve(story: Story, world: World, budget: Budget): readonly Move[] | null | LimitReached {
  if (world.ending !== null) return statusOf(story, world) === "won" ? [] : null;
  return withinLimits(() => {
    // The search is far smaller with no draining meters. If it finds no win, the real story has none either, and a win
    // that it finds often works in the real story too.
    const easy = search(withoutDrain(story), world, budget);
    return easy === null || wins(new Rules(story), world, easy) ? easy : search(story, world, budget);
  });
}

function search(story: Story, world: World, budget: Budget): readonly Move[] | null {
  const space = new StateSpace(story, world, budget);
  const steps = new WinSearch(space).wayToWin(world);
  return steps ? expandSteps(space, steps, ({ after }) => statusOf(story, after) === "won").moves : null;
}

export function wins(rules: Rules, start: World, moves: readonly Move[]): boolean {
  const end = moves.reduce<World | undefined>((world, move) => world && rules.takeTurn(world, move)?.world, start);
  return end !== undefined && statusOf(rules.story, end) === "won";
}
