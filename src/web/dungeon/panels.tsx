// The hero, what is in sight, and what is carried.

import type { ComponentChildren, VNode } from "preact";
import { isHarmful } from "../../games/dungeon/content/effect-model.ts";
import { PACK_LABELS, SLOT_LETTERS } from "../../games/dungeon/rules/slots.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { capitalise, listed } from "../../kit/english.ts";
import type { Point } from "../../kit/grid.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import type { Line } from "../../ui/drawing/styled.ts";
import { inspecting } from "../../ui/dungeon/item-menus.ts";
import { itemName, monsterName } from "../../ui/dungeon/labels.ts";
import { inspectPlace } from "../../ui/dungeon/places.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import { heroNumbers } from "../../ui/dungeon/status.ts";
import type { ModeStack } from "../../ui/mode-stack.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Bar, Gauge } from "../parts/gauge.tsx";
import { classes, Styled } from "../parts/text.tsx";
import type { Pointed } from "./hover-card.tsx";

/** The monster list has the rest. */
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
  readonly single: (pointed: Pointed | undefined) => void;
}

function Row({ host, single, pointed, name, action, children }: PanelProps & RowProps): VNode {
  return (
    <li
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && single(pointed)}
      onPointerLeave={() => single(undefined)}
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
  const row = (place: Point, name: Line, bar?: VNode | false): VNode => (
    <Row {...props} pointed={{ place }} name={name} action={choosing(place)}>
      {bar}
    </Row>
  );
  const states = [
    ...view.conditions.map(({ condition, turns }) => (
      <li class={classes("state", isHarmful(condition) ? "bad" : "good")}>
        {capitalise(condition.name)} {turns}
      </li>
    )),
    ...(view.tremors.length > 0 ? [<li class="state warning">Digging: {listed(view.tremors)}</li>] : []),
  ];
  const things = [
    ...view.monsters.map((monster) =>
      row(
        monster,
        monsterName(view, monster),
        monster.hp < monster.maxHp && (
          <Bar filled={monster.hp / monster.maxHp} ink={healthInk(monster.hp, monster.maxHp)} />
        ),
      ),
    ),
    ...view.piles.filter(({ cell }) => view.lit[cell]).map((pile) => row(pile, itemName(view, pile.items[0]!))),
  ];
  return (
    <section class="in-sight">
      <h2>In sight</h2>
      <ul class="rows">
        {states}
        {things.slice(0, MOST_IN_SIGHT)}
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
      {list("Equipment", view.equipment, SLOT_LETTERS)}
      {list("Pack", view.pack, PACK_LABELS)}
    </div>
  );
}
