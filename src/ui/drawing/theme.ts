import type { Options } from "../settings/settings.ts";

/** `basic` is the nearest of a terminal's 16 colours. Without one, such a terminal uses its own text or background. */
export interface Paint {
  readonly rgb: number;
  /** Set where the nearest of the 256 colours would be a grey, and lose the hue. */
  readonly of256?: number;
  readonly basic?: number | undefined;
}

// Text never takes basic 0, 7, 8 or 15: each of those vanishes on some popular light or dark scheme.
const DARK = {
  paper: { rgb: 0x0c0c10 },
  panel: { rgb: 0x1b1b22 },
  selection: { rgb: 0x30304a, of256: 236 },

  text: { rgb: 0xd6d2c8 },
  bright: { rgb: 0xffffff },
  dim: { rgb: 0xa09ea8 },
  frame: { rgb: 0x73718a },
  accent: { rgb: 0xffc457, basic: 3 },
  good: { rgb: 0x8fdc7a, basic: 2 },
  warning: { rgb: 0xffb05c, basic: 3 },
  bad: { rgb: 0xff7a6e, basic: 9 },

  red: { rgb: 0xff6b5e, basic: 1 },
  orange: { rgb: 0xffa04a, basic: 3 },
  yellow: { rgb: 0xffe066, basic: 3 },
  green: { rgb: 0x7fdc6a, basic: 2 },
  cyan: { rgb: 0x62dde0, basic: 6 },
  blue: { rgb: 0x7aa7ff, basic: 12 },
  magenta: { rgb: 0xe68aff, basic: 5 },
  brown: { rgb: 0xcf9f6a, basic: 3 },
  white: { rgb: 0xf4f4f4 },
  grey: { rgb: 0xb4b4bc },
  black: { rgb: 0x918ca6 },

  litFloor: { rgb: 0xe0b976, basic: 3 },
  seenFloor: { rgb: 0x7c8097 },
  litGround: { rgb: 0x241d12 },
  litRock1: { rgb: 0x624a2e, of256: 94, basic: 3 },
  litRock2: { rgb: 0x7b6240, of256: 137, basic: 3 },
  litRock3: { rgb: 0x94805e, of256: 144, basic: 3 },
  litRock4: { rgb: 0xa59d92, of256: 145, basic: 3 },
  caveRock1: { rgb: 0x35563c, of256: 22, basic: 2 },
  caveRock2: { rgb: 0x486e4c, of256: 65, basic: 2 },
  caveRock3: { rgb: 0x678a66, of256: 108, basic: 2 },
  caveRock4: { rgb: 0x8fa392, of256: 151, basic: 2 },
  keepRock1: { rgb: 0x484c78, of256: 60, basic: 12 },
  keepRock2: { rgb: 0x5b6094, of256: 61, basic: 12 },
  keepRock3: { rgb: 0x7a7fb0, of256: 103, basic: 12 },
  keepRock4: { rgb: 0xa3a6c4, of256: 146, basic: 12 },
  hollow: { rgb: 0x5a3a6e, of256: 53, basic: 5 },
  tremor: { rgb: 0xa8550c, of256: 130, basic: 1 },
  danger: { rgb: 0x8f1d1d, basic: 1 },
  seenRock1: { rgb: 0x2a2c39 },
  seenRock2: { rgb: 0x333647 },
  seenRock3: { rgb: 0x3d4155 },
  seenRock4: { rgb: 0x494d62 },
} as const satisfies Record<string, Paint>;

/** The name of a colour's role, such as `accent`. Screens draw in inks, and a host looks each one up in its theme. */
export type Ink = keyof typeof DARK;

export function isInk(name: string): name is Ink {
  return Object.hasOwn(DARK, name);
}

export type Theme = Readonly<Record<Ink, Paint>>;

/** The dark theme with these paints changed. One that gives no `basic` keeps the dark theme's. */
function recoloured(changes: Partial<Theme>): Theme {
  const paints = Object.entries(changes).map(([ink, paint]) => [
    ink,
    { basic: (DARK as Theme)[ink as Ink].basic, ...paint },
  ]);
  return { ...DARK, ...Object.fromEntries(paints) };
}

