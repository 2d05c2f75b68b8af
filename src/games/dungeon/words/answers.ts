// Answers to the commands that only ask.

import { type Message, say } from "../../../kit/message.ts";
import { COMMANDS } from "../commands/table.ts";
import { picture } from "../picture.ts";
import type { Topic } from "../rules/events.ts";
import { EQUIPMENT_SLOTS, PACK_LABELS, SLOT_LETTERS } from "../rules/slots.ts";
import type { DungeonView } from "../view.ts";
import { describeHero } from "./hero.ts";
import { itemLabel } from "./items.ts";
import { monsterList, surroundings } from "./surroundings.ts";

function orElse(messages: Message[], none: string): Message[] {
  return messages.length > 0 ? messages : [say(none)];
}

function help(): Message[] {
  return [
    "north, northeast, east and so on, or n, ne, e: step that way, or attack what is there",
    ...COMMANDS.map(({ verbs, takes, about }) => `${[verbs[0], takes].filter(Boolean).join(" ")}: ${about}`),
    "quit: stop playing",
    "N is a pack slot, 0-9. An object's name will do instead.",
    "A PLACE is X Y, a direction, or the name of a monster, an object, stairs or a vault.",
  ].map((line) => say(line));
}

export function answer(topic: Topic, view: DungeonView): Message[] {
  switch (topic) {
    case "look":
      return surroundings(view);
    case "map":
      return picture(view).map((row) => say(row.trimEnd(), "picture"));
    case "inventory":
      return orElse(
        view.pack.flatMap((item, slot) => (item ? [say(`${PACK_LABELS[slot]}, ${itemLabel(view, item)}`)] : [])),
        "Your pack is empty.",
      );
    case "equipment":
      return orElse(
        view.equipment.flatMap((item, slot) =>
          item ? [say(`${SLOT_LETTERS[slot]}, ${EQUIPMENT_SLOTS[slot]}, ${itemLabel(view, item)}`)] : [],
        ),
        "You have nothing equipped.",
      );
    case "monsters":
      return orElse(monsterList(view), "No monster is in sight.");
    case "character":
      return describeHero(view);
    case "help":
      return help();
  }
}
