// Sentences for what the hero does and finds.
import { capitalise, counted, definite, indefinite } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { isImminent, reactionTo, TRIGGER } from "../content/feature-model.ts";
import { isAimed, type ObjectType } from "../content/model.ts";
import type { FeatureEvent, ItemEvent, PlaceEvent, Stop } from "../rules/events.ts";
import type { Item } from "../rules/state.ts";
import { terrainAt } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import { answer } from "./answers.ts";
import { directionOf } from "./combat-sentences.ts";
import { forecastWords } from "./features.ts";
import { help } from "./help.ts";
import { changesIfWorn, describeItem, factsLine, itemPowers, itemTitle } from "./items.ts";
import { describeMonster } from "./monsters.ts";
import { type Names, type Sentences, sentence, someOf } from "./sentences.ts";
import { describePlace, describeWay, signAt } from "./terrain.ts";

const USE_VERBS: Partial<Record<ObjectType, string>> = {
  flask: "drink",
  food: "eat",
  scroll: "read",
  book: "study",
  wand: "zap",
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

function useVerb({ view }: Names, item: Item): string {
  const kind = view.kindOf(item);
  if (kind.type === "flask" && !isAimed(kind) && kind.use.every(({ radius, blast }) => radius ?? blast)) return "smash";
  return isAimed(kind) && kind.type !== "wand" ? "throw" : (USE_VERBS[kind.type] ?? "use");
}

/** For gear, what wearing it would change, and its powers. For anything else, what it does. */
function briefFacts(view: DungeonView, item: Item): string {
  const { changes = [], replaces = [] } = changesIfWorn(view, item) ?? {};
  const losses = replaces.flatMap((old) =>
    old.kind !== item.kind && itemPowers(view, old).length > 0
      ? `you would lose the powers of ${definite(view.kindOf(old))}`
      : [],
  );
  const gains =
    changes.length === 0
      ? [factsLine(view, item)]
      : [`if worn, ${changes.map(({ words }) => words).join(", ")}`, ...itemPowers(view, item)];
  return [...gains, ...losses].filter(Boolean).join("; ");
}

export const ITEM_SENTENCES: Sentences<ItemEvent> = {
  "took-relic": ({ item, othersLost }, names) =>
    sentence(`you take ${names.theItem(item)}${othersLost ? ", and the others crumble" : ""}.`, "good"),
  found: ({ buried }, names, group) =>
    sentence(`you spot ${someOf(group.map(({ item }) => names.anItem(item)))}${buried ? " in the rock" : ""}.`),
  took({ item, slot }, names, group) {
    if (group.length > 1) return sentence(`you pick up ${someOf(group.map((each) => names.anItem(each.item)))}.`);
    const facts = briefFacts(names.view, item);
    return sentence(
      `you pick up ${names.anItem(item)} (slot ${slot})${facts && facts.length <= 60 ? `: ${facts}` : ""}.`,
    );
  },
  pocketed: (_, __, group) =>
    sentence(`you pocket ${group.reduce((gold, { item }) => gold + Math.max(0, item.value), 0)} gold.`, "good"),
  bought: ({ price }) => sentence(`you leave ${price} gold in the dish.`),
  wore: ({ item }, names) =>
    sentence(`you ${WEAR_VERBS[names.view.kindOf(item).type] ?? "put on"} ${names.theItem(item)}.`, "good"),
  removed: ({ item, slot }, names) => sentence(`you stow ${names.theItem(item)} (slot ${slot}).`),
  dropped: ({ item }, names) => sentence(`you drop ${names.theItem(item)}.`),
  destroyed: ({ item }, names) => sentence(`you destroy ${names.theItem(item)}.`),
  used: ({ item }, names) => sentence(`you ${useVerb(names, item)} ${names.theItem(item)}.`),
  spent: ({ item }, names) => sentence(`that was the last of ${names.theItem(item)}.`, "warning"),
};

export const FEATURE_SENTENCES: Sentences<FeatureEvent> = {
  "feature-made"({ feature }, names) {
    const kind = names.feature(feature);
    return kind.announce ? sentence(kind.announce, isImminent(kind) ? "bad" : "warning") : [];
  },
  "feature-ended": ({ feature }, names) => sentence(names.feature(feature).announceEnd, "warning"),
  "pocket-found": ({ feature, cell }, names) =>
    sentence(`you notice ${indefinite(names.feature(feature))} to the ${directionOf(names, cell)}.`),
  unlocked: ({ feature }, names) => sentence(`you open ${definite(names.feature(feature))}.`, "good"),
  "feature-struck"({ feature }, names, group) {
    const kind = names.feature(feature);
    if (!group.some(({ breaks }) => breaks)) return sentence(`${definite(kind)} holds, for now.`);
    const isAnnounced = reactionTo(kind, TRIGGER.blow)!.some(
      ({ terrain }) => terrain && names.feature(terrain).announce,
    );
    return isAnnounced ? [] : sentence(`${definite(kind)} gives way.`);
  },
  threw: ({ item }, names) => sentence(`you throw ${item ? names.theItem(item) : "a stone"}.`),
  lit: ({ item }, names) => sentence(`you light ${names.theItem(item)}.`),
  doused: ({ item }, names) => sentence(`you put out ${names.theItem(item)}. Only what is very near can see you.`),
  kindled: ({ item }, names) => sentence(`you hold out ${names.theItem(item)}.`),
  aimed: ({ forecast }, { view }) => say(forecastWords(view.content, forecast)),
};

function arrival(view: DungeonView, way: "up" | "down", first: boolean): Message[] {
  const { name, text } = view.plan;
  const place = `level ${view.depth}${name && `, ${name}`}`;
  return [
    say(`You ${way === "down" ? "go down" : "climb"} to ${place}.`, "heading"),
    ...(first && text ? [say(text)] : []),
  ];
}

function underfoot(names: Names): Message[] {
  const { view } = names;
  const { underfoot: items } = view;
  const { stairs } = terrainAt(view.tiles, view.hero.cell);
  const facts = items.length === 1 ? briefFacts(view, items[0]!) : "";
  const list =
    items.length === 1
      ? `${itemTitle(view, items[0]!)}${facts && `: ${facts}`}`
      : someOf(items.map((item) => names.anItem(item)));
  return [
    ...(stairs ? [say(`Stairs lead ${stairs} from here${signAt(view, view.hero.cell)}.`)] : []),
    ...(items.length > 0 ? [say(`At your feet, ${list}.`)] : []),
  ];
}

/** Why an activity stopped. It gives nothing where the sentence before is itself the reason. */
function whyStopped(names: Names, why: Stop, doing: string): string | undefined {
  const { monsters, hero } = names.view;
  switch (why) {
    case "danger":
      return `you stop ${doing}: ${definite(monsters.find(({ threat }) => threat)!.kind)} is in view.`;
    case "hurt":
      return `you stop ${doing}: you are hurt.`;
    case "news":
    case "gear":
      return undefined;
    case "explored":
      return doing === "exploring" ? "you have explored all that you can reach." : "you know of no way on.";
    case "arrived":
      return doing === "digging" || underfoot(names).length > 0 ? undefined : "you arrive.";
    case "rested":
      return hero.hp === hero.maxHp ? "you are rested." : "rest can do no more. These wounds need food or a flask.";
    case "junction":
      return "you stop running to look about.";
    case "blocked":
      return `you stop ${doing}: the way is blocked.`;
    case "limit":
      return `you stop ${doing} for breath.`;
  }
}

export const PLACE_SENTENCES: Sentences<PlaceEvent> = {
  began({ boss, isSecret }, { view }) {
    const { words, levels, monsters } = view.content;
    if (words.goal !== undefined) return say(words.goal, "heading");
    if (boss === undefined) return [];
    const quarry = isSecret ? "what waits there" : definite(monsters[boss]!);
    const goal =
      view.depth === levels.length
        ? `Find and kill ${definite(monsters[boss]!)}`
        : `Go down to level ${levels.length} and kill ${quarry}`;
    return say(`${goal} to win.`, "heading");
  },
  arrived: ({ way, first }, { view }) => arrival(view, way, first),
  stepped: (_, names) => underfoot(names),
  waited: () => sentence("you wait.", "quiet"),
  staggered: () => sentence("you stagger.", "warning"),
  helpless: () => sentence("you cannot move!", "bad"),
  "found-stairs"(_, { view }) {
    const [first, second] = view.exits.map(({ theme }) => theme.sign);
    return sentence(
      second ? `you find two stairways down: one ${first}, the other ${second}.` : "you find the stairs down.",
      "good",
    );
  },
  omen: ({ text }) => say(text, "warning"),
  offered: (_, { view }) =>
    sentence(
      `${counted(view.underfoot.filter(({ offered }) => offered).length, "relic")} at your feet. You may take one.`,
      "heading",
    ),
  "used-ability": ({ name }) => sentence(`you ${name}.`),
  stirring: () => sentence("far off, the rock begins to groan. You have been heard.", "warning"),
  hunted: () => sentence("the quiet is over. Hunters are coming through the walls, and will not stop.", "bad"),
  mined: (_, __, group) =>
    sentence(group.some(({ through }) => through) ? "you dig, and the rock gives way." : "you chip at the rock."),
  sounded: ({ cell }, names) =>
    sentence(`your footsteps ring hollow: a sealed vault lies to the ${directionOf(names, cell)}.`, "heading"),
  vault({ vault }, { view }) {
    const { name, text, toll } = view.content.vaults[vault]!;
    const cost = toll > 0 && view.quiet ? ` Each treasure here costs ${toll} quiet.` : "";
    return sentence(`${name}.${text && ` ${text}`}${cost}`, "heading");
  },
  stopped({ why, doing, refused }, names) {
    if (why === "blocked" && refused) return sentence(refused, "warning");
    const reason = whyStopped(names, why, doing);
    return reason ? sentence(reason, why === "explored" ? "good" : "quiet") : [];
  },
  assisted: () => sentence("this run is now marked as assisted.", "quiet"),
  fog: ({ on }) => sentence(on ? "the fog of war closes in." : "the fog of war lifts.", "quiet"),
  overlay: ({ overlay }) => sentence(`showing ${overlay ? OVERLAY_NAMES[overlay] : "the normal map"}.`, "quiet"),
  asked: ({ topic }, { view }) => answer(topic, view),
  "asked-help": ({ page }) => help(page),
  "inspected-place": ({ cell }, { view }) => describePlace(view, cell),
  "inspected-way": ({ direction }, { view }) => describeWay(view, direction),
  "inspected-item": ({ item }, { view }) => [
    say(capitalise(view.kindOf(item).name), "heading"),
    ...describeItem(view, item),
  ],
  "inspected-monster"({ id }, { view }) {
    const monster = view.monsters.find((other) => other.id === id)!;
    return [say(capitalise(monster.kind.name), "heading"), ...describeMonster(view, monster)];
  },
};
