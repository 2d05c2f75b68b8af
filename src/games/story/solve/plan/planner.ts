// Finds a way to a goal by best-first search, guided by relaxed plans. One step of the search is a walk and one deed.
// It leaves out most of what a player could do, so its finding nothing proves nothing. What it finds, it has played.

import { cached } from "../../../../kit/memo.ts";
import { lowest, sum } from "../../../../kit/numbers.ts";
import { drainsOf } from "../model/drains.ts";
import { holds, testsOf } from "../model/formula.ts";
import type { Machine } from "../model/machine.ts";
import { CARRIED, isOver, isWon, type Op, ROOM, type State, statementsIn } from "../model/model.ts";
import { type Path, successors, waitUntilAllowed, walksFrom } from "../model/paths.ts";
import { StateSet } from "../model/state-set.ts";
import { usageOf } from "../model/usage.ts";
import { Forecast } from "./forecast.ts";
import { Heap } from "./heap.ts";
import type { GraphNode, Task } from "./relaxed-graph.ts";

export interface Goal {
  /** The nodes of the relaxed graph to aim at, given a forecast from the state. Undefined if the goal is lost. */
  targets(forecast: Forecast, state: State): readonly GraphNode[] | undefined;
  isMet(path: Path): boolean;
}

export function goalOfWinning({ model }: Machine): Goal {
  return {
    targets: (forecast) => (forecast.reaches(forecast.graph.win) ? [forecast.graph.win] : undefined),
    isMet: ({ state }) => isWon(model, state),
  };
}

export function plan(machine: Machine, start: Path, goal: Goal): Path | undefined {
  return goal.isMet(start) ? start : new Planner(machine, goal).search(start);
}

interface Entry {
  readonly path: Path;
  /** How many deeds seem to be left, less those that are done for good. It is only a guess until the entry has `tasks`. */
  readonly level: number;
  /** Orders the entries of one level. */
  readonly cost: number;
  readonly tasks?: readonly Task[];
  /** The tasks have been tried, and it is the turn of everything else. */
  readonly isSecondTry?: boolean;
}

/** After this many entries with no progress, every other one is taken from an earlier level. */
const PATIENCE = 60;

/** Puts an entry behind those of its level that have more to be said for them. */
const SECOND_CHOICE = 1_000_000;

/** An entry that shows nothing new is queued this many levels further back. */
const SETBACK = 3;

class Planner {
  private readonly forecast: Forecast;
  private readonly seen: StateSet;
  private readonly levels = new Map<number, Heap<Entry>>();
  /** By level, each value that each variable has had. */
  private readonly valuesSeen = new Map<number, Set<number>[]>();
  private readonly drops: readonly Op[];
  /** The things that go from room to room by themselves. */
  private readonly movers: ReadonlySet<number>;
  /** The variables whose values count as new. Those that merely run on with time do not. */
  private readonly watched: readonly number[];
  /** The flags that can be set or cleared for good, with their last values. */
  private readonly milestones: readonly { readonly variable: number; readonly value: number }[];
  private found: Path | undefined;
  private lowestLevel = Number.POSITIVE_INFINITY;
  private sinceProgress = 0;
  private revisitedLevel = Number.POSITIVE_INFINITY;

  constructor(
    private readonly machine: Machine,
    private readonly goal: Goal,
  ) {
    const { model, budget } = machine;
    this.forecast = new Forecast(model, budget);
    this.seen = new StateSet(model, budget, drainsOf(model));
    const steps = statementsIn(model.eachTurn).flatMap((each) =>
      each.kind === "move" && each.place >= 0 ? [each.variable] : [],
    );
    this.movers = new Set(steps);
    const usage = usageOf(model);
    const variables = [...model.variables.keys()];
    const drained = new Set(drainsOf(model).map(({ variable }) => variable));
    this.watched = variables.filter(
      (variable) => !drained.has(variable) && model.variables[variable]!.kind !== "rolls",
    );
    this.milestones = variables
      .filter((variable) => model.variables[variable]!.kind === "flag")
      .map((variable) => ({ variable, value: 1 - usage.initial[variable]! }))
      .filter(({ variable, value }) => usage.isFinal(variable, value));
    this.drops = model.loads.has(CARRIED) ? model.ops.filter(({ operator }) => operator.move.kind === "drop") : [];
  }

  search(start: Path): Path | undefined {
    this.offer(start, Number.MAX_SAFE_INTEGER, 0);
    while (!this.found && this.levels.size > 0) {
      const entry = this.next();
      if (entry.isSecondTry) this.tryEverything(entry);
      else if (entry.tasks) this.tryTasks(entry, entry.tasks);
      else this.estimate(entry);
    }
    return this.found;
  }

  /**
   * Takes from the lowest level while that makes progress. When it stalls, as it does once fuel has been wasted, the
   * search also passes down through all the levels in turn, which carries the best of each towards the goal.
   */
  private next(): Entry {
    const open = [...this.levels.keys()];
    this.machine.budget.spend(20 + open.length);
    let level = lowest(open, (each) => each)!;
    if (++this.sinceProgress > PATIENCE && this.sinceProgress % 2 === 0) {
      const below = open.filter((each) => each < this.revisitedLevel);
      level = lowest(below.length > 0 ? below : open, (each) => -each)!;
      this.revisitedLevel = level;
    }
    const heap = this.levels.get(level)!;
    const entry = heap.pop()!;
    if (heap.size === 0) this.levels.delete(level);
    return entry;
  }

