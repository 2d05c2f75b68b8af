// Turns the leaps of a search into steps that a player can make, with the walking and fetching put back in.
import { CARRIED, type Op, ROOM, type State } from "../model/model.ts";
import { followed, type Path, type WalkOptions, walksFrom, walkTo } from "../model/paths.ts";
import type { Trail } from "./explore.ts";
import type { Leap, StateSpace } from "./state-space.ts";

/** Undefined in the rare case that careless play has left a thing at a spot to which it cannot be carried just then. */
export function retrace(space: StateSpace, start: Path, trail: Trail): Path | undefined {
  const { machine, things } = space;
  const freely: WalkOptions = {
    accepts: (before, { op }) =>
      space.regions
        .mapOf(before)
        .walksFrom(before[ROOM]!)
        .some((walk) => walk.op === op),
  };
  const doIn = (path: Path | undefined, room: number, op: Op, rolls: readonly number[] = []): Path | undefined => {
    const there = path && walkTo(machine, path, room, freely);
    return there && followed(machine, there, [{ op, rolls }]);
  };
  const fetchAll = (from: Path, wanted: State): Path | undefined => {
    const { state } = from;
    const astray = things.filter(({ variable }) => state[variable]! >= 0 && state[variable] !== wanted[variable]);
    if (astray.length === 0) return from;
    const zone = space.zoneOf(state);
    const byDistance = [...walksFrom(machine, from, freely).keys()].filter((room) => zone.includes(room));
    const [nearest] = byDistance.flatMap((room) => astray.filter(({ variable }) => state[variable] === room));
    const path = nearest && doIn(from, state[nearest.variable]!, nearest.take);
    return path && fetchAll(path, wanted);
  };
  // Keys are put down last, since the cargo may have to be carried through their doors.
  const keysLast = things.toSorted((one, other) => Number(one.role === "key") - Number(other.role === "key"));

  const leaps: Leap[] = [];
  for (let link: Trail | undefined = trail; link?.leap; link = link.earlier) leaps.push(link.leap);
  let path: Path | undefined = start;
  for (const { before, op, rolls } of leaps.reverse()) {
    path &&= fetchAll(path, before);
    for (const { variable, drop } of keysLast)
      if (path?.state[variable] === CARRIED && before[variable]! >= 0) path = doIn(path, before[variable]!, drop);
    path = doIn(path, before[ROOM]!, op, rolls);
  }
  return path;
}
