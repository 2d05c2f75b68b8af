import { stock } from "#bundled";
import type { GameName } from "../../kit/game.ts";
import { say } from "../../kit/message.ts";
import { oneLine } from "../../kit/text.ts";
import type { Offer } from "../../runs/offer.ts";
import { glanceAt } from "../../runs/saves/listing.ts";
import { gameOfSlot } from "../../runs/saves/slot-names.ts";
import { type Fork, type Supplier, seatImported, takeSeat } from "../../runs/seating.ts";
import { seedOfChance } from "../../runs/seeds.ts";
import type { Shelf } from "../../runs/shelf.ts";
import type { Sitting } from "../../runs/sitting.ts";
import { MemoryStorage } from "../../runs/storage/memory-storage.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { textPage } from "../../ui/boxes/page.ts";
import { span } from "../../ui/drawing/styled.ts";
import type { Key } from "../../ui/keys/keys.ts";
import { TypeAheadGuard } from "../../ui/keys/type-ahead.ts";
import { Lobby, type Venue } from "../../ui/lobby/lobby.ts";
import { photograph } from "../../ui/replays/photograph.ts";
import { type Mode, Stage } from "../../ui/stage.ts";
import { currentAddress, stepAside, visitRun, visitTitle, visitWorkshop } from "./address.ts";
import { BrowserStorage } from "./browser-storage.ts";
import { downloadRun, storedTextOf } from "./files.ts";
import { asksForGame, requestIn, wordsFor } from "./links.ts";
import { BrowserSettings, browserTips } from "./preferences.ts";
import { supplierOf } from "./suppliers.ts";

/** The screens that only a page has. */
export interface Sheets {
  title(host: Host): Mode;
  story(host: Host, sitting: Sitting): Mode;
  options(host: Host): Mode;
  workshop(host: Host): Promise<Mode>;
}

/** Play in a page. Whatever changes the stage goes through `act` or `press`, which draw the page afterwards. */
export class Host implements Venue {
  readonly stage = new Stage();
  readonly lobby = new Lobby(this);
  readonly stock = stock;
  readonly settings = new BrowserSettings();
  readonly tips = browserTips();
  readonly byTouch = matchMedia("(hover: none)").matches;
  /** Something for the player to know that is no part of any game. */
  news: string | undefined;
  private readonly typeAhead = new TypeAheadGuard(this.stage);
  private readonly storage = new BrowserStorage({
    taken: (slot) => this.act(() => this.yieldTo(slot)),
    yielded: () => this.tell("This game was open in another tab too. It goes on here, and has stopped there."),
  });
  private readonly kept: Shelf = {
    storage: this.storage,
    keeps: "everything",
    keepsReplays: false,
    now: () => new Date().toISOString(),
    freshSeed: () => seedOfChance(Math.random()),
    photograph,
  };
  /** Set while an author's game is being tried out. It leaves no save and no score. */
  private trial: { readonly offer: Offer; readonly shelf: Shelf } | undefined;
  private workshop: Mode | undefined;

  /** `offer` is the game of a page that was exported for just one. */
  constructor(
    private readonly sheets: Sheets,
    readonly offer: Offer | undefined,
    private readonly render: () => void,
  ) {}

  get shelf(): Shelf {
    return this.trial?.shelf ?? this.kept;
  }

  get isTrial(): boolean {
    return this.trial !== undefined;
  }

  start(): void {
    this.settings.onNews = this.render;
    addEventListener("popstate", () => this.act(() => this.followAddress()));
    document.addEventListener("visibilitychange", () => document.hidden && this.lobby.sitting?.save());
    addEventListener("beforeunload", (event) => {
      this.lobby.sitting?.save();
      if (this.storage.holdsUnsavedRun) event.preventDefault();
    });
    this.act(() => this.followAddress());
  }

  act(deed: (stage: Stage) => void): void {
    const { stage } = this;
    try {
      deed(stage);
    } catch (error) {
      this.confess(error);
    }
    // A click is never typed ahead.
    stage.takeAlarm();
    stage.pending?.then(this.render, (error) => this.act(() => this.confess(error)));
    if (!stage.pending) this.render();
  }

