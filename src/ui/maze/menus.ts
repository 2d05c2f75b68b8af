// The menus that start a maze.
import { readBoard } from "../../games/maze/file/read-board.ts";
import type { LaunchOptions } from "../../kit/game-definition.ts";
import { Menu } from "../boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../boxes/menu-entry.ts";
import type { ScreenServices } from "../screen-services.ts";

/** Playing with warnings or without. With no sources, the board is the page's own, or else is generated. */
export function waysToPlay(services: ScreenServices, sources: LaunchOptions["sources"] = {}): MenuEntry[] {
  const play =
    (warnings: boolean): MenuEntry["choose"] =>
    (modes) =>
      services.open({ game: "maze", launch: { sources, options: { warnings } } }, modes);
  return [
    { key: "w", name: "With warnings", description: "read the signs, one step from each danger", choose: play(true) },
    { key: "m", name: "Without", description: "feel your way out, and trust to luck", choose: play(false) },
  ];
}

/** Asks which board, and then which way to play it. */
export function boardMenu(services: ScreenServices): Menu {
  const entries = services.bundled.boards.map(({ name: board, text }): MenuEntry => {
    const { title, introduction } = readBoard(text).content!;
    return {
      name: title,
      description: introduction[0] ?? "",
      choose: (modes) => modes.open(new Menu(title, entryChoices(waysToPlay(services, { board })))),
    };
  });
  return new Menu("Maze boards", entryChoices(entries));
}

export function startEntries(services: ScreenServices): MenuEntry[] {
  const boards: MenuEntry = {
    key: "b",
    name: "Set boards",
    description: "from a first lesson to a labyrinth",
    choose: (modes) => modes.open(boardMenu(services)),
  };
  return [...waysToPlay(services), boards];
}
