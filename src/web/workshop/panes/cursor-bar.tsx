import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { oneLine } from "../../../kit/text.ts";
import { Button } from "../../parts/button.tsx";
import type { CursorHelp } from "../editor/cursor-help.ts";
import { WORKSHOP_GAMES } from "../games/catalogue.ts";
import { sentence } from "../words.ts";
import type { WorkshopState } from "../workshop-state.ts";

function explanation({ field }: CursorHelp): VNode {
  if (!field)
    return <span class="quiet">Put the cursor on a field to learn what it does. Suggest lists what can go there.</span>;
  return (
    <>
      <code>{field.name}</code> {field.description} <span class="quiet">{field.takes && sentence(field.takes)}</span>
    </>
  );
}

/** Under the editor: what the field at the cursor is for, and a way to try out the entry that it is in. */
export function CursorBar({ workshop }: { workshop: WorkshopState }): VNode | null {
  const { host, editor, checker } = workshop;
  const help = editor.cursorHelp;
  const { entry } = help;
  // The place at which Suggest found nothing. That is said until the cursor moves.
  const [fruitless, setFruitless] = useState<CursorHelp>();
  const game = checker.preview && WORKSHOP_GAMES[checker.preview.game];
  const trial = entry && game?.tryEntry?.(workshop, entry);
  if (!editor.hasSchema && !trial) return null;
  const suggest = (): void => {
    if (!editor.suggest()) setFruitless(editor.cursorHelp);
  };
  return (
    <section class="cursor-bar" aria-label="At the cursor">
      {editor.hasSchema && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so the keyboard must be able to reach it.
        <p tabIndex={0}>
          {fruitless === help ? "Nothing to suggest here. For a list of fields, start a new line." : explanation(help)}
        </p>
      )}
      <div class="at-cursor">
        {editor.hasSchema && (
          <Button host={host} action={suggest}>
            Suggest
          </Button>
        )}
        {trial && (
          <Button host={host} class="suggested" action={() => workshop.play(trial.from)}>
            <span>{oneLine(trial.label)}</span>
          </Button>
        )}
      </div>
    </section>
  );
}
