import type { VNode } from "preact";
import { capitalise, counted, listed } from "../../../kit/english.ts";
import { hasErrors } from "../../../kit/problems.ts";
import { oneLine } from "../../../kit/text.ts";
import { Button } from "../../parts/button.tsx";
import { WORKSHOP_GAMES } from "../games/catalogue.ts";
import { KIND_NAMES, problemCount, sentence } from "../words.ts";
import type { WorkshopState } from "../workshop-state.ts";
import { Checkbox } from "./fields.tsx";

/** The verdict in a line. It is always in sight, and a screen reader is told when it changes. */
export function Status({ workshop: { checker } }: { workshop: WorkshopState }): VNode {
  const { findings, state, progress } = checker;
  const { kinds, problems = [], summary = [] } = findings ?? {};
  const isOpen = state === "searching" || (!findings && state === "stale");
  const tone = isOpen ? "busy" : hasErrors(problems) ? "error" : problems.length > 0 ? "warning" : "ok";
  return (
    <div class="status">
      <p role="status" aria-busy={state === "stale"}>
        {(findings || isOpen) && <span class={`severity-icon ${tone}`} />}
        <b>{isOpen ? "Checking…" : findings ? problemCount(problems) : "Nothing to check yet"}</b>{" "}
        <span class="quiet">{listed([...new Set(kinds?.values())].flatMap((each) => KIND_NAMES[each] ?? []))}</span>
        <span class="visually-hidden">{summary.map((line) => ` ${sentence(line)}`)}</span>
      </p>
      <p class="progress">{progress && capitalise(progress)}</p>
    </div>
  );
}

/** A dead end that is there from the start has no way into it to play. */
function DeadEnds({ workshop }: { workshop: WorkshopState }): VNode | null {
  const { host, checker } = workshop;
  const deadEnds = checker.findings?.deadEnds?.filter(({ commands }) => commands.length > 0) ?? [];
  if (deadEnds.length === 0) return null;
  return (
    <ul class="dead-ends" aria-label="Dead ends">
      {deadEnds.map(({ commands, why, seed = checker.findings?.seed }) => (
        <li>
          <span>{sentence(why)}</span>
          <Button host={host} action={() => workshop.play({ commands, seed: seed?.toString() })}>
            Play up to it
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Verdict({ workshop }: { workshop: WorkshopState }): VNode {
  const { findings, state, progress, preview } = workshop.checker;
  const { kind = "", summary = [], solution } = findings ?? {};
  const placeholder =
    state !== "done" && (findings?.embedded || !findings)
      ? ["Checking…", ...(progress ? [progress, "You can type or play meanwhile"] : [])]
      : ["Not ready to play", "There will be a verdict once the errors are mended"];
  return (
    <section class="verdict-pane" aria-labelledby="verdict">
      <h2 id="verdict">Verdict</h2>
      {(summary.length > 0 ? summary : placeholder).map((line, index) => (
        <p class={index === 0 ? "lead" : undefined}>{sentence(line)}</p>
      ))}
      {solution && (
        <details>
          <summary>A way to win, in {counted(solution.length, "command")}</summary>
          <ol>
            {solution.map((command) => (
              <li>{oneLine(command)}</li>
            ))}
          </ol>
        </details>
      )}
      <DeadEnds workshop={workshop} />
      <div class="fields">
        {preview && WORKSHOP_GAMES[preview.game]?.renderPlayOptions?.(workshop, preview)}
        <Checkbox
          label={kind.startsWith("rlg327") ? "Hold to the course's rules" : "Count warnings as errors"}
          isOn={workshop.checkSettings.strict}
          set={(strict) => workshop.changeCheckSettings({ strict })}
        />
      </div>
    </section>
  );
}
