// Works out how a player can bring something about from every state of a belief, taking the states case by case.
//
// Each method returns the states that the player may then be in, less those in which they made progress or won on the
// way. Undefined means that no way was found. Only `step` and `goTo` change a state, and the rest merely choose among
// them and split a belief into cases. So a poor choice can lose a proof, but cannot make a false one.
import { memoised } from "../memo.ts";
import { all, among, type Formula, negate, type Test, testsOf } from "../model/formula.ts";
import { ENDING, isBranch, type Model, type Op, type Program, ROOM, statementsIn, type Write } from "../model/model.ts";
import { type Block, usageOf } from "../model/usage.ts";
import { type Belief, type Beliefs, NO_STATE, restricted, union } from "./beliefs.ts";
import type { Roaming } from "./roaming.ts";
import type { Turns } from "./turns.ts";

/** How many tests may wait on one another, as to drop a gem one must take it, open its box and light a lamp. */
const DEEPEST = 5;

/** Meeting one condition may undo another, so they are gone through this many times. */
const ROUNDS = 4;

/** Of the rooms that one test names, an operation is tried in no more than this. */
const MOST_ROOMS = 3;

export class Strategy {
  /** The rooms that the player can walk to, besides those that they have been in. */
  openRooms: ReadonlySet<number> = new Set();
  /** The tests that are being worked towards, so that none is made a step towards itself. */
  private readonly pursued = new Set<string>();
  /** The operations that put out a lamp that burns fuel. */
  private readonly extinguishers: readonly Op[];
  /** The operations in whose turn a losing end is written anywhere. */
  private readonly risky: ReadonlySet<Op>;
  /** Every way in which the player may wish chance to fall. */
  private readonly lucks: readonly number[];

  constructor(
    private readonly beliefs: Beliefs,
    private readonly turns: Turns,
    private readonly roaming: Roaming,
    private readonly ops: ReadonlySet<Op>,
  ) {
    const { model } = beliefs;
    const hasFuel = model.variables.some(
      ({ kind, id }) => kind === "meter" && model.story.meters.get(id)!.role === "fuel",
    );
    this.extinguishers = hasFuel ? [...ops].filter(({ operator }) => operator.move.kind === "extinguish") : [];
    const hasLoss = (program: Program): boolean =>
      statementsIn(program).some((each) => each.kind === "set" && each.variable === ENDING && !model.isWin[each.value]);
    const isRisky = ({ program, enters }: Op): boolean =>
      hasLoss(program) || enters.some((room) => hasLoss(model.arrivals[room]!));
    this.risky = hasLoss(model.eachTurn) ? ops : new Set([...ops].filter(isRisky));
    const statements = usageOf(model).blocks.flatMap(({ program }) => program);
    const most = statements.reduce(
      (count, each) => Math.max(count, each.kind === "chance" ? each.branches.length : 1),
      1,
    );
    this.lucks = [...Array(most).keys()];
  }

  /** Makes a block run, and returns the first result that is wanted. `rooms` are worth trying it in. */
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
      if (!this.isWithinReach(goal, belief)) continue;
      for (const room of op.room === undefined ? this.roomsFor(goal, belief, rooms) : [op.room]) {
        const ready = this.getReady(goal, belief, room);
        for (const luck of ready ? this.lucks : []) {
          const after = this.step(op, ready!, luck);
          if (after && isWanted(after)) return after;
        }
      }
    }
    return undefined;
  }

  /** Makes a test pass that is not a `here`. */
  achieve(test: Test, belief: Belief): Belief | undefined {
    const { beliefs, pursued } = this;
    if (beliefs.isSure(test, belief)) return belief;
    const { variable } = test;
    const key = `${variable} ${beliefs.passing(test)}`;
    if (pursued.has(key) || pursued.size >= DEEPEST) return undefined;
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
    const cases = values
      .toSorted((one, other) => Number(places.has(other)) - Number(places.has(one)))
      .map((value) => restricted(belief, variable, beliefs.only(variable, value)));
    return inEveryCase(cases, (each) => this.byWriting(test, each));
  }

  /** Brings the player to a room with a formula holding. With no room, the formula must hold already. */
  private getReady(goal: Formula, start: Belief, room: number | undefined): Belief | undefined {
    if (room === undefined) return start;
    let belief: Belief | undefined = start;
    for (let round = 0; belief && round < ROUNDS; round++) {
      belief = this.goTo(room, belief);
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
    const there = clocks && wait && this.goTo(room, start);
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
          const next = this.step(wait, belief, luck);
          if (!next) continue;
          const key = clocks.map((clock) => next[clock]).join();
          if (!met.has(key)) met.set(key, next);
        }
      }
      return undefined;
    });
  }

  /** Does an operation, if every state allows it and none can lose by it. */
  private step(op: Op, belief: Belief, luck: number): Belief | undefined {
    const { beliefs, turns } = this;
    if (belief === NO_STATE) return belief;
    const isThere = op.room === undefined || belief[ROOM] === beliefs.only(ROOM, op.room);
    if (!isThere || !this.ops.has(op) || !beliefs.isSure(op.guard, belief)) return undefined;
    // Progress is no help if the same turn goes on to lose, so that is ruled out with no state skipped.
    if (this.risky.has(op) && turns.play(op.program, belief, { luck }).mayLose) return undefined;
    // To leave the chapter is progress too.
    return this.roaming.inside(turns.play(op.program, belief, { luck, skipsProgress: true }).after);
  }

  /** Walks to a room. Lamps are put out first, since the walk may be of any length. */
  private goTo(room: number, start: Belief): Belief | undefined {
    const { beliefs, roaming } = this;
    if (start === NO_STATE || start[ROOM] === beliefs.only(ROOM, room)) return start;
    if (!this.openRooms.has(room) && !this.hasBeenIn(room, start)) return undefined;
    const unlit = this.extinguishers.reduce((belief, op) => {
      const lit = beliefs.where(op.guard, belief);
      const after = this.step(op, lit, 0);
      return after ? union(after, beliefs.where(negate(op.guard), belief)) : belief;
    }, start);
    return beliefs.inRoom(roaming.afterWalking(unlit), room);
  }

  /** A thing that lies in a room of this chapter where the story never puts it was left there by the player. */
  private hasBeenIn(room: number, belief: Belief): boolean {
    const { beliefs } = this;
    if (this.roaming.inside(beliefs.inRoom(belief, room)) === NO_STATE) return false;
    return beliefs.model.variables.some(
      ({ places }, variable) => places && !places.has(room) && belief[variable] === beliefs.only(variable, room),
    );
  }

  private opsRunning(block: Block): Op[] {
    const { arrivals, eachTurn, wait } = this.beliefs.model;
    if (block.op) return [block.op];
    if (block.parent) return this.opsRunning(block.parent);
    if (block.program === eachTurn) return wait ? [wait] : [];
    return [...this.ops].filter(({ enters }) => enters.some((room) => arrivals[room] === block.program));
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
      others.length === 0 ? present! : this.roaming.chapter.start,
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

function inEveryCase(cases: readonly Belief[], solve: (belief: Belief) => Belief | undefined): Belief | undefined {
  let results = NO_STATE;
  for (const belief of cases) {
    const result = solve(belief);
    if (!result) return undefined;
    results = union(results, result);
  }
  return results;
}
