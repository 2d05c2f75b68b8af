// Small random stories. Each uses a few of the features that a story can have, so that plain search can finish it.
// biome-ignore-all lint/suspicious/noThenProperty: "then" is a field of the story format.
import { readStory } from "../../src/games/story/content/read-story.ts";
import { between, chance, pick, randomStream, shuffled } from "../../src/kit/random.ts";

export const FEATURES = [
  "meter",
  "points",
  "container",
  "door",
  "clothes",
  "lamp",
  "limit",
  "alike",
  "rules",
  "branches",
  "swap",
  "marks",
  "eachTurn",
  "timer",
  "counter",
  "chance",
  "character",
  "meant",
] as const;

export type Feature = (typeof FEATURES)[number];

export class StoryMaker {
  readonly features: Set<Feature>;
  protected readonly random;
  protected rooms: string[];
  protected things: string[];
  protected flags: string[];
  /** Each story favours one kind of test, since the solver's reductions are likeliest to fail where many are alike. */
  private readonly favourite: number;
  private count = 0;

  constructor(readonly seed: string) {
    this.random = randomStream(seed, "story");
    this.features = new Set(shuffled(this.random, FEATURES).slice(0, this.one([0, 1, 1, 2, 2, 3])));
    if (this.odds(25)) this.features.add("meter");
    const names = (prefix: string, least: number, most: number) =>
      Array.from({ length: between(this.random, least, most) }, (_, index) => prefix + index);
    const isPlain = this.features.size < 2;
    this.rooms = names("r", 3, isPlain ? 5 : 4);
    this.things = names("t", 1, isPlain ? 3 : 2);
    this.flags = names("f", 1, 2);
    this.favourite = between(this.random, 0, 9);
  }

  file() {
    const { one, odds, rooms } = this;
    const built = rooms.map(() => this.room());
    const join = (from: number, to: number) => {
      built[from]!.exits[`to${this.count++}`] = {
        to: rooms[to],
        ...(odds(28) && { if: this.test() }),
        ...(this.uses("door", 30) && { door: "gate" }),
        ...(this.uses("rules", 15) && { then: this.effects(false) }),
        ...(this.uses("meant", 20) && { dead_end: "meant" }),
      };
    };
    for (let room = 1; room < rooms.length; room++) {
      const earlier = between(this.random, Math.max(0, room - 2), room - 1);
      join(earlier, room);
      if (odds(75)) join(room, earlier);
      if (odds(20)) join(room, between(this.random, 0, rooms.length - 1));
    }
    (odds(60) ? built.at(-1)! : one(built)).actions.push(this.action({ end: "win" }, true));
    const goesOff = odds(40) ? { end: "lose" } : this.effects(true);
    return {
      format: "story/1",
      title: `Story ${this.seed}`,
      start: "r0",
      ...(this.uses("limit") && { carry: one([1, 1, 2]) }),
      meters: this.meters(),
      ...(this.uses("timer") && {
        timers: { fuse: { turns: one([1, 2, 3]), running: odds(40), repeat: odds(25), then: goesOff } },
      }),
      things: this.allThings(),
      rooms: Object.fromEntries(rooms.map((id, index) => [id, built[index]])),
      actions: [
        ...(odds(25) ? [this.action()] : []),
        ...(this.uses("marks") ? [this.action({ remember: "spot", ...(odds(50) && { go: one(rooms) }) })] : []),
        ...(this.uses("timer", 70) ? [this.action({ start: "fuse" })] : []),
      ],
      rules: this.uses("rules") ? [this.rule(), this.rule()] : [],
      each_turn: this.uses("eachTurn") ? [{ if: this.test(), once: odds(40), then: this.effects(odds(30)) }] : [],
      endings: { win: { win: true }, lose: { win: false } },
    };
  }

  protected readonly odds = (percent: number) => chance(this.random, percent);
  protected readonly one = <T>(choices: readonly T[]) => pick(this.random, choices)!;

  protected uses(feature: Feature, percent = 100) {
    return this.features.has(feature) && this.odds(percent);
  }

