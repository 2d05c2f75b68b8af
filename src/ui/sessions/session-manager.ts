import type { BundledContent } from "../../games/bundled-content.ts";
import type { GameName } from "../../kit/game.ts";
import { say } from "../../kit/message.ts";
import { GameSession } from "../../runs/game-session.ts";
import {
  conflictQuestion,
  type GameLoader,
  openSession,
  type Request,
  type SaveConflict,
  slotOf,
} from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { Menu } from "../boxes/menu.ts";
import { type Page, textPage } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import { DungeonScreen } from "../dungeon/screen.ts";
import type { TipMemory } from "../dungeon/tips.ts";
import { MazeScreen } from "../maze/screen.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { optionsMenu } from "../settings/options-menu.ts";
import type { SettingsStore } from "../settings/settings.ts";

/** What a host supplies so that games can be started, shown and left. */
export interface HostServices {
  readonly persistence: Persistence;
  readonly bundled: BundledContent;
  readonly settings: SettingsStore;
  readonly tips?: TipMemory | undefined;
  /** The player has a touch screen, and perhaps no keys. */
  readonly byTouch?: boolean;
  /** Its own way to set the options, in place of the menu. */
  options?(): Mode;
  loader(game: GameName): GameLoader;
  /** For a game with no screen of its own, as a story has none. Each host sets prose in its own way. */
  showProse(session: GameSession, modes: ModeStack): void;
  onShow?(session: GameSession): void;
  /** Where the player goes on leaving a game. */
  showExit(modes: ModeStack): void;
}

const SCREENS: Partial<Record<GameName, new (session: never, sessions: SessionManager) => Mode>> = {
  dungeon: DungeonScreen,
  maze: MazeScreen,
};

export function isAllProse(game: GameName): boolean {
  return !SCREENS[game];
}

export function faultPage({ place, message, suggestion }: StorageFault): Page {
  return textPage("That cannot be opened", [`In ${place}: ${message}; ${suggestion}.`]);
}

/** Between the games. It opens one run at a time, and puts its screen on the stage. */
export class SessionManager {
  session: GameSession | undefined;

  constructor(readonly services: HostServices) {}

  get settings(): SettingsStore {
    return this.services.settings;
  }

  options(): Mode {
    return this.services.options?.() ?? optionsMenu(this.settings);
  }

  open(request: Request, modes: ModeStack, loader = this.services.loader(request.game)): void {
    // Any other run stays open until the new one is ready, so that backing out loses nothing.
    if (this.session?.slotName === slotOf(request, loader)) this.session.close();
    this.enter(() => openSession(this.services.persistence, request, loader), modes);
  }

  /** Shows whatever comes of trying for a seat: the game, a question, or why it cannot be had. */
  enter(opened: () => Promise<GameSession | SaveConflict> | GameSession | SaveConflict, modes: ModeStack): void {
    const attempt = async (): Promise<void> => {
      try {
        const outcome = await opened();
        if (outcome instanceof GameSession) this.show(outcome, modes);
        else modes.open(this.conflictMenu(outcome));
      } catch (error) {
        if (!(error instanceof StorageFault)) throw error;
        modes.open(faultPage(error));
      }
    };
    modes.waitFor(attempt());
  }

  show(session: GameSession, modes: ModeStack): void {
    if (this.session !== session) this.session?.close();
    this.session = session;
    const Screen = SCREENS[session.game.name];
    if (Screen) modes.switchTo(new Screen(session as never, this));
    else this.services.showProse(session, modes);
    this.services.onShow?.(session);
  }

  /** Another run in the same slot, of the same content, whatever has become of its files. */
  again(modes: ModeStack): void {
    const { game, slotName, launch } = this.session!;
    const same = async (): Promise<typeof game> => game;
    this.open({ game: game.name, slot: slotName, launch, anew: true }, modes, { make: same, peek: same });
  }

  leave(modes: ModeStack): void {
    this.session?.close();
    this.services.showExit(modes);
  }

  private conflictMenu(conflict: SaveConflict): Menu {
    const start =
      conflict.why === "changed"
        ? "Abandon it, and start on the new file"
        : `Abandon it for ${conflict.brought ? "the file's" : "a new one"}`;
    return new Menu(
      "There is a saved run",
      [
        { key: "c", label: [span("Continue the saved run")], choose: (modes) => this.show(conflict.resume(), modes) },
        { key: "N", label: [span(start)], choose: (modes) => this.show(conflict.startAnew(), modes) },
      ],
      { notes: () => [say(conflictQuestion(conflict))], onCancel: conflict.cancel },
    );
  }
}
