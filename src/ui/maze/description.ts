import { PLAYER_MARK } from "../../games/maze/board.ts";
import { MAZE } from "../../games/maze/definition.ts";
import { isBoardSize } from "../../games/maze/generate/plan.ts";
import type { MazeEvent, Setup } from "../../games/maze/rules/state.ts";
import type { MazeView } from "../../games/maze/view.ts";
import { UNTITLED } from "../../games/maze/words/summary.ts";
import { quoted } from "../../kit/english.ts";
import type { Size } from "../../kit/grid.ts";
import { badLink } from "../bad-link.ts";
import { Menu } from "../boxes/menu.ts";
import { entryChoices } from "../boxes/menu-entry.ts";
import type { GameUi } from "../game-ui.ts";
import { MAZE_BINDINGS } from "./bindings.ts";
import { drawMazeStill } from "./layout.ts";
import { startEntries, waysToPlay } from "./menus.ts";
import { MazeScreen } from "./screen.ts";

function sizeInLink(text: string): Size {
  const [width = 0, height = 0] = text.split("x").map(Number);
  if (isBoardSize({ width, height })) return { width, height };
  throw badLink(`a maze cannot be of size ${quoted(text)}`, "write it like size=12x8");
}

export const MAZE_UI: GameUi<Setup, MazeEvent, MazeView> = {
  screen: {
    actions: MAZE_BINDINGS,
    create: (session, services) => new MazeScreen(session, services),
    playerGlyph: PLAYER_MARK,
    drawStill: drawMazeStill,
  },
  printsMap: true,
  linkOptions: {
    read(parameter) {
      const size = parameter("size");
      return { warnings: parameter("warnings") !== undefined || undefined, size: size && sizeInLink(size) };
    },
    write(options) {
      const size = options.size as Size | undefined;
      return { size: size && `${size.width}x${size.height}`, warnings: options.warnings && "on" };
    },
  },
  defaultTitle: () => UNTITLED,
  titleEntries: (services) => [
    {
      key: "m",
      name: MAZE.title,
      description: "find the way out of rooms you cannot see",
      choose: (modes) => modes.open(new Menu(MAZE.title, entryChoices(startEntries(services)))),
    },
  ],
  startEntries,
  embeddedEntries: (services) => waysToPlay(services),
};
