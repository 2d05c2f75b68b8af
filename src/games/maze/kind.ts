// Board files, as `check` knows them.

import { counted, listed } from "../../kit/english.ts";
import type { FileKind } from "../../kit/file-kind.ts";
import type { Board } from "./board.ts";
import { couldBeInYaml, findDrawing } from "./file/find-drawing.ts";
import { readBoard } from "./file/read-board.ts";
import { mazeGame } from "./game.ts";
import { bestWay } from "./solve/best-way.ts";
import { reach } from "./solve/reach.ts";
import { escapesByReasoning } from "./solve/reasoning.ts";
import { chanceText, goldOn, wayText } from "./words/verdict.ts";

function describeContents(board: Board): string {
  const counts = ["kobold", "ogre", "dragon", "pit", "sword"].flatMap((thing) => {
    const count = board.things.filter((other) => other === thing).length;
    return count > 0 ? counted(count, thing) : [];
  });
  const parts = goldOn(board) > 0 ? [...counts, `${goldOn(board)} gold`] : counts;
  return `${board.width}x${board.height} rooms${parts.length > 0 ? `, with ${listed(parts)}` : ""}.`;
}

export const MAZE_KIND: FileKind = {
  name: "maze",
  recognises: ({ text }) => findDrawing(text) !== undefined,
  isCertain: ({ text }) => !couldBeInYaml(findDrawing(text)!),
  check({ text }) {
    const { content: board, problems } = readBoard(text);
    if (!board) return { problems };
    const shortest = reach(board).shortest ?? null;
    const best = bestWay(board);
    const reasoned = escapesByReasoning(board);
    const findings = best && [
      `The shortest way out takes ${counted(shortest!, "move")}.`,
      `The best chance of survival is ${chanceText(best.survival)}: ${wayText(best)}.`,
      `With --warnings, getting out ${reasoned ? "needs no guess" : "takes a guess"} about a pit or a dragon.`,
    ];
    return {
      problems,
      facts: { width: board.width, height: board.height, shortest, survival: best?.survival ?? 0, reasoned },
      summary: [describeContents(board), ...(findings ?? [])],
      brief: `${board.width}x${board.height}, ${best ? `${counted(shortest!, "move")}, ${chanceText(best.survival)} survival` : "no way out"}`,
      game: () => mazeGame({ board }),
    };
  },
};
