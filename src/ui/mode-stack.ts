import type { Point, Size } from "../kit/grid.ts";
import { paragraph } from "./drawing/styled.ts";
import { Surface } from "./drawing/surface.ts";
import { type Key, pointOfClick } from "./keys/keys.ts";

/** A screen, or a box over one. Only the topmost mode gets keys. */
export interface Mode {
  /** Left out by a mode that the one beneath it draws, such as a cursor, and by one that only the browser shows. */
  draw?(surface: Surface): void;
  press(key: Key, modes: ModeStack): void;
  /** Handles a mouse click on a cell of the terminal. */
  click?(at: Point, modes: ModeStack): void;
  /** Handles a click on a place of the map, for a host that draws the map itself. */
  choosePlace?(place: Point, modes: ModeStack): void;
  /** Set while the mode animates: the milliseconds after which the host should call `wake`. */
  readonly wakesIn?: number | undefined;
  wake?(): void;
}

/** Which keys to drop if they were typed ahead: all of them, or only repeats of the last. */
export type TypeAheadBlock = "any key" | "same key";

const SMALLEST: Size = { width: 40, height: 14 };

/** A stack of modes: all that a host needs in order to show a game and pass it keys. */
export class ModeStack {
  /** Work that will change the modes, such as opening a save. Hosts hold keys back until it is done. */
  pending: Promise<void> | undefined;
  private list: Mode[];
  private fits = true;
  private typeAheadBlock: TypeAheadBlock | undefined;

  constructor(first?: Mode) {
    this.list = first ? [first] : [];
  }

  get finished(): boolean {
    return this.list.length === 0;
  }

  /** Every mode, from the bottom of the stack up. */
  get all(): readonly Mode[] {
    return this.list;
  }

  /** The mode that gets the keys. */
  get top(): Mode | undefined {
    return this.list.at(-1);
  }

  waitFor(work: Promise<void>): void {
    this.pending = work.finally(() => {
      this.pending = undefined;
    });
  }

  open(mode: Mode): void {
    this.list.push(mode);
  }

  close(): void {
    this.list.pop();
  }

  /** Closes everything and opens this instead. */
  switchTo(mode: Mode): void {
    this.list = [mode];
  }

  finish(): void {
    this.list = [];
  }

  press(key: Key): void {
    // Keys are ignored while the window is too small, so that nobody moves in a game that they cannot see.
    const mode = this.fits ? this.top : undefined;
    const click = pointOfClick(key);
    if (click) mode?.click?.(click, this);
    else mode?.press(key, this);
  }

  /** Says that danger has just appeared, so that keys typed before the player could see it should not count. */
  blockTypeAhead(typeAheadBlock: TypeAheadBlock = "any key"): void {
    this.typeAheadBlock = typeAheadBlock;
  }

  /** Returns and clears the block that `blockTypeAhead` asked for, if there is one. */
  takeTypeAheadBlock(): TypeAheadBlock | undefined {
    const { typeAheadBlock } = this;
    this.typeAheadBlock = undefined;
    return typeAheadBlock;
  }

  draw({ width, height }: Size): Surface {
    const surface = new Surface(width, height);
    this.fits = width >= SMALLEST.width && height >= SMALLEST.height;
    if (this.fits) for (const mode of this.list) mode.draw?.(surface);
    else drawTooSmall(surface);
    return surface;
  }
}

function drawTooSmall(surface: Surface): void {
  const size = `${SMALLEST.width}x${SMALLEST.height}`;
  const notice = [`The window is too small. Make it at least ${size} to play on.`, `Too small: need ${size}`, size]
    .map((text) => paragraph(text, surface.width, "warning"))
    .find((lines) => lines.length <= surface.height);
  for (const [y, line] of (notice ?? []).entries()) surface.write(0, y, line);
}
