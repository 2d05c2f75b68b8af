// Works out how a player can bring something about from every state of a belief, taking the states case by case.
// It only splits beliefs and chooses among sure moves, whose results it passes on. So a poor choice can lose a proof,
// but cannot make a false one.
import { memoised } from "../../../../kit/memo.ts";
import { all, among, type Formula, negate, type Test, testsOf } from "../model/formula.ts";
import { isBranch, type Model, type Op, ROOM, statementsIn, type Write } from "../model/model.ts";
import { type Block, usageOf } from "../model/usage.ts";
import { type Belief, type Beliefs, NO_STATE, restricted, union } from "./beliefs.ts";
import type { SureMoves } from "./sure-moves.ts";
import type { Turns } from "./turns.ts";

/** How many tests may wait on one another, as to drop a gem one must take it, open its box and light a lamp. */
const DEEPEST = 5;

/** Meeting one condition may undo another, so they are gone through this many times. */
const ROUNDS = 4;

/** Of the rooms that one test names, an operation is tried in no more than this. */
const MOST_ROOMS = 3;

export class Strategy {
  /** The tests that could not be prepared, and so are not tried again until more is known. */
  private readonly givenUp = new Set<string>();
  /** The tests that are being worked towards, so that none is made a step towards itself. */
  private readonly pursued = new Set<string>();
  /** Every way in which the player may wish chance to fall. */
  private readonly lucks: readonly number[];

  constructor(
    private readonly beliefs: Beliefs,
    private readonly turns: Turns,
    private readonly moves: SureMoves,
  ) {
    const { model } = beliefs;
    const statements = usageOf(model).blocks.flatMap(({ program }) => program);
    const most = statements.reduce(
      (count, each) => Math.max(count, each.kind === "chance" ? each.branches.length : 1),
      1,
    );
    this.lucks = [...Array(most).keys()];
  }

  /** Makes as many of some tests pass as it can. Every later belief must share the lasting facts of this one. */
  prepare(tests: readonly Test[], start: Belief): Belief {
    if (start === NO_STATE) return start;
    this.moves.assume(start);
    this.givenUp.clear();
    return tests.reduce((belief, test) => {
      const after = this.achieve(test, belief);
      if (!after) this.givenUp.add(this.keyOf(test));
      return after ?? belief;
    }, start);
  }

  /** Makes a block run, and returns the first result that is wanted. It is worth trying in `rooms`. */
  run(
    block: Block,
    belief: Belief,
    isWanted: (after: Belief) => boolean,
    rooms: readonly number[] = [],
  ): Belief | undefined {
    const conditions: Formula[] = [];
    for (let outer: Block | undefined = block; outer?.parent; outer = outer.parent) conditions.unshift(outer.condition);
    for (const op of this.opsRunning(block)) {
      const goal = all([op.guard, ...conditions]);
      this.beliefs.budget.spend(100);
      if (!this.isWithinReach(goal, belief)) continue;
      for (const room of op.room === undefined ? this.roomsFor(goal, belief, rooms) : [op.room]) {
        const ready = this.getReady(goal, belief, room);
        for (const luck of ready ? this.lucks : []) {
          const after = this.moves.step(op, ready!, luck);
          if (after && isWanted(after)) return after;
        }
      }
    }
    return undefined;
  }

  /** Makes a test pass that is not a `here`. */
  private achieve(test: Test, belief: Belief): Belief | undefined {
    const { beliefs, pursued } = this;
    if (beliefs.isSure(test, belief)) return belief;
    const { variable } = test;
    const key = this.keyOf(test);
    if (pursued.has(key) || this.givenUp.has(key) || pursued.size >= DEEPEST) return undefined;
    pursued.add(key);
    try {
      // A meter that is nearly empty is best filled along with one that is empty.
      if (beliefs.model.variables[variable]!.kind === "meter") return this.byWriting(test, belief);
      const failing = beliefs.where(negate(test), belief);
      const after = this.byWriting(test, failing) ?? this.byCases(test, failing);
      return after && union(after, beliefs.where(test, belief));
    } finally {
      pursued.delete(key);
    }
  }

  private keyOf(test: Test): string {
    return `${test.variable} ${this.beliefs.passing(test).toString(32)}`;
  }

  private byWriting(test: Test, belief: Belief): Belief | undefined {
    const { beliefs } = this;
    const rooms = test.kind === "among" && test.wanted ? [...test.values].filter((place) => place >= 0) : [];
    for (const block of this.blocksHelping(test)) {
      const after = this.run(block, belief, (result) => beliefs.isSure(test, result), rooms);
      if (after) return after;
    }
    return undefined;
  }

  /** The places that the story itself puts a thing in come first, since they are the likeliest to be out of reach. */
  private byCases(test: Test, belief: Belief): Belief | undefined {
    const { beliefs } = this;
    const { variable } = test;
    const { places } = beliefs.model.variables[variable]!;
    const values = beliefs.valuesOf(belief, variable);
    if (!places || values.length === 1) return undefined;
    const cases = values.toSorted((one, other) => Number(places.has(other)) - Number(places.has(one)));
    return inEveryCase(cases, (value) =>
      this.byWriting(test, restricted(belief, variable, beliefs.only(variable, value))),
    );
  }

  /** Brings the player to a room with a formula holding. With no room, the formula must hold already. */
  private getReady(goal: Formula, start: Belief, room: number | undefined): Belief | undefined {
    if (room === undefined) return start;
    let belief: Belief | undefined = start;
    for (let round = 0; belief && round < ROUNDS; round++) {
      belief = this.moves.goTo(room, belief);
      if (!belief || this.beliefs.isSure(goal, belief)) return belief;
      belief = this.meet(goal, belief, room);
    }
    return undefined;
  }

