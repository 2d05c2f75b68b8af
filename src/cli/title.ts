import { hasScreen, playFullScreen } from "../terminal/full-screen.ts";
import { Stage } from "../ui/stage.ts";
import { type TitleEntry, TitleScreen } from "../ui/title-screen.ts";
import { dungeonTitleEntries, playDungeon } from "./dungeon.ts";
import { mazeTitleEntries } from "./maze.ts";

/** With no screen there is no menu, and its first choice is taken. */
export async function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  const entries: TitleEntry[] = [...dungeonTitleEntries(), ...mazeTitleEntries()];
  await playFullScreen(new Stage(new TitleScreen(entries)));
}
