// Dead ends by a draining meter. Wasting a meter does not count. A step counts if it cannot be taken back in one move,
// and loses even for a player who has come to it with as much left as anyone could.
import { type Move, sameMove } from "../../rules/world.ts";
import type { Judges } from "../judge.ts";
import { drainsOf } from "../model/drains.ts";
import { Machine } from "../model/machine.ts";
import { CARRIED, isBranch, isOver, type Op, type State } from "../model/model.ts";
import { type Path, pathFrom, successors } from "../model/paths.ts";
import { StateSet } from "../model/state-set.ts";
import { type Trail, trailAfter, trailFrom } from "../search/explore.ts";
import { isBestCarried } from "../search/loose-things.ts";
import { retrace } from "../search/retrace.ts";
import type { Leap, StateSpace } from "../search/state-space.ts";
import { rushTo } from "./bad-play.ts";
import type { Findings } from "./findings.ts";
import { findWayBack, isDirect } from "./undo.ts";

/**
 * Tries these operations from every state that a player can reach without waste. Returns those that were found fatal
 * but could not be reported.
 */
export function sweepCostlySteps({ real }: Judges, start: State, ops: ReadonlySet<Op>, findings: Findings): Op[] {
  const unconfirmed: Op[] = [];
  const { space, search, machine } = real;
  const undrained = new Machine(machine.model, machine.budget, { ignoresDrains: true });
  const isWaste = (leap: Leap): boolean => {
    const wayBack = findWayBack(undrained, leap.before, leap);
    return wayBack !== undefined && isDirect(undrained, wayBack);
  };
  for (const from of thriftyTrails(space, start)) {
    space.eachLeap(from.state, "careless", (leap) => {
      const { op, before, after } = leap;
      if (!ops.has(op) || isOver(after)) return false;
      if (search.canWin(after)) return true;
      if (search.canWin(before) && !isWaste(leap)) {
        const path = (): Path | undefined => retrace(space, pathFrom(start), trailAfter(space, from, leap));
        if (!findings.add({ judge: real, before, step: leap, after, path })) unconfirmed.push(op);
      }
      return false;
    });
  }
  return unconfirmed;
}

/** A trail to each state that no other beats by having more left of the draining meters. */
function thriftyTrails(space: StateSpace, start: State): Trail[] {
  const { model, budget } = space.machine;
  const isIdleDrop = ({ operator, program: [write] }: Op): boolean =>
    operator.move.kind === "drop" &&
    !model.loads.has(CARRIED) &&
    write?.kind === "move" &&
    isBestCarried(model, write.variable);
  const idle = new Set(model.ops.filter(isIdleDrop));
  const drains = drainsOf(model);
  const seen = new StateSet(model, budget, drains);
  const trails = [trailFrom(space, start)];
  seen.add(trails[0]!.state);
  for (const from of trails) {
    if (!seen.isUnbeaten(from.state) || !space.forecast.mayWin(from.state)) continue;
    space.eachLeap(from.state, "careful", (leap) => {
      const trail = trailAfter(space, from, leap);
      if (!idle.has(leap.op) && !isOver(trail.state) && seen.add(trail.state)) trails.push(trail);
      return true;
    });
  }
  // Walking somewhere to leave a thing is waste, but putting it down at the last moment costs nothing.
  const thrifty = trails.filter(({ state }) => seen.isUnbeaten(state));
  for (const from of thrifty) {
    space.eachLeap(from.state, "careful", (leap) => {
      const isFree =
        idle.has(leap.op) && drains.every(({ variable }) => leap.after[variable] === leap.before[variable]);
      const trail = trailAfter(space, from, leap);
      if (isFree && !isOver(trail.state) && seen.add(trail.state)) thrifty.push(trail);
      return true;
    });
  }
  return thrifty;
}

/** Whether a player who makes straight for an operation and does it can still win. If they cannot, that is reported. */
export function tryStraightAway(judges: Judges, start: State, op: Op, findings: Findings): boolean {
  const { real } = judges;
  const ready = rushTo(real.machine, pathFrom(start), op);
  if (!ready) return false;
  return successors(real.machine, ready, op).every((path) => {
    const { state: after, step } = path;
    if (isOver(after) || real.findsWin(after, 0.08)) return true;
    const isLost = real.machine.budget.tryFor(0.05, () => !real.search.canWin(after));
    if (isLost && real.findsWin(ready.state, 0.08))
      findings.add({ judge: real, before: ready.state, step: step!, after, path: () => path });
    return false;
  });
}

/**
 * It does no more than its own kind of move does, and the opposite move is there with no rule of the author's in the
 * way: an exit with another straight back, or the handling of a thing that can be both taken and dropped.
 */
export function isIdle(machine: Machine, op: Op): boolean {
  const { ops, arrivals } = machine.model;
  const isPlain = ({ program, operator, enters }: Op): boolean =>
    program.filter((each) => each.kind !== "add" || !each.isPerTurn).length === 1 &&
    program.every((each) => !isBranch(each)) &&
    enters.every((room) => arrivals[room]!.length === 0) &&
    operator.gates.every((gate) => gate.kind === "refuse" && !gate.rule);
  const { move } = op.operator;
  if (!isPlain(op)) return false;
  if (move.kind === "exit")
    return op.enters.some((to) => machine.opsLeaving(to).some((back) => back.enters[0] === op.room && isPlain(back)));
  const has = (kind: Move["kind"]): boolean =>
    ops.some((other) => sameMove(other.operator.move, { kind, id: move.id }) && isPlain(other));
  return (move.kind === "take" || move.kind === "drop") && has("take") && has("drop");
}
