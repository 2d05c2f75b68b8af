// The one place where the dungeon's events become sentences.
import { capitalise, counted, definite, indefinite, listed } from "../../../kit/english.ts";
import { directionTowards, pointOf } from "../../../kit/grid.ts";
import { appendMerging, type Message, say, type Tone } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import type { MonsterKind, ObjectType } from "../content/model.ts";
import { Tile } from "../layout.ts";
import type { DungeonEvent } from "../rules/events.ts";
import type { Item } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";
import { answer } from "./answers.ts";
import { describeItem, itemLabel } from "./items.ts";
import { describeMonster } from "./monsters.ts";

const USE_VERBS: Partial<Record<ObjectType, string>> = {
  flask: "drink",
  food: "eat",
  scroll: "read",
  book: "study",
  wand: "wave",
};
const WEAR_VERBS: Partial<Record<ObjectType, string>> = {
  weapon: "wield",
  offhand: "take up",
  ranged: "ready",
  light: "light",
};

const OVERLAY_NAMES = {
  walk: "walking distances",
  tunnel: "tunnelling distances",
  hardness: "the hardness of the rock",
};

export function narrate(events: readonly DungeonEvent[], view: DungeonView): Message[] {
  const messages: Message[] = [];
  for (const group of grouped(events)) {
    for (const message of tell(group, view)) {
      // A listing may rightly repeat a line.
      if (/^(asked|inspected)/.test(group[0]!.type)) messages.push(message);
      else appendMerging(messages, message);
    }
  }
  return messages;
}

/** Gathers the events that one sentence can tell: all the blows from one kind of monster, or several finds. */
function grouped(events: readonly DungeonEvent[]): DungeonEvent[][] {
  const groups: DungeonEvent[][] = [];
  const open = new Map<string, DungeonEvent[]>();
  for (const event of events) {
    const key =
      event.type === "was-struck" ? `${event.type} ${event.monster}` : event.type === "found" ? event.type : undefined;
    const group = key === undefined ? undefined : open.get(key);
    if (group) group.push(event);
    else groups.push([event]);
    if (key !== undefined && !group) open.set(key, groups.at(-1)!);
  }
  return groups;
}

function sentence(text: string, tone?: Tone): Message[] {
  return [say(capitalise(text), tone)];
}

function tell(group: readonly DungeonEvent[], view: DungeonView): Message[] {
  const event = group[0]!;
  const monster = (id: string): MonsterKind => view.content.monsters[id]!;
  const theMonster = (id: string): string => definite(monster(id));
  const theItem = (item: Item): string => definite(view.kindOf(item));
  const anItem = (item: Item): string => indefinite(view.kindOf(item));

  switch (event.type) {
    case "began":
      return event.boss ? [goal(view, monster(event.boss))] : [];
    case "arrived":
      return arrival(view, event.way, event.first);
    case "stepped":
      return underfoot(view);
    case "waited":
      return sentence("you wait.", "quiet");
    case "teleported":
      return sentence("the world blinks, and you are somewhere else.");
    case "mapped":
      return sentence("the plan of this level unfolds in your mind.", "good");
    case "assisted":
      return sentence("this run is now marked as assisted.", "quiet");
    case "sighted":
      return sentence(`${indefinite(monster(event.monster))} comes into view.`, "warning");
    case "found":
      return sentence(`you spot ${someOf(group.flatMap((find) => ("item" in find ? [anItem(find.item)] : [])))}.`);
    case "found-stairs":
      return sentence("you find the stairs down.", "good");
    case "struck":
      return sentence(heroBlow(theMonster(event.monster), event.damage), event.damage ? "plain" : "quiet");
    case "was-struck":
      return monsterBlows(
        monster(event.monster),
        group.map((blow) => ("damage" in blow ? blow.damage : undefined)),
      );
    case "blasted":
      return sentence(`${theMonster(event.monster)} is blasted for ${event.damage}.`);
    case "killed":
      return sentence(`you kill ${theMonster(event.monster)}.`, "good");
    case "died":
      return sentence(`you die, killed by ${indefinite(monster(event.monster))} on level ${view.depth}.`, "bad");
    case "won":
      return sentence(`with ${theMonster(event.monster)} dead, the deep falls quiet. You have won!`, "heading");
    case "pushed": {
      const other = event.other === event.monster ? "another" : theMonster(event.other);
      return sentence(`${theMonster(event.monster)} shoves past ${other}.`, "quiet");
    }
    case "dug": {
      const wall = `the rock to the ${directionTowards(view.hero, pointOf(view, event.cell)) ?? "side"}`;
      if (!event.monster) return sentence(`something is digging: cracks run through ${wall}.`, "warning");
      return event.through
        ? sentence(`${indefinite(monster(event.monster))} bursts through ${wall}!`, "warning")
        : sentence(`${theMonster(event.monster)} tears at the rock.`, "warning");
    }
    case "monster-took":
      return sentence(`${theMonster(event.monster)} picks up ${anItem(event.item)}.`, "warning");
    case "monster-destroyed":
      return sentence(`${theMonster(event.monster)} destroys ${anItem(event.item)}.`, "bad");
    case "monster-dropped":
      return sentence(`${theMonster(event.monster)} drops ${anItem(event.item)}.`);
    case "took":
      return sentence(`you pick up ${anItem(event.item)} (slot ${event.slot}).`);
    case "pocketed":
      return sentence(`you pocket ${anItem(event.item)}, worth ${Math.max(0, event.item.value)} gold.`, "good");
    case "wore":
      return sentence(`you ${WEAR_VERBS[view.kindOf(event.item).type] ?? "put on"} ${theItem(event.item)}.`, "good");
    case "removed":
      return sentence(`you stow ${theItem(event.item)} (slot ${event.slot}).`);
    case "dropped":
      return sentence(`you drop ${theItem(event.item)}.`);
    case "destroyed":
      return sentence(`you destroy ${theItem(event.item)}.`);
    case "used":
      return sentence(`you ${USE_VERBS[view.kindOf(event.item).type] ?? "use"} ${theItem(event.item)}.`);
    case "spent":
      return sentence(`${theItem(event.item)} crumbles, spent.`, "warning");
    case "healed":
      return sentence(
        event.amount > 0 ? `you regain ${counted(event.amount, "hit point")}.` : "you were not hurt.",
        "good",
      );
    case "grew":
      return sentence(`your maximum hit points rise by ${event.amount}.`, "good");
    case "fog":
      return sentence(event.on ? "the fog of war closes in." : "the fog of war lifts.", "quiet");
    case "overlay":
      return sentence(`showing ${event.overlay ? OVERLAY_NAMES[event.overlay] : "the normal map"}.`, "quiet");
    case "asked":
      return answer(event.topic, view);
    case "inspected-item":
      return [say(capitalise(view.kindOf(event.item).name), "heading"), ...describeItem(view, event.item)];
    case "inspected-monster": {
      const seen = view.monsters.find(({ id }) => id === event.id)!;
      return [say(capitalise(seen.kind.name), "heading"), ...describeMonster(view, seen)];
    }
  }
}

