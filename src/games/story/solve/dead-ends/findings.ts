// Collects the steps that certainly spoil a story: one short way into each, played in the real story.
import type { Meter, Thing } from "../../content/model.ts";
import type { Operator } from "../../rules/operators.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Judge, Judges } from "../judge.ts";
import { drainsOf } from "../model/drains.ts";
import { CARRIED, isOver, NOWHERE, type State } from "../model/model.ts";
import { movesOf, type Path, stepsOf } from "../model/paths.ts";
import { usageOf } from "../model/usage.ts";
import { trimmed } from "../plan/shorten.ts";
import { findSeed, type Seeded } from "../seeds.ts";
import {
  type Blame,
  blame,
  blameMarked,
  type Cause,
  type Misstep,
  metersAtFault,
  variablesOf,
  wouldSave,
} from "./blame.ts";

export interface Finding extends Seeded {
  readonly cause: Cause;
  /** A thing that would have kept the story winnable, had the player been carrying it. */
  readonly lacking: Thing | undefined;
  /** The player put that thing down on the way. */
  readonly wasPutDown: boolean;
  /** The meters to blame, if the cause is `drain` or `time`. */
  readonly meters: readonly Meter[];
  readonly isMeant: boolean;
}

const SEEDS_TO_TRY = 3000;

export class Findings {
  readonly list: Finding[] = [];
  private readonly reported = new Set<Blame["key"]>();

  constructor(
    private readonly rules: Rules,
    private readonly judges: Judges,
    /** The operators that are neither proved harmless nor found fatal. Each that is found fatal is taken out. */
    readonly suspects: Set<Operator>,
  ) {}

  isReported(operator: Operator): boolean {
    return this.reported.has(operator);
  }

  /** False if the misstep needs reporting, but no certain way was found to make it in the real story. */
  add(misstep: Misstep): boolean {
    const { operator } = misstep.step.op;
    const blamed = blame(misstep, misstep.judge === this.judges.undrained ? "move" : "drain");
    if (!blamed) return true;
    if (!this.reported.has(blamed.key)) {
      const finding = this.find(misstep, blamed);
      if (!finding) return false;
      this.report(finding, blamed);
    }
    if (blamed.key === operator) this.suspects.delete(operator);
    if (blamed.key === operator && !blamed.isMeant) this.addStrandedThings(misstep, blamed);
    return true;
  }

  /** One exit may strand many things. Each that the player put down is a dead end of its own. */
  private addStrandedThings(misstep: Misstep, blamed: Blame): void {
    const { judge, before, after } = misstep;
    const { initial, model } = usageOf(judge.machine.model);
    for (const thing of variablesOf(judge, "thing")) {
      const forThing = { ...blamed, key: `thing ${model.variables[thing]!.id}`, thing };
      const wasMoved = ![initial[thing], CARRIED, NOWHERE].includes(before[thing]);
      if (!wasMoved || this.reported.has(forThing.key) || !wouldSave(judge, after, thing)) continue;
      const finding = this.find(misstep, forThing);
      if (finding?.wasPutDown) this.report(finding, forThing);
    }
  }

  private report(finding: Finding, { key }: Blame): void {
    this.list.push(finding);
    this.reported.add(key);
    if (finding.wasPutDown) this.reported.add(`thing ${finding.lacking!.id}`);
  }

  /** Undefined if the real story gives no certain way to make the misstep. */
  private find(misstep: Misstep, blamed: Blame): Finding | undefined {
    const { judge } = misstep;
    const { machine } = this.judges.real;
    const isSame = (path: Path): boolean => this.isSameMisstep(path, misstep, blamed);
    const long = misstep.path();
    if (!long || !isSame(long)) return undefined;
    const steps = stepsOf(trimmed(machine, long, 0.01, isSame));
    const seeded = machine.budget.tryFor(0.02, () => findSeed(this.rules, machine, steps, SEEDS_TO_TRY, isSame));
    if (!seeded) return undefined;
    const { path } = seeded;
    // What is lost with a lamp that never goes out may not be lost in the real story.
    const isCertain = judge === this.judges.real || this.judges.isLost(this.asSeenBy(this.judges.real, path.state));
    if (!isCertain) return undefined;

    const { model } = judge.machine;
    const { cause, isMeant } = blamed;
    const [before, after] = [this.asSeenBy(judge, path.earlier!.state), this.asSeenBy(judge, path.state)];
    const isLacking = (each: number): boolean =>
      before[each] !== NOWHERE && after[each] !== CARRIED && wouldSave(judge, after, each);
    const thing = blamed.thing ?? variablesOf(judge, "thing").find(isLacking);
    const lacking = thing === undefined ? undefined : model.story.things.get(model.variables[thing]!.id);
    const wasPutDown = movesOf(path).some(
      ({ kind, id }) => (kind === "drop" || kind === "put") && id.split(" ")[0] === lacking?.id,
    );
    const atFault = cause === "time" || cause === "drain" ? metersAtFault(judge, before, after) : [];
    const meters = cause === "drain" && atFault.length === 0 ? drainsOf(model).map(({ meter }) => meter) : atFault;
    return { ...seeded, cause, lacking, wasPutDown, meters, isMeant };
  }

  /** Whether a path in the real story ends in the same operation as a misstep, going wrong in the same way. */
  private isSameMisstep({ state, step, earlier }: Path, misstep: Misstep, { cause, thing, isMeant }: Blame): boolean {
    const { judge } = misstep;
    const { op } = misstep.step;
    if (!earlier || step!.op.operator !== op.operator || isOver(state) !== isOver(misstep.after)) return false;
    const [before, after] = [this.asSeenBy(judge, earlier.state), this.asSeenBy(judge, state)];
    if (!judge.isLost(after) || judge.isLost(before)) return false;
    if (thing !== undefined && wouldSave(judge, after, thing) !== wouldSave(judge, misstep.after, thing)) return false;
    if (cause !== "luck") return isMeant || !blameMarked({ judge, before, after }, cause);
    return judge.machine.outcomes(before, op).some((other) => !judge.isLost(other.after));
  }

  /** A state of the real story in a judge's model, with no count of the rolls that were made on a seed. */
  private asSeenBy(judge: Judge, state: State): State {
    const { real, undrain } = this.judges;
    const { variables } = real.machine.model;
    const unseeded = state.map((value, variable) => (variables[variable]!.kind === "rolls" ? 0 : value));
    return judge === real ? unseeded : undrain(unseeded);
  }
}
