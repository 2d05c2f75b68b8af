import type { VNode } from "preact";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { TerrainId } from "../../games/dungeon/terrain.ts";
import { terrainAt } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { describeFeature } from "../../games/dungeon/words/features.ts";
import { describeItem } from "../../games/dungeon/words/items.ts";
import { describeMonster } from "../../games/dungeon/words/monsters.ts";
import { cellAt, type Point } from "../../kit/grid.ts";
import { whatIsAt } from "../../ui/dungeon/cursor.ts";
import { itemName } from "../../ui/dungeon/labels.ts";
import { classes, Prose, Styled } from "../parts/text.tsx";

/** What the mouse is over, on the map or in the side panel. */
export type Pointed =
  { readonly place: Point; readonly item?: undefined } | { readonly place?: undefined; readonly item: Item };

/** Terrain that is not worth a card of its own. */
const PLAIN: readonly TerrainId[] = ["unknown", "room", "corridor"];

/** Describes what the mouse is over. The card keeps to a far corner, so that it hides neither that nor the hero. */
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
  const [feature] = place ? view.featuresAt(cell) : [];
  const isMarked = view.marked.includes(cell);
  if (PLAIN.includes(terrainAt(view.tiles, cell).id) && !monster && !item && !feature && !isMarked) return null;
  const details = monster
    ? describeMonster(view, monster)
    : item
      ? describeItem(view, item)
      : feature
        ? describeFeature(view, feature)
        : [];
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
