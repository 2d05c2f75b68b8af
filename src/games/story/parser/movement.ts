// Parses sentences about going somewhere.
import type { Exit, Room } from "../content/model.ts";
import { attempt, intending } from "./attempt.ts";
import { type Intent, refusal, type Scope } from "./scope.ts";
import type { Sentence } from "./vocabulary.ts";
import { sameWords, stem, type Words, withoutSmallWords } from "./words.ts";

/** To go under or behind something is not to go over it or through it. */
const OTHER_WAYS = ["under", "behind"];

/** Parses "north", "n" or "go north", if the room has an exit that way that is in sight or that a rule answers for. */
export function byDirection(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  const { lexicon, vocabulary, loaded, world } = scope;
  const isGoing = verb === "go" || words[0] === "move" || words[0] === "jump";
  const forms = isGoing ? [words, rest, rest.filter((word) => word !== "to")] : [words];
  const isRuled = ({ id }: Exit): boolean => {
    const gate = loaded.rules.gateOf(world, loaded.rules.operatorFor(world, { kind: "exit", id })!);
    return gate !== undefined && "rule" in gate;
  };
  for (const isSame of [sameWords, (a: Words, b: Words): boolean => vocabulary.sameDirection(a, b)]) {
    const exit = scope.room.exits.find(
      (each) =>
        forms.some((form) => form.length > 0 && isSame(form, lexicon.phrase(each.id).words)) &&
        (scope.exits.includes(each) || isRuled(each)),
    );
    if (exit) return through(scope, exit);
  }
  return undefined;
}

/** Parses "climb ladder", "go to the galley", "leave", or a direction that has no exit. */
export function byLandmark(scope: Scope, { words, verb, rest }: Sentence): Intent | undefined {
  const { exits, story, world, vocabulary } = scope;
  const isGoing = verb === "go";
  const nouns = rest.filter((word) => OTHER_WAYS.includes(word) || withoutSmallWords([word]).length > 0);
  const ways = (): string => describeOpenExits(scope);
  const direction = vocabulary.directionOf(words) ?? (isGoing ? vocabulary.directionOf(rest) : undefined);
  if (direction) {
    const label = vocabulary.label("directions", direction);
    const isOnlyWayOut = direction === "out" && exits.length === 1;
    const exit = isOnlyWayOut
      ? exits[0]
      : exits.find((each) => each.words.some((word) => [direction, label].includes(word)));
    return exit ? through(scope, exit) : refusal(scope.say("no_such_exit", { direction: label, ways: ways() }));
  }
  const pursuit = words[0] === "follow" ? following(scope, nouns) : undefined;
  if (pursuit) return pursuit;
  if (isGoing || ["open", "unlock", "use", "take"].includes(verb)) {
    const named = exits.filter((exit) => namesOf(scope, exit).some((name) => isPartOf(scope, nouns, name)));
    const heading = named.filter(({ id }) => rest.includes(id) || (words[0] === "descend" && id === "down"));
    const meant = heading.length > 0 ? heading : named;
    if (meant.length === 1) return through(scope, meant[0]!);
    if (meant.length > 1) return { kind: "question", choices: meant.map(({ id }) => ({ name: id, command: id })) };
  }
  if (isGoing && rest.length === 0) return refusal(scope.say("which_way", { ways: ways() }), "parser");

  // A room's name on its own means "go there", unless a thing or scenery here has that name.
  const place = isGoing ? nouns : scope.find(words).length === 0 ? withoutSmallWords(words) : [];
  const isMeant = ({ name }: Room): boolean => isPartOf(scope, place, name);
  const nextDoor = exits.filter(({ to }) => isMeant(story.rooms.get(to)!));
  const known = [...story.rooms.values()].filter((room) => world.visited.includes(room.id) && isMeant(room));
  const exact = known.filter(({ name }) =>
    sameWords(withoutSmallWords(vocabulary.wordsOf(name)), withoutSmallWords(place)),
  );
  if (nextDoor.length === 1 && exact.every(({ id }) => id === nextDoor[0]!.to)) return through(scope, nextDoor[0]!);
  const rooms = exact.length > 0 ? exact.slice(0, 1) : known;
  if (rooms.length === 0) return undefined;
  if (rooms.length === 1) return { kind: "travel", room: rooms[0]!.id };
  const choices = rooms.map(({ name }) => ({ name, command: scope.say("option_travel", { room: name }) }));
  return { kind: "question", choices };
}

/** Goes after somebody who is no more than one exit away. */
function following(scope: Scope, nouns: Words): Intent | undefined {
  const [person] = scope.lexicon.named(nouns, (each) => "person" in each);
  if (!person) return undefined;
  if (scope.isInSight(person.id)) return refusal(scope.say("is_here", { thing: person }));
  const exit = scope.exits.find(({ to }) => to === scope.world.places[person.id]);
  return exit ? through(scope, exit) : refusal(scope.say("is_absent", { thing: person }), "parser");
}

function namesOf({ story }: Scope, { id, words, door }: Exit): string[] {
  const thing = story.things.get(door!);
  return [id, ...words, ...(thing ? [thing.name, ...thing.words] : [])];
}

export function describeOpenExits(scope: Scope): string {
  const isOpen = ({ id, condition }: Exit): boolean =>
    scope.holds(condition) && "moves" in attempt(scope.loaded, scope.world, { kind: "exit", id });
  const open = scope.exits.filter(isOpen).map(({ id }) => id);
  if (open.length === 0) return scope.say("no_ways_open");
  return scope.say("ways_open", { directions: scope.loaded.wording.list(open, "or") });
}

function through(scope: Scope, { id }: Exit): Intent {
  return intending(scope, [{ kind: "exit", id }]);
}

export function isPartOf({ lexicon }: Scope, words: Words, name: string): boolean {
  const known = lexicon.phrase(name).words.map(stem);
  return words.length > 0 && words.every((word) => known.includes(stem(word)));
}
