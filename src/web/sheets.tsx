import type { Sheets } from "./host/host.ts";
import { Sheet } from "./host/sheet.ts";
import { optionsSheet } from "./parts/options-box.tsx";
import { StoryScreen, type StorySession } from "./story/story-screen.tsx";
import { titleSheet } from "./title/title.tsx";

export const SHEETS: Sheets = {
  title: titleSheet,
  options: optionsSheet,
  story: (host, session) => new Sheet(() => <StoryScreen host={host} session={session as StorySession} />),
  // The editor is the largest part of the program, and players never wait for it.
  workshop: async (host) => (await import("./workshop/workshop.tsx")).workshopSheet(host),
};
