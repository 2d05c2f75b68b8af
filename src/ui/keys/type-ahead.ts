import type { ModeStack, TypeAheadBlock } from "../mode-stack.ts";
import type { Key } from "./keys.ts";

/** In milliseconds. No key that comes sooner than `reaction` after danger is an answer to it. */
const TIMES = { reaction: 150, keyRepeat: 100 } as const;

/** Passes keys to a stage, except those typed before the player could have seen danger, and a key still held down. */
export class TypeAheadGuard {
  private deafUntil = Number.NEGATIVE_INFINITY;
  /** Danger that has not reached the screen yet. */
  private unseen: TypeAheadBlock | undefined;
  private held: { readonly key: Key; readonly at: number } | undefined;

  constructor(private readonly modes: ModeStack) {}

  /** `now` is in milliseconds, from any start. */
  offer(key: Key, now: number): void {
    const isDeaf = this.unseen === "any key" || now < this.deafUntil;
    const repeats = key === this.held?.key && (isDeaf || this.unseen || now - this.held.at < TIMES.keyRepeat);
    if (repeats) this.held = { key, at: now };
    if (repeats || isDeaf) return;
    this.modes.press(key);
    this.unseen = this.modes.takeTypeAheadBlock();
    this.held = this.unseen && { key, at: now };
  }

  /** The host calls this once it has drawn. The player's time to react starts here, however slow the command was. */
  shown(now: number): void {
    if (this.unseen === "any key") this.deafUntil = now + TIMES.reaction;
    if (this.unseen && this.held) this.held = { key: this.held.key, at: now };
    this.unseen = undefined;
  }
}
