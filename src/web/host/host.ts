import { bundled } from "#bundled";
import type { GameName } from "../../kit/game.ts";

import { oneLine } from "../../kit/text.ts";
import { type EmbeddedGame, sourcesOf } from "../../runs/embedded-game.ts";
import { GameSession } from "../../runs/game-session.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import { openImported } from "../../runs/open-save.ts";
import { openSession } from "../../runs/open-session.ts";
import type { Persistence } from "../../runs/persistence.ts";
import type { SaveConflict } from "../../runs/save-conflict.ts";
import { seedOfChance } from "../../runs/seeds.ts";
import { MemoryStorage } from "../../runs/storage/memory-storage.ts";
import { textPage } from "../../ui/boxes/page.ts";
import type { Key } from "../../ui/keys/keys.ts";
import { TypeAheadGuard } from "../../ui/keys/type-ahead.ts";
import { type Mode, ModeStack } from "../../ui/mode-stack.ts";
import { captureScreen } from "../../ui/replays/capture-screen.ts";
import { type HostServices, SessionManager } from "../../ui/sessions/session-manager.ts";
import { leavePlaytestEntry, pushHistoryEntry, visitTitle, visitWorkshop } from "./address.ts";
import { ExportSaves } from "./export-saves.ts";
import { storedTextOf } from "./files.ts";
import { linkParameters } from "./links.ts";
import { isOwnRun, loaderOf, type OwnGame, type PageLoader } from "./loaders.ts";
import { followAddress, followSession } from "./navigation.ts";
import { BrowserSettings, browserTips } from "./preferences.ts";
import { takenOverMenu } from "./questions.ts";
import { BrowserStorage } from "./storage/browser-storage.ts";

/** The screens that only a page has. */
export interface PageScreens {
  title(host: Host): Mode;
  /** The screen of a game that the shared interface gives none, such as a story. */
  prose(host: Host, session: GameSession): Mode;
  options(host: Host): Mode;

  workshop(host: Host): Promise<Mode>;
}

interface PlaytestStart {
  readonly options: LaunchOptions["options"];
  readonly seed: string | undefined;
  /** These are played before the game is shown. */
  readonly commands: readonly string[] | undefined;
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
  readonly storage = new BrowserStorage({
    taken: (slot) => this.act(() => this.yieldTo(slot)),
    yielded: () => this.showNotice("This save was open in another tab too. Play goes on here, and has stopped there."),
    refreshed: () => this.render(),
    healthChanged: () => this.act(() => this.sessions.session?.save()),
  });
  private readonly storedPersistence: Persistence = {
    storage: this.storage,
    keeps: "everything",
    now: () => new Date().toISOString(),
    freshSeed: () => seedOfChance(Math.random()),
    captureScreen,
  };
  /** Set while the workshop's draft is being played. Such a run leaves no save and no score. */
  private playtest: { readonly embedded: EmbeddedGame; readonly persistence: Persistence } | undefined;
  private workshop: Mode | undefined;
  /** Set in a page that was exported for one game, once it has started. */
  exportSaves: ExportSaves | undefined;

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

  async start(): Promise<void> {
    await this.storage.open();
    this.exportSaves = this.embedded && new ExportSaves(this.storage, this.embedded, location.pathname);
    this.settings.onChange = this.render;
    addEventListener("popstate", () => this.act(() => followAddress(this)));
    document.addEventListener("visibilitychange", () => document.hidden && this.sessions.session?.save());
    addEventListener("beforeunload", (event) => {
      if (this.storage.holdsUnsavedRun) event.preventDefault();
      this.sessions.session?.save();
    });
    this.act(() => followAddress(this));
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

  loader(game: GameName): PageLoader {
    return loaderOf(game, this.ownGame);
  }

  storageReady(): Promise<void> {
    return this.storage.upToDate;
  }

  /** The parameters of a link that starts a session's game for someone else, if one can. */
  linkTo(session: GameSession): string | undefined {
    return linkParameters(session, this.embedded?.game, this.loader(session.game.name));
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
    if (this.playtest) return;
    // To play in the page's own slot is to answer that the doubtful save is another game's.
    if (session.slotName === this.exportSaves?.slot) this.exportSaves.settle();
    followSession(session, this.linkTo(session) ?? "");
  }

  showExit(modes: ModeStack): void {
    if (!this.playtest) {
      this.showTitle();
      visitTitle();
    } else if (!leavePlaytestEntry()) this.openWorkshop(modes);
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
  startPlaytest(embedded: EmbeddedGame, modes: ModeStack, { options, seed, commands = [] }: PlaytestStart): void {
    this.playtest = {
      embedded,
      persistence: { ...this.storedPersistence, storage: new MemoryStorage(), keeps: "the recording" },
    };
    pushHistoryEntry(true);
    const opened = async (): Promise<GameSession | SaveConflict> => {
      const request = { game: embedded.game, launch: { options }, seed };
      const session = await openSession(this.persistence, request, this.loader(embedded.game));
      if (session instanceof GameSession) for (const command of commands) session.send(command);
      return session;
    };
    this.sessions.showOutcome(opened, modes);
  }

  openSave(file: File): void {
    const { ownGame, exportSaves } = this;
    const slotFor = (game: GameName, launch: LaunchOptions): string | undefined =>
      ownGame && isOwnRun(ownGame, game, launch) ? exportSaves?.slot : undefined;
    const opened = async (): Promise<GameSession | SaveConflict> =>
      openImported(this.persistence, { name: file.name, text: await storedTextOf(file) }, slotFor);
    this.act((modes) => this.sessions.showOutcome(opened, modes));
  }

  private get ownGame(): OwnGame | undefined {
    const { playtest, embedded, exportSaves } = this;
    if (playtest) return { embedded: playtest.embedded, sources: sourcesOf(playtest.embedded) };
    return embedded && { embedded, sources: exportSaves!.sources };
  }

  private closeSession(): void {
    this.sessions.session?.close();
    this.sessions.session = undefined;
    this.playtest = undefined;
    this.notice = undefined;
  }

  showTitle(): void {
    this.closeSession();
    this.modes.switchTo(this.screens.title(this));
  }

  private yieldTo(slot: string): void {
    const { session } = this.sessions;
    if (session?.slotName !== slot) return;
    session.leave();
    this.showTitle();
    this.modes.open(takenOverMenu(this.sessions, session));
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
