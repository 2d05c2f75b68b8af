import type { Status } from "../../kit/game.ts";
import { kingMoves, type Point } from "../../kit/grid.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";

interface Block {
  /** In milliseconds: how long clicks must pause before one counts again. */
  readonly pause: number;
  /** Whether it holds for the whole screen, or only around the last click. */
  readonly isEverywhere: boolean;
}

/** Another screen, dialog or try has come up, and the second half of a double click may follow. */
const AFTER_NEW_MODE: Block = { pause: 500, isEverywhere: false };
/** A click has ended the game. The player did not expect it, and may be tapping on among several buttons. */
const AFTER_ENDING: Block = { pause: 1000, isEverywhere: true };

/**
 * Drops a click or tap that was meant for what was on screen before. It watches the mode stack, so every dialog is
 * covered and none needs code of its own. Times are in milliseconds, from any start.
 */
export class ClickGuard {
  private shownMode: Mode | undefined;
  private shownStatus: Status | undefined;
  private last: { readonly at: Point; readonly time: number } | undefined;
  private block: (Block & { readonly since: number }) | undefined;

  /** `radius` is how far apart the two halves of a double click may land, in the host's own units. */
  constructor(
    private readonly modes: ModeStack,
    private readonly radius: number,
  ) {}

  /** Notes a click, and says whether it counts. */
  accepts(at: Point, now: number): boolean {
    const block = this.blockAt(now);
    const isNear = this.last !== undefined && kingMoves(this.last.at, at) <= this.radius;
    const isBlocked = block !== undefined && (block.isEverywhere || isNear);
    const isUnseen = this.modes.pending !== undefined || this.modes.top !== this.shownMode;
    this.last = { at, time: now };
    // A dropped click starts the pause again, so that a whole run of taps is dropped, however long it is.
    this.block = isBlocked ? { ...block, since: Math.max(block.since, now) } : undefined;
    return !isBlocked && !isUnseen;
  }

  /** The host calls this whenever it has drawn, with the status of the run on screen if there is one. */
  shown(now: number, status: Status | undefined): void {
    const hasEnded = this.shownStatus === "playing" && status !== undefined && status !== "playing";
    const wasClicking = this.last !== undefined && now - this.last.time < 2 * AFTER_ENDING.pause;
    const hasChanged = this.modes.top !== this.shownMode || status !== this.shownStatus;
    if (hasEnded && wasClicking) this.block = { ...AFTER_ENDING, since: now };
    else if (hasChanged) this.block = { ...(this.blockAt(now) ?? AFTER_NEW_MODE), since: now };
    this.shownMode = this.modes.top;
    this.shownStatus = status;
  }

  private blockAt(now: number): ClickGuard["block"] {
    return this.block && now - this.block.since < this.block.pause ? this.block : undefined;
  }
}