  /** A forecast is costly, so it is made only when an entry's turn comes. */
  private estimate({ path, level: guess }: Entry): void {
    const targets = this.goal.targets(this.forecast.from(path.state), path.state);
    if (!targets) return;
    const tasks = this.forecast.tasksFor(targets);
    const level = tasks.filter(({ isDeed }) => isDeed).length - this.countSettled(path.state);
    if (level < this.lowestLevel) [this.lowestLevel, this.sinceProgress] = [level, 0];
    const isNovel = this.noteValues(path.state, level);
    const entry = { path, level, tasks, cost: this.costOf(path) };
    if (isNovel && level <= guess) this.tryTasks(entry, tasks);
    else this.queue(entry, isNovel ? 0 : SETBACK);
  }

  /** What is done for good counts as progress too, since the number of deeds left goes up and down with the lamp. */
  private countSettled(state: State): number {
    return this.milestones.filter((write) => state[write.variable] === write.value).length;
  }

  /** Whether some variable has a value that is new at this level. Preferring such states crosses a plateau quickly. */
  private noteValues(state: State, level: number): boolean {
    const seen = cached(this.valuesSeen, level, () => state.map(() => new Set()));
    const fresh = this.watched.filter((variable) => !seen[variable]!.has(state[variable]!));
    this.machine.budget.spend(4 * state.length);
    for (const variable of fresh) seen[variable]!.add(state[variable]!);
    return fresh.length > 0;
  }

  private tryTasks(entry: Entry, tasks: readonly Task[]): void {
    const { machine } = this;
    const { path, level } = entry;
    const walks = walksFrom(machine, path);
    const hasDeeds = tasks.some(({ isDeed }) => isDeed);
    for (const task of tasks) {
      const op = task.op ?? machine.model.wait;
      // A walk needs no step of its own, unless it leads somewhere that the walks found so far do not.
      if (!op || (isWalk(task) && op.enters.every((room) => walks.has(room)) && hasDeeds)) continue;
      const { rooms } = task;
      const places = op.room === undefined ? [...walks.values()] : [walks.get(op.room) ?? []].flat();
      const isThere = ({ state }: Path): boolean => rooms.members.has(state[ROOM]!);
      const ready = places.find((walk) => isThere(walk) && machine.allows(walk.state, op)) ?? this.waitFor(op, walks);
      if (ready) for (const next of successors(machine, ready, op)) this.offer(next, level - Number(task.isDeed), 0);
      else this.makeRoom(places.filter(isThere), op, level);
    }
    for (const room of this.roomsToVisit(tasks)) if (walks.has(room)) this.offer(walks.get(room)!, level, 0);
    this.queue({ ...entry, isSecondTry: true }, SETBACK);
  }

  /** If an operation needs a character who is on the move, goes to where they are now and waits for them there. */
  private waitFor(op: Op, walks: ReadonlyMap<number, Path>): Path | undefined {
    const mover = testsOf(op.guard).find(({ variable }) => this.movers.has(variable));
    const [start] = walks.values();
    const place = mover && walks.get(op.room ?? start!.state[mover.variable]!);
    return place && waitUntilAllowed(this.machine, place, op);
  }

  /** The ends of the relaxed plan's walks at which arriving does something. */
  private roomsToVisit(tasks: readonly Task[]): number[] {
    const { arrivals } = this.machine.model;
    return tasks.flatMap((task) => (isWalk(task) ? task.op!.enters.filter((room) => arrivals[room]!.length > 0) : []));
  }

  /** The relaxed plan knows of no carrying limit. If only full hands bar an operation, each thing is put down in turn. */
  private makeRoom(places: readonly Path[], op: Op, level: number): void {
    const { machine, drops } = this;
    if (drops.length === 0) return;
    const load = machine.model.loads.get(CARRIED)!;
    machine.budget.spend(places.length * 20);
    const place = places.find(({ state }) => holds(op.guard, state.with(load, state[load]! - 1)));
    for (const drop of place ? drops : []) {
      for (const lighter of successors(machine, place!, drop))
        for (const next of successors(machine, lighter, op)) this.offer(next, level - 1, SECOND_CHOICE);
    }
  }

  /** Tries each operation at the nearest place where it is allowed. */
  private tryEverything({ path, level }: Entry): void {
    const { machine } = this;
    const tried = new Set<Op>();
    for (const [room, walk] of walksFrom(machine, path)) {
      for (const op of machine.opsIn(room)) {
        if (tried.has(op) || !machine.allows(walk.state, op)) continue;
        tried.add(op);
        for (const next of successors(machine, walk, op)) this.offer(next, level, SECOND_CHOICE);
      }
    }
  }

  private offer(path: Path, level: number, penalty: number): void {
    if (this.goal.isMet(path)) {
      if (!this.found || path.length < this.found.length) this.found = path;
    } else if (!isOver(path.state) && this.seen.add(path.state))
      this.queue({ path, level, cost: this.costOf(path) + penalty });
  }

  /** The number of moves made, and how much of each meter is used up. */
  private costOf({ state, length }: Path): number {
    const used = drainsOf(this.machine.model).map(
      ({ variable, meter, direction }) => (meter.start - state[variable]!) * direction,
    );
    return length + 4 * sum(used);
  }

  private queue(entry: Entry, setback = 0): void {
    cached(this.levels, entry.level + setback, () => new Heap()).push(entry);
  }
}

function isWalk({ op, isDeed }: Task): boolean {
  return op !== undefined && !isDeed;
}
