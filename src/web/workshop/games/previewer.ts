import type { AnyGame } from "../../../kit/game.ts";
import type { Problem } from "../../../kit/problems.ts";
import type { CheckSettings, Preview } from "../work/jobs.ts";

/** The half of a game's workshop support that runs in the worker, where there is no DOM. */
export interface Previewer<Content = unknown> {
  preview(content: Content, settings: CheckSettings): Preview;
  /**
   * What is still done for a file that can be read but has errors: its map is drawn, or it can be played as well.
   * An author needs the map most when the game cannot be won.
   */
  readonly despiteErrors?: "draw" | "play";
  /** For a game whose check is a long search: reads the file, so that it can be seen and played meanwhile. */
  beforeSearch?(text: string): { readonly game: AnyGame; readonly problems: readonly Problem[] };
}
