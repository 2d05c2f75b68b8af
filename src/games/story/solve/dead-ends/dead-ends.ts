// Finds each move that can turn a story that could be won into one that goes on but cannot. Every move starts as a
// suspect. It is cleared by a proof, or convicted by a way into a dead end, and the cheapest means are tried first.

import { cached, memoised } from "../../../../kit/memo.ts";
import type { Meter } from "../../content/model.ts";
import type { Operator } from "../../rules/operators.ts";
import type { Rules } from "../../rules/rules.ts";
import { openingsOf } from "../best-play.ts";
import { type Budget, LimitReached } from "../budget.ts";
import { type Judge, Judges } from "../judge.ts";
import { drainsOf } from "../model/drains.ts";
import { Machine } from "../model/machine.ts";
import { constantOf, ENDING, isOver, type Op, type State } from "../model/model.ts";
import { winModel } from "../model/models.ts";
import { followed, type Path, pathFrom, stepsOf, translated } from "../model/paths.ts";
import { usageOf } from "../model/usage.ts";
import { stateOf } from "../model/variables.ts";
import { ProgressProver } from "../progress/progress.ts";
import { BadPlayer } from "./bad-play.ts";
import { isIdle, sweepCostlySteps, tryStraightAway } from "./costly-steps.ts";
import { type Finding, Findings } from "./findings.ts";
import { HarmlessProver } from "./harmless.ts";
import { Sweep } from "./sweep.ts";

interface DeadEnds {
  readonly found: readonly Finding[];
  /** The moves that are neither proved harmless, nor found fatal, nor marked as meant. With none, the list is whole. */
  readonly undecided: readonly Operator[];
  /** The meters whose waste was not counted. */
  readonly drains: readonly Meter[];
  /** The moves with no quick way back that were tried against those meters by the shortest way to them alone. */
  readonly triedOnce: readonly Operator[];
  /** The other moves that take long to put right, such as a drop in the dark. They were not tried against those meters. */
  readonly untried: readonly Operator[];
  /** The story has chance, and not every state was tried, so luck may kill in ways that were not found. */
  readonly isLuckUnproved: boolean;
}

/** `win` is a way to win in any model of the story, if one is known. */
export function findDeadEnds(rules: Rules, budget: Budget, win: Path | undefined): DeadEnds {
  return new DeadEndSearch(rules, budget).run(win);
}

// The shares of the budget for a sweep of every state.
const SHORT_SWEEP = 0.15;
const LONG_SWEEP = 0.35;

const MOST_BAD_ROUNDS = 5;

class DeadEndSearch {
  private readonly judges: Judges;
  /** The real story's states at the start, apart from any that chance has already lost. */
  private starts: readonly State[];
  private readonly findings: Findings;
  private readonly suspects: Set<Operator>;
  /** The operations that may be a dead end by a draining meter: those that one move does not always take back. */
  private readonly costly: Set<Op>;
  private readonly roundabout = new Set<Op>();
  private readonly triedOnce: Operator[] = [];
  private readonly untried: Operator[] = [];
  private readonly sweepsByJudge = new Map<Judge, Sweep>();
  private isLuckUnproved: boolean;
  /** The judge of whose model it is proved that progress is always possible. */
  private provedBy: Judge | undefined;
  private readonly progressProver = memoised(({ machine }: Judge) => ProgressProver.of(machine.model, this.budget));

  constructor(
    rules: Rules,
    private readonly budget: Budget,
  ) {
    const model = winModel(rules);
    this.starts = openingsOf(rules)
      .map((world) => stateOf(model, world))
      .filter((state) => !isOver(state));
    const judges = new Judges(rules, budget);
    // A story that needs a lamp to burn out cannot be judged as if it never did.
    const needsDrain =
      !judges.isUndrainedEasier &&
      this.starts.some((state) => judges.undrained.isLost(judges.undrain(state)) && !judges.real.isLost(state));
    this.judges = needsDrain ? new Judges(rules, budget, model) : judges;
    this.suspects = new Set(this.judges.undrained.machine.model.ops.map(({ operator }) => operator));
    this.costly = new Set(this.judges.real === this.judges.undrained ? [] : model.ops);
    const mayLose = usageOf(model).writings[ENDING]!.some(({ write }) => !model.isWin[constantOf(write)!]);
    this.isLuckUnproved = model.hasChance && mayLose;
    this.findings = new Findings(rules, this.judges, this.suspects);
  }

