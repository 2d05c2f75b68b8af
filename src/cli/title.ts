import { hasScreen } from "../terminal/full-screen.ts";
import { TitleScreen } from "../ui/title-screen.ts";
import { playDungeon } from "./dungeon.ts";
import { shelfThatKeeps } from "./storage.ts";
import { TerminalVenue } from "./venue.ts";

/** With no screen there is no menu, and its first choice is taken. */
export function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  return new TerminalVenue(shelfThatKeeps("everything"), {}).showMenu((lobby) => new TitleScreen(lobby));
}
