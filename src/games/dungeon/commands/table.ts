// Every command's text form, and the rule that carries it out.
import { quoted } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import { cellAt, contains } from "../../../kit/grid.ts";
import { use } from "../rules/effects.ts";
import type { Topic } from "../rules/events.ts";
import { destroy, drop, pickUp, takeOff, wear } from "../rules/gear.ts";
import { climb, teleport, wait } from "../rules/movement.ts";
import { monstersShown } from "../rules/senses.ts";
import { SLOT_LETTERS } from "../rules/slots.ts";
import type { Item, World } from "../rules/state.ts";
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
  { verbs: ["down", ">", "descend"], about: "take the stairs down", act: (world) => climb(world, "down") },
  { verbs: ["up", "<", "ascend"], about: "take the stairs up", act: (world) => climb(world, "up") },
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
    takes: "N",
    about: "drink, eat or read an object",
    act: onItem(packShelf, use),
  },
  { verbs: ["drop"], takes: "N", about: "put an object down", act: onItem(packShelf, drop) },
  { verbs: ["destroy"], takes: "N", about: "remove an object from the game", act: onItem(packShelf, destroy) },
  { verbs: ["look", "l"], about: "describe your surroundings", act: ask("look") },
  { verbs: ["map"], about: "draw the map", act: ask("map") },
  { verbs: ["inventory", "i", "pack"], about: "list the pack", act: ask("inventory") },
  { verbs: ["equipment"], about: "list what you wear", act: ask("equipment") },
  { verbs: ["monsters", "m"], about: "list the monsters in sight", act: ask("monsters") },
  { verbs: ["inspect", "examine", "x"], takes: "WHAT", about: "describe a slot, a name, or X Y", act: inspect },
  { verbs: ["assist"], about: "allow fog, show and teleport", act: assist },
  { verbs: ["fog"], about: "turn the fog of war off or on", assisted: true, act: toggleFog },
  { verbs: ["show"], takes: "WHAT", about: "draw walk, tunnel, hardness or terrain", act: show },
  { verbs: ["teleport"], takes: "X Y|random", about: "go straight there", assisted: true, act: teleportChosen },
  { verbs: ["help", "?"], about: "list the commands", act: ask("help") },
];
