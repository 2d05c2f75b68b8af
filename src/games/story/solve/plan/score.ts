// Points: how many a state has, and the most that it may yet come to.

import { cached, memoised } from "../../../../kit/memo.ts";
import { lowest, sum } from "../../../../kit/numbers.ts";
import { constantOf, ENDING, isBranch, isWon, type Model, type Op, type State } from "../model/model.ts";
import { type Block, usageOf } from "../model/usage.ts";
import type { Forecast } from "./forecast.ts";
import type { Goal } from "./planner.ts";
import type { GraphNode } from "./relaxed-graph.ts";

export function scoreOf({ awards }: Model, state: State): number {
  return sum([...awards].map(([variable, points]) => state[variable]! * points));
}

/** Lists of awards, of which a player can have at most one list. */
type Choice = readonly (readonly number[])[];

/**
 * Sorts the awards into choices. Two operations exclude each other if both end the story, or if each needs a variable
 * not to have some value, and gives it that value for good.
 */
const choicesOf = memoised((model: Model): Choice[] => {
  const usage = usageOf(model);
  const exclusionOf = (block: Block): string | undefined => {
    if (block.parent) return exclusionOf(block.parent);
    for (const write of block.op ? block.program : []) {
      const value = isBranch(write) ? undefined : constantOf(write);
      if (isBranch(write) || value === undefined) continue;
      if (write.variable === ENDING) return "ending";
      const isShared = usage.writings[write.variable]!.length > 1;
      if (isShared && usage.isBarred(block, write.variable, value) && usage.isFinal(write.variable, value))
        return `${write.variable} ${value}`;
    }
    return undefined;
  };
  const choices = new Map<string | number, Map<Op | undefined, number[]>>();
  for (const award of model.awards.keys()) {
    const [first, ...others] = usage.writings[award]!;
    if (!first) continue;
    const exclusion = others.length === 0 ? exclusionOf(first.block) : undefined;
    cached(
      cached(choices, exclusion ?? award, () => new Map()),
      first.block.op,
      () => [],
    ).push(award);
  }
  return [...choices.values()].map((choice) => [...choice.values()]);
});

/** The awards that are still to be had, by a forecast from the state, and the score with them all. No play beats it. */
export function prospects(model: Model, forecast: Forecast, state: State): { most: number; nodes: GraphNode[] } {
  const nodeOf = (award: number): GraphNode | undefined =>
    state[award] === 1 ? undefined : forecast.graph.writers[award]!.find(({ node }) => forecast.reaches(node))?.node;
  const pointsOf = (awards: readonly number[]): number => sum(awards.map((award) => model.awards.get(award)!));
  const open = choicesOf(model).flatMap(
    (choice) =>
      lowest(
        choice.map((awards) => awards.filter(nodeOf)),
        (awards) => -pointsOf(awards),
      )!,
  );
  return { most: scoreOf(model, state) + pointsOf(open), nodes: open.map((award) => nodeOf(award)!) };
}

/** To win with at least this score. The planner aims at every award that is open. */
export function goalOfScoring(model: Model, least: number): Goal {
  return {
    targets(forecast, state) {
      const { most, nodes } = prospects(model, forecast, state);
      return most >= least && forecast.reaches(forecast.graph.win) ? [forecast.graph.win, ...nodes] : undefined;
    },
    isMet: ({ state }) => isWon(model, state) && scoreOf(model, state) >= least,
  };
}
