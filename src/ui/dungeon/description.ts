import type { Pack } from "../../games/dungeon/content/model.ts";
import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { MenuEntry } from "../boxes/menu-entry.ts";
import type { GameUi } from "../game-ui.ts";
import type { ScreenServices } from "../screen-services.ts";
import { BINDINGS } from "./bindings.ts";
import { drawDungeonStill } from "./layout.ts";
import { DungeonScreen } from "./screen.ts";

/** Each asks for a fresh seed. Without one, a saved run of that kit would be continued with no question. */
function kitEntries(services: ScreenServices, { kits }: Pack): MenuEntry[] {
  return Object.values(kits).map(({ id: kit, name, text }, index) => ({
    key: String(index + 1),
    name,
    description: text,
    choose: (modes) =>
      services.open({ game: "dungeon", launch: { options: { kit } }, seed: services.freshSeed() }, modes),
  }));
}

/** The kits stand on the title screen itself, so that the map is one key away. */
function titleEntries(services: ScreenServices): MenuEntry[] {
  const kits = kitEntries(services, services.bundled.pack).map((kit) => ({
    ...kit,
    name: `The dungeon, as ${kit.name}`,
  }));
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
    read: (parameter) => ({ kit: parameter("kit") }),
    write: ({ kit }) => ({ kit }),
  },
  defaultTitle: ({ pack }) => pack.title,
  titleEntries,
  startEntries: (services) => kitEntries(services, services.bundled.pack),
  embeddedEntries: (services, { pack }) => kitEntries(services, pack),
};
