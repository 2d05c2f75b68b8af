import { counted } from "../../../kit/english.ts";
import type { RunSummary } from "../../../kit/game.ts";
import type { MazeView } from "../view.ts";

/** The points for getting out, which are shared among the tries that it took. */
const ESCAPE_POINTS = 1000;

export const UNTITLED = "The hidden maze";

export function summarise({ title, status, tries, moves, gold, warnings }: MazeView): RunSummary {
  const how = { playing: "", won: "got out on ", lost: "died on " }[status];
  return {
    title: `${title || UNTITLED}${warnings ? ", with warnings" : ""}`,
    words: `${how}try ${tries}, ${counted(moves, "move")}, ${gold} gold`,
    points: status === "won" ? Math.floor(ESCAPE_POINTS / tries) + gold : 0,
  };
}
