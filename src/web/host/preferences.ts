// What the browser keeps about its player, as opposed to any run: options, and the tips that have been shown.

import { faultOf } from "../../runs/storage/storage.ts";
import { type Paint, THEMES } from "../../ui/drawing/theme.ts";
import type { Action } from "../../ui/keys/keymap.ts";
import { GAME_ACTIONS } from "../../ui/settings/game-actions.ts";
import {
  type ChosenKeys,
  DEFAULT_SETTINGS,
  OPTION_VALUES,
  type OptionName,
  type Options,
  type Settings,
  SettingsStore,
} from "../../ui/settings/settings.ts";
import { type TipMemory, tipMemory } from "../../ui/tip-memory.ts";
import { readItem, watchOtherTabs, writeItem } from "./storage/local-storage.ts";

/** The options that apply in a browser. The others are for terminals. */
const PAGE_OPTIONS: readonly OptionName[] = ["theme", "tips"];

const FORMAT = "settings/1";

export function cssColour({ rgb }: Paint): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

function storedOptions(): Partial<Options> {
  try {
    const stored = JSON.parse(readItem("settings") ?? "{}") as Record<string, never>;
    const known = PAGE_OPTIONS.filter((name) => (OPTION_VALUES[name] as readonly unknown[]).includes(stored[name]));
    return Object.fromEntries(known.map((name) => [name, stored[name]]));
  } catch {
    return {};
  }
}

/** The browser keeps Tab for moving the focus, so an action that has it is left with its other keys. */
function keysWithoutTab(): Settings["keys"] {
  const changed = (actions: readonly Action[]): ChosenKeys =>
    Object.fromEntries(
      actions
        .filter(({ keys }) => keys.includes("Tab"))
        .map(({ id, keys }) => [id, keys.filter((key) => key !== "Tab")]),
    );
  return Object.fromEntries(GAME_ACTIONS.map(([game, actions]) => [game, changed(actions)]));
}

export class BrowserSettings extends SettingsStore {
  /** What the player has set. The theme may be left to the system. */
  chosen = storedOptions();
  private readonly prefersLight = matchMedia("(prefers-color-scheme: light)");

  constructor() {
    super({ ...DEFAULT_SETTINGS, keys: keysWithoutTab() });
    this.apply();
    this.prefersLight.addEventListener("change", () => {
      this.apply();
      this.onChange?.();
    });
    watchOtherTabs(() => {
      this.takeStored();
      this.apply();
      this.onChange?.();
    });
  }

  override change(changes: Partial<Options>): void {
    this.takeStored();
    this.chosen = { ...this.chosen, ...changes };
    this.unsaved = faultOf(() => writeItem("settings", JSON.stringify({ format: FORMAT, ...this.chosen })))?.message;
    this.apply();
  }

  /** Takes up any change that another tab has made, unless this tab's own options could not be stored. */
  private takeStored(): void {
    if (!this.unsaved) this.chosen = storedOptions();
  }

  /** Each of the theme's inks becomes a CSS variable. */
  private apply(): void {
    const { theme = this.prefersLight.matches ? "light" : "dark", tips = true } = this.chosen;
    this.current = { ...this.current, theme, tips };
    const { style, dataset } = document.documentElement;
    for (const [ink, paint] of Object.entries(THEMES[theme])) style.setProperty(`--${ink}`, cssColour(paint));
    dataset.theme = theme;
  }
}

export function browserTips(): TipMemory {
  return tipMemory(
    () => readItem("tips") ?? "",
    (text) => writeItem("tips", text),
  );
}
