// Tries every step from every state that can be won. If it finishes, it has met every dead end that there is.
import type { Judge, Judges } from "../judge.ts";
import { isOver, type State } from "../model/model.ts";
import { followed, type Path, pathFrom, stepsOf, translated } from "../model/paths.ts";
import { StateSet } from "../model/state-set.ts";
import { suppliesOf, type Trail, trailAfter, trailFrom } from "../search/explore.ts";
import { retrace } from "../search/retrace.ts";
import type { Findings } from "./findings.ts";

/**
 * Sweeps the states of one judge's model, nearest first, for steps that lose even if no meter drains. Over the real
 * model it also shows which of those the meters let a player come to. There a state is skipped if another has more of
 * every supply, since that one can make all the same mistakes.
 */
export function sweep(judges: Judges, over: Judge, start: State, findings: Findings, isDone: () => boolean): void {
  const { real, undrained } = judges;
  const { space, machine } = over;
  const undrain = over === undrained ? (state: State) => state : judges.undrain;
  const first = over === undrained ? judges.undrain(start) : start;
  const seen = new StateSet(machine.model, machine.budget, over === undrained ? [] : suppliesOf(machine.model));
  const realPath = (trail: Trail): Path | undefined => {
    const path = retrace(space, pathFrom(first), trail);
    return path && followed(real.machine, pathFrom(start), translated(real.machine.model, stepsOf(path)));
  };
  const waiting = [trailFrom(space, first)];
  seen.add(waiting[0]!.state);
  for (const from of waiting) {
    if (isDone()) return;
    space.eachLeap(from.state, "careless", (leap) => {
      const trail = trailAfter(space, from, leap);
      const after = undrain(leap.after);
      if (undrained.search.canWin(after)) {
        if (!isOver(leap.after) && seen.add(trail.state)) waiting.push(trail);
        return true;
      }
      const [step] = translated(undrained.machine.model, [leap]);
      if (step)
        findings.add({ judge: undrained, before: undrain(leap.before), step, after, path: () => realPath(trail) });
      return false;
    });
  }
}
