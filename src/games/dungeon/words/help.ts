import { listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { COMMANDS, type Command } from "../commands/table.ts";
import { HELP_PAGES, type HelpPage } from "../rules/events.ts";

function commandsOn(page: HelpPage): Command[] {
  return COMMANDS.filter((command) => command.page === page);
}

const OVERVIEW = [
  "Go down to the last level and kill its boss. After each command you hear only what has changed.",
  '"explore" walks and collects until something happens. "fight" strikes the nearest enemy, or steps towards it. "down" goes to the stairs, and then takes them.',
  '"look" tells all that is near, "health" how you are, and "pack" what you carry. None of them takes a turn.',
  'Places are told from where you stand, like "2 north, 3 west". "travel", "dig", "inspect" and "fire at" take those words, or a name.',
  'A direction, such as "north" or "ne", takes one step. Under a heavy attack, take one that you are told is safe. "quit" stops.',
  ...HELP_PAGES.map((page) => `"help ${page}" explains ${listed(commandsOn(page).map(({ verbs }) => verbs[0]!))}.`),
];

const PREFACES: Readonly<Record<HelpPage, readonly string[]>> = {
  moving: [
    "north, northeast, east and so on, or n, ne, e: step that way, or attack what is there.",
    'A PLACE is the name of a monster, an object or terrain; stairs, vault, ore, corridor or room; a direction; words like "2 north, 3 west"; or X Y.',
  ],
  fighting: [
    "In a corridor, monsters reach you one at a time. A sleeper takes double damage.",
    'Terrain hurts monsters as it hurts you. "inspect" tells what it reacts with. Add "anyway" to a step, or to "explore", to go into harm.',
  ],
  objects: ["An OBJECT is its name, or its slot: 0 to 9 in the pack, and a to l for equipment."],
  looking: ["None of these takes a turn."],
  assisted: ["These give the level away, and mark the run as assisted."],
};

function pageLines(page: HelpPage): string[] {
  const rows = commandsOn(page).map(
    ({ verbs, takes, description }) => `${[verbs[0], takes].filter(Boolean).join(" ")}: ${description}.`,
  );
  return [...PREFACES[page], ...rows];
}

/** A page of help, or with none, an overview that is short enough for a screen reader to read out. */
export function help(page: HelpPage | "all" | undefined): Message[] {
  return (page ? (page === "all" ? HELP_PAGES : [page]).flatMap(pageLines) : OVERVIEW).map((line) => say(line));
}
