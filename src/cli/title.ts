import { bundledPack } from "#bundled";
import { dungeonGame } from "../games/dungeon/game.ts";
import { Run } from "../runs/run.ts";
import { hasScreen, playFullScreen } from "../terminal/full-screen.ts";
import { Stage } from "../ui/stage.ts";
import { type TitleEntry, TitleScreen } from "../ui/title-screen.ts";
import { dungeonScreen, playDungeon } from "./dungeon.ts";
import { freshSeed } from "./options.ts";
import { storyTitleEntries } from "./story.ts";

/** With no screen there is no menu, and its first choice is taken. */
export async function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  let afterwards: (() => Promise<void>) | undefined;
  const entries: TitleEntry[] = [
    {
      key: "d",
      name: "The dungeon",
      about: "a roguelike whose monsters dig",
      choose: (stage) => stage.switchTo(dungeonScreen(new Run(dungeonGame({ pack: bundledPack }), freshSeed()))),
    },
    ...storyTitleEntries((play) => {
      afterwards = play;
    }),
  ];
  await playFullScreen(new Stage(new TitleScreen(entries)));
  // Stories are played by lines, so they start once the full screen has been given back.
  await afterwards?.();
}
