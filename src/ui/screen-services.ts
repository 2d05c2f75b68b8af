import type { BundledContent } from "../games/bundled-content.ts";
import type { GameName } from "../kit/game.ts";
import type { Request } from "../runs/open-session.ts";
import type { Mode, ModeStack } from "./mode-stack.ts";
import type { SettingsStore } from "./settings/settings.ts";
import type { TipMemory } from "./tip-memory.ts";

/** All that a game's screen and menus may ask of the program around them. */
export interface ScreenServices {
  readonly settings: SettingsStore;
  readonly bundled: BundledContent;
  readonly tips?: TipMemory | undefined;
  /** Whether the player has a touch screen, and so perhaps no keys. */
  readonly byTouch?: boolean | undefined;

  freshSeed(): string;
  /** How far the run in a game's default slot has got, in words, if there is such a run. */
  savedProgress(game: GameName): string | undefined;
  /** The menu or dialog in which the player sets the options. */
  options(): Mode;
  /** Starts or continues a run, and shows it in place of the present screen. */
  open(request: Request, modes: ModeStack): void;
  /** Starts a new run in the present run's slot, with the same content even if its files have changed. */
  restart(modes: ModeStack): void;
  /** Saves the present run, and goes to the title or ends the program. */
  leave(modes: ModeStack): void;
}
