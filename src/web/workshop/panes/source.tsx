import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise } from "../../../kit/english.ts";
import type { Problem } from "../../../kit/problems.ts";
import { oneLine } from "../../../kit/text.ts";
import { askForFile } from "../../host/files.ts";
import { Button } from "../../parts/button.tsx";
import { downloadMenu, newMenu, openFile } from "../actions.ts";
import type { Bench } from "../bench.ts";
import { placeWords } from "../words.ts";

const LONGEST_NAME = 100;

export function FileBar({ bench }: { bench: Bench }): VNode {
  const { host, editor } = bench;
  return (
    <div class="file-bar">
      <input
        aria-label="File name"
        value={bench.draft.name}
        maxLength={LONGEST_NAME}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => bench.rename(currentTarget.value)}
      />
      <Button host={host} class="plain" disabled={!editor.canUndo} does={() => editor.undo()}>
        Undo
      </Button>
      <Button host={host} class="plain" does={(modes) => modes.open(newMenu(bench))}>
        New
      </Button>
      <Button host={host} class="plain" does={() => askForFile((file) => openFile(bench, file))}>
        Open
      </Button>
      <Button host={host} class="plain" does={(modes) => modes.open(downloadMenu(bench))}>
        Download
      </Button>
    </div>
  );
}

function problemRow({ host, editor }: Bench, problem: Problem): VNode {
  const { severity, message, suggestion } = problem;
  return (
    <li>
      <Button host={host} class="row" does={() => editor.jumpTo(problem)}>
        <span class={`sign-of ${severity}`} role="img" aria-label={severity} />
        <span class="where">{capitalise(placeWords(problem)) || "File"}</span>
        <span class="what">
          {capitalise(oneLine(message))}.{" "}
          {suggestion && <span class="mend">{capitalise(oneLine(suggestion)).replace(/(?<![.?])$/, ".")}</span>}
        </span>
      </Button>
    </li>
  );
}

export function Source({ bench }: { bench: Bench }): VNode {
  const { editor, checker, draft } = bench;
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const unmount = editor.mount(place.current!);
    bench.offerFocus();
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
          {problems.map((problem) => problemRow(bench, problem))}
        </ul>
      )}
    </div>
  );
}
