import type { VNode } from "preact";
import { clamp } from "../../kit/numbers.ts";
import type { Ink } from "../../ui/drawing/theme.ts";

interface BarProps {
  /** The filled part, as a share of the whole from 0 to 1. */
  readonly filled: number;
  /** The share that rest will restore, which is hatched. */
  readonly returning?: number;
  readonly ink: Ink;
}

/** The bar is hidden from screen readers, because its number is always shown beside it. */
export function Bar({ filled, returning = 0, ink }: BarProps): VNode {
  const width = (share: number): string => `${clamp(share, 0, 1) * 100}%`;
  return (
    <span class="bar" style={{ color: `var(--${ink})` }} aria-hidden="true">
      <span class="filled" style={{ width: width(filled) }} />
      <span class="returning" style={{ width: width(returning) }} />
    </span>
  );
}

export function Gauge({ name, figure, ...bar }: BarProps & { name: string; figure: string }): VNode {
  return (
    <p class="gauge">
      <span class="name">{name}</span> <span class="figure">{figure}</span>
      <Bar {...bar} />
    </p>
  );
}