// A terminal's own yellow is faint on white, so no text in this theme uses it.
const LIGHT = recoloured({
  paper: { rgb: 0xfaf7f0, of256: 231 },
  panel: { rgb: 0xeeeadf, of256: 255 },
  selection: { rgb: 0xd9d6ea, of256: 195 },
  text: { rgb: 0x2b2924 },
  bright: { rgb: 0x000000 },
  dim: { rgb: 0x5a5862 },
  frame: { rgb: 0x7d7a8c },
  accent: { rgb: 0x7a4700, of256: 94, basic: 4 },
  good: { rgb: 0x17631c, of256: 22 },
  warning: { rgb: 0x8f3f00, of256: 94, basic: 5 },
  bad: { rgb: 0xb0141a, of256: 124, basic: 1 },
  red: { rgb: 0xb3201a, of256: 124 },
  orange: { rgb: 0x9c4400, of256: 94, basic: 1 },
  yellow: { rgb: 0x6e5a00, of256: 58, basic: undefined },
  green: { rgb: 0x1c661c, of256: 22 },
  cyan: { rgb: 0x00626b, of256: 23 },
  blue: { rgb: 0x1f4fc0, of256: 26, basic: 4 },
  magenta: { rgb: 0x8e24aa, of256: 90 },
  brown: { rgb: 0x74502a, of256: 94, basic: undefined },
  white: { rgb: 0x1c1c1c },
  grey: { rgb: 0x55555e },
  black: { rgb: 0x3d3654 },
  litFloor: { rgb: 0x7a5a1e, of256: 94, basic: undefined },
  seenFloor: { rgb: 0x6e7184 },
  litGround: { rgb: 0xfdeec4, of256: 230 },
  litRock1: { rgb: 0xdcc08e, of256: 180 },
  litRock2: { rgb: 0xc4a26c, of256: 179 },
  litRock3: { rgb: 0xa3845a, of256: 137 },
  litRock4: { rgb: 0x7d6f5e, of256: 95 },
  caveRock1: { rgb: 0xb2d1ae, of256: 151 },
  caveRock2: { rgb: 0x8db88d, of256: 108 },
  caveRock3: { rgb: 0x69966c, of256: 71 },
  caveRock4: { rgb: 0x587260, of256: 65 },
  keepRock1: { rgb: 0xbfc3e8, of256: 146 },
  keepRock2: { rgb: 0x9fa4d6, of256: 110 },
  keepRock3: { rgb: 0x7d82b8, of256: 103 },
  keepRock4: { rgb: 0x616488, of256: 60 },
  hollow: { rgb: 0xd5b3e8, of256: 183 },
  tremor: { rgb: 0xf5a142, of256: 215 },
  danger: { rgb: 0xff9c94, of256: 217 },
  seenRock1: { rgb: 0xdcdce2, of256: 253 },
  seenRock2: { rgb: 0xd2d3db, of256: 252 },
  seenRock3: { rgb: 0xbfc1cc, of256: 250 },
  seenRock4: { rgb: 0xa9acba, of256: 248 },
});

const HIGH_CONTRAST = recoloured({
  paper: { rgb: 0x000000 },
  panel: { rgb: 0x000000 },
  selection: { rgb: 0x002680, of256: 18 },
  text: { rgb: 0xffffff },
  dim: { rgb: 0xdadada },
  frame: { rgb: 0xffffff },
  accent: { rgb: 0xffff00 },
  good: { rgb: 0x5fff5f },
  warning: { rgb: 0xffd75f },
  bad: { rgb: 0xffafaf },
  red: { rgb: 0xff8787 },
  orange: { rgb: 0xffaf5f },
  yellow: { rgb: 0xffff5f },
  green: { rgb: 0x5fff5f },
  cyan: { rgb: 0x5fffff },
  blue: { rgb: 0x87afff },
  magenta: { rgb: 0xff87ff },
  brown: { rgb: 0xd7af87 },
  white: { rgb: 0xffffff },
  grey: { rgb: 0xd0d0d0 },
  black: { rgb: 0xafafd7 },
  litFloor: { rgb: 0xffff87 },
  seenFloor: { rgb: 0xb2b2b2 },
  litGround: { rgb: 0x000000 },
  litRock1: { rgb: 0xa87832, of256: 136 },
  litRock2: { rgb: 0xc8964b, of256: 178 },
  litRock3: { rgb: 0xe1b978, of256: 180 },
  litRock4: { rgb: 0xf5e6c8, of256: 230 },
  caveRock1: { rgb: 0x3c9650, of256: 71 },
  caveRock2: { rgb: 0x5fb46e, of256: 77 },
  caveRock3: { rgb: 0x91d29b, of256: 114 },
  caveRock4: { rgb: 0xd2f0d7, of256: 194 },
  keepRock1: { rgb: 0x6e78d2, of256: 62 },
  keepRock2: { rgb: 0x8c96e6, of256: 105 },
  keepRock3: { rgb: 0xafb4f5, of256: 147 },
  keepRock4: { rgb: 0xdcdeff, of256: 189 },
  hollow: { rgb: 0x5f0087, of256: 54 },
  tremor: { rgb: 0x873c00, of256: 88 },
  danger: { rgb: 0xaf0000, of256: 124 },
  seenRock1: { rgb: 0x444444 },
  seenRock2: { rgb: 0x4e4e4e },
  seenRock3: { rgb: 0x626262 },
  seenRock4: { rgb: 0x767676 },
});

// Good, warning and bad differ in lightness as well as hue, and nothing rests on red against green.
const COLOUR_BLIND = recoloured({
  good: { rgb: 0x5fd7ff, basic: 6 },
  warning: { rgb: 0xffff5f },
  bad: { rgb: 0xff875f },
  red: { rgb: 0xff875f },
  orange: { rgb: 0xffaf00 },
  yellow: { rgb: 0xffff87 },
  green: { rgb: 0x5fd7af, basic: 6 },
  cyan: { rgb: 0xafffff },
  blue: { rgb: 0x87afff },
  magenta: { rgb: 0xd787d7 },
  caveRock1: { rgb: 0x2f5560, of256: 23, basic: 6 },
  caveRock2: { rgb: 0x426d78, of256: 66, basic: 6 },
  caveRock3: { rgb: 0x628a94, of256: 109, basic: 6 },
  caveRock4: { rgb: 0x8fa3a8, of256: 152, basic: 6 },
});

export const THEMES: Readonly<Record<Options["theme"], Theme>> = {
  dark: DARK,
  light: LIGHT,
  "high-contrast": HIGH_CONTRAST,
  "colour-blind": COLOUR_BLIND,
};

/** The character for a blank cell of rock on a terminal with too few colours to show its hardness by shade. */
export function textureOf(background: Ink, ascii: boolean): string | undefined {
  const grade = /Rock(\d)$/.exec(background)?.[1];
  return grade && (ascii ? ":" : "░░▒▓"[Number(grade) - 1]);
}
