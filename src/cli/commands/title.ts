import { hasScreen } from "../../terminal/full-screen.ts";
import { DEFAULT_GAME } from "../../ui/catalogue.ts";
import { TitleScreen } from "../../ui/sessions/title-screen.ts";
import { play } from "../play/play.ts";
import { persistenceFor } from "../play/storage.ts";
import { TerminalHost } from "../play/terminal-host.ts";

/** With no screen for a menu, the default game starts at once. */
export function showTitle(): Promise<void> {
  if (!hasScreen()) return play(DEFAULT_GAME, {}, {});
  return new TerminalHost(persistenceFor("everything"), {}).showMenu((sessions) => new TitleScreen(sessions));
}
