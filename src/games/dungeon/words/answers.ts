// Answers to the commands that only ask.

import { type Message, say } from "../../../kit/message.ts";
import type { Topic } from "../rules/events.ts";
import { EQUIPMENT_SLOTS, INVENTORY_LABELS, SLOT_LETTERS } from "../rules/slots.ts";
import { mapRows } from "../sprites.ts";
import type { DungeonView } from "../view.ts";
import { featureLine, nearestOfEachKind } from "./features.ts";
import { describeHero, describePowers } from "./hero.ts";
import { itemLabel } from "./items.ts";
import { oddsLine } from "./monsters.ts";
import { health, MOST_NAMED, monsterList, objectList, quietLine, restLine, surroundings } from "./surroundings.ts";
import { exitLines } from "./terrain.ts";

function orElse(messages: Message[], none: string): Message[] {
  return messages.length > 0 ? messages : [say(none)];
}

export function answer(topic: Topic, view: DungeonView): Message[] {
  switch (topic) {
    case "look":
      return surroundings(view);
    case "map":
      return mapRows(view).map((row) => say(row.trimEnd(), "picture"));
    case "inventory":
      return orElse(
        view.inventory.flatMap((item, slot) =>
          item ? [say(`${INVENTORY_LABELS[slot]}, ${itemLabel(view, item)}`)] : [],
        ),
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
    case "relics":
      return orElse(describePowers(view), "You have no abilities and no relics.");
    case "character":
      return describeHero(view);
    case "objects":
      return orElse(objectList(view), "You know of no object on this level.");
    case "terrain":
      return orElse(
        nearestOfEachKind(view, view.features).map((feature) => featureLine(view, feature)),
        "You have seen only rock and floor on this level.",
      );
    case "exits":
      return exitLines(view, MOST_NAMED);
    case "health":
      return [
        health(view),
        ...restLine(view),
        ...quietLine(view),
        say(`${view.hero.gold} gold. Turn ${view.run.turn}.`),
      ];
    case "odds":
      return orElse(
        view.monsters.filter(({ ally }) => !ally).map((monster) => oddsLine(view, monster)),
        "No monster is in sight.",
      );
  }
}
