// The one place where the dungeon's events become sentences.

import { counted } from "../../../kit/english.ts";
import { appendMerging, type Message, say } from "../../../kit/message.ts";
import type { DungeonEvent } from "../rules/events.ts";
import { isHero } from "../rules/events.ts";
import { slotsFor } from "../rules/slots.ts";
import type { DungeonView } from "../view.ts";
import { FEATURE_SENTENCES, ITEM_SENTENCES, PLACE_SENTENCES } from "./action-sentences.ts";
import { EFFECT_SENTENCES, MONSTER_SENTENCES } from "./combat-sentences.ts";
import { Names } from "./sentences.ts";

type Tell = (event: DungeonEvent, names: Names, group: readonly DungeonEvent[]) => Message | Message[];

const SENTENCES = {
  ...MONSTER_SENTENCES,
  ...EFFECT_SENTENCES,
  ...FEATURE_SENTENCES,
  ...ITEM_SENTENCES,
  ...PLACE_SENTENCES,
};

/** A pack can make thousands of things happen in a turn. Only this many are told: the first and the last. */
const MOST_TOLD = 100;

export function narrate(events: readonly DungeonEvent[], view: DungeonView): Message[] {
  const names = new Names(view, events);
  const messages: Message[] = [];
  const groups = grouped(worthTelling(events), view);
  const leftOut = groups.splice(MOST_TOLD / 2, groups.length - MOST_TOLD).length;
  for (const [index, group] of groups.entries()) {
    if (leftOut > 0 && index === MOST_TOLD / 2)
      messages.push(say(`And ${counted(leftOut, "more thing")} happened.`, "quiet"));
    const event = group[0]!;
    for (const message of [(SENTENCES[event.type] as Tell)(event, names, group)].flat()) {
      // A listing may rightly repeat a line.
      if (/^(asked|inspected)/.test(event.type)) messages.push(message);
      else appendMerging(messages, message);
    }
  }
  return messages;
}

/** A command of many turns need not tell every step, nor the finding of what it then picked up. */
function worthTelling(events: readonly DungeonEvent[]): DungeonEvent[] {
  const taken = new Set(
    events.flatMap((event) => (event.type === "took" || event.type === "pocketed" ? event.item.id : [])),
  );
  const perished = new Set(events.flatMap((event) => (event.type === "perished" ? event.who.id : [])));
  const struck = new Set(
    events.flatMap((event) => (event.type === "attacked" && isHero(event.who) ? event.target.id : [])),
  );
  const lastStep = events.findLastIndex(({ type }) => type === "stepped");
  const isLong = events.at(-1)?.type === "stopped";
  const announced = events.some(({ type }) => type === "sighted" || type === "woke" || type === "dug");
  return events.filter((event, index) => {
    // A monster that has just been announced is the reason for stopping, so that need not be said again.
    if (event.type === "stopped") return event.why !== "danger" || !announced;
    // The opening has two rows, and both a screen and line play show what is in sight anyway.
    if (events[0]!.type === "began" && (event.type === "sighted" || event.type === "found")) return false;
    // "The fire kills the rat" says enough.
    if (event.type === "harmed" && event.feature !== undefined) return !perished.has(event.who.id);
    // Gear that tries a condition with every blow would say so with every blow.
    if (event.type === "resisted") return !struck.has(event.who.id);
    if (event.type === "found") return !taken.has(event.item.id);
    return event.type === "stepped" ? index === lastStep : !(isLong && event.type === "waited");
  });
}

/** Events with the same key are told in one sentence, where the first of them stood. */
function groupKey(event: DungeonEvent, view: DungeonView): string | undefined {
  switch (event.type) {
    case "attacked":
      return isHero(event.who) ? undefined : `${event.type} ${event.who.kind} ${event.verb} ${event.target.id}`;
    case "found":
      return `${event.type} ${event.buried}`;
    case "took":
      return slotsFor(view.kindOf(event.item).type).length > 0 ? undefined : event.type;
    case "harmed":
      return event.feature === undefined ? undefined : `${event.type} ${event.who.id} ${event.feature}`;
    case "grew":
      return `${event.type} ${event.who.id}`;
    case "feature-made":
    case "feature-ended":
    case "feature-struck":
      return `${event.type} ${event.feature}`;
    case "blasted":
    case "found-stairs":
    case "quiet-changed":
    case "drained":
    case "pocketed":
    case "mined":
      return event.type;
    default:
      return undefined;
  }
}

function grouped(events: readonly DungeonEvent[], view: DungeonView): DungeonEvent[][] {
  const groups = new Map<string | number, DungeonEvent[]>();
  for (const [index, event] of events.entries()) {
    const key = groupKey(event, view) ?? index;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(event);
  }
  return [...groups.values()];
}
