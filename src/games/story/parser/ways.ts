// Sentences about going somewhere.
import { listed } from "../../../kit/english.ts";
import type { Exit, Room } from "../content/model.ts";
import { holds, recite } from "../rules/conditions.ts";
import { type Intent, refusal, type Scene } from "./scene.ts";
import { directionOf, type Sentence, sameWay } from "./verbs.ts";
import { sameWords, stem, type Words, withoutSmallWords, wordsOf } from "./words.ts";

/** "north", "n" or "go north", for an exit that is there. */
export function byDirection(scene: Scene, { words, verb, rest }: Sentence): Intent | undefined {
  const isGoing = verb === "go" || words[0] === "move" || words[0] === "jump";
  const forms = isGoing ? [words, rest, rest.filter((word) => word !== "to")] : [words];
  for (const isSame of [sameWords, sameWay]) {
    const exit = scene.exits.find(({ id }) => forms.some((form) => form.length > 0 && isSame(form, wordsOf(id))));
    if (exit) return through(scene, exit);
  }
  return undefined;
}

/** "climb ladder", "go to the galley", "leave", or a direction that leads nowhere. */
export function byLandmark(scene: Scene, { words, verb, rest }: Sentence): Intent | undefined {
  const { exits, story, world } = scene;
  const nouns = withoutSmallWords(rest);
  const isGoing = verb === "go";
  const direction = directionOf(words) ?? (isGoing ? directionOf(rest) : undefined);
  if (direction) {
    const isOnlyWayOut = direction === "out" && exits.length === 1;
    const exit = isOnlyWayOut ? exits[0] : exits.find((each) => each.words.includes(direction));
    return exit ? through(scene, exit) : refusal(`You can't go ${direction} from here. ${waysOn(scene)}`);
  }
  if (isGoing || ["open", "use", "take"].includes(verb)) {
    const named = exits.filter((exit) => [exit.id, ...exit.words].some((name) => isPartOf(nouns, name)));
    const heading = named.filter(({ id }) => rest.includes(id) || (words[0] === "descend" && id === "down"));
    const meant = heading.length > 0 ? heading : named;
    if (meant.length === 1) return through(scene, meant[0]!);
    if (meant.length > 1) return { kind: "question", choices: meant.map(({ id }) => ({ name: id, command: id })) };
  }
  if (isGoing && rest.length === 0) return refusal(`Which way? ${waysOn(scene)}`);

  // The bare name of a room will do, unless something here has that name.
  const place = isGoing ? nouns : scene.find(words).length === 0 ? withoutSmallWords(words) : [];
  const isMeant = ({ name }: Room): boolean => isPartOf(place, name);
  const nextDoor = exits.filter(({ to }) => isMeant(story.rooms.get(to)!));
  const known = [...story.rooms.values()].filter((room) => world.visited[room.id] && isMeant(room));
  const exact = known.filter(({ name }) => sameWords(withoutSmallWords(wordsOf(name)), place));
  if (nextDoor.length === 1 && exact.every(({ id }) => id === nextDoor[0]!.to)) return through(scene, nextDoor[0]!);
  const rooms = exact.length > 0 ? exact.slice(0, 1) : known;
  if (rooms.length === 0) return undefined;
  if (rooms.length === 1) return { kind: "travel", room: rooms[0]!.id };
  return { kind: "question", choices: rooms.map(({ name }) => ({ name, command: `go to ${name}` })) };
}

export function waysOn({ exits, world }: Scene): string {
  const open = exits.filter((exit) => holds(exit.condition, world)).map(({ id }) => id);
  return open.length === 0 ? "No way is open." : `You can go ${listed(open, "or")}.`;
}

function through({ world }: Scene, exit: Exit): Intent {
  if (!holds(exit.condition, world)) return refusal(recite(exit.refusal, world));
  return { kind: "moves", moves: [{ kind: "exit", id: exit.id }] };
}

function isPartOf(words: Words, name: string): boolean {
  const known = wordsOf(name).map(stem);
  return words.length > 0 && words.every((word) => known.includes(stem(word)));
}
