import { placeAtBearing } from "../../../kit/bearings.ts";
import { quoted } from "../../../kit/english.ts";
import { type Outcome, type Refusal, refuse } from "../../../kit/game.ts";
import { DIRECTION_NAMES, directionNamed } from "../../../kit/grid.ts";
import { nearestWord } from "../../../kit/suggest.ts";
import { abilitiesOf } from "../rules/abilities.ts";
import type { DungeonEvent } from "../rules/events.ts";
import { step } from "../rules/movement.ts";
import { endTurn } from "../rules/time.ts";
import type { World } from "../rules/world.ts";
import { abilityNamed } from "./aiming.ts";
import type { Words } from "./arguments.ts";
import { COMMANDS, NOT_ASSISTED } from "./table.ts";

const BY_VERB = new Map(COMMANDS.flatMap((command) => command.verbs.map((verb) => [verb, command])));

/** Carries out one typed line. */
export function perform(world: World, line: string): Outcome<DungeonEvent> {
  const words = line
    .trim()
    .toLowerCase()
    .split(/\s+|(?<=\d),\s*/);
  if (words.length === 1 && words[0] === "quit") return { events: [], leaving: true };
  if (world.state.status !== "playing") return refuse("This run is over.");
  world.anyway = words.length > 1 && words.at(-1) === "anyway";
  if (world.anyway) words.pop();
  const goesOneStep =
    words[0] === "go" && (directionNamed(words.slice(1).join("")) || /^(up|down)$/.test(words.slice(1).join()));
  const isBearing = /^\d/.test(words[0]!) && placeAtBearing({ x: 0, y: 0 }, words.join(" "));
  const meant = goesOneStep ? words.slice(1) : isBearing ? ["travel", ...words] : words;
  return dispatch(world, meant) ?? { events: world.events };
}

function dispatch(world: World, words: Words): Refusal | undefined {
  const direction = words.length <= 2 ? directionNamed(words.join("").replace("-", "")) : undefined;
  if (direction) return isHelpless(world) ? loseTurns(world) : step(world, direction);

  if (!BY_VERB.has(words[0]!) && abilityNamed(world, words[0]) !== undefined)
    return dispatch(world, ["ability", ...words]);
  const verbLength = words.length > 1 && BY_VERB.has(`${words[0]} ${words[1]}`) ? 2 : 1;
  const verb = words.slice(0, verbLength).join(" ");
  const command = BY_VERB.get(verb);
  if (!command) return unknown(world, verb);
  if (!command.takes && words.length > verbLength) return refuse(`Nothing follows ${quoted(verb)}.`);
  if (command.assisted && !world.state.assisted) return NOT_ASSISTED;
  if (!command.free && isHelpless(world)) return loseTurns(world);
  return command.act(world, words.slice(verbLength));
}

function isHelpless({ state }: World): boolean {
  return state.hero.stats.moods.includes("helpless");
}

/** A pack may make the hero helpless for good, so one command passes only so many turns. */
const MOST_TURNS_LOST = 10;

/** There is nothing to choose until the hero can act again, so one command passes all of those turns. */
function loseTurns(world: World): undefined {
  world.events.push({ type: "helpless" });
  for (let lost = 0; lost < MOST_TURNS_LOST && isHelpless(world) && world.state.status === "playing"; lost++)
    endTurn(world);
}

function unknown({ setup }: World, verb: string): Refusal {
  if (directionNamed(verb)) return refuse(`Nothing follows ${quoted(verb)}.`);
  if (verb === "save") return refuse('A run that is kept is saved after every command. "quit" stops playing.');
  const meant = nearestWord(verb, [
    ...DIRECTION_NAMES,
    ...BY_VERB.keys(),
    ...abilitiesOf(setup).map(({ name }) => name),
    "quit",
  ]);
  return refuse(
    `${quoted(verb)} is not a command. ${meant ? `Did you mean "${meant}"?` : 'Type "help" for the list.'}`,
  );
}
