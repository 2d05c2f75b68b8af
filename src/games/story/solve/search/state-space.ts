// The states that an exhaustive search tells apart, and the leaps between them. A state stands for every world that
// differs from it only by free walks and by where loose things lie within reach, since all those have one future.
import { cached, memoised } from "../../../../kit/memo.ts";
import { FALSE, given, holds } from "../model/formula.ts";
import type { Machine, Outcome } from "../model/machine.ts";
import {
  CARRIED,
  constantOf,
  FIRST_HOLDER,
  isOver,
  type Op,
  ROOM,
  replaced,
  type State,
  THIS_ROOM,
  type Write,
} from "../model/model.ts";
import { type Reading, type Usage, usageOf } from "../model/usage.ts";
import { Forecast } from "../plan/forecast.ts";
import { gainsOf } from "./gains.ts";
import { type LooseThing, looseThingsOf } from "./loose-things.ts";
import { Regions, type RoomMap } from "./regions.ts";

/** One step that is not free, from the world `before`, which the player can bring about for free. */
export interface Leap extends Outcome {
  readonly before: State;
}

/**
 * - `careful` carries every thing that only helps. That loses no way of winning, nor of reaching anything.
 * - `careless` may leave any of them behind, which is how players get stuck.
 */
type Policy = "careful" | "careless";

/** Returns false if the story cannot be won after the leap. The same leap with less cargo is then not tried. */
type Visitor = (leap: Leap) => boolean;

const MOST_ARRANGEMENTS = 1e10;

export class StateSpace {
  readonly regions: Regions;
  readonly things: readonly LooseThing[];
  readonly forecast: Forecast;
  private readonly usage: Usage;
  private readonly cargo: readonly LooseThing[];
  /** The moves that only take or drop a loose thing, and so are no leaps. Taking one out of a container is a leap. */
  private readonly handlings: ReadonlySet<Op>;
  /** The operations that do the same in every room. */
  private readonly sameEverywhere: ReadonlySet<Op>;
  /** The operations that are gains, and can be done at no cost in time. */
  private readonly gains: readonly Op[];
  private readonly opsByCluster = new WeakMap<readonly number[], (readonly [Op, number])[]>();
  private readonly placedThingsTested = memoised((op: Op) => {
    const isInOp = ({ op: reader }: Reading): boolean => reader === op || (!reader && op.enters.length > 0);
    return this.things.filter(({ role, readings }) => role === "placed" && readings.some(isInOp));
  });

  constructor(readonly machine: Machine) {
    const { model, budget } = machine;
    this.regions = new Regions(machine);
    this.things = looseThingsOf(model);
    this.forecast = new Forecast(model, budget);
    this.usage = usageOf(model);
    this.cargo = this.things.filter(({ role }) => role === "cargo");
    this.gains =
      model.eachTurn.length > 0 ? [] : model.ops.filter(({ program }) => gainsOf(model).programs.has(program));
    this.handlings = new Set(
      this.things.flatMap(({ variable, take, drop }) => {
        const mayBeInside = [...model.variables[variable]!.places!].some((place) => place <= FIRST_HOLDER);
        return mayBeInside ? [drop] : [take, drop];
      }),
    );
    const isBlindToRoom = (op: Op): boolean =>
      this.usage.testsIn(op).every(({ kind, variable }) => kind !== "here" && variable !== ROOM) &&
      this.usage.writesOf(op).every((write) => write.kind !== "move" || write.place !== THIS_ROOM);
    const roaming = model.eachTurn.length > 0 ? [] : model.ops.filter(({ room }) => room === undefined);
    this.sameEverywhere = new Set(roaming.filter(isBlindToRoom));
  }

  /** The state that stands for a world: the player is in the first room of their cluster, with all in reach in hand. */
  canonical(world: State): State {
    const cluster = this.clusterOf(world);
    const state = replaced(this.gather(world, this.things, cluster), ROOM, cluster[0]!);
    const isAllInHand = this.cargo.every(({ variable }) => state[variable]! < 0);
    return isAllInHand ? state : this.gather(state, this.cargo, this.zoneOf(state));
  }

