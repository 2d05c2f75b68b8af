// Every command's text form, and the rule that carries it out.
import { quoted } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import { cellAt, contains, directionNamed } from "../../../kit/grid.ts";
import { explore } from "../activities/explore.ts";
import { fight } from "../activities/fight.ts";
import { rest } from "../activities/rest.ts";
import { run, seekStairs } from "../activities/travel.ts";
import type { Topic } from "../rules/events.ts";
import { discard, pickUp, takeOff, wear } from "../rules/gear.ts";
import { teleport, wait } from "../rules/movement.ts";
import { monstersShown } from "../rules/senses.ts";
import { SLOT_LETTERS } from "../rules/slots.ts";
import type { Item, World } from "../rules/state.ts";
import { digTowards, fireChosen, travelTo, useChosen } from "./aiming.ts";
import {
  equipmentShelf,
  floorShelf,
  matchesName,
  packShelf,
  readItem,
  readPoint,
  type Shelf,
  type Words,
} from "./arguments.ts";

type Act = (world: World, words: Words) => Refusal | undefined;

export interface Command {
  /** The first is its proper name. */
  readonly verbs: readonly string[];
  /** What may follow the verb. Without this, nothing may. */
  readonly takes?: string;
  readonly about: string;
  /** It gives the level away, so only an assisted run may use it. */
  readonly assisted?: boolean;
  /** It takes no turn, so even a helpless hero can do it. */
  readonly free?: boolean;
  readonly act: Act;
}

function onItem(shelf: (world: World) => Shelf, act: (world: World, item: Item) => Refusal | undefined): Act {
  return (world, words) => {
    const item = readItem(world, shelf(world), words);
    return isRefusal(item) ? item : act(world, item);
  };
}

function ask(topic: Topic): Act {
  return ({ events }) => void events.push({ type: "asked", topic });
}

function pickUpChosen(world: World, words: Words): Refusal | undefined {
  const pile = floorShelf(world).items as readonly Item[];
  if (pile.length === 0) return refuse("There is nothing here to pick up.");
  if (words.length === 0 || words[0] === "all") return pickUp(world, words.length === 0 ? pile.slice(0, 1) : pile);
  return onItem(floorShelf, (_, item) => pickUp(world, [item]))(world, words);
}

function wearChosen(world: World, words: Words): Refusal | undefined {
  const slot = words.length > 1 && words.at(-1)!.length === 1 ? SLOT_LETTERS.indexOf(words.at(-1)!) : -1;
  const act = onItem(packShelf, (_, item) => wear(world, item, slot < 0 ? undefined : slot));
  const worn = words.join("").length > 1 ? readItem(world, equipmentShelf(world), words) : undefined;
  if (worn && !isRefusal(worn) && isRefusal(readItem(world, packShelf(world), words)))
    return refuse("You have that equipped already.");
  return act(world, slot < 0 ? words : words.slice(0, -1));
}

function inspect(world: World, words: Words): Refusal | undefined {
  const { pack, state, events } = world;
  if (words.length === 0) return refuse("Say what to inspect: a slot, a name, or X Y.");
  const point = readPoint(words);
  const cell = point && contains(state.level, point) ? cellAt(state.level, point) : undefined;
  const monster = monstersShown(state).find((other) =>
    point ? other.cell === cell : words.join("").length > 1 && matchesName(words, pack.monsters[other.kind]!.name),
  );
  if (monster) return void events.push({ type: "inspected-monster", id: monster.id });

  const seen = [...state.level.knownPiles].flatMap(([at, pile]) => (point && at !== cell ? [] : pile.toReversed()));
  const shelves = [packShelf(world), equipmentShelf(world), { items: seen, labels: [], where: "in sight" }];
  const item = point
    ? seen[0]
    : shelves.map((shelf) => readItem(world, shelf, words)).find((found): found is Item => !isRefusal(found));
  if (item) return void events.push({ type: "inspected-item", item });
  return refuse(point ? "You know of nothing there." : `You neither have nor see any ${quoted(words.join(" "))}.`);
}

function exploreChosen(world: World, words: Words): Refusal | undefined {
  return words.every((word) => word === "anyway")
    ? explore(world, words.length > 0)
    : refuse('Only "anyway" may follow "explore".');
}

function runChosen(world: World, words: Words): Refusal | undefined {
  const direction = directionNamed(words.join(""));
  return direction ? run(world, direction) : refuse("Say which way to run, such as north.");
}

function toggleFog({ state, events }: World): undefined {
  state.fog = !state.fog;
  events.push({ type: "fog", on: state.fog });
}

