import { hasScreen, playFullScreen } from "../terminal/full-screen.ts";
import { Stage } from "../ui/stage.ts";
import { type TitleEntry, TitleScreen } from "../ui/title-screen.ts";
import { dungeonTitleEntries, playDungeon } from "./dungeon.ts";
import { mazeTitleEntries } from "./maze.ts";
import { storyTitleEntries } from "./story.ts";

/** With no screen there is no menu, and its first choice is taken. */
export async function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  let afterwards: (() => Promise<void>) | undefined;
  const entries: TitleEntry[] = [
    ...dungeonTitleEntries(),
    ...mazeTitleEntries(),
    ...storyTitleEntries((play) => {
      afterwards = play;
    }),
  ];
  await playFullScreen(new Stage(new TitleScreen(entries)));
  // Stories are played by lines, so they start once the full screen has been given back.
  await afterwards?.();
}
