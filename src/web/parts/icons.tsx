import type { VNode } from "preact";

/** Each icon is an SVG path of strokes in a 24 by 24 box. */
const ICONS = {
  arch: "M4 21V12Q4 6 12 2.5Q20 6 20 12V21M8.5 21V13Q8.5 9.5 12 7.5Q15.5 9.5 15.5 13V21M2 21H22",
  close: "M6 6L18 18M18 6L6 18",
  menu: "M4 7H20M4 12H20M4 17H20",
  help: "M8.5 9A3.5 3.5 0 1 1 13.5 12.2Q12 13 12 15M12 18.5V18.6",
  arrow: "M12 19V5M6 11L12 5L18 11",
  wait: "M7 4H17M7 20H17M8 4V7L12 12L8 17V20M16 4V7L12 12L16 17V20",
  wider: "M9 4H4V9M15 4H20V9M9 20H4V15M15 20H20V15",
  closer: "M4 9H9V4M20 9H15V4M4 15H9V20M20 15H15V20",
  map: "M3 6L9 4L15 6L21 4V18L15 20L9 18L3 20ZM9 4V18M15 6V20",
  play: "M8 5L19 12L8 19Z",
  pause: "M8.5 5V19M15.5 5V19",
  again: "M5 12A7 7 0 1 0 8 6.3M8.5 2.5L7.7 6.6L11.8 7.4",
  step: "M6 6L15 12L6 18ZM18 6V18",
  minus: "M6 12H18",
  plus: "M6 12H18M12 6V18",
  download: "M12 4V15M7 10L12 15L17 10M5 20H19",
  pick: "M4 20L15 9M7 5Q16 2 19 5Q22 8 19 17Q18 11 15.5 8.5Q13 6 7 5Z",
  maze: "M9 3H21V21H15M11 21H3V3H5M3 9H9V15M9 9H15V7M15 21V13H21M7 21V18",
  book: "M12 6Q8 3.5 3 5V19Q8 17.5 12 20Q16 17.5 21 19V5Q16 3.5 12 6V20",
} as const;

export type IconName = keyof typeof ICONS;

/** `turned` is in degrees, clockwise. */
export function Icon({ name, turned = 0 }: { name: IconName; turned?: number }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} transform={`rotate(${turned} 12 12)`} />
    </svg>
  );
}
