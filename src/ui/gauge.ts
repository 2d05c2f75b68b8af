import { clamp } from "../kit/numbers.ts";
import { type Line, span } from "./styled.ts";
import type { Ink } from "./theme.ts";

export function healthInk(value: number, most: number): Ink {
  return value * 3 <= most ? "bad" : value * 3 <= most * 2 ? "warning" : "good";
}

/** A bar that is empty only at zero and full only at `most`. */
export function gauge(value: number, most: number, width: number): Line {
  const share = Math.round((width * value) / Math.max(1, most));
  const filled = clamp(share, value > 0 ? 1 : 0, value < most ? width - 1 : width);
  return [span("█".repeat(filled), healthInk(value, most)), span("░".repeat(width - filled), "frame")];
}
