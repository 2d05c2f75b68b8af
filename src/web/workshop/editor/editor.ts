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
import { cleanText, MOST_FILE_BYTES } from "../../../kit/text-file.ts";
import type { Draft } from "../draft.ts";
import { BYTES_A_LINE, byteDump, placeInDump } from "./byte-dump.ts";
import { BYTE_SYNTAX, SYNTAXES } from "./syntax.ts";
import "./editor.css";

interface EditorEvents {
  edited(): void;
  /** A change was refused, because the text would have been over the limit. */
  overflowed(): void;
  play(): void;
}

/** The text and its undo history. It outlives the screen, which is taken down while a game is tried. */
export class Editor {
  private readonly view = new EditorView();
  private readonly syntax = new Compartment();
  private scroll: StateEffect<unknown> | undefined;

  constructor(private readonly events: EditorEvents) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  undo(): void {
    undo(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  load(source: Draft["source"]): void {
    const isText = typeof source === "string";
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
    this.view.setState(EditorState.create({ doc: isText ? source : byteDump(source), extensions }));
    this.scroll = undefined;
    this.view.dispatch({ effects: EditorView.scrollIntoView(0) });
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
   * Underlines the problems, and sets the highlighting for the kind of file. An unknown kind keeps the last
   * highlighting.
   */
  mark(kind: string, problems: readonly Problem[]): void {
    const { view } = this;
    const diagnostics = problems.flatMap((problem): Diagnostic | [] => {
      const range = rangeOf(view.state.doc, problem);
      return range ? { ...range, severity: problem.severity, message: `${capitalise(explain(problem))}.` } : [];
    });
    const syntax = SYNTAXES[kind];
    if (syntax && syntax !== this.syntax.get(view.state)) view.dispatch({ effects: this.syntax.reconfigure(syntax) });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  jumpTo(place: Place): void {
    const { view } = this;
    const anchor = rangeOf(view.state.doc, place)?.from ?? 0;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }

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
      placeholder("Type or paste here, or drop a file."),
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
        if (!change.docChanged || change.newDoc.length <= MOST_FILE_BYTES) return change;
        queueMicrotask(events.overflowed);
        return [];
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && events.edited()),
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
