import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise } from "../../../kit/english.ts";
import type { Problem } from "../../../kit/problems.ts";
import { printable } from "../../../kit/text.ts";
import { Button } from "../../parts/button.tsx";
import { placeWords, sentence } from "../words.ts";
import type { WorkshopState } from "../workshop-state.ts";
import { CursorBar } from "./cursor-bar.tsx";

function problemRow(workshop: WorkshopState, problem: Problem): VNode {
  const { host, project } = workshop;
  const { severity, message, suggestion, file } = problem;
  return (
    <li>
      <Button host={host} class="row" action={() => workshop.reveal(problem)}>
        <span class={`severity-icon ${severity}`} role="img" aria-label={severity} />
        <span class="where">
          {capitalise(placeWords(problem)) || "File"}
          {file && project.files.length > 1 && <small>{printable(file)}</small>}
        </span>
        <span class="what">
          {sentence(message)} {suggestion && <span class="suggestion">{sentence(suggestion)}</span>}
        </span>
      </Button>
    </li>
  );
}

export function Source({ workshop }: { workshop: WorkshopState }): VNode {
  const { editor, checker, file } = workshop;
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const unmount = editor.mount(place.current!);
    workshop.focusUnlessTouch();
    return unmount;
  }, [editor]);
  const problems = checker.findings?.problems ?? [];
  return (
    <div class="source">
      {typeof file.source !== "string" && (
        <p class="aside">A binary file: its bytes can be read here, but not changed.</p>
      )}
      <div class="editor" ref={place} />
      <CursorBar workshop={workshop} />
      {problems.length > 0 && (
        <ul class="rows problems" aria-label="Problems">
          {problems.map((problem) => problemRow(workshop, problem))}
        </ul>
      )}
    </div>
  );
}
