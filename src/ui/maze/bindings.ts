// What each key does in the maze.
import { SIDES, type Side } from "../../games/maze/board.ts";
import type { MazeEvent } from "../../games/maze/rules/state.ts";
import { canTake, type MazeView, validActions } from "../../games/maze/view.ts";
import type { Sitting } from "../../runs/sitting.ts";
import { commandMenu } from "../boxes/menu.ts";
import { type Action, type Keymap, MENU_ACTION } from "../keys/keymap.ts";
import { MOVE_KEYS } from "../keys/keys.ts";
import { boardMenu } from "../lobby/front-menus.ts";
import type { Lobby } from "../lobby/lobby.ts";
import { offerToQuit } from "../lobby/quit-menu.ts";
import { historyPage, type MessageLog } from "../log.ts";
import type { Stage } from "../stage.ts";
import { helpPage } from "./pages.ts";

export type MazeSitting = Sitting<MazeEvent, MazeView>;

/** What the maze's actions need of its screen. */
export interface MazeSession {
  readonly view: MazeView;
  readonly log: MessageLog;
  readonly sitting: MazeSitting;
  readonly lobby: Lobby;
  readonly keys: Keymap;
  /** Whether part of the map is out of sight. */
  readonly overflows: boolean;
  send(command: string): void;
  /** Steps that way, or scrolls the map if that is what the arrows do now. */
  move(side: Side, stage: Stage): void;
  startScrolling(): void;
  toggleBestWay(): void;
}

export interface MazeBinding extends Action {
  /** Set if it means something only while a try lasts, or only when it is over. */
  readonly only?: "playing" | "over";
  /** Whether it is worth a place on the bottom row now. */
  readonly hinted?: (session: MazeSession) => boolean;
  readonly act: (session: MazeSession, stage: Stage) => void;
}

/** Of the same size, and played the same way. A seed of its own keeps it from being taken for one that is saved. */
function openNewMaze({ lobby, sitting, view }: MazeSession, stage: Stage): void {
  const options = { size: sitting.wishes.options.size, warnings: view.warnings };
  lobby.open({ game: "maze", wishes: { options }, seed: lobby.venue.shelf.freshSeed() }, stage);
}

export function isOnOffer({ only }: MazeBinding, { ending }: MazeView): boolean {
  return only !== (ending ? "playing" : "over");
}

/** The actions that mean something now, other than those that the arrows and Enter always do. */
export function bindingsOnOffer(view: MazeView): MazeBinding[] {
  return COMMANDS.filter((binding) => isOnOffer(binding, view));
}

const always = (): boolean => true;

const COMMANDS: readonly MazeBinding[] = [
  {
    id: "take",
    keys: ["g", " ", ",", "t"],
    name: "take",
    only: "playing",
    hinted: ({ view }) => canTake(view),
    act: (session) => session.send("take"),
  },
  {
    id: "back",
    keys: ["b", "Backspace"],
    name: "back",
    only: "playing",
    hinted: ({ view }) => validActions(view).includes("back"),
    act: (session) => session.send("back"),
  },
  {
    id: "scroll",
    keys: ["m"],
    name: "scroll",
    only: "playing",
    hinted: ({ overflows }) => overflows,
    act: (session) => session.startScrolling(),
  },
  {
    id: "again",
    keys: ["r"],
    name: "try again",
    only: "over",
    hinted: always,
    act: (session) => session.send("again"),
  },
  {
    id: "best-way",
    keys: ["w"],
    name: "best way",
    only: "over",
    hinted: always,
    act: (session) => session.toggleBestWay(),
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
    act: ({ lobby }, stage) => stage.open(boardMenu(lobby)),
  },
  { id: "messages", keys: ["P"], name: "past messages", act: ({ log }, stage) => stage.open(historyPage(log)) },
  { id: "options", keys: ["="], name: "options", act: ({ lobby }, stage) => stage.open(lobby.options()) },
  {
    id: "help",
    keys: ["?", "F1"],
    name: "help",
    hinted: ({ view }) => !view.ending,
    act: ({ view, keys }, stage) => stage.open(helpPage(view.warnings, keys)),
  },
  { id: "quit", keys: ["Q", "q"], name: "quit", hinted: always, act: ({ lobby }, stage) => offerToQuit(lobby, stage) },
];

export const MAZE_BINDINGS: readonly MazeBinding[] = [
  ...SIDES.map(
    (side): MazeBinding => ({
      id: side,
      keys: MOVE_KEYS[side],
      name: `move ${side}`,
      act: (session, stage) => session.move(side, stage),
    }),
  ),
  ...COMMANDS,
  {
    id: MENU_ACTION,
    keys: ["Enter"],
    name: "the menu of commands",
    act: (session, stage) => stage.open(commandMenu(bindingsOnOffer(session.view), session)),
  },
];
