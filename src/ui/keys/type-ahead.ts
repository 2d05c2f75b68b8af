import type { Stage } from "../stage.ts";
import type { Key } from "./keys.ts";

/** In milliseconds. No key that comes sooner than `reaction` after danger is an answer to it. */
const TIMES = { reaction: 150, keyRepeat: 100 } as const;

/** Passes keys to a stage, except those typed before the player could have seen danger, and a key still held down. */
export class TypeAheadGuard {
  private deafUntil = Number.NEGATIVE_INFINITY;
  private held: { readonly key: Key; readonly at: number } | undefined;

  constructor(private readonly stage: Stage) {}

  /** `now` is in milliseconds, from any start. */
  offer(key: Key, now: number): void {
    const repeats = key === this.held?.key && (now < this.deafUntil || now - this.held.at < TIMES.keyRepeat);
    if (repeats) this.held = { key, at: now };
    if (repeats || now < this.deafUntil) return;
    this.held = undefined;
    this.stage.press(key);
    const alarm = this.stage.takeAlarm();
    if (alarm) this.held = { key, at: now };
    if (alarm === "any key") this.deafUntil = now + TIMES.reaction;
  }
}
