// GAMES=5000 tries more.
import { readFileSync } from "node:fs";
import { parse } from "devalue";
import { expect, test } from "vitest";
import { storyTarget } from "../../../../fuzz/story.ts";
import { faultIn, playMutants, randomSaves, sampleGame } from "../../../../tests/support/stored-games.ts";
import { bundledText, playing, storyFrom, storyText } from "../../../../tests/support/story-play.ts";
import { randomStory } from "../../../../tests/support/story-random.ts";
import { between, chance, pick } from "../../../kit/random.ts";
import { isSameContent } from "../../../runs/fingerprint.ts";
import { readStory } from "../content/read-story.ts";
import { storyGame } from "../game.ts";
import { STORY_SAVE_FORMAT } from "./format.ts";

const GAMES = Number(process.env.GAMES ?? 10);
const fault = (stored) => faultIn(STORY_SAVE_FORMAT, stored);

const SMALL = storyText(`
  meters: { air: { start: 9, max: 9, per_move: -1, at_min: lost } }
  things: { lamp: { in: a }, red-key: { in: a }, blue-key: { in: a } }
  rooms:
    a:
      text: [Hall., { if: { flag: constructor }, text: Lit. }]
      scenery: { wall: { if: { lies: { lamp: b } }, text: Damp. } }
      replies: { sing: La. }
      exits: { north: b, down: c }
    b:
      again: { say: { if: { visited: c }, text: Back. } }
      exits: { south: a }
      actions:
        - { do: rub lamp, once: true, if: { has: lamp }, then: { set: constructor, points: 5 } }
        - { do: pray, if: { flag: constructor, at_most: { air: 9 } }, then: { end: won } }
    c: { text: A pit. }`);

function stored(text: string, ...commands: string[]) {
  const { run, type } = playing(text);
  type("look", ...commands);
  return structuredClone({ content: run.game.content, state: run.state });
}

/** The bundled stories are left out of this one, because a hint in them takes far longer. */
function smallStory(random) {
  const game = storyGame(chance(random, 25) ? storyFrom(SMALL) : randomStory(between(random, 0, 1e9)));
  return { game, guess: (state) => pick(random, [...game.commands(game.view(state)), "1", "2", "take key"])! };
}

test.each(["story-1.save", "story-1-named-save.save", "story-1-named-save.mark"])("the released %s passes", (name) => {
  expect(fault(STORY_SAVE_FORMAT.migrations[0]!.migrate(sampleGame(name)))).toBeUndefined();
});

test("a released story, once migrated, is just what its file reads as today", () => {
  const { content } = STORY_SAVE_FORMAT.migrations[0]!.migrate(sampleGame("story-1.save"));
  const read = readStory({ name: "", text: readFileSync("tests/samples/story-1.yaml", "utf8") }).content;
  expect(isSameContent(content, read)).toBe(true);
});

test("the starter and the sample story pass", () => {
  for (const text of [bundledText("starters/story"), readFileSync("tests/samples/story-1.yaml", "utf8")])
    expect(fault(stored(text, "1", "hint"))).toBeUndefined();
});

test("a story at the limits of the file format passes", () => {
  const [id, phrase] = ["i".repeat(100), "p".repeat(200)];
  const text = storyText(`
    meters: { m: { min: -1000000000 } }
    things: { ${id}: { name: ${phrase}, in: a } }
    rooms:
      a: { exits: { ${phrase}: ${id} } }
      ${id}: { actions: [{ do: ${phrase} }, { do: ${phrase}, once: true, then: { points: 1000, set: ${phrase} } }] }
      -999999999999999: { text: { if: ${"{ in: a, not: ".repeat(33)}{ at_most: { m: 1000000000 } }${" }".repeat(33)}, text: x } }`);
  expect(fault(stored(text, "take all", "1", "2"))).toBeUndefined();
});

test("whatever random play stores passes", () => {
  for (const { text } of randomSaves(storyTarget, GAMES / 4, 30)) expect(fault(parse(text))).toBeUndefined();
  for (const { text } of randomSaves(smallStory, GAMES, 30)) expect(fault(parse(text))).toBeUndefined();
});

