import type { Extension, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** A text shorter than this is quicker to type again than to look for. */
const SHORTEST_KEPT = 30;

/** Calls `onErased` with a text once over half of it is gone, whether at one stroke or by a run of deletions. */
export function watchErasing(onErased: (text: string) => void): Extension {
  let run: { readonly before: Text; deleted: number } | undefined;
  return EditorView.updateListener.of(({ docChanged, changes, startState }) => {
    if (!docChanged) return;
    let deleted = 0;
    changes.iterChangedRanges((from, to) => {
      deleted += to - from;
    });
    const current = run ?? { before: startState.doc, deleted: 0 };
    const half = current.before.length / 2;
    const passesHalf = current.deleted <= half && current.deleted + deleted > half;
    if (passesHalf && current.before.length >= SHORTEST_KEPT) onErased(current.before.toString());
    current.deleted += deleted;
    const hasInserted = changes.newLength > changes.length - deleted;
    run = hasInserted ? undefined : current;
  });
}
