// What holds in every state that play can reach. A proof about one operation may take these for granted.

import { memoised } from "../../../../kit/memo.ts";
import { stateFlag } from "../../content/logic.ts";
import { drainsOf } from "../model/drains.ts";
import { any, atLeast, type Formula, holds, negate, type Test } from "../model/formula.ts";
import { constantOf, isBranch, type Model, type Op, ROOM, variablesWritten } from "../model/model.ts";
import { type Block, endingOf, usageOf } from "../model/usage.ts";
import { type GraphNode, relaxedGraphOf } from "../plan/relaxed-graph.ts";

/** What holds for as long as the story is still going. */
export const boundsOf = memoised((model: Model): Test[] => {
  const { initial, writings } = usageOf(model);
  const loads = [...model.loads].map(
    ([place, load]) => negate(atLeast(load, highestLoad(model, place, load) + 1)) as Test,
  );
  // A meter that ends the story when it runs out has not run out. Nor, since that is waste, has a lamp's fuel.
  const meters = drainsOf(model).flatMap(({ variable, meter, direction }) => {
    const isLeft = direction > 0 ? atLeast(variable, meter.min + 1) : (negate(atLeast(variable, meter.max)) as Test);
    const ending = direction > 0 ? meter.atMin : meter.atMax;
    return (ending !== undefined || meter.role === "fuel") && holds(isLeft, initial) ? [isLeft] : [];
  });
  // A room that ends the story at the first visit has not been visited.
  const unvisited = model.variables.flatMap(({ kind }, variable) => {
    const isFatal =
      kind === "visited" && writings[variable]!.every(({ block }) => endingOf(block.program) !== undefined);
    return isFatal ? [negate(atLeast(variable, 1)) as Test] : [];
  });
  return [...loads, ...meters, ...unvisited];
});

/** That whatever is locked is also closed, for each thing of which no effect of the story can make that untrue. */
export const locksOf = memoised((model: Model): Formula[] => {
  const usage = usageOf(model);
  const flagOf = (name: string): number => model.variables.findIndex(({ kind, id }) => kind === "flag" && id === name);
  /** Each write of `value` to one flag comes with the same write to the other, or needs the other to have it already. */
  const bringsAlong = (flag: number, other: number, value: number): boolean =>
    usage.writings[flag]!.every(({ write, block }) => {
      if (constantOf(write) !== value) return true;
      if (block.program.length === 1 && block.op?.program === block.program)
        return usage.isBarred(block, other, 1 - value);
      const values = usage.writings[other]!.filter((each) => each.block === block).map((each) =>
        constantOf(each.write),
      );
      const isFlat = block.program.every((each) => !isBranch(each) && each.kind !== "enter");
      return isFlat && values.length > 0 && values.every((each) => each === value);
    });
  return [...model.story.things.values()].flatMap((thing) => {
    if (thing.locked === undefined) return [];
    const [locked, closed] = [flagOf(stateFlag("locked", thing.id)), flagOf(stateFlag("closed", thing.id))];
    if (locked < 0 || closed < 0) return [];
    const formula = any([negate(atLeast(locked, 1)), atLeast(closed, 1)]);
    return holds(formula, usage.initial) && bringsAlong(locked, closed, 1) && bringsAlong(closed, locked, 0)
      ? [formula]
      : [];
  });
});

/** A place fills up to its limit, and beyond it by one for each thing that some effect puts there regardless. */
function highestLoad(model: Model, place: number, load: number): number {
  const usage = usageOf(model);
  const limits = usage.readings[load]!.map(({ test }) => (test.kind === "atLeast" ? test.value : 0));
  const limit = limits.reduce((one, other) => Math.max(one, other), usage.initial[load]!);
  const forced = new Set<number>();
  for (const { write, block } of usage.writings.flat()) {
    const isLimited =
      block.op?.program === block.program && block.program.length === 1 && usage.isBarred(block, load, limit);
    if (write.kind === "swap" || (write.kind === "move" && constantOf(write) === place && !isLimited))
      for (const thing of variablesWritten(write)) forced.add(thing);
  }
  return limit + forced.size;
}

/**
 * The lasting facts without which the player cannot be about to do an operation in a room, such as that the doors on
 * every way there are open. They are the landmarks of the relaxed graph.
 */
export function factsBehind(model: Model, op: Op, room: number): Test[] {
  const graph = relaxedGraphOf(model);
  return factsBehindNodes(model, [graph.inRoom[room], graph.programs.get(op.program)]);
}

/** Likewise, those without which a block cannot run. */
export function factsBehindBlock(model: Model, { program }: Block): Test[] {
  return factsBehindNodes(model, [relaxedGraphOf(model).programs.get(program)]);
}

/** False if the relaxed graph shows that no play can make a block run. */
export function mayEverRun(model: Model, { program }: Block): boolean {
  // The graph has a node for each statement of `eachTurn`, and none for the whole.
  return program === model.eachTurn || landmarksOf(model).landmarks.has(relaxedGraphOf(model).programs.get(program)!);
}

function factsBehindNodes(model: Model, nodes: readonly (GraphNode | undefined)[]): Test[] {
  const { facts, landmarks } = landmarksOf(model);
  const bits = nodes.reduce((all, node) => all | ((node && landmarks.get(node)) ?? 0n), 0n);
  return facts.filter((_, index) => (bits >> BigInt(index)) & 1n);
}

const landmarksOf = memoised((model: Model) => {
  const graph = relaxedGraphOf(model);
  const usage = usageOf(model);
  const isLasting = ({ test }: { test: Test }): boolean => {
    const isFlag = ["flag", "visited"].includes(model.variables[test.variable]!.kind);
    if (test.kind === "atLeast") return isFlag && usage.isFinal(test.variable, Number(test.wanted));
    return (
      test.kind === "among" && test.wanted && [...test.values].every((value) => usage.isFinal(test.variable, value))
    );
  };
  const lasting = graph.tests.filter(isLasting);
  const ownBit = new Map(lasting.map(({ node }, index) => [node, 1n << BigInt(index)]));
  // Where a thing lies is not followed, so a `here` is taken to need nothing.
  const given = graph.tests.filter(({ test }) => test.kind === "here" || holds(test, usage.initial));
  // The story begins with an arrival in the first room.
  const sources = new Set([graph.always, graph.arriving[usage.initial[ROOM]!]!, ...given.map(({ node }) => node)]);
  /** For each node that is reached, a bit for each fact that every way of reaching it passes through. */
  const landmarks = new Map<GraphNode, bigint>();
  const inherited = ({ inputs, needs }: GraphNode): bigint | undefined => {
    const known = inputs.flatMap((input) => landmarks.get(input) ?? []);
    if (known.length < needs) return undefined;
    return known.reduce((one, other) => (needs === inputs.length ? one | other : one & other));
  };
  const changed = new Set(sources);
  for (const node of changed) {
    changed.delete(node);
    const bits = sources.has(node) ? 0n : inherited(node);
    const next = bits === undefined ? undefined : bits | (ownBit.get(node) ?? 0n);
    if (next === undefined || next === landmarks.get(node)) continue;
    landmarks.set(node, next);
    for (const output of node.outputs) changed.add(graph.nodes[output]!);
  }
  return { facts: lasting.map(({ test }) => test), landmarks };
});
