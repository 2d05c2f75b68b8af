import type { Board } from "../../games/maze/board.ts";
import type { Setup } from "../../games/maze/rules/state.ts";
import { columns, padEnd } from "../../kit/text.ts";
import { type Choice, Menu } from "../menu.ts";
import { span } from "../styled.ts";

/** Asks which board, and then which way to play it. */
export function boardMenu(boards: readonly Board[], start: (setup: Setup) => void): Menu {
  const titleWidth = Math.max(...boards.map(({ title }) => columns(title))) + 2;
  const way = (board: Board, key: string, name: string, about: string, warnings: boolean): Choice => ({
    key,
    label: [span(name.padEnd(15), "bright"), span(about, "dim")],
    choose: () => start({ board, warnings }),
  });
  const choice = (board: Board, index: number): Choice => ({
    key: String(index + 1),
    label: [span(padEnd(board.title, titleWidth), "bright"), span(board.introduction[0] ?? "", "dim")],
    choose: (stage) =>
      stage.open(
        new Menu(board.title, [
          way(board, "w", "With warnings", "sense each danger one step away", true),
          way(board, "m", "Without", "trust to luck", false),
        ]),
      ),
  });
  return new Menu("Maze boards", boards.map(choice));
}
