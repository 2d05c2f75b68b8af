import { type Cell, cellsIn, neighbourSteps, neighbours, type Rect } from "../../../kit/grid.ts";
import { between, draw, type Random } from "../../../kit/random.ts";
import { type Ground, OPEN, UNBREAKABLE } from "../layout.ts";
import { grown } from "./rooms.ts";

/**
 * Wears each room into a ragged chamber, softest rock first, and returns the new floor. It spreads only from floor to
 * the cells beside it, so all that it opens is connected.
 */
export function erode(random: Random, ground: Ground, rooms: readonly Rect[], vaults: readonly Rect[]): Cell[] {
  const { hardness } = ground;
  const spared = new Set(vaults.flatMap((vault) => cellsIn(ground, grown(vault, 1))));
  const [north, east, south, west] = neighbourSteps(ground) as [number, number, number, number];
  // Cells are twice as tall as wide, so a round chamber spreads twice as readily sideways.
  const spread = [east, west, east, west, north, south];
  const opened = new Set<Cell>();
  for (const room of rooms) {
    const chamber = new Set(cellsIn(ground, room));
    const shore = [...chamber]
      .flatMap((cell) => spread.map((step) => cell + step))
      .filter((cell) => !chamber.has(cell));
    for (let left = between(random, 18, 44), tries = 400; left > 0 && tries > 0; tries--) {
      const cell = draw(random, shore);
      if (cell === undefined) break;
      if (chamber.has(cell) || spared.has(cell) || hardness[cell] === UNBREAKABLE) continue;
      // Without this, chambers grow spines one cell wide.
      if (neighbours(ground, cell).filter((near) => chamber.has(near)).length < 3) continue;
      if (between(random, 0, 300) < hardness[cell]!) continue;
      hardness[cell] = OPEN;
      chamber.add(cell);
      opened.add(cell);
      shore.push(...spread.map((step) => cell + step));
      left--;
    }
  }
  return [...opened];
}
