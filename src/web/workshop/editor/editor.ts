import {
  history,
  historyKeymap,
  indentLess,
  indentMore,
  redo,
  standardKeymap,
  toggleLineComment,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type StateEffect, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { capitalise } from "../../../kit/english.ts";
import { clamp } from "../../../kit/numbers.ts";
import { explain, type Place, type Problem } from "../../../kit/problems.ts";
import { cleanText } from "../../../kit/text-file.ts";
import type { ProjectFile } from "../project.ts";
import { BYTES_A_LINE, byteDump, placeInDump } from "./byte-dump.ts";
import { type Suggestion, suggestionsAt } from "./completion.ts";
import { completionMenu, startSuggesting } from "./completion-menu.ts";
import { type CursorHelp, cursorHelp } from "./cursor-help.ts";
import { watchErasing } from "./erasing.ts";
import type { KnownId } from "./project-ids.ts";
import { SCHEMAS } from "./schemas.ts";
import { BYTE_SYNTAX, SYNTAXES } from "./syntax.ts";
import "./editor.css";

interface EditorEvents {
  edited(): void;
  /** Most of a text has just been deleted or replaced. This is what it was. */
  erased(text: string): void;
  moved(): void;
  /** How long the open file may be. */
  room(): number;
  /** A change was refused, because the text would have been over the limit. */
  overflowed(): void;
  play(): void;
}

/** The files' texts, each with its undo history. It outlives the screen, which is taken down while a game is tried. */
export class Editor {
  private readonly view = new EditorView();
  private readonly syntax = new Compartment();
  private scroll: StateEffect<unknown> | undefined;
  /** The file on show, and its kind as the check last told it. */
  private file: ProjectFile | undefined;
  private kind = "";
  private ids: readonly KnownId[] = [];
  /** The other files that have been on show, by name. */
  private readonly hidden = new Map<string, { readonly state: EditorState; readonly kind: string }>();
  private help: { readonly doc: Text; readonly key: string; readonly value: CursorHelp } | undefined;

  constructor(private readonly events: EditorEvents) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get hasSchema(): boolean {
    return Object.hasOwn(SCHEMAS, this.kind);
  }

  get cursorHelp(): CursorHelp {
    const { doc, selection } = this.view.state;
    const key = `${selection.main.head} ${this.kind}`;
    if (this.help?.doc !== doc || this.help.key !== key)
      this.help = { doc, key, value: cursorHelp(this.text, selection.main.head, this.kind) };
    return this.help.value;
  }

  /** Opens the menu of what can be typed at the cursor, and says whether there is anything. */
  suggest(): boolean {
    this.focus();
    return startSuggesting(this.view, this.suggestions);
  }

  undo(): void {
    undo(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  /** Shows a file. It has its undo history and its cursor still, unless its text has been changed from outside. */
  show(file: ProjectFile): void {
    const { view, hidden } = this;
    if (this.file) hidden.set(this.file.name, { state: view.state, kind: this.kind });
    const kept = hidden.get(file.name);
    const { source } = file;
    const text = typeof source === "string" ? source : byteDump(source);
    this.file = file;
    this.kind = kept?.kind ?? "";
    const state = kept?.state.doc.toString() === text ? kept.state : this.stateOf(text, typeof source === "string");
    if (state === view.state) return;
    view.setState(state);
    this.scroll = undefined;
    view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }) });
  }

  rename(name: string): void {
    this.hidden.delete(this.file!.name);
    this.file = { ...this.file!, name };
  }

  /** Forgets every file, because another project is being opened. */
  forget(): void {
    this.hidden.clear();
    this.file = undefined;
    this.ids = [];
  }

  private stateOf(doc: string, isText: boolean): EditorState {
    const extensions = [
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      keymap.of([{ key: "F8", run: nextDiagnostic }]),
      // Without a tab index, a checker of accessibility cannot tell that the keyboard can scroll it.
      EditorView.contentAttributes.of({ "aria-label": isText ? "Source" : "Bytes of the file", tabindex: "0" }),
      isText ? this.forText() : forBytes(),
      // Tab is not among these, so it always leaves the editor.
      keymap.of([{ key: "Mod-Enter", run: () => this.askToPlay() }, ...standardKeymap]),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** Attaches the editor with its earlier scroll position, and returns the function that detaches it. */
  mount(parent: Element): () => void {
    const { view } = this;
    parent.append(view.dom);
    if (this.scroll) view.dispatch({ effects: this.scroll });
    return () => {
      this.scroll = view.scrollSnapshot();
      view.dom.remove();
    };
  }

  /**
   * Underlines the problems, and sets the highlighting and the help for the kind of file. An unknown kind keeps the
   * last.
   */
  mark(kind: string, problems: readonly Problem[], ids = this.ids): void {
    const { view } = this;
    this.ids = ids;
    const diagnostics = problems.flatMap((problem): Diagnostic | [] => {
      const range = rangeOf(view.state.doc, problem);
      return range ? { ...range, severity: problem.severity, message: `${capitalise(explain(problem))}.` } : [];
    });
    const syntax = SYNTAXES[kind];
    if (syntax) this.kind = kind;
    if (syntax && syntax !== this.syntax.get(view.state)) view.dispatch({ effects: this.syntax.reconfigure(syntax) });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  jumpTo(place: Place): void {
    const { view } = this;
    const anchor = rangeOf(view.state.doc, place)?.from ?? 0;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }

  private readonly suggestions = (text: string, from: number, to: number): Suggestion[] =>
    this.hasSchema ? suggestionsAt(text, from, to, SCHEMAS[this.kind]!.schema, this.ids) : [];

  private askToPlay(): true {
    this.events.play();
    return true;
  }

  private forText(): Extension {
    const { events } = this;
    return [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      placeholder("Type or paste here, or drop files."),
      this.syntax.of([]),
      keymap.of([
        ...historyKeymap,
        { key: "Mod-Shift-z", run: redo, preventDefault: true },
        { key: "Mod-]", run: indentMore },
        { key: "Mod-[", run: indentLess },
        { key: "Mod-/", run: toggleLineComment },
      ]),
      EditorView.clipboardInputFilter.of(cleanText),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || change.newDoc.length <= events.room()) return change;
        queueMicrotask(events.overflowed);
        return [];
      }),
      completionMenu(this.suggestions),
      watchErasing(events.erased),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged) events.edited();
        else if (selectionSet) events.moved();
      }),
    ];
  }
}

function forBytes(): Extension {
  const formatNumber = (line: number): string => String((line - 1) * BYTES_A_LINE);
  return [lineNumbers({ formatNumber }), EditorState.readOnly.of(true), BYTE_SYNTAX];
}

/** The word at a column, or with no column, the whole line but its indent. */
function rangeOf(doc: Text, place: Place): { from: number; to: number } | undefined {
  const { line, column } = place.byte === undefined ? place : placeInDump(place.byte);
  if (line === undefined) return undefined;
  const { from, to, text } = doc.line(clamp(line, 1, doc.lines));
  if (column === undefined) return { from: to - text.trimStart().length, to };
  const start = clamp(column - 1, 0, text.length);
  return { from: from + start, to: from + start + /^(?:\w+|.?)/u.exec(text.slice(start))![0].length };
}
