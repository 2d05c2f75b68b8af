import type { StoryJson } from "./json-view.ts";
import type { StoryView } from "./view.ts";

export function toJson(view: StoryView): StoryJson {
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
