import { lowest } from "../kit/numbers.ts";
import { type Paint, THEMES, type Theme } from "../ui/drawing/theme.ts";
import type { Options } from "../ui/settings/settings.ts";

export type ColourDepth = Exclude<Options["colour"], "auto">;

/** How this terminal is to be drawn on. */
export interface Appearance {
  readonly theme: Theme;
  readonly depth: ColourDepth;
  readonly ascii: boolean;
}

export function appearanceOf({ theme, colour, ascii }: Options, env: NodeJS.ProcessEnv): Appearance {
  return { theme: THEMES[theme], depth: colour === "auto" ? colourDepth(env) : colour, ascii };
}

/** The levels of FORCE_COLOR, as Node reads them. */
const FORCED_DEPTHS: ReadonlyMap<string, ColourDepth> = new Map([
  ["0", "none"],
  ["false", "none"],
  ["2", "256"],
  ["3", "true"],
]);

/** By bits, as Node gives them. */
const NODE_DEPTHS: Readonly<Record<number, ColourDepth>> = { 8: "256", 24: "true" };

function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  const term = env.TERM ?? "";
  if (env.NO_COLOR) return "none";
  if (env.FORCE_COLOR) return FORCED_DEPTHS.get(env.FORCE_COLOR) ?? "16";
  if (term === "dumb" || /^vt\d+$|-mono$/.test(term)) return "none";
  if (/^(?:truecolor|24bit)$/.test(env.COLORTERM ?? "") || env.WT_SESSION || term.endsWith("-direct")) return "true";
  // Windows sets no TERM, and Node knows what each of its versions can show.
  if (term === "" && process.stdout.isTTY) return NODE_DEPTHS[process.stdout.getColorDepth(env)] ?? "16";
  return /256|kitty|alacritty|foot|ghostty|wezterm/.test(term) ? "256" : "16";
}

/** The parameters of the SGR sequence that selects a paint; empty for the terminal's own colour. */
export function colourCode({ rgb, of256, basic }: Paint, layer: "text" | "background", depth: ColourDepth): string {
  const base = layer === "text" ? 30 : 40;
  if (depth === "true") return `${base + 8};2;${channels(rgb).join(";")}`;
  if (depth === "256") return `${base + 8};5;${of256 ?? nearestOf256(rgb)}`;
  if (depth === "none" || basic === undefined) return "";
  return String(basic < 8 ? base + basic : base + 52 + basic);
}

const BRIGHT_WHITE = "97";

/** Among 16 colours, only white is sure to show on a coloured background. */
export function textCode(ink: Paint, background: Paint, depth: ColourDepth): string {
  return depth === "16" && background.basic !== undefined ? BRIGHT_WHITE : colourCode(ink, "text", depth);
}

function channels(rgb: number): number[] {
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function nearestOf256(rgb: number): number {
  const wanted = channels(rgb);
  const cube = wanted.map((channel) => lowest(CUBE_LEVELS, (level) => Math.abs(level - channel))!);
  const greys = Array.from({ length: 24 }, (_, step) => ({
    index: 232 + step,
    colour: wanted.map(() => 8 + step * 10),
  }));
  const inCube = { index: 16 + cube.reduce((index, level) => index * 6 + CUBE_LEVELS.indexOf(level), 0), colour: cube };
  const error = (colour: number[]): number =>
    colour.reduce((total, channel, at) => total + (channel - wanted[at]!) ** 2, 0);
  return lowest([inCube, ...greys], (candidate) => error(candidate.colour))!.index;
}
