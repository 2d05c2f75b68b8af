import type { Place } from "../../kit/problems.ts";
import { MOST_FILE_BYTES } from "../../kit/text-file.ts";
import type { EmbeddedGame } from "../../runs/embedded-game.ts";
import { seedFrom } from "../../runs/seeds.ts";
import type { Host } from "../host/host.ts";
import { BotRun } from "./bot-run.ts";
import { Checker } from "./checker.ts";
import { Editor } from "./editor/editor.ts";
import {
  cleanFileName,
  EMPTY_FILE,
  freeName,
  isBlank,
  type Project,
  type ProjectFile,
  sizeOf,
  withFiles,
  withoutEnding,
} from "./project.ts";
import { type KeptProject, ProjectStore } from "./storage/project-store.ts";
import type { CheckSettings, Findings, PlayOptions } from "./work/jobs.ts";

/** The pane that a narrow screen shows. A wide screen shows them all. */
export type Pane = "source" | "verdict" | "bots";

/** How a try of the game differs from playing it as it is. */
export interface PlayFrom {
  /** Changes the game first, as to start it on a deeper level. It gives the reason instead, if it cannot. */
  readonly adapt?: (embedded: EmbeddedGame) => EmbeddedGame | string;
  /** These are played before the author takes over. */
  readonly commands?: readonly string[];
  readonly seed?: string | undefined;
}

export interface BotChoice {
  readonly bot?: string;
  readonly games?: number;
  readonly against?: "nothing" | "bundled" | "last run";
}

/** An action that waits for the check to reach a state. */
interface Waiting {
  readonly need: "searching" | "done";
  readonly action: (findings: Findings | undefined) => void;
  /** Called if the action will never be, because the text has changed or something else was asked for. */
  readonly onDropped?: () => void;
}

/** The pause in typing after which the project is stored and checked. */
const PAUSE_MS = 300;

/** Everything that the workshop remembers. Its components are only a view of this. */
export class WorkshopState {
  readonly projects = new ProjectStore();
  checkSettings: CheckSettings = { strict: false, seed: "1", depth: 1, show: "terrain" };
  typedSeed = this.checkSettings.seed;
  options: PlayOptions = {};
  /** By game. Each game has its own, because their bots and speeds differ. */
  readonly botChoices = new Map<string, BotChoice>();
  pane: Pane = "source";
  /** Whether the author has zoomed the map in. While this is undefined, the game's default applies. */
  isMapZoomed: boolean | undefined;
  /** Renders the workshop again. Its component sets this while it is mounted. */
  redraw: () => void = () => {};
  readonly bots = new BotRun(() => this.redraw());
  readonly checker = new Checker((findings) => this.onReply(findings));
  readonly editor: Editor;
  private flushTimer: number | undefined;
  private waiting: Waiting | undefined;

  constructor(
    readonly host: Host,
    readonly play: (from?: PlayFrom) => void,
  ) {
    this.editor = new Editor({
      edited: () => this.onEdit(),
      erased: (source) => this.projects.keepEarlier([{ name: this.file.name, source }], "erased"),
      moved: () => this.redraw(),
      room: () => MOST_FILE_BYTES - sizeOf(this.project.files) + this.file.source.length,
      overflowed: () => host.showNotice(`That would take the project over the limit of ${MOST_FILE_BYTES >> 20} MB.`),
      play: () => play(),
    });
    const [latest] = this.projects.others();
    if (latest) this.openProject(latest);
    else this.showProject();
    addEventListener("storage", () => this.followOtherTab());
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("beforeunload", (event) => {
      this.flush();
      if (this.projects.holdsUnstoredWork) event.preventDefault();
    });
  }

  /** Its open file lacks the latest typing until `flush` is called. */
  get project(): Project {
    return this.projects.project;
  }

  get file(): ProjectFile {
    return this.project.files[this.project.open]!;
  }

  /** The project that was open is kept, and can be opened again. */
  createProject(project: Project, key?: string): void {
    this.flush();
    this.projects.create(project, key);
    this.showProject();
  }

  openProject(kept: KeptProject): void {
    this.flush();
    this.projects.open(kept);
    this.showProject();
    if (kept.isUnreadable)
      this.host.notice = "The stored draft is damaged, or from a newer Undercroft. Here it is as it was stored.";
  }

  deleteProject(): void {
    this.flush();
    this.projects.delete();
    this.showProject();
  }

  renameProject(name: string): void {
    this.flush();
    const others = this.projects.others().map(({ project }) => project);
    this.change({ ...this.project, name: freeName(name.trim() || this.project.name, others), isUntouched: false });
  }

