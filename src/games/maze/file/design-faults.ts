// Faults in a board that is well drawn, but cannot be played as its author must have meant.
import { UNREACHED } from "../../../kit/distances.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { type Board, isFatal, isLoot, OUTSIDE, passagesOf } from "../board.ts";
import { WIN_PERCENT } from "../rules/odds.ts";
import { bestWay } from "../solve/best-way.ts";
import { type Reach, reach, slingMustFaceOgre } from "../solve/reach.ts";

type Locate = (cell: Cell) => Place;

export function findDesignFaults(board: Board, placeOf: Locate, micromouse: boolean, problems: Problems): void {
  const safe = reach(board);
  if (safe.shortest === undefined) problems.error(placeOf(board.start), ...noWayOut(board, safe, placeOf, micromouse));
  else if (slingMustFaceOgre(board)) {
    const { cell } = bestWay(board)!.fights.find(({ monster }) => monster === "ogre")!;
    const message = `an ogre must be fought with the sling, which wins ${WIN_PERCENT.sling.ogre}% of the time`;
    problems.warning(placeOf(cell), message, "put a sword before it, or open a way round");
  }
  for (const [cell, thing] of board.things.entries()) {
    if (!isLoot(thing) || safe.moves[cell] !== UNREACHED) continue;
    problems.warning(placeOf(cell), `this ${thing} is out of reach`, "open a way to it past no pit, dragon or exit");
  }
}

function noWayOut(board: Board, safe: Reach, placeOf: Locate, micromouse: boolean): [string, string] {
  const passages = passagesOf(board);
  if (!board.things.includes("exit") && !passages.some((ways) => ways.includes(OUTSIDE))) {
    const suggestion = micromouse ? "mark a goal with G" : "put an X in a room, or leave a gap in the outer wall";
    return ["there is no way out, because the board has no exit", suggestion];
  }
  if (reach(board, () => false).shortest === undefined) {
    return ["there is no way out, because walls cut this start off from every exit", "open a wall between them"];
  }
  const blockers = new Set(
    safe.rooms.flatMap((cell) => passages[cell]!).filter((cell) => isFatal(board.things[cell]!)),
  );
  const named = [...blockers].slice(0, 3).map((cell) => {
    const { line, column } = placeOf(cell);
    return `the ${board.things[cell]} at ${line}:${column}`;
  });
  const rest = blockers.size > named.length ? ", among others" : "";
  return [`there is no way out past ${named.join(" or ")}${rest}`, "move what blocks the way, or open a way round"];
}
