import { useLayoutEffect, useMemo } from "preact/hooks";
import { ClickGuard } from "../../ui/keys/click-guard.ts";
import type { Host } from "../host/host.ts";

/** In CSS pixels: about the width of a fingertip. */
const DOUBLE_TAP_RADIUS = 48;

/** Stops each click that a `ClickGuard` drops before any element hears of it. The page's root component calls this. */
export function useClickGuard({ modes, sessions }: Host): void {
  const guard = useMemo(() => new ClickGuard(modes, DOUBLE_TAP_RADIUS), [modes]);
  useLayoutEffect(() => guard.shown(performance.now(), sessions.session?.status));
  useLayoutEffect(() => {
    const check = (event: MouseEvent): void => {
      // A click with a count of 0 came from a key or a script, and not from a pointer.
      if (event.detail === 0 || guard.accepts({ x: event.clientX, y: event.clientY }, event.timeStamp)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("click", check, { capture: true });
    return () => removeEventListener("click", check, { capture: true });
  }, [guard]);
}
