// What the interface knows of a game. Each game has one description, and `catalogue.ts` lists them.
import type { BundledContent } from "../games/bundled-content.ts";
import type { LaunchOptions } from "../kit/game-definition.ts";
import type { Message } from "../kit/message.ts";
import type { GameSession } from "../runs/game-session.ts";
import type { Reply } from "../runs/run.ts";
import type { MenuEntry } from "./boxes/menu-entry.ts";
import type { Surface } from "./drawing/surface.ts";
import type { Action } from "./keys/keymap.ts";
import type { Mode, ModeStack } from "./mode-stack.ts";
import type { ScreenServices } from "./screen-services.ts";

/** The mode in which a game is played by keys. */
export interface GameScreen extends Mode {
  readonly session: GameSession;
  /** Plays a command in its text form, as if its key had been pressed. */
  send(command: string, modes: ModeStack): Reply;
  /** Opens the page that tells how the run ended, for a game that has one. */
  showEnding?(modes: ModeStack): void;
}

export function isGameScreen(mode: Mode | undefined): mode is GameScreen {
  return mode !== undefined && "session" in mode && "send" in mode;
}

/** How a game is played on a full screen. */
interface ScreenDescription<Event, View> {
  /** What its keys can do. The settings file may give each action other keys. */
  readonly actions: readonly Action[];
  create(session: GameSession<Event, View>, services: ScreenServices): GameScreen;
  /** How the player is drawn, so that a replay on a small screen can keep them in view. */
  readonly playerGlyph: string;
  /** Draws one moment with no history and no key hints, for a replay to store. */
  drawStill(surface: Surface, view: View, messages: readonly Message[]): void;
}

/** How a game's launch options appear in a link. Its name, its seed and its source are the same for every game. */
interface LinkOptions {
  /** Throws a `badLink` for a value that is wrong. */
  read(parameter: (name: string) => string | undefined): LaunchOptions["options"];
  /** Only values that are strings go into the link. */
  write(options: LaunchOptions["options"]): Readonly<Record<string, unknown>>;
}

export interface GameUi<Content = unknown, Event = unknown, View = unknown> {
  /** A game with no screen is prose: a terminal plays it by typed lines, and its replays hold only text. */
  readonly screen?: ScreenDescription<Event, View>;
  /** Whether the command `map` prints a map, so that line play can show one after every move. */
  readonly printsMap?: boolean;
  /** Whether downloads are named after the content's title, and not after the game. */
  readonly namesDownloadsByTitle?: boolean;
  readonly linkOptions?: LinkOptions;

  /** The title of an author's content that gives none, if it need not. */
  defaultTitle?(bundled: BundledContent): string;
  /** Its rows on the terminal's title screen, where all games share one short list. */
  titleEntries(services: ScreenServices): MenuEntry[];
  /** The ways to start it with bundled content, for its card on the browser's title screen. */
  startEntries(services: ScreenServices): MenuEntry[];
  /** The ways to start an exported page's own content. With none, the page offers to play from the beginning. */
  embeddedEntries?(services: ScreenServices, content: Content): MenuEntry[];
}
