// What the past says of the present. A variable holds its first value, or else that of the last write to it, and each
// of those tells of lasting facts. So a rope that only its knot uses up is still somewhere, until the knot is tied.

import { memoised } from "../../../../kit/memo.ts";
import { factsBehindBlock, mayEverRun } from "../dead-ends/invariants.ts";
import { constantOf, ENDING, isBranch, type Op, ROOM, type Write } from "../model/model.ts";
import { type Block, endingOf, usageOf, type Writing } from "../model/usage.ts";
import { type Belief, type Beliefs, isSame, NO_STATE, orHigher, restricted, union, type Values } from "./beliefs.ts";
import type { Turns } from "./turns.ts";

/** A variable has one of these values. */
interface Restriction {
  readonly variable: number;
  readonly values: Values;
}

/** A value that a variable does not start with, and keeps for good once it has it. */
interface Milestone extends Restriction {
  readonly value: number;
  readonly setters: readonly Block[];
}

/** One way in which a variable may have come by its value, as all that must then hold. */
type Source = readonly Restriction[];

export class History {
  readonly milestones: readonly Milestone[];
  /** Every state that play can reach without the `unused` operations, while the story goes on. */
  readonly reachable: Belief;
  /** For each variable that they say something of, all its sources. */
  private readonly sources: readonly (readonly Source[])[];
  private readonly writings: readonly (readonly Writing[])[];

  constructor(
    private readonly beliefs: Beliefs,
    private readonly turns: Turns,
    unused: ReadonlySet<Op>,
  ) {
    const { variables } = beliefs.model;
    const mayHaveRun = (block: Block): boolean =>
      !unused.has(block.op!) && mayEverRun(beliefs.model, block) && endingOf(block.program) === undefined;
    this.writings = usageOf(beliefs.model).writings.map((all) => all.filter(({ block }) => mayHaveRun(block)));
    const followed = [...variables.keys()].filter(
      (variable) => variable !== ROOM && variable !== ENDING && !["load", "rolls"].includes(variables[variable]!.kind),
    );
    this.milestones = followed.flatMap((variable) => this.milestonesOf(variable));
    this.sources = followed.map((variable) => this.sourcesOf(variable));
    this.reachable = this.narrowed(beliefs.everything);
  }

  /** A belief less some states that play cannot reach. */
  narrowed(start: Belief): Belief {
    for (let belief = start; ; ) {
      const before = belief;
      for (const sources of this.sources) belief = this.bySomeSource(sources, belief);
      belief = this.counted(belief);
      if (belief === NO_STATE || isSame(belief, before)) return belief;
    }
  }

  private bySomeSource(sources: readonly Source[], belief: Belief): Belief {
    let found = NO_STATE;
    for (const source of sources) {
      this.beliefs.budget.spend(20 + 6 * source.length);
      const possible = source.reduce((left, { variable, values }) => restricted(left, variable, values), belief);
      if (possible === belief) return belief;
      found = union(found, possible);
    }
    return found;
  }

  /** A meter that only goes up has had the amount of each block that is known to have run. */
  private counted(start: Belief): Belief {
    const { beliefs } = this;
    const usage = usageOf(beliefs.model);
    const reached = this.milestones.filter(({ variable, values }) => start[variable] === values);
    const hasRun = new Set(reached.flatMap(({ setters }) => (setters.length === 1 ? setters : [])));
    return this.writings.reduce((belief, writings, variable) => {
      if (!usage.onlyRises(variable)) return belief;
      const added = writings.filter(({ block }) => hasRun.has(block));
      const least = added.reduce((now, { write }) => beliefs.after(write, now), beliefs.initial);
      return restricted(belief, variable, orHigher(least[variable]!));
    }, start);
  }

  private milestonesOf(variable: number): Milestone[] {
    const writings = this.writings[variable]!;
    // A milestone's setters must be all the writes that can give it, so none may have a value that varies.
    const mayVary = (value: number, write: Write): boolean =>
      constantOf(write) === undefined && (write.kind !== "move" || value >= 0);
    const settled = writings.flatMap(({ write }) => (this.turns.settling.has(write) ? [constantOf(write)!] : []));
    return [...new Set(settled)]
      .filter((value) => value !== usageOf(this.beliefs.model).initial[variable])
      .filter((value) => !writings.some(({ write }) => mayVary(value, write)))
      .map((value) => ({
        variable,
        value,
        values: this.beliefs.only(variable, value),
        setters: writings.filter(({ write }) => constantOf(write) === value).map(({ block }) => block),
      }));
  }

  private sourcesOf(variable: number): Source[] {
    const { beliefs } = this;
    const usage = usageOf(beliefs.model);
    const writings = this.writings[variable]!;
    const writers = new Set(writings.map(({ block }) => block));
    // Once one of these is reached the variable has been written, so its value is from that turn or a later one.
    const overwriting = this.milestones.filter(({ setters }) => setters.every((block) => writers.has(block)));
    const notYet = (milestone: Milestone): Restriction => ({ variable: milestone.variable, values: ~milestone.values });
    const isOnlyBefore = (block: Block, milestone: Milestone): boolean =>
      usage.isBarred(block, milestone.variable, milestone.value) &&
      !milestone.setters.some((setter) => mayInterleave(block, setter));
    return [
      [{ variable, values: beliefs.initial[variable]! }, ...overwriting.map(notYet)],
      ...writings.map(({ write, block }) => [
        { variable, values: beliefs.written(write, beliefs.everything) },
        ...this.factsAfter(block),
        ...overwriting.filter((milestone) => isOnlyBefore(block, milestone)).map(notYet),
      ]),
    ];
  }

  /** The lasting facts that hold once a block has run: those that it needs, and those that it or a block around it sets. */
  private readonly factsAfter: (block: Block) => Restriction[] = memoised((block: Block) => {
    const { beliefs, turns } = this;
    const set = block.program.filter((each): each is Write => !isBranch(each) && turns.settling.has(each));
    return [
      ...factsBehindBlock(beliefs.model, block).map((test) => ({
        variable: test.variable,
        values: beliefs.passing(test),
      })),
      ...set.map((write) => ({ variable: write.variable, values: beliefs.written(write, beliefs.everything) })),
      ...(block.parent ? this.factsAfter(block.parent) : []),
    ];
  });
}

/** Whether one block may run between the testing of another's conditions and the last of its writes, or the reverse. */
function mayInterleave({ op: one }: Block, { op: other }: Block): boolean {
  return one === other || (one && other ? false : (one ?? other)!.enters.length > 0);
}
