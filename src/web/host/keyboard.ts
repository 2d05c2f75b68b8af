import { Page } from "../../ui/boxes/page.ts";
import { isGameScreen } from "../../ui/game-ui.ts";
import { KEY_NAMES, type Key } from "../../ui/keys/keys.ts";
import { COMMAND_KEY, commandDialog } from "../parts/command-box.tsx";
import { ComponentMode } from "./component-mode.ts";
import type { Host } from "./host.ts";

const SCROLLING: readonly Key[] = ["Up", "Down", "PageUp", "PageDown", "Home", "End"];

/**
 * Names a key, or returns undefined for one that is left to the browser. Tab is, so that the focus can always leave the
 * game.
 */
function keyOf(event: KeyboardEvent): Key | undefined {
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (isShortcut || event.isComposing || event.key === "Tab") return undefined;
  if ([...event.key].length === 1) return event.key;
  const name = event.key === "Clear" ? "Centre" : event.key.replace("Arrow", "");
  if (!KEY_NAMES.includes(name)) return undefined;
  return event.shiftKey ? `Shift+${name}` : name;
}

/** Whether the element that has the focus has its own use for a key. */
function isWantedBy(target: Element, key: Key): boolean {
  if (target.closest("input, textarea, select, [contenteditable]")) return key !== "Escape";
  if (target.closest("button, a, summary") && (key === "Enter" || key === " ")) return true;
  return target.matches("[data-scrolls]") && SCROLLING.includes(key);
}

export function listenToKeys(host: Host): void {
  document.addEventListener("keydown", (event) => {
    const key = event.key && keyOf(event);
    const { top } = host.modes;
    if (!key || event.defaultPrevented || isWantedBy(event.target as Element, key)) return;
    if (top instanceof ComponentMode ? !top.shortcuts.has(key) : top instanceof Page && SCROLLING.includes(key)) return;
    event.preventDefault();
    if (key === COMMAND_KEY && isGameScreen(top)) {
      host.act((modes) => modes.open(commandDialog(host, top.send.bind(top))));
    } else host.press(key, event.timeStamp);
  });
}
