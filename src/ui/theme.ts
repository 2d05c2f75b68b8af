/** `basic` is the nearest of a terminal's 16 colours. Without one, such a terminal uses its own text or background. */
export interface Paint {
  readonly rgb: number;
  /** Set where the nearest of the 256 colours would be a grey, and lose the hue. */
  readonly of256?: number;
  readonly basic?: number;
}

// Text never takes basic 0, 7, 8 or 15: each of those vanishes on some popular light or dark scheme.
const DARK = {
  paper: { rgb: 0x0c0c10 },
  panel: { rgb: 0x1b1b22 },
  selection: { rgb: 0x3a3a4c },

  text: { rgb: 0xd6d2c8 },
  bright: { rgb: 0xffffff },
  dim: { rgb: 0x97959f },
  frame: { rgb: 0x73718a },
  accent: { rgb: 0xffc457, basic: 3 },
  good: { rgb: 0x8fdc7a, basic: 2 },
  warning: { rgb: 0xffb05c, basic: 3 },
  bad: { rgb: 0xff7a6e, basic: 1 },

  red: { rgb: 0xff6b5e, basic: 1 },
  orange: { rgb: 0xffa04a, basic: 3 },
  yellow: { rgb: 0xffe066, basic: 3 },
  green: { rgb: 0x7fdc6a, basic: 2 },
  cyan: { rgb: 0x62dde0, basic: 6 },
  blue: { rgb: 0x7aa7ff, basic: 4 },
  magenta: { rgb: 0xe68aff, basic: 5 },
  brown: { rgb: 0xcf9f6a, basic: 3 },
  white: { rgb: 0xf4f4f4 },
  grey: { rgb: 0xb4b4bc },
  black: { rgb: 0x918ca6 },

  litFloor: { rgb: 0xe0b976, basic: 3 },
  seenFloor: { rgb: 0x6d7186 },
  litGround: { rgb: 0x241d12 },
  litRock1: { rgb: 0x624a2e, of256: 94, basic: 3 },
  litRock2: { rgb: 0x7b6240, of256: 137, basic: 3 },
  litRock3: { rgb: 0x94805e, of256: 138, basic: 3 },
  litRock4: { rgb: 0xa59d92, of256: 181, basic: 3 },
  caveRock1: { rgb: 0x35563c, of256: 22, basic: 2 },
  caveRock2: { rgb: 0x486e4c, of256: 65, basic: 2 },
  caveRock3: { rgb: 0x678a66, of256: 108, basic: 2 },
  caveRock4: { rgb: 0x8fa392, of256: 151, basic: 2 },
  keepRock1: { rgb: 0x484c78, of256: 60, basic: 4 },
  keepRock2: { rgb: 0x5b6094, of256: 61, basic: 4 },
  keepRock3: { rgb: 0x7a7fb0, of256: 103, basic: 4 },
  keepRock4: { rgb: 0xa3a6c4, of256: 146, basic: 4 },
  hollow: { rgb: 0x5a3a6e, of256: 53, basic: 5 },
  tremor: { rgb: 0xd9822b, basic: 1 },
  danger: { rgb: 0x8f1d1d, basic: 1 },
  seenRock1: { rgb: 0x2a2c39, basic: 8 },
  seenRock2: { rgb: 0x333647, basic: 8 },
  seenRock3: { rgb: 0x3d4155, basic: 8 },
  seenRock4: { rgb: 0x494d62, basic: 8 },
} as const satisfies Record<string, Paint>;

/** Screens draw in named inks, and a host looks each one up in its theme. */
export type Ink = keyof typeof DARK;

export type Theme = Readonly<Record<Ink, Paint>>;

export const DARK_THEME: Theme = DARK;
