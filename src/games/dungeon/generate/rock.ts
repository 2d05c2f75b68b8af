import type { Size } from "../../../kit/grid.ts";
import { between, type Random } from "../../../kit/random.ts";
import { type Ground, OPEN, UNBREAKABLE } from "../layout.ts";

/** Cells are twice as tall as wide, so regions look round when their lattice is twice as wide as tall. */
const LAYERS = [
  { width: 16, height: 8, low: -20, high: 225 },
  { width: 6, height: 3, low: 0, high: 50 },
] as const;

/** Solid rock in soft and hard regions: random values on two lattices, blended between their points. */
export function solidRock(random: Random, { width, height }: Size, harder: number): Ground {
  const total = new Int16Array(width * height).fill(harder);
  for (const layer of LAYERS) {
    const across = Math.ceil(width / layer.width) + 1;
    const down = Math.ceil(height / layer.height) + 1;
    const lattice = Array.from({ length: across * down }, () => between(random, layer.low, layer.high));
    for (let y = 0; y < height; y++) {
      const below = y % layer.height;
      const row = Math.floor(y / layer.height) * across;
      const downTo = (column: number): number =>
        lattice[row + column]! * (layer.height - below) + lattice[row + across + column]! * below;
      for (let column = 0, x = 0; x < width; column++) {
        const west = downTo(column);
        const east = downTo(column + 1);
        for (let right = 0; right < layer.width && x < width; right++, x++)
          total[y * width + x]! += (west * (layer.width - right) + east * right) / (layer.width * layer.height);
      }
    }
  }
  const hardness = new Uint8Array(width * height).fill(UNBREAKABLE);
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++)
      hardness[cell] = Math.max(OPEN + 1, Math.min(UNBREAKABLE - 1, total[cell]!));
  }
  return { width, height, hardness };
}