  run(win: Path | undefined): DeadEnds {
    const { budget, judges, suspects, costly } = this;
    budget.attempt(1, () => {
      this.starts = this.starts.filter((state) => !judges.undrained.isLost(judges.undrain(state)));
      this.proveByProgress();
      budget.attempt(0.2, () => this.proveHarmless());
      // In a small story one short sweep settles everything, and finds the shortest ways.
      if (!this.sweeps(SHORT_SWEEP)) {
        const player = this.badPlayer(win);
        budget.attempt(0.05, () => player.tryLuck());
        this.tryTooSoon(player);
        if (this.findings.list.length > 0) this.proveByProgress();
        budget.attempt(0.02, () => this.proveWinning());
        if (!this.sweeps(LONG_SWEEP)) budget.attempt(0.08, () => player.playAtRandom());
      }
      budget.attempt(0.25, () => this.judgeCostly());
    });
    const left = new Set([...suspects, ...[...costly].map(({ operator }) => operator)]);
    return {
      found: this.findings.list,
      undecided: [...left].filter((operator) => !operator.isMeantDeadEnd && !this.findings.isReported(operator)),
      drains:
        judges.real === judges.undrained || this.provedBy === judges.real
          ? []
          : drainsOf(judges.real.machine.model).map(({ meter }) => meter),
      triedOnce: this.triedOnce,
      untried: this.untried,
      isLuckUnproved: this.isLuckUnproved,
    };
  }

  /** The real story comes first, since a proof of it covers even a player who has let every meter run down. */
  private proveByProgress(): void {
    const { suspects, costly } = this;
    const { real, undrained } = this.judges;
    for (const judge of new Set([real, undrained])) {
      const safe = suspects.size === 0 ? undefined : this.budget.tryFor(0.35, () => this.safeByProgress(judge));
      if (!safe) continue;
      for (const op of safe) {
        suspects.delete(op.operator);
        if (judge === real) costly.delete(op);
      }
      this.provedBy = judge;
      return;
    }
  }

  private safeByProgress(judge: Judge): Op[] | undefined {
    const { ops } = judge.machine.model;
    const prover = this.progressProver(judge);
    const fatal = new Set<Op>();
    for (const op of ops) {
      const isFound = this.findings.isReported(op.operator);
      if ((isFound || op.operator.isMeantDeadEnd) && prover?.alwaysLoses(op)) fatal.add(op);
      // There is no proof to be had if a move loses only sometimes.
      else if (isFound) return undefined;
    }
    return prover?.isAlwaysWinnable(fatal) ? ops.filter((op) => !fatal.has(op)) : undefined;
  }

  /** A move that can be taken back whatever the meters hold can be taken back when they are full. */
  private proveHarmless(): void {
    const { real, undrained } = this.judges;
    const { model } = real.machine;
    const open = model.ops.filter((op) => this.suspects.has(op.operator) || this.costly.has(op));
    if (open.length === 0) return;
    const possible = new Set<Op>();
    for (const start of this.starts) {
      const forecast = real.space.forecast.from(start);
      for (const op of model.ops) if (forecast.mayRun(op.program)) possible.add(op);
    }
    const prover = new HarmlessProver(new Machine(model, this.budget, { ignoresDrains: real !== undrained }));
    for (const op of open) {
      const wayBack = possible.has(op) ? this.budget.tryFor(0.01, () => prover.wayBack(op)) : "direct";
      this.budget.spend(1);
      if (wayBack) this.suspects.delete(op.operator);
      if (wayBack === "direct") this.costly.delete(op);
      if (wayBack === "roundabout") this.roundabout.add(op);
    }
    if (real === undrained) return;
    const undrainedProver = new HarmlessProver(undrained.machine);
    for (const op of this.suspectOps(undrained.machine))
      if (this.budget.tryFor(0.01, () => undrainedProver.wayBack(op))) this.suspects.delete(op.operator);
  }

