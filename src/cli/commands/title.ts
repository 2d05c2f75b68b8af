import { hasScreen } from "../../terminal/full-screen.ts";
import { TitleScreen } from "../../ui/lobby/title-screen.ts";
import { shelfThatKeeps } from "../play/storage.ts";
import { TerminalVenue } from "../play/venue.ts";
import { playDungeon } from "./dungeon.ts";

/** With no screen there is no menu, and its first choice is taken. */
export function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  return new TerminalVenue(shelfThatKeeps("everything"), {}).showMenu((lobby) => new TitleScreen(lobby));
}
