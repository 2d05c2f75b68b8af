import { STORY } from "../../games/story/definition.ts";
import { Menu } from "../boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../boxes/menu-entry.ts";
import type { GameUi } from "../game-ui.ts";
import type { ScreenServices } from "../screen-services.ts";

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  "deep-shift": "a short text adventure that teaches",
  cloak: "three rooms and a very dark cloak",
  "low-water": "a text adventure for an evening",
  "safe-keeping": "a hill full of caves, and twelve treasures",
};

/** Keys for the first stories on the browser's title screen, where the dungeon's kits have the digits. */
const CARD_KEYS = ["s", "t"];

function storyEntries(services: ScreenServices): MenuEntry[] {
  return services.bundled.stories.map(({ name, title }) => ({
    name: title,
    description: DESCRIPTIONS[name] ?? "",
    choose: (modes) => services.open({ game: "story", launch: { sources: { story: name } } }, modes),
  }));
}

export const STORY_UI: GameUi = {
  namesDownloadsByTitle: true,
  titleEntries: (services) => [
    {
      key: "s",
      name: STORY.title,
      description: "text adventures, with hints and undo",
      choose: (modes) => modes.open(new Menu(STORY.title, entryChoices(storyEntries(services)))),
    },
  ],
  startEntries: (services) => storyEntries(services).map((entry, index) => ({ ...entry, key: CARD_KEYS[index] })),
};
