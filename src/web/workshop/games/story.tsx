import type { VNode } from "preact";
import { counted } from "../../../kit/english.ts";
import { StoryMap } from "../../story/story-map.tsx";
import type { StoryPreview } from "./story-preview.ts";
import type { WorkshopGame } from "./workshop-game.ts";

function renderLegend({ roomsLeftOut }: StoryPreview): VNode {
  return (
    <p class="map-key">
      The story starts in the lit room. Choose a room to go to its lines.
      {roomsLeftOut > 0 && ` There is no space for the last ${counted(roomsLeftOut, "room")}.`}
    </p>
  );
}

export const STORY_WORKSHOP: WorkshopGame<StoryPreview> = {
  renderMap: (workshop, { areas, lines }) => (
    <StoryMap areas={areas} choose={({ id }) => workshop.reveal({ line: lines.get(id) ?? 1 })} />
  ),
  renderLegend,
};
