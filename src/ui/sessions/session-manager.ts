import type { BundledContent } from "../../games/bundled-content.ts";
import type { GameName } from "../../kit/game.ts";
import { say } from "../../kit/message.ts";
import { GameSession } from "../../runs/game-session.ts";
import { runIdOf } from "../../runs/metadata.ts";
import { type GameLoader, openSession, type Request, slotOf } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import { conflictQuestion, type SaveConflict } from "../../runs/save-conflict.ts";
import { peekAtSlot } from "../../runs/saves/listing.ts";
import { StorageFault } from "../../runs/storage/storage.ts";
import { Menu } from "../boxes/menu.ts";
import { type Page, textPage } from "../boxes/page.ts";
import { GAME_UIS } from "../catalogue.ts";
import { span } from "../drawing/styled.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import type { ScreenServices } from "../screen-services.ts";
import { optionsMenu } from "../settings/options-menu.ts";
import type { SettingsStore } from "../settings/settings.ts";
import type { TipMemory } from "../tip-memory.ts";

/** What a host supplies so that games can be started, shown and left. */
export interface HostServices extends Pick<ScreenServices, "settings" | "bundled" | "tips" | "byTouch"> {
  readonly persistence: Persistence;
  /** Settles once storage shows what other tabs have written, for a host that reads it from a copy. */
  storageReady?(): Promise<void>;
  /** The host's own dialog for the options, in place of the shared menu. */
  options?(): Mode;
  loader(game: GameName): GameLoader;
  /** Shows a game that has no screen of its own, such as a story. Each host lays prose out in its own way. */
  showProse(session: GameSession, modes: ModeStack): void;
  onShow?(session: GameSession): void;
  /** Shows whatever follows a game that the player has left. */
  showExit(modes: ModeStack): void;
}

export function faultPage({ place, message, suggestion }: StorageFault, title = "That cannot be opened"): Page {
  return textPage(title, [`In ${place}: ${message}; ${suggestion}.`]);
}

type Outcome = GameSession | SaveConflict;
type Opener = () => Promise<Outcome> | Outcome;
type Answer = "resume" | "startAnew";

/** Another tab may play on while the question is up. The answer then holds only if the same run is still saved. */
async function answered(conflict: SaveConflict, choice: Answer, opened: Opener): Promise<Outcome> {
  if (!conflict.isStale()) return conflict[choice]();
  conflict.cancel();
  const now = await opened();
  return now instanceof GameSession || runIdOf(now.saved) !== runIdOf(conflict.saved) ? now : now[choice]();
}

/** Opens one run at a time, and puts its screen on the mode stack. */
export class SessionManager implements ScreenServices {
  session: GameSession | undefined;

  constructor(readonly services: HostServices) {}

  get settings(): SettingsStore {
    return this.services.settings;
  }

  get bundled(): BundledContent {
    return this.services.bundled;
  }

  get tips(): TipMemory | undefined {
    return this.services.tips;
  }

  get byTouch(): boolean | undefined {
    return this.services.byTouch;
  }

  freshSeed(): string {
    return this.services.persistence.freshSeed();
  }

  savedProgress(game: GameName): string | undefined {
    const { services } = this;
    const saved = peekAtSlot(services.persistence.storage, slotOf({ game }, services.loader(game)));
    return saved && (saved.metadata?.summary.words ?? "its save needs looking at");
  }

  options(): Mode {
    return this.services.options?.() ?? optionsMenu(this.settings);
  }

  open(request: Request, modes: ModeStack, loader = this.services.loader(request.game)): void {
    // Any other run stays open until the new one is ready, so that backing out loses nothing.
    if (this.session?.slotName === slotOf(request, loader)) this.session.close();
    this.showOutcome(() => openSession(this.services.persistence, request, loader), modes);
  }

  /** Runs `opened`, and shows its outcome: the game, a question about a saved run, or why it cannot be opened. */
  showOutcome(opened: Opener, modes: ModeStack): void {
    const attempt = async (): Promise<void> => {
      try {
        await this.services.storageReady?.();
        const outcome = await opened();
        if (outcome instanceof GameSession) this.show(outcome, modes);
        else modes.open(this.conflictMenu(outcome, opened));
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
    const { screen } = GAME_UIS[session.game.name];
    if (screen) modes.switchTo(screen.create(session, this));
    else this.services.showProse(session, modes);
    this.services.onShow?.(session);
  }

  restart(modes: ModeStack): void {
    const { game, slotName, launch } = this.session!;
    const same = async (): Promise<typeof game> => game;
    // A fresh seed matches no saved run, so the player is asked about any that another window has put in the slot.
    this.open({ game: game.name, slot: slotName, launch, seed: this.freshSeed() }, modes, { make: same, peek: same });
  }

  leave(modes: ModeStack): void {
    this.session?.close();
    this.services.showExit(modes);
  }

  private conflictMenu(conflict: SaveConflict, opened: Opener): Menu {
    const answer =
      (choice: Answer) =>
      (modes: ModeStack): void =>
        this.showOutcome(() => answered(conflict, choice, opened), modes);
    const start = {
      changed: "Abandon it, and start on the new file",
      "same run": "Go on from the other point",
      "another run": `Abandon it for ${conflict.brought ? "the other" : "a new one"}`,
    }[conflict.why];
    const notes = [
      say(conflictQuestion(conflict)),
      say("A run that is replaced can be brought back, from Saved games.", "quiet"),
    ];
    return new Menu(
      "There is a saved run",
      [
        { key: "c", label: [span("Continue the saved run")], choose: answer("resume") },
        { key: "N", label: [span(start)], choose: answer("startAnew") },
      ],
      { notes: () => notes, onCancel: conflict.cancel },
    );
  }
}
