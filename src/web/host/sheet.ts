import type { ComponentChild } from "preact";
import type { Key } from "../../ui/keys/keys.ts";
import type { Mode, Stage } from "../../ui/stage.ts";

/** A mode that only the page has. Keys that it has no shortcut for are left to the browser. */
export class Sheet implements Mode {
  constructor(
    readonly render: () => ComponentChild,
    readonly shortcuts: ReadonlyMap<Key, (stage: Stage) => void> = new Map(),
  ) {}

  press(key: Key, stage: Stage): void {
    this.shortcuts.get(key)?.(stage);
  }
}