  /** One of the choices that belong to the story's features, if there is any. */
  private featured(choices: Partial<Record<Feature, object[]>>) {
    return pick(
      this.random,
      [...this.features].flatMap((feature) => choices[feature] ?? []),
    );
  }

  protected test(): object {
    const { one, odds, rooms, things, flags } = this;
    const special = this.featured({
      meter: [{ [one(["at_least", "at_least", "at_least", "at_most"])]: { air: between(this.random, 1, 4) } }],
      container: [{ lies: { [one(things)]: "box" } }, { near: one(things) }, { open: "box" }, { has: "box" }],
      door: [{ locked: "gate" }, { open: "gate" }],
      clothes: [{ wears: "t0" }],
      lamp: [{ lit: "lamp" }, { dark: odds(50) }, { has: "lamp" }],
      limit: [{ not: { carrying: 1 } }, { has: things.slice(0, 2) }],
      alike: [{ has: ["coin", "coin"] }, { has: "coin" }],
      timer: [{ running: "fuse" }, { flag: one(flags) }],
      counter: [{ at_least: { count: one([1, 2]) } }, { at_most: { count: 1 } }],
      character: [{ near: "ned" }],
      branches: [{ lies: { [one(things)]: "here" } }, { near: one(things) }],
    });
    if (special && odds(30)) return special;
    const kind = odds(40) ? this.favourite : between(this.random, 0, 10);
    if (kind <= 3) return { has: one(things) };
    if (kind <= 5) return { flag: one(flags) };
    if (kind === 6) return { lies: { [one(things)]: one(rooms) } };
    if (kind === 7) return { not: this.test() };
    if (kind === 8)
      return { [one(["any", "any", "all"])]: [{ has: one(things) }, odds(50) ? { has: one(things) } : this.test()] };
    if (kind === 9) return odds(50) ? { not: { flag: one(flags) } } : { not: { has: one(things) } };
    return { [one(["visited", "in"])]: one(rooms) };
  }

  protected effects(mayGo: boolean, depth = 0): object {
    const { one, odds, rooms, things, flags } = this;
    const inner = () => this.effects(mayGo, depth + 1);
    if (depth < 2 && this.uses("branches", 40))
      return { if: this.test(), then: inner(), ...(odds(50) && { else: inner() }) };
    if (depth < 1 && this.uses("chance", 50))
      return odds(50)
        ? { chance: 50, then: inner(), ...(odds(50) && { else: inner() }) }
        : { one_of: [inner(), inner()] };
    const special = this.featured({
      meter: [{ add: { air: one([-2, -1, 2, 3]) } }, { set_meter: { air: one([5, 5, 3]) } }],
      container: [{ place: { [one(things)]: "box" } }, { [one(["open", "close"])]: "box" }],
      door: [{ [one(["lock", "unlock", "close"])]: "gate" }],
      clothes: [{ wear: "t0" }],
      lamp: [{ [one(["light", "extinguish"])]: "lamp" }],
      alike: [{ remove: "coin" }],
      swap: [{ swap: { t0: "twin" } }, { place: { [one(things)]: "here" } }],
      marks: mayGo ? [{ return: "spot" }] : [],
      timer: [{ [one(["start", "stop"])]: "fuse" }],
      counter: [{ add: { count: one([1, 1, -1]) } }, { set_meter: { count: one([0, 1, 3]) } }],
    });
    return {
      ...(odds(55) && { set: one(flags) }),
      ...(odds(12) && { clear: one(flags) }),
      ...(odds(15) && { give: one(things) }),
      ...(odds(20) && { remove: one(things) }),
      ...(odds(10) && { place: { [one(things)]: one(rooms) } }),
      ...(this.uses("points", 70) && { points: between(this.random, 1, 5) }),
      ...(odds(45) && special),
      ...(mayGo && odds(12) && !(special && "return" in special) && { go: one(rooms) }),
      ...(odds(this.uses("chance") ? 12 : 4) && { end: this.uses("points", 50) ? "win" : "lose" }),
    };
  }

  protected action(then: object = this.effects(true), isGuarded = this.odds(70)) {
    return {
      do: `act${this.count++}`,
      once: this.odds(30),
      secret: this.odds(10),
      then,
      ...(isGuarded && { if: this.test() }),
    };
  }

