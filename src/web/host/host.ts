import { bundled } from "#bundled";
import type { GameName } from "../../kit/game.ts";
import { say } from "../../kit/message.ts";
import { oneLine } from "../../kit/text.ts";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { openImported } from "../../runs/open-save.ts";
import { type GameLoader, openSession } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import type { SaveConflict } from "../../runs/save-conflict.ts";
import { peekAtSlot } from "../../runs/saves/listing.ts";
import { gameOfSlot } from "../../runs/saves/slot-names.ts";
import { seedOfChance } from "../../runs/seeds.ts";
import { MemoryStorage } from "../../runs/storage/memory-storage.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { textPage } from "../../ui/boxes/page.ts";
import { span } from "../../ui/drawing/styled.ts";
import type { Key } from "../../ui/keys/keys.ts";
import { TypeAheadGuard } from "../../ui/keys/type-ahead.ts";
import { type Mode, ModeStack } from "../../ui/mode-stack.ts";
import { captureScreen } from "../../ui/replays/capture-screen.ts";
import { type HostServices, SessionManager } from "../../ui/sessions/session-manager.ts";
import { currentAddress, pushHistoryEntry, visitRun, visitTitle, visitWorkshop } from "./address.ts";
import { BrowserStorage } from "./browser-storage.ts";
import { downloadRun, storedTextOf } from "./files.ts";
import { asksForGame, linkParameters, requestInLink } from "./links.ts";
import { loaderOf } from "./loaders.ts";
import { BrowserSettings, browserTips } from "./preferences.ts";

/** The screens that only a page has. */
export interface PageScreens {
  title(host: Host): Mode;
  /** The screen of a game that the shared interface gives none, such as a story. */
  prose(host: Host, session: GameSession): Mode;
  options(host: Host): Mode;
  workshop(host: Host): Promise<Mode>;
}

/** Runs play in a page. Every change to the modes goes through `act` or `press`, which render the page afterwards. */
export class Host implements HostServices {
  readonly modes = new ModeStack();
  readonly sessions = new SessionManager(this);
  readonly bundled = bundled;
  readonly settings = new BrowserSettings();
  readonly tips = browserTips();
  readonly byTouch = matchMedia("(hover: none)").matches;
  /** A message in the top bar that belongs to no game, such as "The link is copied". */
  notice: string | undefined;
  private readonly typeAhead = new TypeAheadGuard(this.modes);
  private readonly storage = new BrowserStorage({
    taken: (slot) => this.act(() => this.yieldTo(slot)),
    yielded: () => this.showNotice("This game was open in another tab too. It goes on here, and has stopped there."),
  });
  private readonly storedPersistence: Persistence = {
    storage: this.storage,
    keeps: "everything",
    keepsReplays: false,
    now: () => new Date().toISOString(),
    freshSeed: () => seedOfChance(Math.random()),
    captureScreen,
  };
  /** Set while the workshop's draft is being played. Such a run leaves no save and no score. */
  private playtest: { readonly embedded: EmbeddedGame; readonly persistence: Persistence } | undefined;
  private workshop: Mode | undefined;

  /** `embedded` is the game of a page that was exported for just one. */
  constructor(
    private readonly screens: PageScreens,
    readonly embedded: EmbeddedGame | undefined,
    private readonly render: () => void,
  ) {}

  get persistence(): Persistence {
    return this.playtest?.persistence ?? this.storedPersistence;
  }

  get isPlaytest(): boolean {
    return this.playtest !== undefined;
  }

  start(): void {
    this.settings.onChange = this.render;
    addEventListener("popstate", () => this.act(() => this.followAddress()));
    document.addEventListener("visibilitychange", () => document.hidden && this.sessions.session?.save());
    addEventListener("beforeunload", (event) => {
      this.sessions.session?.save();
      if (this.storage.holdsUnsavedRun) event.preventDefault();
    });
    this.act(() => this.followAddress());
  }

  act(action: (modes: ModeStack) => void): void {
    const { modes } = this;
    try {
      action(modes);
    } catch (error) {
      this.showCrash(error);
    }
    // A click cannot be typed ahead, so any block that it asked for is dropped.
    modes.takeTypeAheadBlock();
    modes.pending?.then(this.render, (error) => this.act(() => this.showCrash(error)));
    if (!modes.pending) this.render();
  }

