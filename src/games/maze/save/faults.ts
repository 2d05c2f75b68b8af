// What the rules rely on in a stored board and state, and a schema cannot check.
import { contains, type Point, pointOf } from "../../../kit/grid.ts";
import { ALL_WALLS, type Board, beyond, OPPOSITE, OUTSIDE, openSides, WALL } from "../board.ts";
import { cellOf, type KnownRoom, keyOf, observeRoom, placeBeyond } from "../rules/chart.ts";
import { currentRoom, type MazeState } from "../rules/state.ts";

function where({ x, y }: Point): string {
  return `${x},${y}`;
}

export function findBoardFault(board: Board): string | undefined {
  const { width, height, walls, things, gold, start } = board;
  if (walls.length !== width * height || things.length !== width * height)
    return `the board does not have ${width}x${height} rooms`;
  if (things[start] !== "nothing") return "the start is not an empty room on the board";
  if ([...gold.keys()].some((cell) => things[cell] !== "gold")) return "an amount is given for a room with no gold";
  for (const [cell, bits] of walls.entries()) {
    if (bits > ALL_WALLS) return `the room at ${where(pointOf(board, cell))} has a wall on no known side`;
    if (things[cell] === "gold" && !gold.has(cell)) return `the gold at ${where(pointOf(board, cell))} has no amount`;
    for (const side of openSides(bits)) {
      const next = beyond(board, cell, side);
      if (next !== OUTSIDE && walls[next]! & WALL[OPPOSITE[side]])
        return `the ${side} wall of the room at ${where(pointOf(board, cell))} has only one face`;
    }
  }
  return undefined;
}

export function findStateFault(board: Board, state: MazeState): string | undefined {
  for (const [key, room] of state.chart) {
    if (key !== keyOf(room) || !matchesBoard(board, room))
      return `the visited room at ${where(room)} does not match the board`;
  }
  return trailFault(state) ?? exitFault(board, state);
}

function matchesBoard(board: Board, room: KnownRoom): boolean {
  const start = pointOf(board, board.start);
  if (!contains(board, { x: start.x + room.x, y: start.y + room.y })) return false;
  const { walls, thing, gold } = observeRoom(board, room);
  return room.walls === walls && room.thing === thing && room.gold === gold;
}

function trailFault({ chart, attempt }: MazeState): string | undefined {
  let previous: KnownRoom | undefined;
  for (const place of attempt.trail) {
    const key = keyOf(place);
    const from = previous;
    const follows = from
      ? openSides(from.walls).some((side) => keyOf(placeBeyond(from, side)) === key)
      : place.x === 0 && place.y === 0;
    previous = chart.get(key);
    if (!follows || !previous) return `the player's trail cannot lead to ${where(place)}`;
  }
  return undefined;
}

function exitFault(board: Board, state: MazeState): string | undefined {
  const { leftBy, status } = state.attempt;
  if (leftBy === undefined) return undefined;
  const room = currentRoom(state);
  const isGap = !(room.walls & WALL[leftBy]) && beyond(board, cellOf(board, room), leftBy) === OUTSIDE;
  return isGap && status === "won" ? undefined : `the player cannot have left by the ${leftBy}`;
}
