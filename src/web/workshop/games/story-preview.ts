// A story's rooms for the workshop's map, with nothing hidden.
import { ALWAYS } from "../../../games/story/content/logic.ts";
import type { Room, Story } from "../../../games/story/content/model.ts";
import { readStory } from "../../../games/story/content/read-story.ts";
import { storyGame } from "../../../games/story/game.ts";
import { layOutMap, type MapArea } from "../../../games/story/map/layout.ts";
import { loadStory } from "../../../games/story/parser/scope.ts";
import { unenteredWorld } from "../../../games/story/rules/world.ts";
import type { Previewer } from "./previewer.ts";

export interface StoryPreview {
  readonly game: "story";
  readonly areas: readonly MapArea[];
  /** Where each room that is drawn is written, by its id. */
  readonly lines: ReadonlyMap<string, number | undefined>;
  readonly roomsLeftOut: number;
}

/** More rooms than this would hold up the page, and could not be read. */
const MOST_ROOMS_DRAWN = 300;

function storyPreview(story: Story): StoryPreview {
  const drawn = [...story.rooms.values()].slice(0, MOST_ROOMS_DRAWN);
  // A player's map leaves out secret ways, and an author's must not.
  const opened = (room: Room): Room => ({ ...room, exits: room.exits.map((exit) => ({ ...exit, condition: ALWAYS })) });
  const loaded = loadStory({ ...story, rooms: new Map([...story.rooms].map(([id, room]) => [id, opened(room)])) });
  const world = unenteredWorld(story);
  const visited = drawn.map(({ id }) => id);
  return {
    game: "story",
    areas: layOutMap(loaded, { ...world, visited }),
    lines: new Map(drawn.map(({ id, source }) => [id, source.line])),
    roomsLeftOut: story.rooms.size - drawn.length,
  };
}

export const STORY_PREVIEWER: Previewer<Story> = {
  preview: storyPreview,
  despiteErrors: "play",
  beforeSearch(text) {
    const { content, problems } = readStory({ name: "", text });
    return { game: storyGame(content!), problems };
  },
};
