import type { Cell, Size } from "./grid.ts";

/**
 * What can be seen from one cell, by symmetric shadowcasting: of two clear cells, each sees the other or neither does.
 * Range is counted in king's moves. Nothing checks bounds: the grid's border must block sight.
 */
export class Sight {
  /** 1 for each cell in sight. */
  readonly mask: Uint8Array;
  /** The cells in sight are the first `count` of these. */
  readonly cells: Int32Array;
  count = 0;

  private readonly width: number;
  private blocked: Uint8Array;
  private origin: Cell = 0;
  private radius = 0;
  /** The quadrant being scanned, as the steps that lead away from the origin and along a row. */
  private outward = 0;
  private sideways = 0;

  constructor({ width, height }: Size) {
    this.width = width;
    this.mask = new Uint8Array(width * height);
    this.cells = new Int32Array(width * height);
    this.blocked = this.mask;
  }

  /** `blocked` is 0 wherever light passes. */
  look(blocked: Uint8Array, origin: Cell, radius: number): this {
    const { mask, cells, count } = this;
    for (let index = 0; index < count; index++) mask[cells[index]!] = 0;
    mask[origin] = 1;
    cells[0] = origin;
    this.count = 1;
    this.blocked = blocked;
    this.origin = origin;
    this.radius = radius;
    this.scanQuadrant(-this.width, 1);
    this.scanQuadrant(this.width, 1);
    this.scanQuadrant(-1, this.width);
    this.scanQuadrant(1, this.width);
    return this;
  }

  private scanQuadrant(outward: number, sideways: number): void {
    this.outward = outward;
    this.sideways = sideways;
    this.scanRow(1, -1, 1, -1, 1, 1, 1);
  }

  /**
   * Scans the columns `first` to `last` of one row, lit between two slopes. Each slope is a fraction, `rise / run`,
   * because rounding errors would break the symmetry.
   */
  private scanRow(
    depth: number,
    first: number,
    last: number,
    lowRise: number,
    lowRun: number,
    highRise: number,
    highRun: number,
  ): void {
    const { blocked, mask, cells, sideways } = this;
    const start = this.origin + depth * this.outward + first * sideways;
    // A clear cell counts only if its centre is lit, which is what makes sight symmetric. Only an end can fail that.
    const end = start + (last - first) * sideways;
    const firstSeen = first * lowRun >= depth * lowRise || blocked[start] !== 0 ? first : first + 1;
    const lastSeen = last * highRun <= depth * highRise || blocked[end] !== 0 ? last : last - 1;
    let { count } = this;
    for (let column = firstSeen; column <= lastSeen; column++) {
      const cell = start + (column - first) * sideways;
      if (mask[cell] === 1) continue;
      mask[cell] = 1;
      cells[count++] = cell;
    }
    this.count = count;
    if (depth >= this.radius) return;

    // Each gap between walls lights part of the next row.
    let inGap = false;
    for (let column = first, cell = start; column <= last; column++, cell += sideways) {
      const wall = blocked[cell] !== 0;
      if (wall && inGap) {
        this.scanBeyond(depth + 1, lowRise, lowRun, 2 * column - 1, 2 * depth);
      } else if (!wall && !inGap && column > first) {
        lowRise = 2 * column - 1;
        lowRun = 2 * depth;
      }
      inGap = !wall;
    }
    if (inGap) this.scanBeyond(depth + 1, lowRise, lowRun, highRise, highRun);
  }

  private scanBeyond(depth: number, lowRise: number, lowRun: number, highRise: number, highRun: number): void {
    // Both ends round to the nearest column, ties inward. The offset keeps each quotient positive, so `| 0` floors it.
    const first = (((2 * depth * (lowRise + lowRun) + lowRun) / (2 * lowRun)) | 0) - depth;
    const last = depth - (((2 * depth * (highRun - highRise) + highRun) / (2 * highRun)) | 0);
    this.scanRow(depth, first, last, lowRise, lowRun, highRise, highRun);
  }
}
