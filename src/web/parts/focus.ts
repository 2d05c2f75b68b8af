// Where the focus rests during play: in the command box if the game has one, and otherwise on nothing, so that keys
// reach the game. Only Tab leaves it on a button or a scrolling region.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Host } from "../host/host.ts";

function commandInput(): HTMLElement | null {
  return document.querySelector("main .command input");
}

function isPlaying({ sessions }: Host): boolean {
  return sessions.session !== undefined && !document.querySelector("dialog[open]");
}

function focusGame(host: Host): void {
  const focused = document.activeElement as HTMLElement | null;
  const input = commandInput();
  if (!isPlaying(host) || focused === input) return;
  // On a phone the focus would bring up a keyboard over the story. Moving it would also drop any selected text.
  if (input && !host.byTouch && getSelection()?.type !== "Range") input.focus();
  else focused?.blur();
}

/** Moves the focus to the command box as a character is typed elsewhere, so that the character lands there. */
function redirectTyping(host: Host, { key, ctrlKey, metaKey, target }: KeyboardEvent): void {
  const isCharacter = key?.length === 1 && !ctrlKey && !metaKey;
  // Space presses a button, and scrolls a region.
  const isForTarget = key === " " && target !== document.body;
  if (isCharacter && !isForTarget && isPlaying(host)) commandInput()?.focus();
}

/** Gives the focus back to the game as it opens, after a click, and when its last dialog closes. */
export function useGameFocus(host: Host): void {
  const { modes } = host;
  const shownMode = useRef<unknown>(undefined);
  useLayoutEffect(() => {
    if (modes.top !== shownMode.current && modes.all.length === 1) focusGame(host);
    shownMode.current = modes.top;
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Unlike "click", this also follows a drag of a scroll bar.
    addEventListener("mouseup", () => focusGame(host), { signal });
    addEventListener("keydown", (event) => redirectTyping(host, event), { signal });
    return () => listening.abort();
  }, [host]);
}
