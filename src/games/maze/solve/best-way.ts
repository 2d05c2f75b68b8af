// The way out with the best chance of survival, for a player who knows the board.
//
// Dead monsters stay dead, so the cost of a room depends on the walk so far. Even so, three searches are enough.
// A walk that fetches a sword leaves its earlier track for the last time at some room, the fork. It pays for
// start-to-fork and fork-to-sword with the sling, walks back for nothing, and pays for fork-to-exit with the sword.
// Where those three legs overlap, their sum overstates the cost, so the cheapest sum over all forks is exact.
import TinyQueue from "tinyqueue";
import { type Cell, cellsWhere, NO_CELL } from "../../../kit/grid.ts";
import {
  type Board,
  beyond,
  isFatal,
  isMonster,
  type Monster,
  OUTSIDE,
  openSides,
  passagesOf,
  type Side,
  thingAt,
} from "../board.ts";
import { chanceToPass, type Weapon } from "../rules/odds.ts";

export interface Fight {
  readonly cell: Cell;
  readonly monster: Monster;
  readonly weapon: Weapon;
}

export interface BestWay {
  /** The chance of survival, from 0 to 1. */
  readonly survival: number;
  /** From the start to an exit room, or to a room with a gap in the outer wall. */
  readonly trail: readonly Cell[];
  /** The side of the gap in the outer wall, if the trail ends at one. */
  readonly leftBy: Side | undefined;
  readonly moves: number;
  readonly fights: readonly Fight[];
}

/** `risk` is minus the log of a chance, so that it adds up and cannot underflow on a huge board. Moves break a tie. */
interface Cost {
  readonly risk: number;
  readonly moves: number;
}

/** The cheapest walk from one of a search's sources to a room, not counting the room itself. */
interface Leg extends Cost {
  readonly cell: Cell;
  readonly previous: Cell;
}

type Legs = readonly (Leg | undefined)[];

function compare(a: Cost, b: Cost): number {
  return a.risk - b.risk || a.moves - b.moves;
}

function riskOf(board: Board, cell: Cell, weapon: Weapon): number {
  const thing = board.things[cell]!;
  return isMonster(thing) ? -Math.log(chanceToPass(thing, weapon)) : 0;
}

function canCross(board: Board, cell: Cell): boolean {
  const thing = thingAt(board, cell);
  return thing !== "exit" && !isFatal(thing);
}

function exitSide(board: Board, cell: Cell): Side | undefined {
  return openSides(board.walls[cell]!).find((side) => thingAt(board, beyond(board, cell, side)) === "exit");
}

/** Dijkstra's search. Every way out of a room costs the same, so the first leg to reach a room is its best. */
function search(board: Board, sources: readonly Cell[], weapon: Weapon): Legs {
  const passages = passagesOf(board);
  const legs = new Array<Leg | undefined>(passages.length).fill(undefined);
  const leaving = new TinyQueue<Cost & { readonly cell: Cell }>([], compare);
  const arrive = (cell: Cell, previous: Cell, { risk, moves }: Cost): void => {
    legs[cell] = { cell, previous, risk, moves };
    leaving.push({ cell, risk: risk + riskOf(board, cell, weapon), moves: moves + 1 });
  };
  for (const cell of sources) arrive(cell, NO_CELL, { risk: 0, moves: 0 });
  for (let from = leaving.pop(); from; from = leaving.pop()) {
    for (const next of passages[from.cell]!) if (canCross(board, next) && !legs[next]) arrive(next, from.cell, from);
  }
  return legs;
}

/** From a room back to the source that its leg came from. */
function retrace(legs: Legs, from: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let cell = from; cell !== NO_CELL; cell = legs[cell]!.previous) cells.push(cell);
  return cells;
}

export function bestWay(board: Board): BestWay | undefined {
  const besideExit = cellsWhere(board, (cell) => canCross(board, cell) && exitSide(board, cell) !== undefined);
  const swords = cellsWhere(board, (cell) => board.things[cell] === "sword");
  const fromStart = search(board, [board.start], "sling");
  const toSword = search(board, swords, "sling");
  const toExit = search(board, swords.length > 0 ? besideExit : [], "sword");

  let best: (Cost & { readonly cell: Cell; readonly armed: boolean }) | undefined;
  const consider = (cell: Cell, armed: boolean, rest: Cost): void => {
    const first = fromStart[cell];
    if (!first) return;
    const cost = { risk: first.risk + riskOf(board, cell, "sling") + rest.risk, moves: first.moves + rest.moves };
    if (!best || compare(cost, best) < 0) best = { ...cost, cell, armed };
  };
  for (const cell of besideExit) consider(cell, false, { risk: 0, moves: 0 });
  for (const [fork, fetch] of toSword.entries()) {
    const out = toExit[fork];
    if (fetch && out) consider(fork, true, { risk: fetch.risk + out.risk, moves: 2 * fetch.moves + out.moves });
  }
  if (!best) return undefined;

  const swordDetour = best.armed ? retrace(toSword, best.cell) : [];
  const onward = best.armed ? [swordDetour, swordDetour.toReversed(), retrace(toExit, best.cell)] : [];
  const rooms = retrace(fromStart, best.cell)
    .reverse()
    .concat(...onward.map((leg) => leg.slice(1)));
  const last = rooms.at(-1)!;
  const side = exitSide(board, last)!;
  const exit = beyond(board, last, side);
  const end = exit === OUTSIDE ? { trail: rooms, leftBy: side } : { trail: [...rooms, exit], leftBy: undefined };
  return { ...hazardsAlong(board, rooms), ...end, moves: rooms.length };
}

function hazardsAlong(board: Board, rooms: readonly Cell[]): Pick<BestWay, "survival" | "fights"> {
  const fights: Fight[] = [];
  let weapon: Weapon = "sling";
  for (const cell of new Set(rooms)) {
    const thing = board.things[cell]!;
    if (thing === "sword") weapon = "sword";
    if (isMonster(thing)) fights.push({ cell, monster: thing, weapon });
  }
  const survival = fights.reduce((chance, fight) => chance * chanceToPass(fight.monster, fight.weapon), 1);
  // The chance is never rounded to zero, which means that the board has no way out.
  return { survival: Math.max(survival, Number.MIN_VALUE), fights };
}
