import { counted } from "../../../kit/english.ts";
import type { Standing } from "../../../kit/game.ts";
import type { MazeView } from "../view.ts";

/** The points for getting out, which are shared among the tries that it took. */
const ESCAPE_POINTS = 1000;

export function standing({ title, status, tries, moves, gold, warnings }: MazeView): Standing {
  const how = { playing: "", won: "got out on ", lost: "died on " }[status];
  return {
    title: `${title || "The hidden maze"}${warnings ? ", with warnings" : ""}`,
    words: `${how}try ${tries}, ${counted(moves, "move")}, ${gold} gold`,
    points: status === "won" ? Math.floor(ESCAPE_POINTS / tries) + gold : 0,
  };
}
