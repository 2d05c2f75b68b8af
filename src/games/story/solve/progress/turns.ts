// Plays a turn from every state of a belief at once. Where the states go different ways, both ways are played.
import { negate } from "../model/formula.ts";
import { ENDING, isBranch, type Op, type Program, ROOM, type Statement, type Write } from "../model/model.ts";
import { usageOf } from "../model/usage.ts";
import { type Belief, type Beliefs, isSame, NO_STATE, restricted, union } from "./beliefs.ts";

interface TurnOptions {
  /** Leaves out the states in which the turn makes progress: that is, makes a lasting fact true. */
  readonly skipsProgress?: boolean;
  /** Every chance takes the outcome with this number, counting round. Without it, every outcome is played. */
  readonly luck?: number;
}

export interface Turn {
  /** The states in which the story goes on. */
  after: Belief;
  mayWin: boolean;
  mayLose: boolean;
}

export class Turns {
  /** The writes that make a lasting fact true, unless it is so already. */
  readonly settling: ReadonlySet<Write>;

  /** No arrival of the model may enter another room. */
  constructor(private readonly beliefs: Beliefs) {
    const usage = usageOf(beliefs.model);
    const writings = usage.writings.filter((_, variable) => variable !== ROOM && variable !== ENDING).flat();
    this.settling = new Set(writings.map(({ write }) => write).filter((write) => usage.settles(write)));
  }

  /** The states of a belief that allow an operation, and maybe more. */
  allowing(op: Op, belief: Belief): Belief {
    const { beliefs } = this;
    return beliefs.where(
      op.guard,
      op.room === undefined ? belief : restricted(belief, ROOM, beliefs.only(ROOM, op.room)),
    );
  }

  /** The states in which the story may begin. */
  opening(): Belief {
    const { model, initial } = this.beliefs;
    return this.run(model.arrivals[usageOf(model).initial[ROOM]!]!, initial, newTurn(), {});
  }

  /** Runs a program, and then what runs each turn. */
  play(program: Program, before: Belief, options: TurnOptions = {}): Turn {
    const turn = newTurn();
    turn.after = this.run(this.beliefs.model.eachTurn, this.run(program, before, turn, options), turn, options);
    return turn;
  }

  /** The states after a part of a turn that makes no progress. */
  afterPart(program: Program, before: Belief): Belief {
    return this.run(program, before, newTurn(), { skipsProgress: true });
  }

  /** The states of a belief, and all that any number of `step`s lead to. */
  closure(start: Belief, step: (belief: Belief) => Belief): Belief {
    const { model, everything } = this.beliefs;
    for (let belief = start; ; ) {
      const next = union(belief, step(belief));
      if (isSame(next, belief)) return belief;
      // A meter that moves at all is taken to reach any value, which saves a round for each.
      const hasMoved = (variable: number): boolean =>
        model.variables[variable]!.kind === "meter" && next[variable] !== belief[variable];
      belief = next.map((values, variable) => (hasMoved(variable) ? everything[variable]! : values));
    }
  }

  private run(program: Program, before: Belief, turn: Turn, options: TurnOptions): Belief {
    let belief = before;
    for (const statement of program) {
      if (belief === NO_STATE) break;
      belief = this.runStatement(statement, belief, turn, options);
    }
    return belief;
  }

  private runStatement(statement: Statement, belief: Belief, turn: Turn, options: TurnOptions): Belief {
    const { beliefs } = this;
    const { model, budget } = beliefs;
    const run = (program: Program, from: Belief): Belief => this.run(program, from, turn, options);
    if (statement.kind === "if") {
      const { condition, branches } = statement;
      const passing = beliefs.where(condition, belief);
      if (passing === NO_STATE) return run(branches[1], belief);
      budget.spend(belief.length);
      return union(run(branches[0], passing), run(branches[1], beliefs.where(negate(condition), belief)));
    }
    budget.spend(10 + (belief.length >> 2));
    if (isBranch(statement)) {
      const { branches } = statement;
      const taken = options.luck === undefined ? branches : [branches[options.luck % branches.length]!];
      return taken.reduce<Belief>((all, branch) => union(all, run(branch, belief)), NO_STATE);
    }
    if (statement.kind === "set" && statement.variable === ENDING) {
      turn[model.isWin[statement.value] ? "mayWin" : "mayLose"] = true;
      return NO_STATE;
    }
    if (options.skipsProgress && this.settling.has(statement))
      return restricted(belief, statement.variable, beliefs.written(statement, belief));
    const after = beliefs.after(statement, belief);
    return statement.kind === "enter" ? run(model.arrivals[statement.room]!, after) : after;
  }
}

function newTurn(): Turn {
  return { after: NO_STATE, mayWin: false, mayLose: false };
}