  protected rule() {
    const { one, odds } = this;
    const kind = one(["stop", "instead", "before", "after"]);
    const phrase = one([
      `take ${one(this.things)}`,
      `drop ${one(this.things)}`,
      "drop anything",
      "go",
      "examine t0",
      "wait",
      "anything",
    ]);
    const outcome = kind === "stop" ? { say: "No." } : { once: odds(30), then: this.effects(odds(30)) };
    return { [kind]: phrase, ...((odds(70) || phrase === "anything") && { if: this.test() }), ...outcome };
  }

  private room() {
    const { odds } = this;
    return {
      exits: {} as Record<string, object>,
      actions: odds(55) ? [this.action()] : [],
      ...(odds(18) && { first: this.effects(true) }),
      ...(odds(8) && { again: this.effects(false) }),
      ...(this.uses("lamp", 45) && { dark: odds(80) ? true : { flag: "f0" } }),
      ...(this.uses("rules", 20) && { rules: [this.rule()] }),
    };
  }

  private meters() {
    const { one, odds } = this;
    const falling = {
      start: between(this.random, 2, 5),
      per_move: one([-1, -1, -1, -1, 0, 1]),
      ...(odds(75) && { at_min: odds(92) ? "lose" : "win" }),
    };
    const rising = { start: one([0, 1]), per_move: 1, at_max: "lose" };
    return {
      ...(this.uses("meter") && { air: { max: 5, ...(odds(88) ? falling : rising) } }),
      ...(this.uses("counter") && {
        count: { hidden: true, max: 3, ...(odds(40) && { at_max: one(["win", "lose"]) }) },
      }),
    };
  }

  private allThings() {
    const { one, odds, rooms, things } = this;
    const somewhere = () => (odds(30) ? "player" : one(rooms));
    const plain = (id: string) => ({
      keep: odds(15),
      ...(odds(92) && { in: this.uses("container", 30) ? "box" : somewhere() }),
      ...(id === "t0" && this.uses("clothes") && { worn: false }),
      ...(this.uses("meant", 30) && { dead_end: "meant" }),
    });
    const stops = shuffled(this.random, rooms).slice(0, 2);
    const character = () => ({
      person: true,
      in: stops[0],
      ...one([{ route: stops }, { route: stops }, { wanders: stops }, { follows: true }, {}]),
      given: { [one(things)]: this.effects(false) },
      ...(odds(40) && { shown: { t0: this.effects(false) } }),
      ...(odds(40) && { topics: [{ about: "tides", then: this.effects(true) }] }),
    });
    return {
      ...Object.fromEntries(things.map((id) => [id, plain(id)])),
      ...(this.uses("container") && {
        box: {
          in: one(rooms),
          container: true,
          open: odds(50),
          fixed: odds(50),
          ...(odds(30) && { key: "t0" }),
          ...(odds(30) && { capacity: 1 }),
        },
      }),
      ...(this.uses("door") && { gate: { open: odds(30), ...(odds(60) && { key: one(things) }) } }),
      ...(this.uses("lamp") && {
        lamp: { in: somewhere(), lit: odds(40), ...(odds(60) && { fuel: between(this.random, 2, 5) }) },
      }),
      ...(this.uses("alike") && { coin: { in: somewhere(), count: 2, plural: "coins" } }),
      ...(this.uses("swap") && { twin: odds(50) ? { in: somewhere() } : {} }),
      ...(this.uses("character") && { ned: character() }),
    };
  }
}

export function randomStoryFile(seed: number, Maker = StoryMaker) {
  // The reader refuses a few files, such as those with a ring of rooms that never ends.
  for (let attempt = 0; ; attempt++) {
    const maker = new Maker(`${seed}${"+".repeat(attempt)}`);
    const text = JSON.stringify(maker.file());
    const { content, problems } = readStory({ name: "random.yaml", text });
    if (content) return { story: content, maker, text };
    if (attempt > 5) throw new Error(`no random story can be read: ${problems[0]!.message}`);
  }
}

export function randomStory(seed: number) {
  return randomStoryFile(seed).story;
}
