// Every command's text form, and the rule that carries it out.
import { listed } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import { directionNamed, pointOf } from "../../../kit/grid.ts";
import { explore } from "../activities/explore.ts";
import { rest } from "../activities/rest.ts";
import { run, seekExit, seekStairs } from "../activities/travel.ts";
import { HELP_PAGES, type HelpPage, type Topic } from "../rules/events.ts";
import { discard, takeOff } from "../rules/gear.ts";
import { teleport, wait } from "../rules/movement.ts";
import { knownExits } from "../rules/senses.ts";
import { setLight } from "../rules/throwing.ts";
import type { World } from "../rules/world.ts";
import {
  abilityChosen,
  aimChosen,
  digTowards,
  fightChosen,
  fireChosen,
  lightChosen,
  throwChosen,
  travelTo,
  useChosen,
} from "./aiming.ts";
import type { CommandHandler } from "./arguments.ts";
import { equipmentList, inventoryList, matchesName, readPoint, type Words } from "./arguments.ts";
import { inspect, look } from "./inspecting.ts";
import { onItem, pickUpChosen, wearChosen } from "./objects.ts";
import { readPlace } from "./places.ts";

export interface Command {
  /** The words that give the command. Help lists the first. */
  readonly verbs: readonly string[];
  /** The arguments, as help shows them. A command without this takes none. */
  readonly takes?: string;
  readonly description: string;
  readonly page: HelpPage;
  /** It gives the level away, so only an assisted run may use it. */
  readonly assisted?: boolean;
  /** It takes no turn, so even a helpless hero can do it. */
  readonly free?: boolean;
  readonly act: CommandHandler;
}

function ask(topic: Topic): CommandHandler {
  return ({ events }) => void events.push({ type: "asked", topic });
}

/** A stairway goes by its number, or by a word of its sign. */
function downChosen(world: World, words: Words): Refusal | undefined {
  if (words.length === 0) return seekStairs(world, "down");
  const exits = knownExits(world.state);
  const signs = exits.map(({ theme }) => world.pack.themes[theme]!.sign);
  const exit = exits[Number(words.join(" ")) - 1] ?? exits.find((_, index) => matchesName(words, signs[index]!));
  if (exit) return seekExit(world, exit);
  const choices = signs.map((sign, index) => `${index + 1} for ${sign}`);
  return refuse(
    exits.length > 0 ? `Say ${listed(choices, "or")}.` : 'You know of no choice of stairs. Say just "down".',
  );
}

function helpChosen({ events }: World, words: Words): Refusal | undefined {
  const pages = [...HELP_PAGES, "all"] as const;
  const page =
    pages.find((name) => matchesName(words, name)) ??
    COMMANDS.find(({ verbs }) => verbs.includes(words.join(" ")))?.page;
  if (words.length > 0 && !page) return refuse(`There is help on ${listed(pages, "or")}.`);
  return void events.push({ type: "asked-help", page });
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
  if (point || words.join() === "random") return teleport(world, point);
  const place = readPlace(world, words);
  return isRefusal(place) ? place : teleport(world, pointOf(world.state.level, place));
}

function assist({ state, events }: World): undefined {
  state.assisted = true;
  events.push({ type: "assisted" });
}

export const NOT_ASSISTED = refuse(
  'That gives the level away. Type "assist" to allow it, and mark this run as assisted.',
);

