import type { VNode } from "preact";
import type { GameSession } from "../runs/game-session.ts";
import type { Page } from "../ui/boxes/page.ts";
import type { GameScreen } from "../ui/game-ui.ts";
import type { Host } from "./host/host.ts";
import type { IconName } from "./parts/icons.tsx";

/** What only the browser can hold of a game: its components. `Screen` is `undefined` for a game that is prose. */
export interface WebGame<Screen extends GameScreen | undefined = GameScreen | undefined> {
  /** The icon and the sentence that head its card on the title screen. */
  readonly icon: IconName;
  readonly tagline: string;

  render(host: Host, session: GameSession, screen: Screen): VNode;
  /** Lays out one of its pages that has a `topic`. Without this, such a page is shown as text like any other. */
  renderPage?(host: Host, page: Page, screen: Screen): VNode;
  /** A picture for any title screen that offers this game. */
  renderTitleArt?(host: Host): VNode;
}
