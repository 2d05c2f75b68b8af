import type { ComponentChild } from "preact";
import type { Key } from "../../ui/keys/keys.ts";
import type { Mode, ModeStack } from "../../ui/mode-stack.ts";

/**
 * A mode that is rendered by a component, so only the browser has it. Keys with no shortcut are left to the browser.
 */
export class ComponentMode implements Mode {
  constructor(
    readonly render: () => ComponentChild,
    readonly shortcuts: ReadonlyMap<Key, (modes: ModeStack) => void> = new Map(),
  ) {}

  press(key: Key, modes: ModeStack): void {
    this.shortcuts.get(key)?.(modes);
  }
}
