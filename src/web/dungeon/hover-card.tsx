import type { VNode } from "preact";
import { Tile } from "../../games/dungeon/layout.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { describeItem } from "../../games/dungeon/words/items.ts";
import { describeMonster } from "../../games/dungeon/words/monsters.ts";
import { cellAt, type Point } from "../../kit/grid.ts";
import { whatIsAt } from "../../ui/dungeon/cursor.ts";
import { itemName } from "../../ui/dungeon/labels.ts";
import { classes, Prose, Styled } from "../parts/text.tsx";

/** What the mouse is over, on the map or in the side panel. */
export type Pointed =
  { readonly place: Point; readonly item?: undefined } | { readonly place?: undefined; readonly item: Item };

const BARE: readonly number[] = [Tile.unknown, Tile.room, Tile.corridor];

/** It keeps to a corner of the map, on the side away from what it is about, and so hides neither that nor the hero. */
export function HoverCard({
  view,
  pointed: { place, item: held },
}: {
  view: DungeonView;
  pointed: Pointed;
}): VNode | null {
  const cell = place ? cellAt(view, place) : view.hero.cell;
  const monster = view.monsters.find((other) => other.cell === cell);
  const item = cell === view.hero.cell ? held : view.piles.find((pile) => pile.cell === cell)?.items[0];
  const isMarked = view.monsters.some(({ marks }) => marks.includes(cell));
  if (BARE.includes(view.tiles[cell]!) && !monster && !item && !isMarked) return null;
  const details = monster ? describeMonster(view, monster) : item ? describeItem(view, item) : [];
  const corner = [place && place.x > view.hero.x && "left", view.hero.y > view.height / 2 && "high"];
  return (
    <div class={classes("hover-card prose", ...corner)} role="tooltip">
      <p class="lead">
        <Styled line={place ? whatIsAt(view, place) : itemName(view, held)} />
      </p>
      <Prose messages={details.filter(({ tone }) => tone !== "heading")} />
    </div>
  );
}
