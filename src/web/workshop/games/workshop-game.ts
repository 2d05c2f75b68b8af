import type { ComponentChild, VNode } from "preact";
import type { Point } from "../../../kit/grid.ts";
import type { Entry } from "../editor/cursor-help.ts";
import type { Preview } from "../work/jobs.ts";
import type { PlayFrom, WorkshopState } from "../workshop-state.ts";

export interface BotChoices {
  /** The first is the default. */
  readonly names: readonly string[];
  /** What a bot does, with the choices that the author has made. */
  describe(name: string, workshop: WorkshopState): string | undefined;
  /** Whether the author's files change a bundled game, with which they can be compared. */
  readonly compares?: boolean;
  /** The numbers of games to offer. The first is the default. */
  readonly counts: readonly number[];
}

/** The half of a game's workshop support that runs in the page. `Shown` is what its `Previewer` gives. */
export interface WorkshopGame<Shown extends Preview = Preview> {
  /** Only for a game in `games/simulations.ts`. */
  readonly bots?: BotChoices;
  /** Whether the map depends on a seed. Play then uses that seed, so that the author meets what is drawn. */
  readonly hasSeededMap?: boolean;
  /** Whether the map starts zoomed in on a phone, where the whole would be too small to read. */
  readonly startsZoomedOnPhone?: boolean;

  renderMap(workshop: WorkshopState, preview: Shown, isZoomed: boolean): VNode;
  renderLegend(workshop: WorkshopState, preview: Shown): VNode;
  /** How to try out the entry that the cursor is in, if it is one that can be tried. */
  tryEntry?(workshop: WorkshopState, entry: Entry): { readonly label: string; readonly from: PlayFrom } | undefined;
  /** Where to scroll a zoomed map, in shares of its size. A game that leaves this out has no zoom. */
  zoomFocus?(preview: Shown): Point;
  /** Controls that choose which map is drawn. */
  renderMapFields?(workshop: WorkshopState, preview: Shown): VNode;
  /** Controls that choose how the game is played, such as with which kit. */
  renderPlayOptions?(workshop: WorkshopState, preview: Shown): ComponentChild;
}
