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

/** Which part a narrow screen shows. A wide one shows them all. */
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
  trouble: StorageFault | undefined;
  checkSettings: CheckSettings = { strict: false, seed: "1", depth: 1, show: "terrain" };
  typedSeed = this.checkSettings.seed;
  options: PlayOptions = {};
  /** The games are counted in the hundreds for a dungeon, so each game has its own choices. */
  readonly botChoices = new Map<string, { readonly bot?: string; readonly games?: number }>();
  pane: Pane = "source";
  /** Until the author chooses, the map does. */
  isMapZoomed: boolean | undefined;
  /** Set by the screen, while it is up. */
  redraw: () => void = () => {};
  readonly bots = new BotRun(() => this.redraw());
  readonly checker = new Checker((findings) => this.onReply(findings));
  readonly editor: Editor;
  private pause: number | undefined;
  private awaited: (() => void) | undefined;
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
      if (this.trouble && this.draft.edited) event.preventDefault();
    });
  }

  replace(draft: Draft): void {
    this.flush();
    this.show(draft);
    this.store();
  }

  rename(name: string): void {
    this.draft = { ...this.draft, name };
    this.awaitPause();
  }

  changeCheckSettings(changes: Partial<CheckSettings>): void {
    this.checkSettings = { ...this.checkSettings, ...changes };
    this.awaitPause();
    this.flush();
  }

  changeOptions(changes: PlayOptions): void {
    this.options = { ...this.options, ...changes };
    this.redraw();
  }

  /** A seed means here what it means to the command, whatever spaces are typed around it. */
  setSeed(typed: string): void {
    this.typedSeed = typed;
    this.changeCheckSettings({ seed: seedFrom(typed) ?? "" });
  }

  /** Stores and checks any typing now, without waiting for a pause. */
  flush(): void {
    if (this.pause === undefined) return;
    clearTimeout(this.pause);
    this.pause = undefined;
    if (typeof this.draft.source === "string") this.draft = { ...this.draft, source: this.editor.text };
    this.store();
    this.check();
  }

  /** Does something with the findings on the present text, once they are as complete as it needs. */
  onceChecked(need: "searching" | "done", deed: (findings: Findings | undefined) => void): void {
    this.flush();
    const { checker } = this;
    this.awaited = () => {
      if (checker.state !== "done" && checker.state !== need) return;
      this.awaited = undefined;
      this.host.act(() => deed(checker.findings));
    };
    this.awaited();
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
  offerFocus(): void {
    if (matchMedia("(hover: hover)").matches) this.editor.focus();
  }

  /** The screen is being taken down. Whatever was waiting for the check must not surprise the author later. */
  unmount(): void {
    this.redraw = () => {};
    this.awaited = undefined;
    this.flush();
  }

  private show(draft: Draft): void {
    if (!isBlank(this.draft)) this.previous = this.draft;
    this.draft = draft;
    this.draftNumber++;
    this.isMapZoomed = undefined;
    this.pane = "source";
    this.checkSettings = { ...this.checkSettings, depth: 1 };
    this.awaited = undefined;
    this.editor.load(draft.source);
    this.bots.forget();
    this.checker.forget();
    this.check();
  }

  private onEdit(): void {
    this.draft = { ...this.draft, edited: true };
    this.awaitPause();
  }

  private awaitPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.flush(), PAUSE_MS);
    this.awaited = undefined;
    this.checker.outdate();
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
    this.awaited?.();
  }

  private store(): void {
    this.trouble = faultOf(() => storeDraft(this.draft));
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
    if (storedDraftText() === this.stored || this.trouble || this.pause !== undefined) return;
    const { previous, draft } = this;
    this.takeStored();
    // More typing in the same file must not push out the draft that it replaced.
    if (this.draft.name === draft.name && previous) this.previous = previous;
  }
}