function someOf(names: readonly string[]): string {
  return listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more objects`] : names);
}

function goal(view: DungeonView, boss: MonsterKind): Message {
  const last = view.content.levels.length;
  return say(
    view.depth === last
      ? `Find and kill ${definite(boss)} to win.`
      : `Go down to level ${last} and kill ${definite(boss)} to win.`,
    "heading",
  );
}

function arrival(view: DungeonView, way: "up" | "down", first: boolean): Message[] {
  const { name, text } = view.content.levels[view.depth - 1]!;
  const place = `level ${view.depth}${name && `, ${name}`}`;
  return [
    say(`You ${way === "down" ? "go down" : "climb"} to ${place}.`, "heading"),
    ...(first && text ? [say(text)] : []),
  ];
}

function underfoot(view: DungeonView): Message[] {
  const { underfoot: items } = view;
  const tile = view.tiles[view.hero.cell];
  const names =
    items.length === 1 ? itemLabel(view, items[0]!) : someOf(items.map((item) => indefinite(view.kindOf(item))));
  return [
    ...(tile === Tile.up || tile === Tile.down
      ? [say(`Stairs lead ${tile === Tile.up ? "up" : "down"} from here.`)]
      : []),
    ...(items.length > 0 ? [say(`At your feet: ${names}.`)] : []),
  ];
}

function heroBlow(target: string, damage: number | undefined): string {
  if (damage === undefined) return `you miss ${target}.`;
  return damage === 0 ? `you hit ${target}, but do no harm.` : `you hit ${target} for ${damage}.`;
}

function monsterBlows(kind: MonsterKind, blows: readonly (number | undefined)[]): Message[] {
  const hits = blows.filter((damage) => damage !== undefined);
  const total = sum(hits);
  const misses = blows.length - hits.length;
  const times = (count: number): string => (count === 1 ? "once" : count === 2 ? "twice" : `${count} times`);
  if (hits.length === 0)
    return sentence(`${definite(kind)} misses you${misses > 1 ? ` ${times(misses)}` : ""}.`, "quiet");
  const often = hits.length > 1 ? ` ${times(hits.length)}` : "";
  const harm = total === 0 ? " to no effect" : ` for ${total}${hits.length > 1 ? " in all" : ""}`;
  return sentence(
    `${definite(kind)} ${kind.verb} you${often}${harm}${misses > 0 ? `, and misses ${times(misses)}` : ""}.`,
    total > 0 ? "bad" : "quiet",
  );
}
