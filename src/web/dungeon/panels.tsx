// The hero, what is in sight, and what is carried.

import type { ComponentChildren, VNode } from "preact";
import { INVENTORY_LABELS, SLOT_LETTERS } from "../../games/dungeon/rules/slots.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Point } from "../../kit/grid.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import type { Line } from "../../ui/drawing/styled.ts";
import { inSight } from "../../ui/dungeon/in-sight.ts";
import { inspecting } from "../../ui/dungeon/item-menus.ts";
import { itemName } from "../../ui/dungeon/labels.ts";
import { inspectPlace } from "../../ui/dungeon/places.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import { heroNumbers } from "../../ui/dungeon/status.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Bar, Gauge } from "../parts/gauge.tsx";
import { classes, Styled } from "../parts/text.tsx";
import type { Pointed } from "./hover-card.tsx";

/** The panel lists no more than this. The monster list has the rest. */
const MOST_IN_SIGHT = 12;

export function Vitals({ view }: { view: DungeonView }): VNode {
  const { hero, quiet, run } = view;
  const numbers = { ...heroNumbers(hero), Turn: run.turn };
  return (
    <section class="vitals" aria-label="The hero">
      <Gauge
        name="Health"
        figure={`${hero.hp} / ${hero.maxHp}`}
        filled={hero.hp / hero.maxHp}
        returning={hero.mendable / hero.maxHp}
        ink={healthInk(hero.hp, hero.maxHp)}
      />
      {quiet && (
        <Gauge
          name="Quiet"
          figure={quiet.left > 0 ? String(quiet.left) : "Hunted!"}
          filled={quiet.left > 0 ? quiet.left / quiet.total : 1}
          ink={quiet.left <= 0 ? "bad" : quiet.left * 5 <= quiet.total ? "warning" : "blue"}
        />
      )}
      <p class="purse">
        <span class="name">Gold</span> <span class="figure">{hero.gold}</span>
      </p>
      <dl class="numbers">
        {Object.entries(numbers).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface RowProps {
  readonly pointed: Pointed;
  readonly name: Line;
  readonly action: (modes: ModeStack) => void;
  readonly children?: ComponentChildren;
}

interface PanelProps {
  readonly host: Host;
  readonly screen: DungeonScreen;
  readonly highlight: (pointed: Pointed | undefined) => void;
}

function Row({ host, highlight, pointed, name, action, children }: PanelProps & RowProps): VNode {
  return (
    <li
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && highlight(pointed)}
      onPointerLeave={() => highlight(undefined)}
    >
      <Button host={host} class="row" action={action}>
        <span class="words">
          <Styled line={name} />
        </span>
        {children}
      </Button>
    </li>
  );
}

export function InSight(props: PanelProps): VNode {
  const { screen } = props;
  const { view } = screen;
  // While something is being aimed, a name in the list is a target.
  const choosing =
    (place: Point) =>
    (modes: ModeStack): void =>
      modes.top === screen
        ? inspectPlace(screen, place, modes, inspecting(screen))
        : modes.top?.choosePlace?.(place, modes);
  const { states, things } = inSight(view);
  return (
    <section class="in-sight">
      <h2>In sight</h2>
      <ul class="rows">
        {states.map(({ text, tone }) => (
          <li class={classes("state", tone)}>{text}</li>
        ))}
        {things.slice(0, MOST_IN_SIGHT).map(({ at, label, health }) => (
          <Row {...props} pointed={{ place: at }} name={label} action={choosing(at)}>
            {health && health.hp < health.maxHp && (
              <Bar filled={health.hp / health.maxHp} ink={healthInk(health.hp, health.maxHp)} />
            )}
          </Row>
        ))}
        {things.length === 0 && <li class="none">Nothing in sight</li>}
      </ul>
    </section>
  );
}

export function Belongings(props: PanelProps): VNode {
  const { screen } = props;
  const { view } = screen;
  const list = (
    title: string,
    items: readonly (Readonly<Item> | null)[],
    labels: string | readonly string[],
  ): VNode => {
    const rows = items.flatMap((item, slot) => {
      const inspect = (modes: ModeStack): unknown =>
        modes.top === screen && inspecting(screen)(item!, labels[slot]!, modes);
      return item ? <Row {...props} pointed={{ item }} name={itemName(view, item)} action={inspect} /> : [];
    });
    return (
      <section>
        <h2>{title}</h2>
        <ul class="rows">{rows.length > 0 ? rows : <li class="none">Nothing</li>}</ul>
      </section>
    );
  };
  return (
    <div class="belongings">
      {view.loadout.relics.length > 0 && list("Relics", view.loadout.relics, [])}
      {list("Equipment", view.equipment, SLOT_LETTERS)}
      {list("Pack", view.inventory, INVENTORY_LABELS)}
    </div>
  );
}
