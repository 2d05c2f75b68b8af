import type { PublishedStory } from "./published.ts";
import type { StoryView } from "./view.ts";

export function publish(view: StoryView): PublishedStory {
  return {
    room: view.room.id,
    number: view.room.number,
    name: view.room.name,
    meters: Object.fromEntries(view.meters.map(({ id, value }) => [id, value])),
    carrying: view.carrying.map(({ id }) => id),
    lying: view.lying.map(({ id }) => id),
    options: view.options.map(({ command }) => command),
    score: view.points,
    ending: view.ending,
  };
}
