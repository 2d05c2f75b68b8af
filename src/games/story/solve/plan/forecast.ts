// What may still happen from a state, by the relaxed graph, and a rough plan for bringing it about.

import { cached } from "../../../../kit/memo.ts";
import type { Budget } from "../budget.ts";
import { passes } from "../model/formula.ts";
import { isOver, isWon, type Model, type Program, ROOM, type State } from "../model/model.ts";
import { type GraphNode, type RelaxedGraph, relaxedGraphOf, type Task, type TestNode } from "./relaxed-graph.ts";

const UNREACHED = 0;
const NO_INPUT = -1;

/** Each call of `from` replaces the answers of the last, so that a search allocates nothing for each state. */
export class Forecast {
  readonly graph: RelaxedGraph;
  private readonly needs: Int32Array;
  private readonly takesTurn: Uint8Array;
  private readonly outputs: readonly (readonly number[])[];
  private readonly missing: Int32Array;
  /** By node, its place in the order in which nodes were reached, counted from 1. */
  private readonly order: Int32Array;
  /** By node, the input that was last needed to reach it. */
  private readonly cause: Int32Array;

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    this.graph = relaxedGraphOf(model);
    this.needs = Int32Array.from(this.graph.nodes, ({ needs }) => needs);
    this.takesTurn = Uint8Array.from(this.graph.nodes, ({ task }) => Number(task !== undefined));
    this.outputs = this.graph.nodes.map(({ outputs }) => outputs);
    this.missing = this.needs.slice();
    this.order = this.needs.slice();
    this.cause = this.needs.slice();
  }

  /** False only if the story certainly cannot be won from a state. */
  mayWin(state: State): boolean {
    return isOver(state) ? isWon(this.model, state) : this.from(state).reaches(this.graph.win);
  }

  /** Reaches the nodes in order of how many turns they seem to take, so that each gets its quickest cause. */
  from(state: State): this {
    const { graph, takesTurn, outputs, missing, order, cause } = this;
    this.budget.spend(100 + 3 * graph.nodes.length);
    missing.set(this.needs);
    order.fill(UNREACHED);
    let now: number[] = [];
    let next: number[] = [];
    const signal = (index: number, input: number): void => {
      if (--missing[index]! !== 0) return;
      cause[index] = input;
      (takesTurn[index] ? next : now).push(index);
    };
    now.push(graph.always.index);
    cause[graph.always.index] = NO_INPUT;
    signal(graph.inRoom[state[ROOM]!]!.index, NO_INPUT);
    // By the node of a room, the `here` tests of the things that lie in it.
    const lying = new Map<number, TestNode[]>();
    for (const each of graph.tests) {
      const { test, rooms, node } = each;
      const value = state[test.variable]!;
      if (test.kind === "here") {
        if (rooms.members.has(value)) cached(lying, graph.inRoom[value]!.index, () => []).push(each);
      } else if (passes(test, value, 0)) signal(node.index, NO_INPUT);
    }
    const lastRoom = graph.inRoom.at(-1)!.index;
    const lastResorts: [node: number, room: number][] = [];
    for (let count = 0; now.length > 0; ) {
      for (const index of now) {
        order[index] = ++count;
        for (const output of outputs[index]!) signal(output, index);
        if (index > lastRoom || !lying.has(index)) continue;
        for (const { node, isUnlikely } of lying.get(index)!) {
          if (isUnlikely) lastResorts.push([node.index, index]);
          else signal(node.index, index);
        }
      }
      [now, next] = [next, []];
      if (now.length === 0) for (const [node, room] of lastResorts.splice(0)) signal(node, room);
    }
    return this;
  }

  reaches({ index }: GraphNode): boolean {
    return this.order[index] !== UNREACHED;
  }

  mayRun(program: Program): boolean {
    const node = this.graph.programs.get(program);
    return node !== undefined && this.reaches(node);
  }

  mayEnter(room: number): boolean {
    return this.reaches(this.graph.inRoom[room]!);
  }

  /** The tasks by which these nodes were reached. */
  tasksFor(targets: readonly GraphNode[]): Task[] {
    const { graph, order, cause } = this;
    const needed = new Set(targets);
    for (const node of needed) {
      const { index, needs, inputs } = node;
      if (cause[index] === NO_INPUT) continue;
      if (needs === 1) needed.add(graph.nodes[cause[index]!]!);
      else
        for (const input of inputs)
          if (this.reaches(input) && order[input.index]! <= order[cause[index]!]!) needed.add(input);
    }
    this.budget.spend(8 * needed.size);
    return [...needed].flatMap(({ task }) => task ?? []);
  }
}