  press(key: Key, now: number): void {
    this.act(() => this.typeAhead.press(key, now));
    this.typeAhead.shown(performance.now());
  }

  showNotice(notice: string | undefined): void {
    this.notice = notice;
    this.render();
  }

  loader(game: GameName): GameLoader {
    return loaderOf(game, this.playtest?.embedded ?? this.embedded);
  }

  options(): Mode {
    return this.screens.options(this);
  }

  showProse(session: GameSession, modes: ModeStack): void {
    modes.switchTo(this.screens.prose(this, session));
  }

  onShow(session: GameSession): void {
    this.notice = undefined;
    session.save();
    if (!this.playtest) visitRun(session.slotName, linkParameters(session, this.embedded !== undefined));
  }

  showExit(modes: ModeStack): void {
    if (this.playtest) this.openWorkshop(modes);
    else {
      this.showTitle();
      visitTitle();
    }
  }

  openWorkshop(modes: ModeStack): void {
    this.closeSession();
    visitWorkshop();
    const opening = async (): Promise<void> => {
      this.workshop ??= await this.screens.workshop(this);
      modes.switchTo(this.workshop);
    };
    modes.waitFor(opening());
  }

  /** Plays an author's game. Leaving it goes back to the workshop. */
  startPlaytest(embedded: EmbeddedGame, modes: ModeStack, options: Record<string, unknown> = {}, seed?: string): void {
    this.playtest = {
      embedded,
      persistence: { ...this.storedPersistence, storage: new MemoryStorage(), keeps: "the recording" },
    };
    pushHistoryEntry();
    this.sessions.open({ game: embedded.game, launch: { options }, seed }, modes);
  }

  openSave(file: File): void {
    const opened = async (): Promise<GameSession | SaveConflict> =>
      openImported(this.persistence, { name: file.name, text: await storedTextOf(file) });
    this.act((modes) => this.sessions.showOutcome(opened, modes));
  }

  private closeSession(): void {
    this.sessions.session?.close();
    this.sessions.session = undefined;
    this.playtest = undefined;
    this.notice = undefined;
  }

  private showTitle(): void {
    this.closeSession();
    this.modes.switchTo(this.screens.title(this));
  }

  private followAddress(): void {
    const { sessions, modes, embedded } = this;
    const address = currentAddress();
    this.showTitle();
    if (address.to === "workshop" && !embedded) this.openWorkshop(modes);
    // A run that has ended is not started again.
    else if (address.to === "run" && peekAtSlot(this.storage, address.slot)) {
      sessions.open({ game: gameOfSlot(address.slot), slot: address.slot }, modes);
    } else {
      // The title goes under whatever a link opens, so that Back leads there and not out of the page.
      visitTitle();
      if (address.to === "link" && (embedded || asksForGame(address.parameters)))
        sessions.showOutcome(() => this.openLink(address.parameters), modes);
    }
  }

  private openLink(parameters: URLSearchParams): Promise<GameSession | SaveConflict> {
    const request = requestInLink(parameters, this.embedded?.game);
    return openSession(this.persistence, request, this.loader(request.game));
  }

  private yieldTo(slot: string): void {
    const { sessions, modes } = this;
    const { session } = sessions;
    if (session?.slotName !== slot) return;
    session.leave();
    this.showTitle();
    const here = {
      label: [span("Play it here instead")],
      choose: () => sessions.open({ game: session.game.name, slot }, modes),
    };
    // Moves that could not be stored are only in this tab.
    const rescue = { label: [span("Download this tab's save")], choose: () => downloadRun(session, "save") };
    const notes = [say("It has gone on from the same point there, so it has stopped here.")];
    modes.open(
      new Menu("This game is open in another tab", session.trouble ? [here, rescue] : [here], { notes: () => notes }),
    );
  }

  private showCrash(error: unknown): void {
    console.error(error);
    this.sessions.session?.leave();
    this.showTitle();
    const what = oneLine(error instanceof Error ? error.message : String(error));
    const text = ["This is a fault in Undercroft. Your game is saved as it was before that command.", what];
    this.modes.open(textPage("Something went wrong", text));
  }
}
