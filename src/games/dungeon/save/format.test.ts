import { readFileSync } from "node:fs";
import { parse } from "devalue";
import * as v from "valibot";
import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { scene } from "../../../../tests/support/scene.ts";
import { between, pick, randomStream } from "../../../kit/random.ts";
import { Run } from "../../../runs/run.ts";
import { carefulBot } from "../bots/careful.ts";
import { dungeonGame } from "../game.ts";
import { DUNGEON_SAVE_FORMAT as FORMAT } from "./format.ts";

function faultIn(content, state) {
  const issue = [v.safeParse(FORMAT.content, content), v.safeParse(FORMAT.state, state)].find((each) => each.issues);
  return issue ? v.getDotPath(issue.issues[0]) : FORMAT.findFault(content, state);
}

function played(setup, seed, commands, check = (_content, _state) => {}) {
  const game = dungeonGame(setup);
  const { state } = game.start(seed);
  const bot = carefulBot(randomStream(seed, "bot"));
  for (let sent = 0; sent < commands && state.status === "playing"; sent++) {
    game.play(state, bot(game.view(state)));
    if (sent % 40 === 0) check(game.content, state);
  }
  return { content: game.content, state };
}

test.each([1, 4, 7])("every state that play reaches from level %i can be stored", (firstDepth) => {
  const check = (content, state) => expect(faultIn(content, state)).toBeUndefined();
  const pack = { ...bundledPack, hero: { ...bundledPack.hero, hp: 400 } };
  const { content, state } = played({ pack, firstDepth }, "stored", 400, check);
  check(content, state);
});

test("a save of version 1 passes once it is migrated, and not before", () => {
  const line = (tag) =>
    new RegExp(`^\\w+ ${tag} (.*)$`, "m").exec(readFileSync("tests/samples/dungeon-1.save", "utf8"))[1];
  const stored = { content: parse(line("content")), state: parse(line("state")) };
  expect(faultIn(stored.content, stored.state)).toBeDefined();
  const { content, state } = FORMAT.migrations.reduce((each, step) => step.migrate(each), stored);
  expect(faultIn(content, state)).toBeUndefined();
});

test.each([
  ["a monster of no speed", ({ level }) => Object.assign(level.monsters[0], { speed: 0 }), /speed/],
  ["a hero too fast for time to pass", ({ hero }) => Object.assign(hero.stats, { speed: 5000 }), /speed/],
  [
    "a kind that the pack lacks",
    ({ level }) => Object.assign(level.monsters[0], { kind: "constructor" }),
    /no "constructor"/,
  ],
  ["a hero in the border", ({ hero }) => Object.assign(hero, { cell: 0 }), /off the map/],
  ["a monster that is not marked", ({ level }) => level.occupied.fill(0), /not where/],
  ["rock that is stored as floor", ({ level }) => level.tiles.fill(1, 0, 1), /does not match/],
  ["luck that never changes", ({ random }) => Object.assign(random, { state: [0, 0, 0, 0] }), /random/],
])("%s is refused", (_, spoil, fault) => {
  const { game, state } = scene("@.r", { r: [] });
  expect(faultIn(game.content, state)).toBeUndefined();
  spoil(state);
  expect(faultIn(game.content, state)).toMatch(fault);
});

const ODD_VALUES = [0, -1, 1, 2, 81, 255, 1679, 5000, 2 ** 40, 0.5, "", "constructor", null, undefined, true, [], {}];

/** Sets one value, anywhere in some data, to an odd one. */
function spoil(random, data) {
  const parent = data instanceof Map ? pick(random, [...data.values()]) : data;
  const key = parent && pick(random, Object.keys(parent));
  if (key === undefined) return;
  const child = parent[key];
  if (typeof child === "object" && child !== null && between(random, 0, 30) > 0) spoil(random, child);
  else parent[key] = structuredClone(pick(random, ODD_VALUES));
}

test("a spoilt save that still passes can be played", () => {
  const small = scene("@.r.!.>", {
    r: { moves: { area: "spot", damage: 1 }, hp: 40 },
    "!": { type: "flask", use: { heal: 1 } },
  });
  small.play("wait");
  const random = randomStream("spoilt", "test");
  const outcomes = { refused: 0, played: 0 };
  for (let trial = 0; trial < 1000; trial++) {
    const { content, state } = structuredClone({ content: small.game.content, state: small.state });
    spoil(random, pick(random, [content, content.pack, state, state.hero, state.level, state.level.monsters]));
    if (faultIn(content, state) !== undefined) {
      outcomes.refused++;
      continue;
    }
    const run = new Run(dungeonGame(content), "spoilt", state);
    for (const command of ["look", "odds", "character", "east", "fight", "wait", "explore", "map"])
      run.prose(run.send(command));
    outcomes.played++;
  }
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(100);
});