  /** Whether the things that are not loose can lie in so many ways that no search could try them all. */
  get isVast(): boolean {
    const { variables, rooms } = this.machine.model;
    const movable = variables.filter(({ kind, places }) => kind === "thing" && places!.has(THIS_ROOM));
    return rooms.length ** (movable.length - this.things.length) > MOST_ARRANGEMENTS;
  }

  clusterOf(state: State): readonly number[] {
    return this.regions.mapOf(state).clusters.of(state[ROOM]!);
  }

  zoneOf(state: State): readonly number[] {
    return this.regions.mapOf(state).zones.of(state[ROOM]!);
  }

  /** Visits every leap from a canonical state. */
  eachLeap(state: State, policy: Policy, visit: Visitor): void {
    const map = this.regions.mapOf(state);
    const cluster = map.clusters.of(state[ROOM]!);
    for (const [op, room] of cached(this.opsByCluster, cluster, () => this.opsToTry(map, cluster))) {
      this.machine.budget.spend(6);
      const there = op.room === undefined ? replaced(state, ROOM, room) : state;
      // Putting down any thing but a placed one can only bar an operation. A room's own never tests the player's room.
      if (holds(op.guard, there) || this.placedThingsTested(op).length > 0)
        this.tryOp(replaced(there, ROOM, room), op, policy, visit);
    }
  }

  /** Each operation with each room of a cluster where it is worth trying. A walk within the cluster is not. */
  private opsToTry(map: RoomMap, cluster: readonly number[]): (readonly [Op, number])[] {
    return cluster.flatMap((room) => {
      const inner = map.walksFrom(room).filter(({ to, lasts }) => lasts && map.clusters.of(to) === cluster);
      const ops = this.machine.opsIn(room).filter((op) => !this.handlings.has(op));
      this.machine.budget.spend(30 + 3 * ops.length);
      return ops
        .filter((op) => !inner.some((walk) => walk.op === op) && (room === cluster[0] || !this.sameEverywhere.has(op)))
        .map((op) => [op, room] as const);
    });
  }

  /** A leap that is a pure gain, if there is one. A search for a win need try no other from this state. */
  gainFrom(state: State): Leap | undefined {
    // A gain must settle something for good, or the search could go on making it and try nothing else.
    const settles = (write: Write): boolean => constantOf(write) !== state[write.variable] && this.usage.settles(write);
    const cluster = this.clusterOf(state);
    for (const op of this.gains) {
      this.machine.budget.spend(8);
      if (
        !holds(op.guard, state) ||
        !cluster.includes(op.room ?? state[ROOM]!) ||
        !this.usage.writesOf(op).some(settles)
      )
        continue;
      const before = replaced(state, ROOM, op.room ?? state[ROOM]!);
      return { ...this.machine.outcomes(before, op)[0]!, before };
    }
    return undefined;
  }

  /**
   * Tries an operation with each arrangement of the placed things that it tests. Other things need arranging only if
   * it takes the player out of the cluster, since they would otherwise be picked up again at once.
   */
  private tryOp(there: State, op: Op, policy: Policy, visit: Visitor): void {
    const { machine } = this;
    const isHeld = ({ variable }: LooseThing): boolean => there[variable] === CARRIED;
    const tested = this.placedThingsTested(op).filter(isHeld);
    const mayBeLeft = ({ role }: LooseThing): boolean => role === "placed" || (role === "key" && policy === "careless");
    const others =
      op.enters.length === 0
        ? []
        : this.things.filter((thing) => mayBeLeft(thing) && isHeld(thing) && !tested.includes(thing));
    const cargo = policy === "careless" ? this.cargo.filter(isHeld) : [];
    const leaves = ({ after }: Outcome): boolean => !isOver(after) && !this.clusterOf(after).includes(there[ROOM]!);
    const tryWith = (before: State): void => {
      for (const { rolls, after } of machine.outcomes(before, op))
        this.leaveCargo({ op, rolls, before, after }, cargo, visit);
    };
    this.arrange(there, op, tested, (before) => {
      const isLeaving = others.length > 0 && machine.outcomes(before, op).some(leaves);
      this.arrange(before, op, isLeaving ? others : [], tryWith);
    });
  }

