import { hasScreen } from "../../terminal/full-screen.ts";
import { TitleScreen } from "../../ui/lobby/title-screen.ts";
import { persistenceFor } from "../play/storage.ts";
import { TerminalHost } from "../play/terminal-host.ts";
import { playDungeon } from "./dungeon.ts";

/** With no screen there is no menu, and its first choice is taken. */
export function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  return new TerminalHost(persistenceFor("everything"), {}).showMenu((sessions) => new TitleScreen(sessions));
}
