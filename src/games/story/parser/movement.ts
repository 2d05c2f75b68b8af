// Parses sentences about going somewhere.
import { listed } from "../../../kit/english.ts";
import type { Exit, Room } from "../content/model.ts";
import { holds, renderProse } from "../rules/conditions.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import { directionOf, type Sentence, sameDirection } from "./verbs.ts";
import { sameWords, stem, type Words, withoutSmallWords, wordsOf } from "./words.ts";

/** Parses "north", "n" or "go north", if the room has a visible exit that way. */
export function byDirection(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  const isGoing = verb === "go" || words[0] === "move" || words[0] === "jump";
  const forms = isGoing ? [words, rest, rest.filter((word) => word !== "to")] : [words];
  for (const isSame of [sameWords, sameDirection]) {
    const exit = scope.exits.find(({ id }) => forms.some((form) => form.length > 0 && isSame(form, wordsOf(id))));
    if (exit) return through(scope, exit);
  }
  return undefined;
}

/** Parses "climb ladder", "go to the galley", "leave", or a direction that has no exit. */
export function byLandmark(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  const { exits, story, world } = scope;
  const nouns = withoutSmallWords(rest);
  const isGoing = verb === "go";
  const direction = directionOf(words) ?? (isGoing ? directionOf(rest) : undefined);
  if (direction) {
    const isOnlyWayOut = direction === "out" && exits.length === 1;
    const exit = isOnlyWayOut ? exits[0] : exits.find((each) => each.words.includes(direction));
    return exit ? through(scope, exit) : refusal(`You can't go ${direction} from here. ${describeOpenExits(scope)}`);
  }
  if (isGoing || ["open", "use", "take"].includes(verb)) {
    const named = exits.filter((exit) => [exit.id, ...exit.words].some((name) => isPartOf(nouns, name)));
    const heading = named.filter(({ id }) => rest.includes(id) || (words[0] === "descend" && id === "down"));
    const meant = heading.length > 0 ? heading : named;
    if (meant.length === 1) return through(scope, meant[0]!);
    if (meant.length > 1) return { kind: "question", choices: meant.map(({ id }) => ({ name: id, command: id })) };
  }
  if (isGoing && rest.length === 0) return refusal(`Which way? ${describeOpenExits(scope)}`);

  // A room's name on its own means "go there", unless a thing or scenery here has that name.
  const place = isGoing ? nouns : scope.find(words).length === 0 ? withoutSmallWords(words) : [];
  const isMeant = ({ name }: Room): boolean => isPartOf(place, name);
  const nextDoor = exits.filter(({ to }) => isMeant(story.rooms.get(to)!));
  const known = [...story.rooms.values()].filter((room) => world.visited[room.id] && isMeant(room));
  const exact = known.filter(({ name }) => sameWords(withoutSmallWords(wordsOf(name)), place));
  if (nextDoor.length === 1 && exact.every(({ id }) => id === nextDoor[0]!.to)) return through(scope, nextDoor[0]!);
  const rooms = exact.length > 0 ? exact.slice(0, 1) : known;
  if (rooms.length === 0) return undefined;
  if (rooms.length === 1) return { kind: "travel", room: rooms[0]!.id };
  return { kind: "question", choices: rooms.map(({ name }) => ({ name, command: `go to ${name}` })) };
}

export function describeOpenExits({ exits, world }: Scope): string {
  const open = exits.filter((exit) => holds(exit.condition, world)).map(({ id }) => id);
  return open.length === 0 ? "No way is open." : `You can go ${listed(open, "or")}.`;
}

function through({ world }: Scope, exit: Exit): Intent {
  if (!holds(exit.condition, world)) return refusal(renderProse(exit.refusal, world));
  return { kind: "moves", moves: [{ kind: "exit", id: exit.id }] };
}

function isPartOf(words: Words, name: string): boolean {
  const known = wordsOf(name).map(stem);
  return words.length > 0 && words.every((word) => known.includes(stem(word)));
}