  /** For as long as it keeps finding dead ends, it is given more time. */
  private tryTooSoon(player: BadPlayer): void {
    const { budget, findings, suspects } = this;
    const untried = this.suspectOps(this.judges.real.machine).toSorted(exitsAndActionsFirst);
    for (let [round, found] = [0, -1]; round < MOST_BAD_ROUNDS && findings.list.length > found; round++) {
      found = findings.list.length;
      budget.attempt(0.12, () => {
        for (; untried.length > 0; untried.shift())
          if (suspects.has(untried[0]!.operator)) player.tryTooSoon(untried[0]!);
      });
    }
  }

  private proveWinning(): void {
    const { machine } = this.judges.undrained;
    const prover = new HarmlessProver(machine);
    for (const op of this.suspectOps(machine).filter(({ room }) => room !== undefined))
      if (this.budget.tryFor(0.01, () => prover.leadsToWin(op))) this.suspects.delete(op.operator);
  }

  /** Whether the sweeps finished on this share of the budget, or left no suspect. */
  private sweeps(share: number): boolean {
    const { judges, findings, suspects, starts } = this;
    const { real, undrained } = judges;
    if (undrained.space.isVast) return suspects.size === 0 && !this.isLuckUnproved;
    const run = (judge: Judge, isDone: () => boolean): Sweep => {
      const sweep = cached(this.sweepsByJudge, judge, () => new Sweep(judges, judge, starts, findings));
      sweep.run(isDone);
      for (const operator of suspects) if (!sweep.unconfirmed.has(operator)) suspects.delete(operator);
      return sweep;
    };
    // Bad luck can strike at a harmless move too, so a story with chance is swept to the end if that is cheap.
    const isForLuck = this.isLuckUnproved && share === SHORT_SWEEP;
    const stopped = this.budget.attempt(share, () => {
      const { unconfirmed } = run(undrained, () => suspects.size === 0 && !isForLuck);
      if (isForLuck && unconfirmed.size === 0) this.isLuckUnproved = false;
      if (real !== undrained) run(real, () => suspects.size === 0);
    });
    return !(stopped instanceof LimitReached);
  }

  private judgeCostly(): void {
    const { judges, findings, costly, starts } = this;
    this.budget.attempt(0.02, () => {
      for (const op of costly) if (this.progressProver(judges.real)?.isNeverAllowed(op)) costly.delete(op);
    });
    if (costly.size === 0) return;
    const sweepAll = (): Op[] => starts.flatMap((start) => sweepCostlySteps(judges, start, costly, findings));
    const unconfirmed = judges.real.space.isVast ? undefined : this.budget.tryFor(0.08, sweepAll);
    for (const op of costly) if (unconfirmed ? !unconfirmed.includes(op) : this.isClearedUnswept(op)) costly.delete(op);
  }

  /**
   * With no sweep, an operation is cleared only if it is safe but for the meters and strands nobody: it can be taken back
   * by a longer way, or progress is proved. The report names each, since the meters were tried once or not at all.
   */
  private isClearedUnswept(op: Op): boolean {
    const { judges, findings, starts } = this;
    const isProvedUndrained = this.provedBy === judges.undrained;
    const { operator } = op;
    if (this.suspects.has(operator) || findings.isReported(operator)) return false;
    const isRoundabout = this.roundabout.has(op);
    if ((isRoundabout && op.enters.length === 0) || (isProvedUndrained && isIdle(judges.real.machine, op))) {
      this.untried.push(operator);
      return true;
    }
    const mayClear = isRoundabout || isProvedUndrained;
    if (!mayClear && op.enters.length === 0) return false;
    const isCleared = starts.every((start) => tryStraightAway(judges, start, op, findings)) && mayClear;
    if (isCleared) this.triedOnce.push(operator);
    return isCleared;
  }

  private suspectOps({ model }: Machine): Op[] {
    return model.ops.filter(({ operator }) => this.suspects.has(operator));
  }

  private badPlayer(win: Path | undefined): BadPlayer {
    const { machine } = this.judges.real;
    const steps = win ? translated(machine.model, stepsOf(win)) : [];
    const wins = this.starts.flatMap((start) => followed(machine, pathFrom(start), steps) ?? []);
    return new BadPlayer(this.judges, this.findings, wins[0] ?? pathFrom(this.starts[0]!));
  }
}

function exitsAndActionsFirst(one: Op, other: Op): number {
  const rank = ({ operator: { move } }: Op): number => Number(move.kind !== "exit" && move.kind !== "action");
  return rank(one) - rank(other);
}