const ON_PAGES: Readonly<Record<HelpPage, readonly Omit<Command, "page">[]>> = {
  moving: [
    {
      verbs: ["explore", "o"],
      description: "explore and collect until something happens",
      act: explore,
    },
    { verbs: ["travel", "go"], takes: "PLACE", description: "walk there, or in danger take one step", act: travelTo },
    { verbs: ["run"], takes: "DIRECTION", description: "go on until there is something to stop for", act: runChosen },
    {
      verbs: ["dig"],
      takes: "PLACE",
      description: "dig to there with a tool, or break what is beside you",
      act: digTowards,
    },
    {
      verbs: ["down", ">", "descend"],
      takes: "[1 or 2]",
      description: "go to the stairs down, or take them; where there are two, say which",
      act: downChosen,
    },
    {
      verbs: ["up", "<", "ascend"],
      description: "go to the stairs up, or take them",
      act: (world) => seekStairs(world, "up"),
    },
    { verbs: ["wait", "."], description: "let one turn pass", act: wait },
    { verbs: ["rest"], description: "wait for as long as that heals you", act: rest },
  ],
  fighting: [
    {
      verbs: ["fight", "attack", "f"],
      takes: "[PLACE]",
      description: "strike the nearest enemy or the one named, or step towards it",
      act: fightChosen,
    },
    {
      verbs: ["fire", "shoot"],
      takes: "[OBJECT] [at PLACE]",
      description: "shoot an enemy, by default the nearest, or something that breaks",
      act: fireChosen,
    },
    {
      verbs: ["ability"],
      takes: "NAME [PLACE]",
      description: "use one of your kit's own verbs; its name alone does too",
      act: abilityChosen,
    },
    {
      verbs: ["zap"],
      takes: "OBJECT [at PLACE]",
      description: "aim a wand or a flask, by default at the nearest enemy",
      act: useChosen,
    },
    {
      verbs: ["throw"],
      takes: "[OBJECT] [at PLACE]",
      description: "throw anything, by default a loose stone, to make a noise or to break something",
      act: throwChosen,
    },
    {
      verbs: ["aim"],
      takes: "[OBJECT] [at PLACE]",
      description: "tell what a throw, a wand or an ability would hit, set off and wake",
      free: true,
      act: aimChosen,
    },
    {
      verbs: ["douse", "snuff", "extinguish"],
      description: "put out your light, to hide or to cross gas",
      act: (world) => setLight(world, false),
    },
    {
      verbs: ["light"],
      takes: "[PLACE]",
      description: "light your light again, or set fire to what is beside you",
      act: lightChosen,
    },
    { verbs: ["odds"], description: "give your chances against each monster in sight", free: true, act: ask("odds") },
  ],
  objects: [
    {
      verbs: ["pickup", "pick up", "get", "take", "buy", ","],
      takes: "[OBJECT or all]",
      description: "pick up what lies here, or buy it",
      act: pickUpChosen,
    },
    {
      verbs: ["wear", "wield", "equip", "put on"],
      takes: "OBJECT [k or l]",
      description: "wear it, from your pack or from here; k and l are the two ring slots",
      act: wearChosen,
    },
    {
      verbs: ["takeoff", "take off", "remove"],
      takes: "OBJECT",
      description: "take it off",
      act: onItem(equipmentList, takeOff),
    },
    {
      verbs: ["use", "drink", "eat", "read"],
      takes: "OBJECT [LESSON]",
      description: "drink, eat or read it, from your pack or from here",
      act: useChosen,
    },
    {
      verbs: ["drop"],
      takes: "OBJECT",
      description: "put it down",
      act: onItem(inventoryList, (world, item) => discard(world, item, "dropped")),
    },
    {
      verbs: ["destroy"],
      takes: "OBJECT",
      description: "remove it from the game",
      act: onItem(inventoryList, (world, item) => discard(world, item, "destroyed")),
    },
  ],
  looking: [
    {
      verbs: ["look", "l"],
      takes: "[DIRECTION]",
      description: "tell what is near, or what lies that way",
      free: true,
      act: look,
    },
    {
      verbs: ["health", "hp"],
      description: "give your hit points, gold and the turns of quiet left",
      free: true,
      act: ask("health"),
    },
    { verbs: ["monsters", "m"], description: "list the monsters in sight", free: true, act: ask("monsters") },
    {
      verbs: ["objects", "items"],
      description: "list the objects seen on this level, with any prices",
      free: true,
      act: ask("objects"),
    },
    {
      verbs: ["terrain", "hazards"],
      description: "list the terrain seen on this level, hazards first",
      free: true,
      act: ask("terrain"),
    },
    { verbs: ["exits"], description: "list the ways out of this room or corridor", free: true, act: ask("exits") },
    {
      verbs: ["inspect", "examine", "x"],
      takes: "OBJECT or PLACE",
      description: "describe it in full",
      free: true,
      act: inspect,
    },
    { verbs: ["inventory", "i", "pack"], description: "list the pack", free: true, act: ask("inventory") },
    { verbs: ["equipment"], description: "list what you wear", free: true, act: ask("equipment") },
    {
      verbs: ["relics", "abilities"],
      description: "tell what your abilities and relics do",
      free: true,
      act: ask("relics"),
    },
    { verbs: ["character", "status"], description: "give all your numbers", free: true, act: ask("character") },
    { verbs: ["map"], description: "draw the map, in symbols", free: true, act: ask("map") },
    { verbs: ["help", "?"], takes: "[TOPIC]", description: "explain the commands", free: true, act: helpChosen },
  ],
  assisted: [
    { verbs: ["assist"], description: "allow fog, show and teleport", free: true, act: assist },
    { verbs: ["fog"], description: "turn the fog of war off or on", assisted: true, free: true, act: toggleFog },
    {
      verbs: ["show"],
      takes: "WHAT",
      description: "make the map show walk, tunnel, hardness or terrain",
      free: true,
      act: show,
    },
    {
      verbs: ["teleport"],
      takes: "PLACE or random",
      description: "go straight there",
      assisted: true,
      act: teleportChosen,
    },
  ],
};

export const COMMANDS: readonly Command[] = HELP_PAGES.flatMap((page) =>
  ON_PAGES[page].map((command) => ({ ...command, page })),
);