  press(key: Key, now: number): void {
    this.act(() => this.typeAhead.offer(key, now));
    this.typeAhead.shown(performance.now());
  }

  tell(news: string | undefined): void {
    this.news = news;
    this.render();
  }

  supplier(game: GameName): Supplier {
    return supplierOf(game, this.trial?.offer ?? this.offer);
  }

  options(): Mode {
    return this.sheets.options(this);
  }

  showProse(sitting: Sitting, stage: Stage): void {
    stage.switchTo(this.sheets.story(this, sitting));
  }

  onShow(sitting: Sitting): void {
    this.news = undefined;
    sitting.save();
    if (!this.trial) visitRun(sitting.slotName, wordsFor(sitting, this.offer !== undefined));
  }

  showExit(stage: Stage): void {
    if (this.trial) this.openWorkshop(stage);
    else {
      this.showTitle();
      visitTitle();
    }
  }

  openWorkshop(stage: Stage): void {
    this.putDown();
    visitWorkshop();
    const opening = async (): Promise<void> => {
      this.workshop ??= await this.sheets.workshop(this);
      stage.switchTo(this.workshop);
    };
    stage.waitFor(opening());
  }

  /** Plays an author's game. Leaving it goes back to the workshop. */
  tryOut(offer: Offer, stage: Stage, options: Record<string, unknown> = {}, seed?: string): void {
    this.trial = { offer, shelf: { ...this.kept, storage: new MemoryStorage(), keeps: "the recording" } };
    stepAside();
    this.lobby.open({ game: offer.game, wishes: { options }, seed }, stage);
  }

  openSave(file: File): void {
    const seat = async (): Promise<Sitting | Fork> =>
      seatImported(this.shelf, { name: file.name, text: await storedTextOf(file) });
    this.act((stage) => this.lobby.enter(seat, stage));
  }

  private putDown(): void {
    this.lobby.sitting?.close();
    this.lobby.sitting = undefined;
    this.trial = undefined;
    this.news = undefined;
  }

  private showTitle(): void {
    this.putDown();
    this.stage.switchTo(this.sheets.title(this));
  }

  private followAddress(): void {
    const { lobby, stage, offer } = this;
    const address = currentAddress();
    this.showTitle();
    if (address.to === "workshop" && !offer) this.openWorkshop(stage);
    // A run that has ended is not started again.
    else if (address.to === "run" && glanceAt(this.storage, address.slot)) {
      lobby.open({ game: gameOfSlot(address.slot), slot: address.slot }, stage);
    } else {
      // The title goes under whatever a link opens, so that Back leads there and not out of the page.
      visitTitle();
      if (address.to === "link" && (offer || asksForGame(address.words)))
        lobby.enter(() => this.seatFor(address.words), stage);
    }
  }

  private seatFor(words: URLSearchParams): Promise<Sitting | Fork> {
    const request = requestIn(words, this.offer?.game);
    return takeSeat(this.shelf, request, this.supplier(request.game));
  }

  private yieldTo(slot: string): void {
    const { lobby, stage } = this;
    const { sitting } = lobby;
    if (sitting?.slotName !== slot) return;
    sitting.leave();
    this.showTitle();
    const here = {
      label: [span("Play it here instead")],
      choose: () => lobby.open({ game: sitting.game.name, slot }, stage),
    };
    // Moves that could not be stored are only in this tab.
    const rescue = { label: [span("Download this tab's save")], choose: () => downloadRun(sitting, "save") };
    const notes = [say("It has gone on from the same point there, so it has stopped here.")];
    stage.open(
      new Menu("This game is open in another tab", sitting.trouble ? [here, rescue] : [here], { notes: () => notes }),
    );
  }

  private confess(error: unknown): void {
    console.error(error);
    this.lobby.sitting?.leave();
    this.showTitle();
    const what = oneLine(error instanceof Error ? error.message : String(error));
    const text = ["This is a fault in Undercroft. Your game is saved as it was before that command.", what];
    this.stage.open(textPage("Something went wrong", text));
  }
}
