// Proves single operations harmless, with no search of the story's states. An operation cannot lead into a dead end
// if, in every state that allows it, it ends the story, or it can be taken back, or the story can be won after it.
import { among, holds, type Test, testsOf } from "../model/formula.ts";
import type { Machine, Step } from "../model/machine.ts";
import { isOver, type Op, ROOM, roomsEntered, type State, statementsIn, THIS_ROOM } from "../model/model.ts";
import { pathFrom, stepsOf } from "../model/paths.ts";
import { type RoomGroup, RoomGroups } from "../model/room-groups.ts";
import { endingOf } from "../model/usage.ts";
import { goalOfWinning, plan } from "../plan/planner.ts";
import { Components } from "../search/components.ts";
import { holdsInEveryCase } from "./cases.ts";
import { boundsOf, factsBehind, locksOf } from "./invariants.ts";
import { findWayBack, isDirect } from "./undo.ts";

/** Finds the steps that make all well after a step. */
type Remedy = (before: State, step: Step, after: State) => readonly Step[] | undefined;

export class HarmlessProver {
  private readonly alikeRooms: readonly RoomGroup[];
  private readonly roundTrips: Components;

  constructor(private readonly machine: Machine) {
    const { model } = machine;
    this.alikeRooms = this.findAlikeRooms();
    const forced = roomsEntered(model.eachTurn);
    this.roundTrips = new Components((room) => [
      ...machine.opsLeaving(room).flatMap(({ enters }) => enters),
      ...roomsEntered(model.arrivals[room]!),
      ...forced,
    ]);
  }

  /**
   * How an operation can always be taken back: by one move, or by a longer way. Undefined if that is not proved.
   * One that always ends the story has nothing to take back.
   */
  wayBack(op: Op): "direct" | "roundabout" | undefined {
    if (endingOf(op.program) !== undefined) return "direct";
    const { machine } = this;
    let isAlwaysDirect = true;
    const undoing =
      (mayUse?: (op: Op) => boolean): Remedy =>
      (before, step, after) => {
        const mayReturn = this.roundTrips.of(before[ROOM]!) === this.roundTrips.of(after[ROOM]!);
        const steps = mayReturn ? findWayBack(machine, before, step, mayUse) : undefined;
        if (steps && !isDirect(machine, steps)) isAlwaysDirect = false;
        return steps;
      };
    const holdsIn = (room: number): boolean =>
      this.prove(op, room, [], undoing()) || this.proveWithFacts(op, room, undoing());
    const holdsInGroup = ({ first, members }: RoomGroup): boolean =>
      (isStationary(op) && this.prove(op, first, [], undoing(isStationary))) || [...members].every(holdsIn);
    if (!(op.room === undefined ? this.alikeRooms.every(holdsInGroup) : holdsIn(op.room))) return undefined;
    return isAlwaysDirect ? "direct" : "roundabout";
  }

  /** Whether the story can always be won after an operation, as after a last door that opens only when all is done. */
  leadsToWin(op: Op): boolean {
    const { machine } = this;
    const winning: Remedy = (_before, _step, after) => {
      const path = plan(machine, pathFrom(after), goalOfWinning(machine));
      return path && stepsOf(path);
    };
    const rooms = op.room === undefined ? [...machine.model.rooms.keys()] : [op.room];
    return rooms.every((room) => this.proveWithFacts(op, room, winning));
  }

  private proveWithFacts(op: Op, room: number, remedy: Remedy): boolean {
    return this.prove(op, room, factsBehind(this.machine.model, op, room), remedy);
  }

  /** The remedy must be there however chance falls in the operation, though it may itself need luck. */
  private prove(op: Op, room: number, facts: readonly Test[], remedy: Remedy): boolean {
    const { machine } = this;
    return holdsInEveryCase(machine.model, room, [...boundsOf(machine.model), ...facts], (sample, watch) => {
      machine.budget.spend(300 + sample.length);
      // There is nothing to prove of a state that cannot come about, or that does not allow the operation.
      const unmet = [op.guard, ...locksOf(machine.model)].find((formula) => !holds(formula, sample));
      if (unmet) watch().read!(unmet, sample);
      return (unmet ? [] : machine.outcomes(sample, op)).every((outcome) => {
        const steps = isOver(outcome.after) ? [] : remedy(sample, outcome, outcome.after);
        const observer = watch();
        let state = sample;
        for (const step of steps ? [outcome, ...steps] : []) state = machine.play(state, step, observer)!;
        return steps !== undefined;
      });
    });
  }

  /**
   * Groups the rooms that nothing tells apart while the player stands still: no test or move of a stationary operation
   * or of `eachTurn`, and no list of a thing's places. A proof that uses only those holds for its room's whole group.
   */
  private findAlikeRooms(): readonly RoomGroup[] {
    const { model } = this.machine;
    const groups = new RoomGroups(model);
    if (roomsEntered(model.eachTurn).length > 0) return model.rooms.map((_, room) => groups.single(room));
    const stationary = model.ops.filter(isStationary);
    const statements = [model.eachTurn, ...stationary.map(({ program }) => program)].flatMap(statementsIn);
    const conditions = [
      ...stationary.map(({ guard }) => guard),
      ...statements.flatMap((each) => (each.kind === "if" ? [each.condition] : [])),
    ];
    const destinations = statements.flatMap((each) => (each.kind === "move" ? [each.place] : []));
    const homes = model.variables.flatMap(({ places }) => (places && !places.has(THIS_ROOM) ? [...places] : []));
    return groups.splitBy([
      ...conditions.flatMap(testsOf),
      ...[...destinations, ...homes].map((room) => among(ROOM, [room])),
    ]);
  }
}

/** It can be done in any room, and leaves the player there. */
function isStationary({ room, enters }: Op): boolean {
  return room === undefined && enters.length === 0;
}
