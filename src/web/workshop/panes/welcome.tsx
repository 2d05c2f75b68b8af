import type { VNode } from "preact";
import { capitalise } from "../../../kit/english.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icons.tsx";
import { STARTERS } from "../examples.ts";
import { examplesMenu, startExample } from "../project-menus.ts";
import type { WorkshopState } from "../workshop-state.ts";

/** Offers the starters in place of the verdict, while the project is empty. */
export function Welcome({ workshop }: { workshop: WorkshopState }): VNode {
  const { host } = workshop;
  return (
    <section class="welcome" aria-labelledby="welcome">
      <h2 id="welcome">What will you make?</h2>
      <p>It is checked as you type, and never leaves this device.</p>
      {STARTERS.map((starter) => (
        <Button
          host={host}
          class="starter"
          action={() => {
            startExample(workshop, starter);
            workshop.focusUnlessTouch();
          }}
        >
          <Icon name={starter.icon} />
          <span>
            <b>{starter.name}</b> <span class="quiet">{capitalise(starter.description)}</span>
          </span>
        </Button>
      ))}
      <Button host={host} class="link" action={(modes) => modes.open(examplesMenu(workshop))}>
        Or take a bundled example apart
      </Button>
    </section>
  );
}
