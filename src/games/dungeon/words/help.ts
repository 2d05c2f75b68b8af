import { listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { COMMANDS } from "../commands/table.ts";
import { HELP_PAGES, type HelpPage } from "../rules/events.ts";

const OVERVIEW = [
  "Go down to the last level and kill its boss. After each command you hear only what has changed.",
  '"explore" walks and collects until something happens. "fight" strikes the nearest enemy, or steps towards it. "down" goes to the stairs, and then takes them.',
  '"look" tells all that is near, "health" how you are, and "pack" what you carry. None of them takes a turn.',
  'Places are told from where you stand, like "2 north, 3 west". "travel", "dig", "inspect" and "fire at" take those words, or a name.',
  'Under a heavy attack, type one of the directions that you are told is safe. When hunters are due, go down. "quit" stops.',
  `Every command is listed under ${listed(
    HELP_PAGES.map((page) => `"help ${page}"`),
    "or",
  )}. "help all" reads them out together.`,
];

const PREFACES: Readonly<Record<HelpPage, readonly string[]>> = {
  moving: [
    "north, northeast, east and so on, or n, ne, e: step that way, or attack what is there.",
    'A PLACE is the name of a monster or an object; stairs, vault, ore, corridor or room; a direction; words like "2 north, 3 west"; or X Y.',
  ],
  fighting: ["In a corridor, monsters reach you one at a time. A sleeper takes double damage."],
  objects: ["An OBJECT is its name, or its slot: 0 to 9 in the pack, and a to l for equipment."],
  looking: ["None of these takes a turn."],
  assisted: ["These give the level away, and mark the run as assisted."],
};

function pageLines(page: HelpPage): string[] {
  const rows = COMMANDS.filter((command) => command.page === page).map(
    ({ verbs, takes, about }) => `${[verbs[0], takes].filter(Boolean).join(" ")}: ${about}.`,
  );
  return [...PREFACES[page], ...rows];
}

/** With no page, it is short enough to listen to in one go. */
export function help(page: HelpPage | "all" | undefined): Message[] {
  return (page ? (page === "all" ? HELP_PAGES : [page]).flatMap(pageLines) : OVERVIEW).map((line) => say(line));
}
