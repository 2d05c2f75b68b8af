// Every command's text form, and the rule that carries it out.
import { placeAtBearing } from "../../kit/bearings.ts";
import { quoted } from "../../kit/english.ts";
import { type Outcome, type Refusal, refuse } from "../../kit/game.ts";
import { directionNamed } from "../../kit/grid.ts";
import { nearestWord } from "../../kit/suggest.ts";
import { SIDES } from "./board.ts";
import { goBack, goTo, move, take, tryAgain } from "./rules/actions.ts";
import { currentRoom, type MazeEvent, type Topic, type World } from "./rules/state.ts";

interface Command {
  /** The command's name, followed by its synonyms. */
  readonly verbs: readonly string[];
  /** Whether the command is accepted after the try has ended. */
  readonly afterEnd?: boolean;
  readonly act: (world: World) => Refusal | undefined;
}

function infoCommand(topic: Topic, ...synonyms: string[]): Command {
  return {
    verbs: [topic, ...synonyms],
    afterEnd: true,
    act: ({ events }) => void events.push({ type: "asked", topic }),
  };
}

const TAKE_VERBS = ["take", "t", "get", "g", "grab", "pickup", "pick up"];
const QUIT_VERBS = ["quit", "q"];

const COMMANDS: readonly Command[] = [
  ...SIDES.map((side): Command => ({ verbs: [side, side[0]!], act: (world) => move(world, side) })),
  { verbs: TAKE_VERBS, act: take },
  { verbs: ["back", "b"], act: goBack },
  { verbs: ["again", "retry", "try again", "r"], afterEnd: true, act: tryAgain },
  infoCommand("look", "l", "inventory", "i", "status"),
  infoCommand("map", "m"),
  infoCommand("notes", "rooms", "where"),
  infoCommand("help", "?"),
];

const BY_VERB = new Map(COMMANDS.flatMap((command) => command.verbs.map((verb) => [verb, command])));

const TAKE_BY_NAME = new RegExp(`^(?:${TAKE_VERBS.join("|")}) (?:the )?(.+)$`);

/** Carries out one typed line. */
export function perform(world: World, line: string): Outcome<MazeEvent> {
  // An exact verb skips normalising, because bots send millions of them.
  const text = BY_VERB.has(line) ? line : normalise(line);
  if (QUIT_VERBS.includes(text)) return { events: [], leaving: true };
  const command = BY_VERB.get(text) ?? takeByName(text) ?? goToBearing(world, text);
  if (!command) return unknown(text);
  if (world.state.attempt.status !== "playing" && !command.afterEnd) {
    return refuse('This try is over. Type "again" for another, or "quit".');
  }
  return command.act(world) ?? { events: world.events };
}

function normalise(line: string): string {
  const words = line.trim().toLowerCase().split(/\s+/).join(" ");
  return words.replace(/^(?:go|walk|move) (?:to )?(?:the )?|(?<=\w)[.!]$/g, "");
}

function takeByName(text: string): Command | undefined {
  const name = TAKE_BY_NAME.exec(text)?.[1];
  if (name === undefined) return undefined;
  const act = (world: World): Refusal | undefined =>
    ["it", "all", currentRoom(world.state).thing].includes(name)
      ? take(world)
      : refuse(`There is no ${quoted(name)} here to take.`);
  return { verbs: TAKE_VERBS, act };
}

function goToBearing({ state }: World, text: string): Command | undefined {
  const place = placeAtBearing(currentRoom(state), text);
  return place && { verbs: ["go"], act: (world) => goTo(world, place) };
}

function unknown(text: string): Refusal {
  if (directionNamed(text) || /^(?:go|walk|move|up|down|left|right)$/.test(text)) {
    return refuse("The only ways are north, east, south and west.");
  }
  const meant = nearestWord(text, [...BY_VERB.keys(), ...QUIT_VERBS]);
  const suggestion = meant ? `Did you mean "${meant}"?` : 'Type "help" for the list.';
  return refuse(`${quoted(text)} is not a command. ${suggestion}`);
}