function show({ state, events }: World, [what = "terrain"]: Words): Refusal | undefined {
  const overlay = (["walk", "tunnel", "hardness"] as const).find((name) => name === what);
  if (!overlay && what !== "terrain") return refuse("Show walk, tunnel, hardness or terrain.");
  if (overlay && !state.assisted) return NOT_ASSISTED;
  state.overlay = overlay;
  return void events.push({ type: "overlay", overlay });
}

function teleportChosen(world: World, words: Words): Refusal | undefined {
  const point = readPoint(words);
  return point || words.join() === "random" ? teleport(world, point) : refuse("Say teleport X Y, or teleport random.");
}

function assist({ state, events }: World): undefined {
  state.assisted = true;
  events.push({ type: "assisted" });
}

export const NOT_ASSISTED = refuse(
  'That gives the level away. Type "assist" to allow it, and mark this run as assisted.',
);

export const COMMANDS: readonly Command[] = [
  { verbs: ["wait", "."], about: "let one turn pass", act: wait },
  {
    verbs: ["explore", "o"],
    takes: "[anyway]",
    about: "explore and collect until something happens",
    act: exploreChosen,
  },
  { verbs: ["fight", "attack"], about: "strike the nearest enemy, or step towards it", act: fight },
  { verbs: ["rest"], about: "wait for as long as that heals you", act: rest },
  { verbs: ["run"], takes: "DIRECTION", about: "go on until there is something to stop for", act: runChosen },
  { verbs: ["travel", "go"], takes: "PLACE", about: "walk there", act: travelTo },
  { verbs: ["dig"], takes: "PLACE", about: "dig to there with a tool", act: digTowards },
  {
    verbs: ["down", ">", "descend"],
    about: "go to the stairs down, or take them",
    act: (world) => seekStairs(world, "down"),
  },
  { verbs: ["up", "<", "ascend"], about: "go to the stairs up, or take them", act: (world) => seekStairs(world, "up") },
  {
    verbs: ["pickup", "pick up", "get", "take", ","],
    takes: "[N|all]",
    about: "pick up what lies here",
    act: pickUpChosen,
  },
  {
    verbs: ["wear", "wield", "equip", "put on"],
    takes: "N [k|l]",
    about: "wear an object from the pack",
    act: wearChosen,
  },
  {
    verbs: ["takeoff", "take off", "remove"],
    takes: "a-l",
    about: "take an object off",
    act: onItem(equipmentShelf, takeOff),
  },
  {
    verbs: ["use", "drink", "eat", "read"],
    takes: "N [LESSON]",
    about: "drink, eat or read an object",
    act: useChosen,
  },
  {
    verbs: ["zap", "throw"],
    takes: "N [at PLACE]",
    about: "aim a wand or a flask, by default at the nearest enemy",
    act: useChosen,
  },
  {
    verbs: ["fire", "shoot"],
    takes: "[N] [at PLACE]",
    about: "shoot, by default at the nearest enemy",
    act: fireChosen,
  },
  {
    verbs: ["drop"],
    takes: "N",
    about: "put an object down",
    act: onItem(packShelf, (world, item) => discard(world, item, "dropped")),
  },
  {
    verbs: ["destroy"],
    takes: "N",
    about: "remove an object from the game",
    act: onItem(packShelf, (world, item) => discard(world, item, "destroyed")),
  },
  { verbs: ["look", "l"], about: "describe your surroundings", free: true, act: ask("look") },
  { verbs: ["map"], about: "draw the map", free: true, act: ask("map") },
  { verbs: ["inventory", "i", "pack"], about: "list the pack", free: true, act: ask("inventory") },
  { verbs: ["equipment"], about: "list what you wear", free: true, act: ask("equipment") },
  { verbs: ["character", "status"], about: "give your numbers", free: true, act: ask("character") },
  { verbs: ["monsters", "m"], about: "list the monsters in sight", free: true, act: ask("monsters") },
  {
    verbs: ["inspect", "examine", "x"],
    takes: "WHAT",
    about: "describe a slot, a name, or X Y",
    free: true,
    act: inspect,
  },
  { verbs: ["assist"], about: "allow fog, show and teleport", free: true, act: assist },
  { verbs: ["fog"], about: "turn the fog of war off or on", assisted: true, free: true, act: toggleFog },
  { verbs: ["show"], takes: "WHAT", about: "draw walk, tunnel, hardness or terrain", free: true, act: show },
  { verbs: ["teleport"], takes: "X Y|random", about: "go straight there", assisted: true, act: teleportChosen },
  { verbs: ["help", "?"], about: "list the commands", free: true, act: ask("help") },
];