  /** Works towards a formula holding for a player who is in a room. */
  private meet(formula: Formula, start: Belief, room: number): Belief | undefined {
    const { beliefs } = this;
    const isMet = (part: Formula, belief: Belief): boolean => beliefs.isSure(part, beliefs.inRoom(belief, room));
    if (isMet(formula, start)) return start;
    if (formula.kind !== "several") {
      const { kind, variable, wanted } = formula;
      if (variable === ROOM || !this.isWithinReach(formula, start)) return undefined;
      const test = kind === "here" ? { ...among(variable, [room]), wanted } : formula;
      return this.waitFor(test, start, room) ?? this.achieve(test, start);
    }
    const unmet = formula.parts.filter((part) => !isMet(part, start));
    let spare = formula.parts.length - formula.least;
    let belief = start;
    for (let index = 0; index < unmet.length - spare; ) {
      const next = this.meet(unmet[index]!, belief, room);
      if (next) [belief, index] = [next, index + 1];
      else if (spare-- === 0) return undefined;
      else unmet.splice(index, 1);
    }
    return belief;
  }

  /** Stands in a room until a character comes or goes, from each point of their round in turn. */
  private waitFor(test: Test, start: Belief, room: number): Belief | undefined {
    const { beliefs } = this;
    const { wait } = beliefs.model;
    const clocks = roundsOf(beliefs.model).get(test.variable);
    const there = clocks && wait && this.moves.goTo(room, start);
    if (!there) return undefined;
    const split = (beliefsSoFar: Belief[], clock: number): Belief[] =>
      beliefsSoFar.flatMap((belief) => {
        const values = beliefs.valuesOf(belief, clock);
        beliefs.budget.spend(values.length * belief.length);
        return values.map((value) => restricted(belief, clock, beliefs.only(clock, value)));
      });
    return inEveryCase(clocks.reduce(split, [there]), (first) => {
      const met = new Map([["", first]]);
      for (const belief of met.values()) {
        if (beliefs.isSure(test, belief)) return belief;
        for (const luck of this.lucks) {
          const next = this.moves.step(wait, belief, luck);
          if (!next) continue;
          const key = clocks.map((clock) => next[clock]).join();
          if (!met.has(key)) met.set(key, next);
        }
      }
      return undefined;
    });
  }

  private opsRunning(block: Block): Op[] {
    const { arrivals, eachTurn, wait } = this.beliefs.model;
    if (block.op) return [block.op];
    if (block.parent) return this.opsRunning(block.parent);
    if (block.program === eachTurn) return wait ? [wait] : [];
    return [...this.moves.ops].filter(({ enters }) => enters.some((room) => arrivals[room] === block.program));
  }

  /** Where to try an operation that can be done anywhere. Undefined stands for wherever the player is. */
  private roomsFor(goal: Formula, belief: Belief, wanted: readonly number[]): Set<number | undefined> {
    const { beliefs } = this;
    const roomsOf = (variable: number): number[] => beliefs.valuesOf(belief, variable).filter((place) => place >= 0);
    const named = testsOf(goal).flatMap((test) => {
      if (!test.wanted) return [];
      if (test.kind === "among" && test.variable === ROOM) return [...test.values].slice(0, MOST_ROOMS);
      const rooms = test.kind === "here" ? roomsOf(test.variable) : [];
      return rooms.length > MOST_ROOMS ? rooms.slice(0, 1) : rooms;
    });
    const [present, ...others] = roomsOf(ROOM);
    return new Set([
      ...(beliefs.isSure(goal, belief) ? [undefined] : []),
      ...wanted.slice(0, MOST_ROOMS),
      ...named,
      others.length === 0 ? present! : this.moves.roaming.chapter.start,
    ]);
  }

  /** False if a formula waits on a lasting fact or on emptier hands, which are no business of a strategy. */
  private isWithinReach(formula: Formula, belief: Belief): boolean {
    const { beliefs } = this;
    if (formula.kind === "several")
      return formula.parts.filter((part) => this.isWithinReach(part, belief)).length >= formula.least;
    const { kind, variable } = formula;
    if (kind === "here" || variable === ROOM || beliefs.isSure(formula, belief)) return true;
    return this.blocksHelping(formula).length > 0;
  }

  /** The blocks that may make a test pass, by a write that is no progress. */
  private readonly blocksHelping = memoised((test: Test): Block[] => {
    const { beliefs, turns } = this;
    const helps = (write: Write): boolean =>
      write.kind === "add"
        ? write.amount > 0 === test.wanted
        : !turns.settling.has(write) && (beliefs.written(write, beliefs.everything) & beliefs.passing(test)) !== 0n;
    return usageOf(beliefs.model).writings[test.variable]!.flatMap(({ write, block }) => (helps(write) ? [block] : []));
  });
}

/** For each thing that goes from room to room by itself, the variables that say how far round it is. */
const roundsOf = memoised(({ eachTurn }: Model) => {
  const rounds = new Map<number, number[]>();
  for (const statement of eachTurn) {
    const writes = statementsIn([statement]).filter((each): each is Write => !isBranch(each));
    const clocks = [...new Set(writes.map(({ variable }) => variable))];
    for (const write of writes) if (write.kind === "move" && write.place >= 0) rounds.set(write.variable, clocks);
  }
  return rounds;
});

function inEveryCase<Case>(cases: readonly Case[], solve: (each: Case) => Belief | undefined): Belief | undefined {
  let results = NO_STATE;
  for (const each of cases) {
    const result = solve(each);
    if (!result) return undefined;
    results = union(results, result);
  }
  return results;
}
