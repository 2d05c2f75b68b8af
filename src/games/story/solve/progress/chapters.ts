// Splits a story into chapters: sets of rooms that exits join both ways. A player who leaves one can never come back.
import { factsBehind } from "../dead-ends/invariants.ts";
import { type Op, ROOM } from "../model/model.ts";
import { usageOf } from "../model/usage.ts";
import { Components } from "../search/components.ts";
import { type Belief, type Beliefs, NO_STATE, restricted, union, type Values } from "./beliefs.ts";
import type { Turn, Turns } from "./turns.ts";

/** An operation that may take the player out of a room, played from every state in that room. */
export interface Departure extends Turn {
  readonly op: Op;
  readonly from: number;
}

/** A chapter as it is entered at one room. */
export interface Chapter {
  readonly start: number;
  /** Every state that play can reach in it. Its rooms are the values of `ROOM`. */
  readonly reachable: Belief;
  readonly departures: readonly Departure[];
  /** The operations that may lead on to a later chapter. */
  readonly waysOn: readonly Op[];
}

/** Each chapter, once for every way into it. `reachable` has all the states that `ops` can lead to. */
export function* chaptersOf(beliefs: Beliefs, turns: Turns, reachable: Belief, ops: readonly Op[]): Generator<Chapter> {
  const { model } = beliefs;
  const travels = ops.filter(({ enters }) => enters.length > 0);
  const departuresFrom = (belief: Belief): Departure[] => {
    const rooms = beliefs.valuesOf(belief, ROOM);
    const isInside = new Set(rooms);
    return travels.flatMap((op) =>
      (op.room === undefined ? rooms : isInside.has(op.room) ? [op.room] : []).map((from) => {
        const there = turns.allowing(op, beliefs.inRoom(belief, from));
        const before = factsBehind(model, op, from).reduce((left, fact) => beliefs.where(fact, left), there);
        return { op, from, ...turns.play(op.program, before) };
      }),
    );
  };
  const everyDeparture = departuresFrom(reachable);
  const neighbours = model.rooms.map((): number[] => []);
  for (const { from, after } of everyDeparture) neighbours[from]!.push(...beliefs.valuesOf(after, ROOM));
  const components = new Components((room) => neighbours[room]!);

  const { initial } = usageOf(model);
  const first = initial[ROOM]!;
  const roomsWith = (room: number): Values => beliefs.anyOf(ROOM, components.of(room));
  const firstRooms = new Set(components.of(first));
  const isOnlyOne = [...firstRooms].every((room) => neighbours[room]!.every((next) => firstRooms.has(next)));
  if (isOnlyOne) {
    const departures = everyDeparture.filter(({ from }) => firstRooms.has(from));
    const within = beliefs.allWithin(roomsWith(first)).map((values, variable) => values & reachable[variable]!);
    yield { start: first, reachable: within, departures, waysOn: [] };
    return;
  }

  // What a chapter holds depends on what the player can bring into it, so each is worked out from the one before.
  const entrances = [{ start: first, entered: turns.opening() }];
  for (const { start, entered } of entrances) {
    const rooms = roomsWith(start);
    const afterAny = (belief: Belief, op: Op): Belief =>
      union(belief, restricted(turns.play(op.program, turns.allowing(op, belief)).after, ROOM, rooms));
    const within = turns.closure(entered, (belief) => ops.reduce(afterAny, belief));
    const departures = departuresFrom(within);
    const onward = departures.filter(({ after }) => restricted(after, ROOM, ~rooms) !== NO_STATE);
    if (within !== NO_STATE) yield { start, reachable: within, departures, waysOn: onward.map(({ op }) => op) };
    const left = onward.reduce((all, { after }) => union(all, restricted(after, ROOM, ~rooms)), NO_STATE);
    for (const room of beliefs.valuesOf(left, ROOM))
      entrances.push({ start: room, entered: restricted(left, ROOM, beliefs.only(ROOM, room)) });
  }
}
