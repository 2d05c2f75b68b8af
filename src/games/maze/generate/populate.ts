// Puts things in a bare layout, one at a time, and takes back any that would make the board unfair.
import { UNREACHED } from "../../../kit/distances.ts";
import type { Cell } from "../../../kit/grid.ts";
import { between, type Random, shuffled } from "../../../kit/random.ts";
import { type Board, isFatal, isLoot, passagesOf, type Thing } from "../board.ts";
import { bestWay } from "../solve/best-way.ts";
import { reach, slingMustFaceOgre } from "../solve/reach.ts";
import { escapesByReasoning } from "../solve/reasoning.ts";
import { blindChance, blindWalks } from "./blind-walks.ts";
import type { Plan, Quota } from "./plan.ts";

export interface Draft extends Board {
  readonly things: Thing[];
  readonly gold: Map<Cell, number>;
}

/** Enough for a standard error of under 3 points in the blind explorer's chance. */
const SAMPLE_WALKS = 240;

/** How many rooms are tried for each thing. */
const ROOMS_TRIED = 10;

interface Placement {
  readonly random: Random;
  readonly board: Draft;
  readonly isFair: () => boolean;
}

/** Puts a thing in one of the rooms, if that can be done fairly. */
function place({ random, board, isFair }: Placement, thing: Thing, rooms: readonly Cell[]): Cell | undefined {
  const empty = rooms.filter((cell) => board.things[cell] === "nothing" && cell !== board.start);
  return shuffled(random, empty)
    .slice(0, ROOMS_TRIED)
    .find((cell) => {
      board.things[cell] = thing;
      if (isFair()) return true;
      board.things[cell] = "nothing";
      return false;
    });
}

function fairnessTest(random: Random, board: Draft, plan: Plan): () => boolean {
  const walks = blindWalks(random, board, SAMPLE_WALKS);
  const passages = passagesOf(board);
  return () => {
    if (blindChance(board, walks) < plan.blindChance) return false;
    const { moves, shortest } = reach(board);
    // A danger that nobody could meet would only pad the count.
    const inPlay = (thing: Thing, cell: Cell): boolean =>
      thing === "nothing" ||
      moves[cell] !== UNREACHED ||
      (isFatal(thing) && passages[cell]!.some((next) => moves[next] !== UNREACHED && board.things[next] !== "exit"));
    if (shortest === undefined || !board.things.every(inPlay) || slingMustFaceOgre(board)) return false;
    return !plan.warnings || escapesByReasoning(board, true);
  };
}

/** Returns whether the board got all that its plan demands. */
export function populate(random: Random, board: Draft, plan: Plan): boolean {
  const placement: Placement = { random, board, isFair: fairnessTest(random, board, plan) };
  const passages = passagesOf(board);
  const { moves, rooms } = reach(board);
  const way = bestWay(board)!.trail.slice(0, -1);
  const half = way.length >> 1;
  const beside = (cells: readonly Cell[]): Cell[] =>
    [...new Set(cells.flatMap((cell) => passages[cell]!))].filter((cell) => !way.includes(cell));
  const distant = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => moves[cell]! > plan.safeMoves);

  // The sword comes early, just off the best way if there is room. Monsters to use it on come late, and fatal dangers
  // lie beside the way.
  const early = way.slice(Math.min(2, half), half + 1);
  if ((place(placement, "sword", beside(early)) ?? place(placement, "sword", early)) === undefined) return false;
  const dangers: [Thing, Quota, readonly Cell[]][] = [
    ["pit", plan.pits, plan.warnings ? beside(way) : rooms],
    ["dragon", plan.dragons, plan.warnings ? beside(beside(way)) : rooms],
    ["ogre", plan.ogres, way.slice(half + 1)],
    ["kobold", plan.kobolds, way.slice(half)],
  ];
  for (const [thing, { least }, favoured] of dangers) {
    const cell = place(placement, thing, distant(favoured)) ?? place(placement, thing, distant(rooms));
    if (cell === undefined && least > 0) return false;
  }
  for (const [thing, { most }] of dangers.toReversed()) {
    for (let count = 1; count < most; count++) place(placement, thing, distant(rooms));
  }
  return scatterGold(random, board, plan.goldPiles);
}

/** Gold lies off the best way and the shortest. The further off, and the worse the neighbours, the more there is. */
function scatterGold(random: Random, board: Draft, { least, most }: Quota): boolean {
  const passages = passagesOf(board);
  const { moves, rooms, shortest } = reach(board);
  const exit = board.things.indexOf("exit");
  const fromExit = reach({ ...board, start: exit, things: board.things.with(exit, "nothing") }).moves;
  const best = new Set(bestWay(board)!.trail);
  const detour = (cell: Cell): number => moves[cell]! + fromExit[cell]! - shortest!;
  const guarded = (cell: Cell): boolean =>
    passages[cell]!.some((next) => board.things[next] === "ogre" || isFatal(board.things[next]!));
  const appeal = (cell: Cell): number => (guarded(cell) ? 2 : 0) + (passages[cell]!.length === 1 ? 2 : 0);

  const spots = rooms
    .filter((cell) => board.things[cell] === "nothing" && !best.has(cell) && detour(cell) > 0)
    .map((cell) => ({ cell, rank: appeal(cell) + between(random, 0, 3) }))
    .sort((a, b) => b.rank - a.rank);
  for (const { cell } of spots) {
    if (board.gold.size === most || passages[cell]!.some((next) => isLoot(board.things[next]!))) continue;
    board.things[cell] = "gold";
    board.gold.set(cell, 5 * Math.min(10, 1 + (detour(cell) >> 1)) + (guarded(cell) ? 40 : 0));
  }
  return board.gold.size >= least;
}
