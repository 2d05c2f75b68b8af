// The plain search that the solver must agree with. It plays by the game's own rules, and has no reduction at all.
import type { Rules } from "../../src/games/story/rules/rules.ts";
import { statusOf, type World } from "../../src/games/story/rules/world.ts";

const MOST_WORLDS = 4000;

export function keyOf({ room, places, flags, visited, meters, marks, earned, ending }: World) {
  const named = [marks, earned].map((record) => Object.entries(record).sort());
  return [room, ...[places, flags, meters].flatMap(Object.values), ending, visited.toSorted(), ...named].join();
}

/**
 * Tries every move from every world, with chance falling every way. `adjust` changes each world as it is reached.
 * Returns undefined if there are too many worlds.
 */
export function plainSearch(rules: Rules, adjust = (world: World) => world) {
  const nodes = new Map();
  const nodeOf = (given: World) => {
    const world = adjust(given);
    const key = keyOf(world);
    if (!nodes.has(key)) nodes.set(key, { world, edges: [], into: [] });
    return nodes.get(key);
  };
  const starts = rules.openings().map(({ world }) => nodeOf(world));
  for (const from of nodes.values()) {
    if (nodes.size > MOST_WORLDS) return undefined;
    for (const move of rules.moves(from.world)) {
      for (const { world } of rules.outcomes(from.world, move)) {
        const edge = { from, to: nodeOf(world), operator: rules.operatorFor(from.world, move) };
        from.edges.push(edge);
        edge.to.into.push(edge);
      }
    }
  }
  const all = [...nodes.values()];
  const wins = all.filter(({ world }) => statusOf(rules.story, world) === "won");
  const winnable = new Set(wins);
  for (const node of winnable) for (const { from } of node.into) winnable.add(from);
  const edges = all.flatMap((node) => node.edges);
  return {
    starts,
    edges,
    worlds: all.map(({ world }) => world),
    wins: wins.map(({ world }) => world),
    has: (world: World) => nodes.has(keyOf(adjust(world))),
    canWin: (world: World) => winnable.has(nodes.get(keyOf(adjust(world)))),
    /** The moves that lead from a world that can be won to one that goes on but cannot. */
    fatal: edges.filter(({ from, to }) => winnable.has(from) && !winnable.has(to) && to.world.ending === null),
  };
}
