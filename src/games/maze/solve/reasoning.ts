// What follows from the signs. The deductions read a chart, so they know no more than the player does.
import type { Point } from "../../../kit/grid.ts";
import { type Board, beyond, DANGERS, type Danger, isFatal, OPPOSITE, OUTSIDE, SIDES, WALL } from "../board.ts";
import {
  type Chart,
  cellOf,
  type KnownRoom,
  keyOf,
  observeRoom,
  placeBeyond,
  roomBeyond,
  sense,
  untriedSides,
} from "../rules/chart.ts";

/** The dangers that an unvisited place might hold: those sensed in every known room that opens onto it. */
export function possibleDangers(chart: Chart, place: Point): readonly Danger[] {
  let possible = DANGERS;
  for (const side of SIDES) {
    const neighbour = roomBeyond(chart, place, side);
    if (!neighbour || neighbour.walls & WALL[OPPOSITE[side]]) continue;
    possible = possible.filter((danger) => neighbour.signs.includes(danger));
  }
  return possible;
}

/**
 * Whether a player with warnings can get out, given luck in fights, by entering only places that are proved to hold
 * no pit and no dragon. With `avoidsOgres`, the player also wants proof of no ogre until they have a sword.
 * Proofs only ever add up, so the order of exploring cannot change the answer.
 */
export function escapesByReasoning(board: Board, avoidsOgres = false): boolean {
  const chart = new Map<number, KnownRoom>();
  const toReview: KnownRoom[] = [];
  let fearsOgres = avoidsOgres;
  const feared = (danger: Danger): boolean => isFatal(danger) || (fearsOgres && danger === "ogre");

  /** The only function here that reads a room from the board, and only once the player has walked into it. */
  function enter(place: Point): KnownRoom {
    const room = observeRoom(board, place);
    room.signs = sense(board, chart, room);
    chart.set(keyOf(place), room);
    toReview.push(room);
    if (room.thing === "sword" && fearsOgres) {
      fearsOgres = false;
      for (const known of chart.values()) toReview.push(known);
    }
    return room;
  }

  enter({ x: 0, y: 0 });
  for (let room = toReview.pop(); room; room = toReview.pop()) {
    for (const side of untriedSides(chart, room)) {
      const place = placeBeyond(room, side);
      if (possibleDangers(chart, place).some(feared)) continue;
      if (beyond(board, cellOf(board, room), side) === OUTSIDE || enter(place).thing === "exit") return true;
    }
  }
  return false;
}
