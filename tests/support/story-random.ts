// Small random stories.
import { readStory } from "../../src/games/story/content/read-story.ts";
import { between, chance, pick, randomStream } from "../../src/kit/random.ts";

function randomStoryFile(seed: number) {
  const random = randomStream(String(seed), "story");
  const odds = (percent: number) => chance(random, percent);
  const one = <T>(choices: T[]) => pick(random, choices)!;
  const names = (prefix: string, least: number, most: number) =>
    Array.from({ length: between(random, least, most) }, (_, index) => prefix + index);
  const [rooms, things, flags] = [names("r", 3, 5), names("t", 1, 3), names("f", 1, 2)];
  const metered = odds(35);
  // Each story favours one kind of condition, since the solver's reductions are likeliest to fail where many are alike.
  const favourite = between(random, 0, 9);

  const test = (): object => {
    const kind = odds(40) ? favourite : between(random, 0, 11);
    if (kind <= 3) return { has: one(things) };
    if (kind <= 5) return { flag: one(flags) };
    if (kind === 6) return { lies: { [one(things)]: one(rooms) } };
    if (kind === 7) return { not: test() };
    if (kind === 8)
      return { [one(["any", "any", "all"])]: [{ has: one(things) }, odds(50) ? { has: one(things) } : test()] };
    if (kind === 9) return odds(50) ? { not: { flag: one(flags) } } : { not: { has: one(things) } };
    if (metered) return { [one(["at_least", "at_least", "at_most"])]: { air: between(random, 1, 4) } };
    return { [one(["visited", "in"])]: one(rooms) };
  };
  const effects = (mayGo: boolean) => ({
    ...(odds(55) && { set: one(flags) }),
    ...(odds(12) && { clear: one(flags) }),
    ...(odds(15) && { give: one(things) }),
    ...(odds(20) && { remove: one(things) }),
    ...(odds(10) && { place: { [one(things)]: one(rooms) } }),
    ...(metered && odds(35) && { add: { air: one([-2, -1, 2, 3]) } }),
    ...(mayGo && odds(12) && { go: one(rooms) }),
    ...(odds(4) && { end: "lose" }),
  });
  let count = 0;
  const action = (then: object = effects(true), guarded = odds(70)) => ({
    do: `act${count++}`,
    once: odds(30),
    then,
    ...(guarded && { if: test() }),
  });

  const built = rooms.map(() => ({
    exits: {} as Record<string, object>,
    actions: odds(55) ? [action()] : [],
    ...(odds(18) && { first: effects(true) }),
    ...(odds(8) && { again: effects(false) }),
  }));
  const join = (from: number, to: number) => {
    built[from]!.exits[`to${count++}`] = { to: rooms[to], ...(odds(28) && { if: test() }) };
  };
  for (let room = 1; room < rooms.length; room++) {
    const earlier = between(random, Math.max(0, room - 2), room - 1);
    join(earlier, room);
    if (odds(75)) join(room, earlier);
    if (odds(20)) join(room, between(random, 0, rooms.length - 1));
  }
  (odds(60) ? built.at(-1)! : one(built)).actions.push(action({ end: "win" }, true));
  const air = { start: between(random, 2, 5), max: 5, per_move: one([-1, -1, -1, 0, 1]) };
  return {
    format: "story/1",
    title: `Story ${seed}`,
    start: "r0",
    meters: metered ? { air: { ...air, ...(odds(75) && { at_min: odds(92) ? "lose" : "win" }) } } : {},
    things: Object.fromEntries(
      things.map((id) => [id, { keep: odds(15), ...(odds(92) && { in: odds(30) ? "player" : one(rooms) }) }]),
    ),
    rooms: Object.fromEntries(rooms.map((id, index) => [id, built[index]])),
    actions: odds(25) ? [action()] : [],
    endings: { win: { win: true }, lose: { win: false } },
  };
}

export function randomStory(seed: number) {
  return readStory({ name: "random.yaml", text: JSON.stringify(randomStoryFile(seed)) }).content!;
}
