// Collects the steps that certainly spoil a story: one short way into each, played in the real story.
import type { Meter, Thing } from "../../content/model.ts";
import type { Operator } from "../../rules/operators.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Judge, Judges } from "../judge.ts";
import { drainsOf } from "../model/drains.ts";
import type { Step } from "../model/machine.ts";
import { CARRIED, isOver, isWon, NOWHERE, type State } from "../model/model.ts";
import { type Path, stepsOf } from "../model/paths.ts";
import { usageOf } from "../model/usage.ts";
import { trimmed } from "../plan/shorten.ts";
import { findSeed, type Seeded } from "../seeds.ts";

export interface Finding extends Seeded {
  /**
   * - `move`: the last step loses, whatever the meters hold.
   * - `drain`: it loses because a meter will run out.
   * - `time`: any step would have lost there, even a wait.
   * - `luck`: it might have turned out well. Only such a finding can end the story.
   */
  readonly cause: "move" | "drain" | "time" | "luck";
  /** A thing that would have kept the story winnable, had the player been carrying it. */
  readonly lacking: Thing | undefined;
  /** The meters that would have kept the story winnable, had they been full or had they stood still. */
  readonly meters: readonly Meter[];
  readonly isMeant: boolean;
}

/** A step from a state that could be won to one that cannot, in the model of the judge that says so. */
export interface Misstep {
  readonly judge: Judge;
  readonly before: State;
  readonly step: Step;
  readonly after: State;
  /** Works out a way to make the step in the real story. */
  path(): Path | undefined;
}

interface Blame {
  /** Missteps with the same key have one cause, and are reported once. */
  readonly key: Operator | string;
  readonly cause: Finding["cause"];
  /** The thing that the key stands for, if it is one. */
  readonly thing?: number;
  readonly isMeant?: boolean;
}

const SEEDS_TO_TRY = 3000;

export class Findings {
  readonly list: Finding[] = [];
  /** The operators that a misstep has shown to be fatal, but only in a way that the real story may not allow. */
  readonly unconfirmed = new Set<Operator>();
  private readonly reported = new Set<Operator | string>();

  constructor(
    private readonly rules: Rules,
    private readonly judges: Judges,
    /** The operators that are neither proved harmless nor found fatal. Each that is found fatal is taken out. */
    readonly suspects: Set<Operator>,
  ) {}

  isReported(operator: Operator): boolean {
    return this.reported.has(operator);
  }

  add(misstep: Misstep): void {
    const { operator } = misstep.step.op;
    const blame = this.blame(misstep);
    if (!blame) return;
    if (!this.reported.has(blame.key)) {
      if (!this.record(misstep, blame)) this.unconfirmed.add(operator);
      else if (blame.key === operator) this.suspects.delete(operator);
    }
    if (blame.key !== operator || operator.isMeantDeadEnd) return;
    // One exit may strand many things. Each that the player put down is a dead end of its own.
    const { judge, before, after } = misstep;
    const { initial, model } = usageOf(judge.machine.model);
    for (const thing of thingsOf(judge)) {
      const key = `thing ${model.variables[thing]!.id}`;
      const wasMoved = before[thing] !== initial[thing] && before[thing] !== CARRIED && before[thing] !== NOWHERE;
      if (wasMoved && !this.reported.has(key) && wouldSave(judge, after, [thing]))
        this.record(misstep, { ...blame, key, thing });
    }
  }

  /** Undefined if the step is simply a way to lose. */
  private blame({ judge, before, step, after }: Misstep): Blame | undefined {
    const { machine } = judge;
    const { op } = step;
    const { story, variables, wait } = machine.model;
    const isFine = ({ after: other }: { after: State }): boolean => !judge.isLost(other);
    const lucky = machine.model.hasChance ? machine.outcomes(before, op).find(isFine) : undefined;
    if (lucky)
      return {
        key: `${isOver(after) ? "death" : "luck"} ${decidingChance(judge, before, step, lucky)}`,
        cause: "luck",
      };
    if (isOver(after)) return undefined;
    const meant = thingsOf(judge).filter(
      (thing) => story.things.get(variables[thing]!.id)!.isMeantDeadEnd && after[thing] !== CARRIED,
    );
    const isDrain = judge !== this.judges.undrained;
    const cause = isDrain ? "drain" : "move";
    if (meant.length > 0 && wouldSave(judge, after, meant)) {
      const thing = meant.find((each) => wouldSave(judge, after, [each])) ?? meant[0]!;
      return { key: `thing ${variables[thing]!.id}`, cause, thing, isMeant: true };
    }
    const meter = [...story.meters.values()].some(({ isMeantDeadEnd }) => isMeantDeadEnd)
      ? savingMeters(judge, before, after).find(({ isMeantDeadEnd }) => isMeantDeadEnd)
      : undefined;
    if (meter) return { key: `meter ${meter.id}`, cause, isMeant: true };
    if (wait && !isDrain && !machine.outcomes(before, wait).some((each) => isOver(each.after) || isFine(each)))
      return { key: `time ${savingMeters(judge, before, after).map(({ id }) => id)}`, cause: "time" };
    return { key: op.operator, cause };
  }

