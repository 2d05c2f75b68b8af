import { isGameScreen } from "../game-ui.ts";
import type { ModeStack, TypeAheadBlock } from "../mode-stack.ts";
import { ClickGuard } from "./click-guard.ts";
import { type Key, pointOfClick } from "./keys.ts";

/** In milliseconds. A key that comes sooner than `reaction` after danger was drawn was typed before it was seen. */
const TIMES = { reaction: 150, keyRepeat: 100 } as const;

/** In cells of a terminal. */
const DOUBLE_CLICK_RADIUS = 1;

/**
 * Passes keys to the mode stack, but drops those typed before the player could see new danger, a key held down, and a
 * terminal's click that was meant for an earlier screen.
 */
export class TypeAheadGuard {
  private blockedUntil = Number.NEGATIVE_INFINITY;
  /** The block that the last key asked for, until the host has drawn the danger that caused it. */
  private undrawnBlock: TypeAheadBlock | undefined;
  private held: { readonly key: Key; readonly at: number } | undefined;
  private readonly clicks: ClickGuard;

  constructor(private readonly modes: ModeStack) {
    this.clicks = new ClickGuard(modes, DOUBLE_CLICK_RADIUS);
  }

  /** `now` is in milliseconds, from any start. */
  press(key: Key, now: number): void {
    const click = pointOfClick(key);
    if (click && !this.clicks.accepts(click, now)) return;
    const isBlocked = this.undrawnBlock === "any key" || now < this.blockedUntil;
    const repeats = key === this.held?.key && (isBlocked || this.undrawnBlock || now - this.held.at < TIMES.keyRepeat);
    if (repeats) this.held = { key, at: now };
    if (repeats || isBlocked) return;
    this.modes.press(key);
    this.undrawnBlock = this.modes.takeTypeAheadBlock();
    this.held = this.undrawnBlock && { key, at: now };
  }

  /** The host calls this once it has drawn. The player's time to react starts here, however slow the command was. */
  shown(now: number): void {
    this.clicks.shown(now, this.modes.all.find(isGameScreen)?.session.status);
    if (this.undrawnBlock === "any key") this.blockedUntil = now + TIMES.reaction;
    if (this.undrawnBlock && this.held) this.held = { key: this.held.key, at: now };
    this.undrawnBlock = undefined;
  }
}
