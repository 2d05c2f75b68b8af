import type { VNode } from "preact";
import type { Story } from "../../../games/story/content/model.ts";
import { storyGame } from "../../../games/story/game.ts";
import { counted, quoted } from "../../../kit/english.ts";
import { type EmbeddedGame, embedGame, gameOfEmbedded } from "../../../runs/embedded-game.ts";
import { StoryMap } from "../../story/story-map.tsx";
import type { StoryPreview } from "./story-preview.ts";
import type { WorkshopGame } from "./workshop-game.ts";

/** The same story from another room. All else is as it is at the start, so the player carries nothing more. */
function startingIn(embedded: EmbeddedGame, room: string): EmbeddedGame | string {
  const story = gameOfEmbedded(embedded).content as Story;
  if (!story.rooms.has(room)) return `The story has no room ${quoted(room)}.`;
  return embedGame(storyGame({ ...story, start: room }), embedded.file);
}

function renderLegend({ roomsLeftOut }: StoryPreview): VNode {
  return (
    <p class="map-key">
      The story starts in the highlighted room. Choose a room to go to its lines.
      {roomsLeftOut > 0 && ` There is no space for the last ${counted(roomsLeftOut, "room")}.`}
    </p>
  );
}

export const STORY_WORKSHOP: WorkshopGame<StoryPreview> = {
  renderMap: (workshop, { areas, places }) => (
    <StoryMap areas={areas} choose={({ id }) => workshop.reveal(places.get(id)!)} />
  ),
  renderLegend: (_, preview) => renderLegend(preview),
  tryEntry: (_, { section, id }) =>
    section === "rooms"
      ? { label: `Start in ${id}`, from: { adapt: (embedded) => startingIn(embedded, id) } }
      : undefined,
};
