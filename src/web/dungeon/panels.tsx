// The hero, what is in sight, and what is carried.
import type { VNode } from "preact";
import { isHarmful } from "../../games/dungeon/content/effect-model.ts";
import { PACK_LABELS, SLOT_LETTERS } from "../../games/dungeon/rules/slots.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { capitalise, listed } from "../../kit/english.ts";
import type { Point } from "../../kit/grid.ts";
import { inspecting } from "../../ui/dungeon/item-menus.ts";
import { itemName, monsterName } from "../../ui/dungeon/labels.ts";
import { inspectPlace } from "../../ui/dungeon/places.ts";
import type { DungeonScreen } from "../../ui/dungeon/screen.ts";
import { heroNumbers } from "../../ui/dungeon/status.ts";
import { healthInk } from "../../ui/gauge.ts";
import type { Stage } from "../../ui/stage.ts";
import type { Line } from "../../ui/styled.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Bar, Gauge } from "../parts/gauge.tsx";
import { classes, Styled } from "../parts/text.tsx";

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

interface PanelProps {
  readonly host: Host;
  readonly screen: DungeonScreen;
}

export function InSight({ host, screen, single }: PanelProps & { single: (place: Point | undefined) => void }): VNode {
  const { view } = screen;
  // While something is being aimed, a name in the list is a target.
  const choosing =
    (place: Point) =>
    (stage: Stage): void =>
      stage.top === screen
        ? inspectPlace(screen, place, stage, inspecting(screen))
        : stage.top?.choosePlace?.(place, stage);
  const row = (place: Point, name: Line, bar?: VNode): VNode => (
    <li onPointerEnter={() => single(place)} onPointerLeave={() => single(undefined)}>
      <Button host={host} class="row" does={choosing(place)}>
        <span class="words">
          <Styled line={name} />
        </span>
        {bar}
      </Button>
    </li>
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
        <Bar filled={monster.hp / monster.maxHp} ink={healthInk(monster.hp, monster.maxHp)} />,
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

export function Belongings({ host, screen }: PanelProps): VNode {
  const { view } = screen;
  const list = (
    title: string,
    items: readonly (Readonly<Item> | null)[],
    labels: string | readonly string[],
  ): VNode => {
    const rows = items.flatMap((item, slot) => {
      const inspect = (stage: Stage): unknown =>
        stage.top === screen && inspecting(screen)(item!, labels[slot]!, stage);
      if (!item) return [];
      return (
        <li>
          <Button host={host} class="row" does={inspect}>
            <span class="words">
              <Styled line={itemName(view, item)} />
            </span>
          </Button>
        </li>
      );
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
