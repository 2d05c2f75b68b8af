import type { WebGame } from "../web-game.ts";
import { StoryScreen, type StorySession } from "./story-screen.tsx";

export const STORY_WEB: WebGame<undefined> = {
  icon: "book",
  tagline: "Text adventures, with hints and undo.",
  render: (host, session) => <StoryScreen host={host} session={session as StorySession} />,
};
