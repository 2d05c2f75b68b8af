import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Cell, Point } from "../../kit/grid.ts";
import type { GameSession } from "../../runs/game-session.ts";
import type { Line } from "../drawing/styled.ts";
import type { Keymap } from "../keys/keymap.ts";
import type { MessageLog } from "../log.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { ScreenServices } from "../screen-services.ts";

export type DungeonSession = GameSession<DungeonEvent, DungeonView>;

/** A place that the player is pointing at, and what to say about it. */
export interface Pointer {
  readonly at: Point;
  readonly caption: Line;
  readonly hint: Line;
  /** The cells that the shot or bolt being aimed would cover. */
  readonly affected: readonly Cell[];
  /** The cells in which it would be heard. */
  readonly heard: readonly Cell[];
}

/** What the dungeon's menus and cursors need of its main screen. */
export interface DungeonUi {
  readonly view: DungeonView;
  readonly log: MessageLog;
  readonly session: DungeonSession;
  readonly services: ScreenServices;
  readonly keys: Keymap;
  pointer: Pointer | undefined;
  /** The stairway that the player set out for, so that an interruption does not ask again. */
  stairway?: Cell | undefined;
  /** The place last travelled to, so that an interrupted journey can be taken up again. */
  destination?: (Point & { readonly depth: number }) | undefined;
  placeAt(point: Point): Point | undefined;
  send(command: string, modes: ModeStack): void;
  /** As `send`, but a step that needs the player's consent asks for it first, and relics on offer open their box. */
  attempt(command: string, modes: ModeStack): void;
  /** Logs a message from the interface and not the rules, such as why a menu did not open. */
  remark(text: string): void;
  /** A question that the next key answers. It takes the place of the key hints. */
  prompt: Line | undefined;
}
