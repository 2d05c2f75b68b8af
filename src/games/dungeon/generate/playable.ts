import { cellAt, cellsWhere, type Point, pointOf, squaredDistance } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { distancesFrom } from "../distance-maps.ts";
import { isOpen, type Layout, OPEN, sealed } from "../layout.ts";

/** Where a layout puts the hero, whether or not that is floor. */
export function storedHero(layout: Layout): Point {
  const [first] = layout.rooms;
  return layout.hero ?? (first ? { x: first.x, y: first.y } : pointOf(layout, layout.hardness.indexOf(OPEN)));
}

/** The floor nearest to a point, which is that point if it is floor. */
export function nearestFloor(layout: Layout, point: Point): Point {
  if (isOpen(layout, point)) return point;
  const floor = cellsWhere(layout, (cell) => layout.hardness[cell] === OPEN).map((cell) => pointOf(layout, cell));
  return lowest(floor, (other) => squaredDistance(other, point))!;
}

/** A loaded layout, repaired for play: a sealed border, the hero on floor, and stairs that the hero can walk to. */
export function playable(stored: Layout, needs: { readonly up: boolean; readonly down: boolean }): Layout {
  const layout = sealed(stored);
  const hero = nearestFloor(layout, storedHero(layout));
  const distances = distancesFrom(layout, "walk", cellAt(layout, hero));
  const reachable = (point: Point): boolean => isOpen(layout, point) && distances[cellAt(layout, point)]! >= 0;

  const stairsUp = new Set(layout.up.map((point) => cellAt(layout, point)));
  const inReach = cellsWhere(layout, (cell) => distances[cell]! >= 0);
  const farthest = lowest(inReach, (cell) => (stairsUp.has(cell) ? 1 : -distances[cell]!))!;
  return {
    ...layout,
    hero,
    up: needs.up && !layout.up.some(reachable) ? [...layout.up, hero] : layout.up,
    down: needs.down && !layout.down.some(reachable) ? [...layout.down, pointOf(layout, farthest)] : layout.down,
  };
}
