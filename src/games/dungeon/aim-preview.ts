import { type Cell, cellsWhere, onBorder, pointOf, ray } from "../../kit/grid.ts";
import { Sight } from "../../kit/sight.ts";
import type { ObjectKind } from "./content/model.ts";
import { isTerrain, terrainAt } from "./terrain.ts";
import type { DungeonView } from "./view.ts";

/** The cells that an object would bore through or burst over, if it were aimed at one, as far as the player can tell. */
export function cellsHitBy(view: DungeonView, { use }: ObjectKind, target: Cell): Cell[] {
  if (target === view.hero.cell) return [];
  const blocked = Uint8Array.from(view.tiles, (_, cell) =>
    Number(terrainAt(view.tiles, cell).blocksSight || onBorder(view, pointOf(view, cell))),
  );
  const affected = new Set<Cell>();
  for (const { dig, radius } of use.filter(({ self }) => !self)) {
    for (const cell of ray(view, view.hero.cell, target, dig ?? 0)) {
      if (isTerrain(view.tiles, cell, "bedrock") || onBorder(view, pointOf(view, cell))) break;
      blocked[cell] = 0;
      affected.add(cell);
    }
    if (radius === undefined) continue;
    const { mask } = new Sight(view).look(blocked, target, radius);
    for (const cell of cellsWhere(view, (each) => mask[each] === 1 && blocked[each] === 0)) affected.add(cell);
  }
  affected.delete(view.hero.cell);
  return [...affected];
}
