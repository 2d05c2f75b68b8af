import { clamp } from "../../kit/numbers.ts";
import { type Line, span } from "./styled.ts";
import type { Ink } from "./theme.ts";

export function healthInk(value: number, most: number): Ink {
  return value * 3 <= most ? "bad" : value * 3 <= most * 2 ? "warning" : "good";
}

/** A bar that is empty only at zero and full only at `most`. `returning` is what rest will restore, and is shaded. */
export function gauge(value: number, most: number, width: number, returning = 0): Line {
  const share = Math.round((width * value) / Math.max(1, most));
  const filled = clamp(share, value > 0 ? 1 : 0, value < most ? width - 1 : width);
  const shaded =
    returning > 0
      ? clamp(Math.round((width * (value + returning)) / Math.max(1, most)) - filled, 0, width - filled)
      : 0;
  const ink = healthInk(value, most);
  return [
    span("█".repeat(filled), ink),
    span("▒".repeat(shaded), ink),
    span("░".repeat(width - filled - shaded), "frame"),
  ];
}