  /** Calls back with each of these things carried, and left at each spot in the cluster that makes a difference. */
  private arrange(state: State, op: Op, things: readonly LooseThing[], callback: (state: State) => void): void {
    const thing = things[0];
    if (!thing) {
      callback(state);
      return;
    }
    for (const place of [CARRIED, ...spotsFor(thing, this.clusterOf(state))]) {
      this.machine.budget.spend(100);
      if (given(op.guard, thing.variable, place) !== FALSE)
        this.arrange(this.machine.withThingsAt(state, [thing.variable], place), op, things.slice(1), callback);
    }
  }

  /**
   * Visits a leap with each choice of cargo left in the rooms that it cuts off. Cargo that lies anywhere else can
   * still be fetched, and so might as well have been carried.
   */
  private leaveCargo(leap: Leap, cargo: readonly LooseThing[], visit: Visitor): void {
    if (!visit(leap) || cargo.length === 0 || isOver(leap.after)) return;
    const stillInReach = new Set(this.reachOf(leap.after));
    const cutOff = this.reachOf(leap.before).filter((room) => !stillInReach.has(room));
    if (cutOff.length === 0) return;
    const { clusters } = this.regions.mapOf(leap.before);
    const forecast = this.forecast.from(leap.after);
    // All the rooms that can never be entered again are one spot.
    const lost = cutOff.find((room) => !forecast.mayEnter(room));
    const spots = new Set(cutOff.map((room) => (forecast.mayEnter(room) ? clusters.of(room)[0]! : lost!)));
    const useful = cargo.filter(({ readings }) => readings.some(({ op }) => this.mayChange(op!, leap.after)));
    const leaveMore = (state: State, from: number): void => {
      for (let index = from; index < useful.length; index++) {
        for (const spot of spots) {
          const before = this.machine.withThingsAt(state, [useful[index]!.variable], spot);
          const after = this.machine.play(before, leap);
          if (after && visit({ ...leap, before, after })) leaveMore(before, index + 1);
        }
      }
    };
    leaveMore(leap.before, 0);
  }

  /** Whether an operation may yet change anything, by the last forecast. A thing that only such a one needs is spent. */
  private mayChange(op: Op, state: State): boolean {
    const isSettled = (write: Write): boolean =>
      constantOf(write) === state[write.variable] && this.usage.settles(write);
    return this.forecast.mayRun(op.program) && !this.usage.writesOf(op).every(isSettled);
  }

  /** The player's zone once they have fetched every key that they can. */
  private reachOf(start: State): readonly number[] {
    const keys = this.things.filter(({ role }) => role === "key");
    for (let state = start; ; ) {
      const zone = this.zoneOf(state);
      const gathered = this.gather(state, keys, zone);
      if (gathered === state) return zone;
      state = gathered;
    }
  }

  private gather(state: State, things: readonly LooseThing[], rooms: readonly number[]): State {
    const lying = things
      .map(({ variable }) => variable)
      .filter((thing) => state[thing]! >= 0 && rooms.includes(state[thing]!));
    return this.machine.withThingsAt(state, lying, CARRIED);
  }
}

/** The rooms of a cluster that some test of the thing names, and one of the others. */
function spotsFor(thing: LooseThing, cluster: readonly number[]): readonly number[] {
  if (thing.role !== "placed") return [cluster[0]!];
  const named = roomsNamedFor(thing);
  const other = cluster.find((room) => named && !named.has(room));
  return [...cluster.filter((room) => named?.has(room) ?? true), ...(other === undefined ? [] : [other])];
}

/** Undefined if a test of whether the thing is at hand tells every room apart. */
const roomsNamedFor = memoised(({ readings }: LooseThing) =>
  readings.every(({ test }) => test.kind === "among")
    ? new Set(readings.flatMap(({ test }) => (test.kind === "among" ? [...test.values] : [])))
    : undefined,
);
