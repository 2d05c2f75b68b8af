import { ComponentMode } from "./host/component-mode.ts";
import type { PageScreens } from "./host/host.ts";
import { optionsDialog } from "./parts/options-box.tsx";
import { StoryScreen, type StorySession } from "./story/story-screen.tsx";
import { titleMode } from "./title/title.tsx";

export const PAGE_SCREENS: PageScreens = {
  title: titleMode,
  options: optionsDialog,
  story: (host, session) => new ComponentMode(() => <StoryScreen host={host} session={session as StorySession} />),
  // The editor is the largest part of the program, and players never wait for it.
  workshop: async (host) => (await import("./workshop/workshop.tsx")).workshopMode(host),
};
