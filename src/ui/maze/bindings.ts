// What each key does in the maze.
import { SIDES, type Side } from "../../games/maze/board.ts";
import type { MazeEvent } from "../../games/maze/rules/state.ts";
import { canTake, type MazeView, validActions } from "../../games/maze/view.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { commandMenu } from "../boxes/menu.ts";
import { type Action, type Keymap, MENU_ACTION } from "../keys/keymap.ts";
import { MOVE_KEYS } from "../keys/keys.ts";
import { historyPage, type MessageLog } from "../log.ts";
import type { ModeStack } from "../mode-stack.ts";
import { offerToQuit } from "../quit-menu.ts";
import type { ScreenServices } from "../screen-services.ts";
import { boardMenu } from "./menus.ts";
import { helpPage } from "./pages.ts";

export type MazeSession = GameSession<MazeEvent, MazeView>;

/** What the maze's actions need of its screen. */
export interface MazeUi {
  readonly view: MazeView;
  readonly log: MessageLog;
  readonly session: MazeSession;
  readonly services: ScreenServices;
  readonly keys: Keymap;
  /** Whether part of the map is out of sight. */
  readonly overflows: boolean;
  send(command: string): void;
  /** Steps that way, or scrolls the map if that is what the arrows do now. */
  move(side: Side, modes: ModeStack): void;
  startScrolling(): void;
  toggleBestWay(): void;
}

export interface MazeBinding extends Action {
  /** Set if the action is available only during a try, or only after one has ended. */
  readonly only?: "playing" | "over";
  /** Whether the bottom row of key hints should list the action now. */
  readonly hinted?: (ui: MazeUi) => boolean;
  readonly act: (ui: MazeUi, modes: ModeStack) => void;
}

/** Opens a maze with the same size and warnings. The fresh seed keeps a saved maze from being continued instead. */
function openNewMaze({ services, session, view }: MazeUi, modes: ModeStack): void {
  const options = { size: session.launch.options.size, warnings: view.warnings };
  services.open({ game: "maze", launch: { options }, seed: services.freshSeed() }, modes);
}

export function isAvailable({ only }: MazeBinding, { ending }: MazeView): boolean {
  return only !== (ending ? "playing" : "over");
}

/** The actions that are available now, apart from moving and opening the menu. */
export function availableBindings(view: MazeView): MazeBinding[] {
  return COMMANDS.filter((binding) => isAvailable(binding, view));
}

const always = (): boolean => true;

const COMMANDS: readonly MazeBinding[] = [
  {
    id: "take",
    keys: ["g", " ", ",", "t"],
    name: "take",
    only: "playing",
    hinted: ({ view }) => canTake(view),
    act: (ui) => ui.send("take"),
  },
  {
    id: "back",
    keys: ["b", "Backspace"],
    name: "back",
    only: "playing",
    hinted: ({ view }) => validActions(view).includes("back"),
    act: (ui) => ui.send("back"),
  },
  {
    id: "scroll",
    keys: ["m"],
    name: "scroll",
    only: "playing",
    hinted: ({ overflows }) => overflows,
    act: (ui) => ui.startScrolling(),
  },
  {
    id: "again",
    keys: ["r"],
    name: "try again",
    only: "over",
    hinted: always,
    act: (ui) => ui.send("again"),
  },
  {
    id: "best-way",
    keys: ["w"],
    name: "best way",
    only: "over",
    hinted: always,
    act: (ui) => ui.toggleBestWay(),
  },
  {
    id: "new-maze",
    keys: ["n"],
    name: "new maze",
    only: "over",
    hinted: always,
    act: openNewMaze,
  },
  {
    id: "boards",
    keys: ["B"],
    name: "boards",
    only: "over",
    hinted: always,
    act: ({ services }, modes) => modes.open(boardMenu(services)),
  },
  { id: "messages", keys: ["P"], name: "past messages", act: ({ log }, modes) => modes.open(historyPage(log)) },
  { id: "options", keys: ["="], name: "options", act: ({ services }, modes) => modes.open(services.options()) },
  {
    id: "help",
    keys: ["?", "F1"],
    name: "help",
    hinted: ({ view }) => !view.ending,
    act: ({ view, keys }, modes) => modes.open(helpPage(view.warnings, keys)),
  },
  {
    id: "quit",
    keys: ["Q", "q"],
    name: "quit",
    hinted: always,
    act: ({ session, services }, modes) => offerToQuit(session, services, modes),
  },
];

export const MAZE_BINDINGS: readonly MazeBinding[] = [
  ...SIDES.map(
    (side): MazeBinding => ({
      id: side,
      keys: MOVE_KEYS[side],
      name: `move ${side}`,
      act: (ui, modes) => ui.move(side, modes),
    }),
  ),
  ...COMMANDS,
  {
    id: MENU_ACTION,
    keys: ["Enter"],
    name: "the menu of commands",
    act: (ui, modes) => modes.open(commandMenu(availableBindings(ui.view), ui)),
  },
];
