import { WEB_GAMES } from "./catalogue.ts";
import { ComponentMode } from "./host/component-mode.ts";
import type { PageScreens } from "./host/host.ts";
import { optionsDialog } from "./parts/options-box.tsx";

import { titleMode } from "./title/title.tsx";

export const PAGE_SCREENS: PageScreens = {
  title: titleMode,
  options: optionsDialog,

  prose: (host, session) => new ComponentMode(() => WEB_GAMES[session.game.name].render(host, session, undefined)),
  // The editor is the largest part of the program, and players never wait for it.
  workshop: async (host) => (await import("./workshop/workshop.tsx")).workshopMode(host),
};
