import type { Status } from "../../kit/game.ts";
import type { Cell } from "../../kit/grid.ts";
import { type Board, isLoot, openSides, type Side } from "./board.ts";
import { wayBack } from "./rules/actions.ts";
import { type Chart, cellOf, type KnownRoom } from "./rules/chart.ts";
import type { Weapon } from "./rules/odds.ts";
import { currentRoom, type MazeState, type Setup } from "./rules/state.ts";

/** What is shown only when a try is over. */
export interface Ending {
  readonly board: Board;
  /** The rooms that the player stood in, in order. */
  readonly trail: readonly Cell[];
  /** The gap in the outer wall that the player left by. */
  readonly leftBy: Side | undefined;
}

/** What the player may know. Until there is an `ending`, nothing in it depends on an unvisited room, bar the signs. */
export interface MazeView {
  readonly title: string;
  readonly introduction: readonly string[];
  readonly warnings: boolean;
  readonly status: Status;
  readonly tries: number;
  /** The moves made in this try. */
  readonly moves: number;
  readonly weapon: Weapon;
  readonly gold: number;
  readonly chart: Chart;
  readonly here: KnownRoom;
  readonly ending: Ending | undefined;
}

export function viewOf({ board, warnings }: Setup, state: MazeState): MazeView {
  const { number, status, weapon, gold, trail, leftBy } = state.attempt;
  return {
    title: board.title,
    introduction: board.introduction,
    warnings: warnings === true,
    status,
    tries: number,
    moves: trail.length - (leftBy ? 0 : 1),
    weapon,
    gold,
    chart: state.chart,
    here: currentRoom(state),
    ending: status === "playing" ? undefined : { board, trail: trail.map((place) => cellOf(board, place)), leftBy },
  };
}

export function canTake({ here }: MazeView): boolean {
  return isLoot(here.thing) && !here.cleared;
}

/** The commands that would be accepted now and would change something. */
export function validActions(view: MazeView): string[] {
  if (view.ending) return ["again"];
  const { chart, here } = view;
  return [...openSides(here.walls), ...(canTake(view) ? ["take"] : []), ...(wayBack(chart, here) ? ["back"] : [])];
}
