// The editor's menu of suggestions.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Suggestion } from "./completion.ts";

const WORD_CHARACTER = "[\\p{L}\\p{N}_/-]";
const WORD_BEFORE = new RegExp(`(?:[\\p{L}\\p{N}]${WORD_CHARACTER}*)?$`, "u");
const WORD_AFTER = new RegExp(`^${WORD_CHARACTER}*`, "u");

type Suggest = (text: string, from: number, to: number) => Suggestion[];

function insert(view: EditorView, { word, role }: Suggestion, from: number, to: number): void {
  const { state } = view;
  const hasColon = state.sliceDoc(to, to + 1) === ":";
  const [before, after] =
    role === "value" || hasColon ? [word, ""] : role === "key" ? [`${word}: `, ""] : [`{ ${word}: `, " }"];
  view.dispatch({
    changes: { from, to, insert: before + after },
    selection: { anchor: from + before.length },
    userEvent: "input.complete",
  });
  if (before !== word) startCompletion(view);
}

function completionsAt(
  suggest: Suggest,
  { state, pos, explicit }: Pick<CompletionContext, "state" | "pos" | "explicit">,
): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const typed = WORD_BEFORE.exec(state.sliceDoc(Math.max(line.from, pos - 100), pos))![0];
  if (typed === "" && !explicit) return null;
  const from = pos - typed.length;
  const to = pos + WORD_AFTER.exec(state.sliceDoc(pos, line.to))![0].length;
  const suggestions = suggest(state.doc.toString(), from, to);
  // Once a value is whole, Enter must start a new line.
  if (!explicit && suggestions.some(({ word, role }) => role === "value" && word === typed)) return null;
  // Letters that merely occur in order would match too much, and a new id could then not be typed in peace.
  const lower = typed.toLowerCase();
  const starts = ({ word }: Suggestion): boolean => word.toLowerCase().startsWith(lower);
  const hasPart = ({ word }: Suggestion): boolean =>
    word
      .toLowerCase()
      .split(/[-_]/)
      .some((part) => part.startsWith(lower));
  const fitting = [...suggestions.filter(starts), ...suggestions.filter((each) => !starts(each) && hasPart(each))];
  const options = fitting.map(
    (suggestion): Completion => ({
      label: suggestion.word,
      detail: suggestion.detail ?? suggestion.help ?? "",
      ...(suggestion.help && { info: suggestion.help }),
      apply: (view, _, start, end) => insert(view, suggestion, start, end),
    }),
  );
  return { from, to, options, filter: false };
}

export function completionMenu(suggest: Suggest): Extension {
  return autocompletion({ override: [(context) => completionsAt(suggest, context)], icons: false });
}

/** Opens the menu, and says whether there is anything in it. */
export function startSuggesting(view: EditorView, suggest: Suggest): boolean {
  const { state } = view;
  const found = completionsAt(suggest, { state, pos: state.selection.main.head, explicit: true });
  return Boolean(found?.options.length) && startCompletion(view);
}
