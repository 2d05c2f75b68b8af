import { bundledPack } from "#bundled";
import { dungeonGame } from "../games/dungeon/game.ts";
import { Run } from "../runs/run.ts";
import { hasScreen, playFullScreen } from "../terminal/full-screen.ts";
import { Stage } from "../ui/stage.ts";
import { type TitleEntry, TitleScreen } from "../ui/title-screen.ts";
import { dungeonScreen, playDungeon } from "./dungeon.ts";
import { mazeTitleEntries } from "./maze.ts";
import { freshSeed } from "./options.ts";

/** With no screen there is no menu, and its first choice is taken. */
export async function showTitle(): Promise<void> {
  if (!hasScreen()) return playDungeon({});
  const entries: TitleEntry[] = [
    {
      key: "d",
      name: "The dungeon",
      about: "a roguelike whose monsters dig",
      choose: (stage) => stage.switchTo(dungeonScreen(new Run(dungeonGame({ pack: bundledPack }), freshSeed()))),
    },
    ...mazeTitleEntries(),
  ];
  await playFullScreen(new Stage(new TitleScreen(entries)));
}