  /** False if the real story gives no certain way to make the misstep. */
  private record(misstep: Misstep, { key, cause, thing, isMeant = false }: Blame): boolean {
    const { judges, rules } = this;
    const { judge } = misstep;
    const { machine } = judges.real;
    const { model } = judge.machine;
    const { operator } = misstep.step.op;
    const inJudgesModel = judge === judges.real ? (state: State) => state : judges.undrain;
    const isMisstep = ({ state, step, earlier }: Path): boolean => {
      if (
        !earlier ||
        step!.op.operator !== operator ||
        isOver(state) !== isOver(misstep.after) ||
        isWon(machine.model, state)
      )
        return false;
      const [before, after] = [inJudgesModel(earlier.state), inJudgesModel(state)];
      if (
        !judge.isLost(after) ||
        judge.isLost(before) ||
        (thing !== undefined && !wouldSave(judge, after, [thing]) && wouldSave(judge, misstep.after, [thing]))
      )
        return false;
      return (
        cause !== "luck" || judge.machine.outcomes(before, misstep.step.op).some((other) => !judge.isLost(other.after))
      );
    };
    const long = misstep.path();
    if (!long || !isMisstep(long)) return false;
    const short = trimmed(machine, long, 0.01, isMisstep);
    const seeded = machine.budget.tryFor(0.02, () =>
      findSeed(rules, machine, stepsOf(short), SEEDS_TO_TRY, (path) => isMisstep(unseeded(judges, path))),
    );
    if (!seeded) return false;
    const { state, earlier } = unseeded(judges, seeded.path);
    if (judge !== judges.real && !judges.isLost(state)) return false;

    const [before, after] = [inJudgesModel(earlier!.state), inJudgesModel(state)];
    const isLacking = (each: number): boolean =>
      before[each] !== NOWHERE && after[each] !== CARRIED && wouldSave(judge, after, [each]);
    const found = thing ?? (isOver(after) ? undefined : thingsOf(judge).find(isLacking));
    const lacking = found === undefined ? undefined : model.story.things.get(model.variables[found]!.id);
    const wasPutDown = lacking !== undefined && putsDown(stepsOf(seeded.path), lacking.id);
    // A thing that need not have been touched tells the author nothing new about a move that is reported already.
    if (thing !== undefined && !wasPutDown && !isMeant) return true;
    this.reported.add(key);
    if (wasPutDown) this.reported.add(`thing ${lacking.id}`);
    const saving = cause === "time" || cause === "drain" ? savingMeters(judge, before, after) : [];
    const meters = cause === "drain" && saving.length === 0 ? drainsOf(model).map(({ meter }) => meter) : saving;
    this.list.push({ ...seeded, cause, lacking, meters, isMeant: isMeant || operator.isMeantDeadEnd });
    return true;
  }
}

export function putsDown(steps: readonly Step[], thing: string): boolean {
  return steps.some(
    ({
      op: {
        operator: { move },
      },
    }) => (move.kind === "drop" && move.id === thing) || (move.kind === "put" && move.id.startsWith(`${thing} `)),
  );
}

function thingsOf({ machine }: Judge): number[] {
  return [...machine.model.variables.keys()].filter((variable) => machine.model.variables[variable]!.kind === "thing");
}

function wouldSave(judge: Judge, state: State, things: readonly number[]): boolean {
  return !judge.isLost(judge.machine.withThingsAt(state, things, CARRIED));
}

function savingMeters(judge: Judge, before: State, after: State): Meter[] {
  const { story, variables } = judge.machine.model;
  const drained = new Set(drainsOf(judge.machine.model).map(({ variable }) => variable));
  return variables.flatMap(({ kind, id, min, max }, variable) => {
    const saves =
      kind === "meter" &&
      [before[variable]!, ...(drained.has(variable) ? [max, min] : [])].some(
        (value) => !judge.isLost(after.with(variable, value)),
      );
    return saves ? [story.meters.get(id)!] : [];
  });
}

/** The id of the first chance that fell differently in two outcomes of one operation. */
function decidingChance({ machine }: Judge, before: State, unlucky: Step, lucky: Step): string {
  const chances: string[] = [];
  machine.play(before, unlucky, { roll: ({ chance }) => chances.push(chance.id) });
  return chances[unlucky.rolls.findIndex((roll, index) => roll !== lucky.rolls[index])] ?? "";
}

/** The last step of a path that was played on a seed, without the counts of rolls, which a judge knows nothing of. */
function unseeded({ real }: Judges, path: Path): Path {
  const { variables } = real.machine.model;
  const clear = (link: Path): Path => ({
    ...link,
    state: link.state.map((value, variable) => (variables[variable]!.kind === "rolls" ? 0 : value)),
  });
  return { ...clear(path), ...(path.earlier && { earlier: clear(path.earlier) }) };
}
