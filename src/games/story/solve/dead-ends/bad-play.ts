// Looks for dead ends by playing badly on purpose. It may miss some, but what it finds is certain.
import { between, pick, randomStream } from "../../../../kit/random.ts";
import type { Judges } from "../judge.ts";
import type { Machine } from "../model/machine.ts";
import { isOver, type Op, type Program, ROOM, statementsIn } from "../model/model.ts";
import { type Path, prefixesOf, successors, translated, walksFrom, walkTo } from "../model/paths.ts";
import { usageOf } from "../model/usage.ts";
import { type Goal, plan } from "../plan/planner.ts";
import type { Findings } from "./findings.ts";

/** The share of the budget for finding a way to one operation. */
const APPROACH_SHARE = 0.02;

const RANDOM_GAMES = 1500;
const MOVES_PER_RANDOM_GAME = 12;

/** The way to an operation that does least beforehand, as far as the planner can tell. */
export function rushTo(machine: Machine, start: Path, op: Op): Path | undefined {
  const goal = goalOfRunning(op.program, ({ step }) => step?.op === op);
  return machine.budget.tryFor(APPROACH_SHARE, () => plan(machine, start, goal))?.earlier;
}

function goalOfRunning(program: Program, isMet: Goal["isMet"]): Goal {
  return {
    targets: (forecast) => (forecast.mayRun(program) ? [forecast.graph.programs.get(program)!] : undefined),
    isMet,
  };
}

export class BadPlayer {
  private readonly machine: Machine;
  /** The start, and the way to win up to each of its deeds. */
  private readonly stages: readonly Path[];
  private readonly drops: readonly Op[];

  constructor(
    private readonly judges: Judges,
    private readonly findings: Findings,
    win: Path,
  ) {
    this.machine = judges.real.machine;
    this.stages = prefixesOf(win).filter(({ step, state }) => !isOver(state) && step?.op.operator.move.kind !== "exit");
    this.drops = this.machine.model.ops.filter(({ operator }) => operator.move.kind === "drop");
  }

  /** Does an operation too soon, and at several stages of the way to win, with and without each thing in hand. */
  tryTooSoon(op: Op): void {
    const { machine, stages } = this;
    const rushed = rushTo(machine, stages[0]!, op);
    if (rushed) this.tryCarelessly(rushed, op);
    const stride = Math.ceil(stages.length / 8);
    for (const stage of stages.filter((_, index) => (stages.length - 1 - index) % stride === 0)) {
      const walks = op.room === undefined ? [...walksFrom(machine, stage).values()] : [walkTo(machine, stage, op.room)];
      const ready = walks.find((walk) => walk && machine.allows(walk.state, op));
      if (ready) this.tryCarelessly(ready, op);
    }
  }

  /** Meets each chance, and tries every way in which it can fall. */
  tryLuck(): void {
    const { machine } = this;
    const { model, budget } = machine;
    const tops = usageOf(model).blocks.filter(({ parent }) => !parent);
    for (const chance of tops.flatMap(({ program }) => statementsIn(program))) {
      if (chance.kind !== "chance") continue;
      const rollsIt = ({ earlier, step }: Path): boolean => {
        let isRolled = false;
        if (earlier) machine.play(earlier.state, step!, { roll: (branch) => (isRolled ||= branch === chance) });
        return isRolled;
      };
      const goal = goalOfRunning(chance.branches.find((branch) => branch.length > 0)!, rollsIt);
      const path = budget.tryFor(APPROACH_SHARE / 2, () => plan(machine, this.stages[0]!, goal));
      if (path && !this.isLost(path.earlier!)) this.tryOp(path.earlier!, path.step!.op);
    }
  }

  /** Leaves the way to win at a random stage, walks somewhere, and makes random moves, most of them suspect ones. */
  playAtRandom(): void {
    const { machine, findings } = this;
    const random = randomStream("", "bad play");
    for (let game = 0; game < RANDOM_GAMES && findings.suspects.size > 0; game++) {
      const stage = pick(random, this.stages)!;
      let path = pick(random, [...walksFrom(machine, stage).values()]);
      if (this.isLost(path!)) path = stage;
      for (let moves = 0; path && moves < MOVES_PER_RANDOM_GAME; moves++) {
        const { state }: Path = path;
        const allowed = machine.opsIn(state[ROOM]!).filter((op) => machine.allows(state, op));
        const suspects = allowed.filter(({ operator }) => findings.suspects.has(operator));
        const op = pick(random, suspects.length > 0 && between(random, 0, 1) === 0 ? suspects : allowed);
        path = op && pick(random, this.tryOp(path, op));
      }
    }
  }

  private tryCarelessly(ready: Path, op: Op): void {
    if (this.isLost(ready) || this.tryOp(ready, op).length === 0) return;
    const without = (path: Path, drop: Op): Path | undefined =>
      successors(this.machine, path, drop).find((next) => !this.isLost(next));
    let emptyHanded = ready;
    for (const drop of op.enters.length > 0 ? this.drops : this.waysToShutIn(op)) {
      const lighter = without(ready, drop);
      if (!lighter) continue;
      this.tryOp(lighter, op);
      emptyHanded = without(emptyHanded, drop) ?? emptyHanded;
    }
    if (emptyHanded.length > ready.length + 1) this.tryOp(emptyHanded, op);
  }

  /** If an operation closes a container, those that put something into it. */
  private waysToShutIn({ operator: { move } }: Op): Op[] {
    if (move.kind !== "close") return [];
    return this.machine.model.ops.filter(
      ({ operator: { move: put } }) => put.kind === "put" && put.id.endsWith(` ${move.id}`),
    );
  }

  /** Does an operation after a path that is not known to be lost. Returns the outcomes that are not, either. */
  private tryOp(path: Path, op: Op): Path[] {
    const { undrained, undrain } = this.judges;
    return successors(this.machine, path, op).filter((next) => {
      if (!this.isLost(next)) return !isOver(next.state);
      const [step] = translated(undrained.machine.model, [next.step!]);
      if (step)
        this.findings.add({
          judge: undrained,
          before: undrain(path.state),
          step,
          after: undrain(next.state),
          path: () => next,
        });
      return false;
    });
  }

  private isLost({ state }: Path): boolean {
    return this.judges.undrained.isLost(this.judges.undrain(state));
  }
}
