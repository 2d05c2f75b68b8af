import { hasScreen } from "../../terminal/full-screen.ts";
import { TitleScreen } from "../../ui/sessions/title-screen.ts";
import { playDungeon } from "../games/dungeon.ts";
import { persistenceFor } from "../play/storage.ts";
import { TerminalHost } from "../play/terminal-host.ts";

/** With no screen there is no menu, and its first choice is taken. */
export function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  return new TerminalHost(persistenceFor("everything"), {}).showMenu((sessions) => new TitleScreen(sessions));
}