  /** Each takes the place of any file of its name, which can be brought back. May throw a `StorageFault`. */
  addFiles(files: readonly ProjectFile[]): void {
    this.flush();
    const changed = withFiles(this.project, files);
    const replaced = this.project.files.filter((file) => !changed.files.includes(file));
    if (replaced.length > 0) this.projects.keepEarlier(replaced, "replaced");
    this.change(changed);
  }

  removeFile(): void {
    this.flush();
    this.projects.keepEarlier([this.file], "removed");
    const { files, open } = this.project;
    const rest = files.length > 1 ? files.toSpliced(open, 1) : [EMPTY_FILE];
    this.change({ ...this.project, files: rest, open: Math.max(0, open - 1), isUntouched: false });
  }

  renameFile(typed: string): void {
    this.flush();
    const { project, file } = this;
    const name = freeName(cleanFileName(typed), project.files.toSpliced(project.open, 1));
    this.editor.rename(name);
    this.change({ ...project, files: project.files.with(project.open, { ...file, name }), isUntouched: false });
    if (project.files.length === 1 && project.name === withoutEnding(file.name))
      this.renameProject(withoutEnding(name));
  }

  openFile(name: string): void {
    const open = this.project.files.findIndex((file) => file.name === name);
    if (open < 0 || open === this.project.open) return;
    this.flush();
    this.projects.project = { ...this.project, open };
    this.projects.store();
    this.showFile();
  }

  changeCheckSettings(changes: Partial<CheckSettings>): void {
    this.flush();
    this.checkSettings = { ...this.checkSettings, ...changes };
    this.check();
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
    const { project, file, projects } = this;
    const files = project.files.with(project.open, { ...file, source: this.editor.text });
    projects.project = { ...project, files, isUntouched: false };
    projects.store();
    this.check();
  }

  /** Calls an action with the findings on the present text, once the check has reached the state that it needs. */
  onceChecked(waiting: Waiting): void {
    this.flush();
    this.dropWaiting();
    this.waiting = waiting;
    this.runWaiting();
  }

  showPane(pane: Pane): void {
    this.pane = pane;
    this.redraw();
  }

  /** Shows a place in the source. On a narrow screen the editor must be drawn before it can scroll. */
  reveal(place: Place): void {
    this.host.act(() => {
      if (place.file) this.openFile(place.file);
      this.showPane("source");
    });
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
    this.waiting = undefined;
    this.flush();
  }

  private showProject(): void {
    this.isMapZoomed = undefined;
    this.checkSettings = { ...this.checkSettings, depth: 1 };
    this.pane = "source";
    this.dropWaiting();
    this.editor.forget();
    this.bots.forget();
    this.checker.forget();
    this.showFile();
    this.check();
  }

  private showFile(): void {
    this.editor.show(this.file);
    if (this.checker.state !== "stale") this.markProblems();
    this.redraw();
  }

  private change(project: Project): void {
    this.projects.project = project;
    this.projects.store();
    this.check();
    this.showFile();
  }

  private onEdit(): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = setTimeout(() => this.flush(), PAUSE_MS);
    this.dropWaiting();
    this.checker.markStale();
    this.redraw();
  }

  private check(): void {
    const { project, checkSettings, checker } = this;
    if (isBlank(project)) {
      checker.forget();
      this.markProblems();
      this.runWaiting();
    } else checker.check({ project, checkSettings });
    this.redraw();
  }

  private markProblems(): void {
    const { kinds, problems = [], ids } = this.checker.findings ?? {};
    const { name } = this.file;
    this.editor.mark(
      kinds?.get(name) ?? "",
      problems.filter(({ file }) => file === name),
      ids,
    );
  }

  private onReply(findings: Findings | undefined): void {
    if (findings) this.markProblems();
    this.redraw();
    this.runWaiting();
  }

  private runWaiting(): void {
    const { waiting, checker } = this;
    if (!waiting || (checker.state !== "done" && checker.state !== waiting.need)) return;
    this.waiting = undefined;
    this.host.act(() => waiting.action(checker.findings));
  }

  private dropWaiting(): void {
    const { waiting } = this;
    this.waiting = undefined;
    waiting?.onDropped?.();
  }

  /** Two tabs may have one project open. Each keeps up with the other, so that neither writes an old text over a new one. */
  private followOtherTab(): void {
    if (this.flushTimer !== undefined) return;
    if (this.projects.followOtherTab()) this.check();
    this.showFile();
  }
}
