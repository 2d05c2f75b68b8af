import { type Cell, cellsIn, cellsInAll, maskOf, neighbourSteps, type Rect } from "../../../kit/grid.ts";
import { between, draw, type Random } from "../../../kit/random.ts";
import { type Ground, OPEN, UNBREAKABLE } from "../layout.ts";
import { grown } from "./rooms.ts";

/**
 * Wears each room into a ragged chamber, softest rock first, and returns the new floor. It spreads only from floor to
 * the cells beside it, so all that it opens is connected.
 */
export function erode(random: Random, ground: Ground, rooms: readonly Rect[], vaults: readonly Rect[]): Cell[] {
  const { hardness } = ground;
  const spared = maskOf(
    ground,
    cellsInAll(
      ground,
      vaults.map((vault) => grown(vault, 1)),
    ),
  );
  const steps = neighbourSteps(ground);
  const [north, east, south, west] = steps as [number, number, number, number];
  // Cells are twice as tall as wide, so a round chamber spreads twice as readily sideways.
  const spread = [east, west, east, west, north, south];
  const opened = new Set<Cell>();
  const chamber = new Uint8Array(hardness.length);
  for (const room of rooms) {
    const floor = cellsIn(ground, room);
    chamber.fill(0);
    for (const cell of floor) chamber[cell] = 1;
    const frontier: Cell[] = [];
    for (const cell of floor) for (const step of spread) if (!chamber[cell + step]) frontier.push(cell + step);
    for (let left = between(random, 18, 44), tries = 400; left > 0 && tries > 0; tries--) {
      const cell = draw(random, frontier);
      if (cell === undefined) break;
      if (chamber[cell] || spared[cell] || hardness[cell] === UNBREAKABLE) continue;
      // Without this, chambers grow spines one cell wide.
      let touching = 0;
      for (const step of steps) touching += chamber[cell + step]!;
      if (touching < 3) continue;
      if (between(random, 0, 300) < hardness[cell]!) continue;
      hardness[cell] = OPEN;
      chamber[cell] = 1;
      opened.add(cell);
      for (const step of spread) frontier.push(cell + step);
      left--;
    }
  }
  return [...opened];
}
