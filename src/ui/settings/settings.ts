import type { GameName } from "../../kit/game.ts";
import type { Problem } from "../../kit/problems.ts";
import type { Key } from "../keys/keys.ts";

/** What each option can be, by its name in the file. */
export const OPTION_VALUES = {
  theme: ["dark", "light", "high-contrast", "colour-blind"],
  colour: ["auto", "true", "256", "16", "none"],
  ascii: [false, true],
  tips: [true, false],
} as const;

export type OptionName = keyof typeof OPTION_VALUES;
export type Options = { readonly [Name in OptionName]: (typeof OPTION_VALUES)[Name][number] };

export const OPTION_NAMES = Object.keys(OPTION_VALUES) as readonly OptionName[];

/** Keys by action id. An action that is left out has its default keys. */
export type ChosenKeys = Readonly<Record<string, readonly Key[]>>;

export interface Settings extends Options {
  readonly keys: Readonly<Partial<Record<GameName, ChosenKeys>>>;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "dark",
  colour: "auto",
  ascii: false,
  tips: true,
  keys: {},
};

/** A value as the file and the options screen spell it. */
export function optionWord(value: Options[OptionName]): string {
  return typeof value === "string" ? value : value ? "on" : "off";
}

/** The current settings, held in memory. Each host extends this class to store them. */
export class SettingsStore {
  /** Where the settings are stored, in words for the player. */
  where: string | undefined;
  /** What was wrong with the stored settings. */
  problems: readonly Problem[] = [];
  /** Why the last change could not be kept. */
  unsaved: string | undefined;
  /** Called when a change comes from something other than a key, so that the host can redraw. */
  onChange: (() => void) | undefined;

  constructor(public current: Settings = DEFAULT_SETTINGS) {}

  change(changes: Partial<Options>): void {
    this.current = { ...this.current, ...changes };
  }
}
