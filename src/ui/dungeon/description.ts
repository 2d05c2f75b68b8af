import type { Pack } from "../../games/dungeon/content/model.ts";
import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { capitalise, listed } from "../../kit/english.ts";
import type { Choice } from "../boxes/menu.ts";
import { Menu } from "../boxes/menu.ts";
import type { MenuEntry } from "../boxes/menu-entry.ts";
import { span } from "../drawing/styled.ts";
import type { GameUi } from "../game-ui.ts";
import type { ScreenServices } from "../screen-services.ts";
import { BINDINGS } from "./bindings.ts";
import { drawDungeonStill } from "./layout.ts";
import { DungeonScreen } from "./screen.ts";

/** Each asks for a fresh seed. Without one, a saved run of that kit would be continued with no question. */
function kitEntries(services: ScreenServices, { kits }: Pack, difficulty?: string): MenuEntry[] {
  return Object.values(kits).map(({ id: kit, name, text }, index) => ({
    key: String(index + 1),
    name,
    description: text,
    choose: (modes) =>
      services.open(
        {
          game: "dungeon",
          launch: { options: { kit, ...(difficulty && { difficulty }) } },
          seed: services.freshSeed(),
        },
        modes,
      ),
  }));
}

/** Opens a menu of every kit, at each of the other difficulties. */
function difficultyEntry(services: ScreenServices): MenuEntry {
  const { pack, difficulties } = services.bundled;
  const names = Object.keys(difficulties);
  const choices = (): Choice[] =>
    names
      .flatMap((difficulty) => kitEntries(services, pack, difficulty).map((entry) => ({ ...entry, difficulty })))
      .map(({ difficulty, name, description, choose }, index) => ({
        key: String(index + 1),
        label: [span(`${capitalise(difficulty)}, as ${name}`.padEnd(22)), span(description, "dim")],
        choose,
      }));
  const name = capitalise(listed(names, "or"));
  return {
    key: "d",
    name,
    description: "the same dungeon, with more mercy or less",
    choose: (modes) => modes.open(new Menu(name, choices())),
  };
}

/** The kits stand on the title screen itself, so that the map is one key away. */
function titleEntries(services: ScreenServices): MenuEntry[] {
  const kits = kitEntries(services, services.bundled.pack).map((kit) => ({
    ...kit,
    name: `The dungeon, as ${kit.name}`,
  }));
  kits.push(difficultyEntry(services));
  const description = services.savedProgress("dungeon");
  if (!description) return kits;
  const choose: MenuEntry["choose"] = (modes) => services.open({ game: "dungeon" }, modes);
  return [{ key: "c", name: "Continue the dungeon", description, choose }, ...kits];
}

export const DUNGEON_UI: GameUi<Setup, DungeonEvent, DungeonView> = {
  screen: {
    actions: BINDINGS,
    create: (session, services) => new DungeonScreen(session, services),
    playerGlyph: "@",
    drawStill: drawDungeonStill,
  },
  linkOptions: {
    read: (parameter) => ({ kit: parameter("kit"), difficulty: parameter("difficulty") }),
    write: ({ kit, difficulty }) => ({ kit, difficulty }),
  },
  defaultTitle: ({ pack }) => pack.title,
  titleEntries,
  startEntries: (services) => [...kitEntries(services, services.bundled.pack), difficultyEntry(services)],
  embeddedEntries: (services, { pack }) => kitEntries(services, pack),
};
