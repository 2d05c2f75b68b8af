// A story's rooms for the workshop's map, with nothing hidden.

import { promoted } from "../../../games/kinds.ts";
import { ALWAYS } from "../../../games/story/content/logic.ts";
import type { Room, Story } from "../../../games/story/content/model.ts";
import { readStory, readStoryParts } from "../../../games/story/content/read-story.ts";
import { storyGame } from "../../../games/story/game.ts";
import { reportOnStory, STORY_KIND } from "../../../games/story/kind.ts";
import { layOutMap, type MapArea } from "../../../games/story/map/layout.ts";
import { loadStory } from "../../../games/story/parser/scope.ts";
import { unenteredWorld } from "../../../games/story/rules/world.ts";
import type { Place } from "../../../kit/problems.ts";
import type { Previewer } from "./previewer.ts";

export interface StoryPreview {
  readonly game: "story";
  readonly areas: readonly MapArea[];
  /** Where each room that is drawn is written, by its id. */
  readonly places: ReadonlyMap<string, Place>;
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
    places: new Map(drawn.map(({ id, source }) => [id, source])),
    roomsLeftOut: story.rooms.size - drawn.length,
  };
}

export const STORY_PREVIEWER: Previewer<Story> = {
  preview: storyPreview,
  despiteErrors: "play",
  parts: (files) => files,
  check(files, options) {
    const report = files.length === 1 ? STORY_KIND.check(files[0]!, options) : reportOnStory(files, options);
    return options.strict ? promoted(report) : report;
  },
  beforeSearch(files) {
    const { content, problems } = files.length === 1 ? readStory(files[0]!) : readStoryParts(files);
    return { game: () => storyGame(content!), problems };
  },
};
