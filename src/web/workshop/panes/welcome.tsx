import type { VNode } from "preact";
import { capitalise } from "../../../kit/english.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icons.tsx";
import { examplesMenu, takeUp } from "../actions.ts";
import type { Bench } from "../bench.ts";
import { STARTERS } from "../examples.ts";

/** It stands where the verdict will, while there is nothing to judge. */
export function Welcome({ bench }: { bench: Bench }): VNode {
  const { host } = bench;
  return (
    <section class="welcome" aria-labelledby="welcome">
      <h2 id="welcome">What will you make?</h2>
      <p>It is checked as you type, and never leaves this device.</p>
      {STARTERS.map(({ icon, name, about, draft }) => (
        <Button
          host={host}
          class="starter"
          does={(modes) => {
            takeUp(bench, draft, modes);
            bench.offerFocus();
          }}
        >
          <Icon name={icon} />
          <span>
            <b>{name}</b> <span class="quiet">{capitalise(about)}</span>
          </span>
        </Button>
      ))}
      <Button host={host} class="link" does={(modes) => modes.open(examplesMenu(bench))}>
        Or take a bundled example apart
      </Button>
    </section>
  );
}
