import type { Place } from "../../kit/problems.ts";
import { MOST_FILE_BYTES } from "../../kit/text-file.ts";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import { seedFrom } from "../../runs/seeds.ts";
import { faultOf, type StorageFault } from "../../runs/storage/storage.ts";
import type { Host } from "../host/host.ts";
import { BotRun } from "./bot-run.ts";
import { Checker } from "./checker.ts";
import { type Draft, EMPTY_DRAFT, isBlank, parseDraft, storeDraft, storedDraftText } from "./draft.ts";
import { Editor } from "./editor/editor.ts";
import type { CheckSettings, Findings, PlayOptions } from "./work/jobs.ts";

/** The pane that a narrow screen shows. A wide screen shows them all. */
export type Pane = "source" | "verdict" | "bots";

export type AdaptGame = (embedded: EmbeddedGame) => EmbeddedGame;

/** The pause in typing after which the draft is stored and checked. */
const PAUSE_MS = 300;

/** Everything that the workshop remembers. Its components are only a view of this. */
export class WorkshopState {
  draft = EMPTY_DRAFT;
  /** How many drafts there have been. The screen starts afresh for each. */
  draftNumber = 0;
  /** The draft that this one replaced. */
  previous: Draft | undefined;
  /** Why the draft is not in storage, if it is not. */
  storageFault: StorageFault | undefined;
  checkSettings: CheckSettings = { strict: false, seed: "1", depth: 1, show: "terrain" };
  typedSeed = this.checkSettings.seed;
  options: PlayOptions = {};
  /** The chosen bot and number of games, by game. Each game has its own, because their bots and speeds differ. */
  readonly botChoices = new Map<string, { readonly bot?: string; readonly games?: number }>();
  pane: Pane = "source";
  /** Whether the author has zoomed the map in. While this is undefined, the game's default applies. */
  isMapZoomed: boolean | undefined;
  /** Renders the workshop again. Its component sets this while it is mounted. */
  redraw: () => void = () => {};
  readonly bots = new BotRun(() => this.redraw());
  readonly checker = new Checker((findings) => this.onReply(findings));
  readonly editor: Editor;
  private flushTimer: number | undefined;
  private onChecked: (() => void) | undefined;
  /** What storage held when this tab last read or wrote it. */
  private stored: string | undefined;

  constructor(
    readonly host: Host,
    readonly play: (adapt?: AdaptGame) => void,
  ) {
    this.editor = new Editor({
      edited: () => this.onEdit(),
      overflowed: () => host.showNotice(`That would take the file over the limit of ${MOST_FILE_BYTES >> 20} MB.`),
      play: () => play(),
    });
    this.show(EMPTY_DRAFT);
    this.takeStored();
    addEventListener("storage", () => this.followOtherTab());
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.storageFault && this.draft.edited) event.preventDefault();
    });
  }

  replace(draft: Draft): void {
    this.flush();
    this.show(draft);
    this.store();
  }

  rename(name: string): void {
    this.draft = { ...this.draft, name };
    this.scheduleFlush();
  }

  changeCheckSettings(changes: Partial<CheckSettings>): void {
    this.checkSettings = { ...this.checkSettings, ...changes };
    this.scheduleFlush();
    this.flush();
  }

  changeOptions(changes: PlayOptions): void {
    this.options = { ...this.options, ...changes };
    this.redraw();
  }

  /** Sets the map's seed. Spaces around it are ignored, as they are by `--seed`. */
  setSeed(typed: string): void {
    this.typedSeed = typed;
    this.changeCheckSettings({ seed: seedFrom(typed) ?? "" });
  }

  /** Stores and checks any typing now, without waiting for a pause. */
  flush(): void {
    if (this.flushTimer === undefined) return;
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
    if (typeof this.draft.source === "string") this.draft = { ...this.draft, source: this.editor.text };
    this.store();
    this.check();
  }

  /** Calls `action` with the findings on the present text, once the check has reached the state `need`. */
  onceChecked(need: "searching" | "done", action: (findings: Findings | undefined) => void): void {
    this.flush();
    const { checker } = this;
    this.onChecked = () => {
      if (checker.state !== "done" && checker.state !== need) return;
      this.onChecked = undefined;
      this.host.act(() => action(checker.findings));
    };
    this.onChecked();
  }

  showPane(pane: Pane): void {
    this.pane = pane;
    this.redraw();
  }

  /** Shows a place in the source. On a narrow screen the editor must be drawn before it can scroll. */
  reveal(place: Place): void {
    this.host.act(() => this.showPane("source"));
    this.editor.jumpTo(place);
  }

  /** On a touch screen the focus would bring up a keyboard that nobody asked for. */
  focusUnlessTouch(): void {
    if (matchMedia("(hover: hover)").matches) this.editor.focus();
  }

  /**
   * Called when the screen is unmounted. An action that was waiting for the check is dropped, so it cannot fire later.
   */
  unmount(): void {
    this.redraw = () => {};
    this.onChecked = undefined;
    this.flush();
  }

  private show(draft: Draft): void {
    if (!isBlank(this.draft)) this.previous = this.draft;
    this.draft = draft;
    this.draftNumber++;
    this.isMapZoomed = undefined;
    this.pane = "source";
    this.checkSettings = { ...this.checkSettings, depth: 1 };
    this.onChecked = undefined;
    this.editor.load(draft.source);
    this.bots.forget();
    this.checker.forget();
    this.check();
  }

  private onEdit(): void {
    this.draft = { ...this.draft, edited: true };
    this.scheduleFlush();
  }

  private scheduleFlush(): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = setTimeout(() => this.flush(), PAUSE_MS);
    this.onChecked = undefined;
    this.checker.markStale();
    this.redraw();
  }

  private check(): void {
    const { draft, checkSettings, checker } = this;
    if (isBlank(draft)) {
      checker.forget();
      this.editor.mark("", []);
    } else checker.check({ draft, checkSettings });
    this.redraw();
  }

  private onReply(findings: Findings | undefined): void {
    if (findings) this.editor.mark(findings.kind, findings.problems);
    this.redraw();
    this.onChecked?.();
  }

  private store(): void {
    this.storageFault = faultOf(() => storeDraft(this.draft));
    this.stored = storedDraftText();
  }

  private takeStored(): void {
    this.stored = storedDraftText();
    if (this.stored === undefined) return;
    const draft = parseDraft(this.stored);
    this.show(draft ?? { name: "unreadable-draft.txt", source: this.stored, edited: true });
    if (!draft)
      this.host.notice = "The stored draft is damaged, or from a newer Undercroft. Here it is as it was stored.";
  }

  /** Two tabs share one draft. Each keeps up with the other, so that neither writes an old text over a new one. */
  private followOtherTab(): void {
    if (storedDraftText() === this.stored || this.storageFault || this.flushTimer !== undefined) return;
    const { previous, draft } = this;
    this.takeStored();
    // More typing in the same file must not push out the draft that it replaced.
    if (this.draft.name === draft.name && previous) this.previous = previous;
  }
}
