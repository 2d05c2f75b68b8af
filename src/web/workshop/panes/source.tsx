import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise } from "../../../kit/english.ts";
import type { Problem } from "../../../kit/problems.ts";
import { oneLine } from "../../../kit/text.ts";
import { askForFile } from "../../host/files.ts";
import { Button } from "../../parts/button.tsx";
import { downloadMenu, newMenu, openFile } from "../actions.ts";
import { placeWords } from "../words.ts";
import type { WorkshopState } from "../workshop-state.ts";

const LONGEST_NAME = 100;

export function FileBar({ workshop }: { workshop: WorkshopState }): VNode {
  const { host, editor } = workshop;
  return (
    <div class="file-bar">
      <input
        aria-label="File name"
        value={workshop.draft.name}
        maxLength={LONGEST_NAME}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => workshop.rename(currentTarget.value)}
      />
      <Button host={host} class="plain" disabled={!editor.canUndo} action={() => editor.undo()}>
        Undo
      </Button>
      <Button host={host} class="plain" action={(modes) => modes.open(newMenu(workshop))}>
        New
      </Button>
      <Button host={host} class="plain" action={() => askForFile((file) => openFile(workshop, file))}>
        Open
      </Button>
      <Button host={host} class="plain" action={(modes) => modes.open(downloadMenu(workshop))}>
        Download
      </Button>
    </div>
  );
}

function problemRow({ host, editor }: WorkshopState, problem: Problem): VNode {
  const { severity, message, suggestion } = problem;
  return (
    <li>
      <Button host={host} class="row" action={() => editor.jumpTo(problem)}>
        <span class={`severity-icon ${severity}`} role="img" aria-label={severity} />
        <span class="where">{capitalise(placeWords(problem)) || "File"}</span>
        <span class="what">
          {capitalise(oneLine(message))}.{" "}
          {suggestion && <span class="suggestion">{capitalise(oneLine(suggestion)).replace(/(?<![.?])$/, ".")}</span>}
        </span>
      </Button>
    </li>
  );
}

export function Source({ workshop }: { workshop: WorkshopState }): VNode {
  const { editor, checker, draft } = workshop;
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const unmount = editor.mount(place.current!);
    workshop.focusUnlessTouch();
    return unmount;
  }, [editor]);
  const problems = checker.findings?.problems ?? [];
  return (
    <div class="source">
      {typeof draft.source !== "string" && (
        <p class="aside">A binary file: its bytes can be read here, but not changed.</p>
      )}
      <div class="editor" ref={place} />
      {problems.length > 0 && (
        <ul class="rows problems" aria-label="Problems">
          {problems.map((problem) => problemRow(workshop, problem))}
        </ul>
      )}
    </div>
  );
}