test("a save changed at random is refused, or else plays on", () => {
  const always = ["hint", "rewind", "yes", "undo", "again", "back", "map", "x it", "red", "restart"];
  const { played, refused } = playMutants(STORY_SAVE_FORMAT, storyGame, randomSaves(smallStory, GAMES, 20), always);
  expect(Math.min(played, refused)).toBeGreaterThan(GAMES);
});

const exit = ({ content }) => content.rooms.get("a").exits[0];
const again = ({ content }) => content.rooms.get("b").again;

test.each([
  ['the room "z"', (save) => (exit(save).to = "z")],
  ['the meter "z"', (save) => (exit(save).condition = { kind: "atLeast", id: "z", value: 1 })],
  ['the flag "z"', (save) => (again(save)[0].text[0].condition = { kind: "flag", id: "z" })],
  ['the place "z"', (save) => again(save).push({ kind: "move", id: "lamp", place: "z", silent: false })],
  ['the ending "z"', (save) => again(save).push({ kind: "end", id: "z" })],
  ["never ends", (save) => again(save).push({ kind: "go", id: "b" })],
  ["not a condition", (save) => (exit(save).condition = { kind: "toString" })],
  ["the same number", ({ content }) => (content.rooms.get("b").number = 1)],
  ["two exits in one direction", (save) => (exit(save).id = "down")],
  ["in the wrong place", ({ content }) => content.allActions.clear()],
  ["starts outside its range", ({ content }) => (content.meters.get("air").start = 10)],
  ['"room" does not match', ({ state }) => (state.past[1].world.room = "z")],
  ['"places" does not match', ({ state }) => delete state.now.world.places.lamp],
  ['"meters" does not match', ({ state }) => (state.now.world.meters.air = 10)],
  ['"ending" does not match', ({ state }) => (state.now.world.ending = "z")],
  ["flags.constructor", ({ state }) => (state.now.world.flags.constructor = 1)],
  ["does not start at turn 0", ({ state }) => state.past.shift()],
  ["also used as another list", ({ state }) => (state.past = state.choices)],
  ["not in the undo history", ({ state }) => (state.offer = state.past.length)],
  ["over the limit", ({ state }) => (state.choices = new Array(100).fill({ name: "x".repeat(99_000), command: "" }))],
  ["starts inside itself", ({ content }) => (content.things.get("lamp").start = "in lamp")],
  ['"places" does not match', ({ state }) => (state.now.world.places.lamp = "in lamp")],
  ["depends on whether it is dark", ({ content }) => (content.rooms.get("a").dark = { kind: "light" })],
])("a damaged save is refused: %s", (message, damage) => {
  const save = stored(SMALL, "take lamp", "north", "rub lamp");
  damage(save);
  expect(fault(save)).toContain(message);
});

test("an object that is valid as one part of a world is still checked as another", () => {
  const save = stored(SMALL);
  save.state.now.world.earned = save.state.now.world.flags;
  expect(fault(save)).toContain("earned");
});

test("the parts that an undo history shares are read no more often when it is long", () => {
  const readsWith = (length: number) => {
    const save = stored(SMALL);
    let reads = 0;
    const counting = {
      ownKeys(target) {
        reads++;
        return Reflect.ownKeys(target);
      },
    };
    const world = { ...save.state.now.world, places: new Proxy(save.state.now.world.places, counting) };
    save.state.past = Array.from({ length }, (_, turn) => ({ world: { ...world }, turn, command: "", cameFrom: null }));
    expect(fault(save)).toBeUndefined();
    return reads;
  };
  expect(readsWith(1000)).toBe(readsWith(1));
});

test("a hint gives up on a long stored plan that never wins, and finds another", () => {
  const rooms = Array.from({ length: 300 }, (_, index) => `r${index}: {}`).join(", ");
  const text = storyText(`
    rooms: { a: { exits: { round: a }, actions: { do: pray, then: { end: won } } }, ${rooms} }`);
  const { content, state } = stored(text);
  state.plan = new Array(200_000).fill({ kind: "exit", id: "round" });
  storyGame(content).play(state, "hint");
  expect(state.plan).toEqual([{ kind: "action", id: "a, pray" }]);
});
