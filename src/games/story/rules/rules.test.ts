import { expect, test } from "vitest";
import { scene, storyFrom, storyText } from "../../../../tests/support/story-play.ts";
import { Rules } from "./rules.ts";

test("a room prints its name, text, first or again, things, meters and options, in that order", () => {
  const game = scene(`
    meters: { air: { label: Air Left, start: 9, per_move: -2 } }
    things: { cup: { in: a } }
    rooms:
      a: { name: Hall, text: Bare., first: { say: New. }, again: { say: Old. }, exits: { east: b } }
      b: { exits: { west: a } }`);
  expect(game.opening).toContain(
    "Hall\nBare.\nNew.\nYou can see a cup here.\nAir Left: 9\n\nGo: [1] east\nDo: [2] take cup",
  );
  expect(game.type("east", "west")).toMatch(
    /^Hall\nBare.\nOld.\nYou can see a cup here.\nAir Left: 5\n\nGo: \[1\] east \(b\)/,
  );
  expect(game.type("look")).not.toMatch(/Old|New/);
});

test("a numeric id is its own number, and each room's function returns the number of the next", () => {
  const story = storyFrom(
    storyText(`
      things: { cup: { in: a } }
      rooms: { a: { exits: { up: 3 } }, 1: {}, b: {}, 3: {}, c: {} }`),
  );
  expect(["a", "1", "b", "3", "c"].map((id) => story.rooms.get(id)!.number)).toEqual([2, 1, 4, 3, 5]);
  const rules = new Rules(story);
  const { world } = rules.begin();
  expect(rules.takeTurn(world, { kind: "exit", id: "up" })!.nextRoom).toBe(3);
  expect(rules.takeTurn(world, { kind: "take", id: "cup" })!.nextRoom).toBe(2);
});

test("a move that empties a meter ends the story before the room is entered", () => {
  const game = scene(`
    meters: { air: { start: 3, per_move: -5, at_min: lost } }
    rooms: { a: { exits: { east: b } }, b: { first: { end: won } } }`);
  game.type("east");
  expect([game.run.status, game.view().room, game.view().meters]).toEqual(["lost", "a", { air: 0 }]);
});

test("meters stay in range, and neither a shut exit nor a go effect drains them", () => {
  const game = scene(`
    meters: { air: { start: 5, max: 8, per_move: -1 } }
    rooms:
      a:
        exits: { east: { to: b, if: { at_least: { air: 99 } }, else: Shut. } }
        actions: [{ do: leap, then: { add: { air: 50 }, go: b } }]
      b: {}`);
  expect(game.type("east")).toBe("Shut.");
  expect(game.view().meters).toEqual({ air: 5 });
  game.type("leap");
  expect(game.view()).toMatchObject({ room: "b", meters: { air: 8 } });
});

test("effects run in their fixed order, however they are written", () => {
  const game = scene(`
    things: { cup: {}, pot: {} }
    rooms:
      a:
        actions: [{ do: wish, then: { end: won, go: b, clear: f, set: f, place: { pot: b }, remove: [cup, pot], give: cup, say: Poof. } }]
      b: { text: { if: { flag: f }, text: Set., else: Clear. } }`);
  expect(game.type("wish")).toMatch(/^Poof.*Clear.*Hooray/s);
  expect(game.view()).toMatchObject({ room: "b", carrying: [], lying: ["pot"], ending: "won" });
});

test.each([
  ["{ has: cup }", true],
  ["{ has: [cup, pot] }", false],
  ["{ visited: a, in: [b, a] }", true],
  ["{ visited: [a, b] }", false],
  ["{ lies: { pot: b } }", true],
  ["{ lies: { cup: a } }", false],
  ["{ at_least: { n: 2 }, at_most: { n: 2 } }", true],
  ["{ at_most: { n: 1 } }", false],
  ["{ not: { has: [cup, pot] } }", true],
  ["{ not: [{ has: cup }, { has: pot }] }", false],
  ["{ any: [{ has: pot }, { all: [{ has: cup }, { in: a }] }] }", true],
])("the condition %s is %s, and only then is its action listed", (condition, holds) => {
  const game = scene(`
    meters: { n: { start: 2 } }
    things: { cup: { in: player }, pot: { in: b } }
    rooms: { a: {}, b: {} }
    actions: [{ do: test, if: ${condition} }]`);
  expect(game.view().options).toEqual(holds ? ["test"] : []);
});

test("an action repeats unless it is once, but its points come only once", () => {
  const game = scene(`
    meters: { n: {} }
    rooms: { a: { actions: [{ do: pump, then: { add: { n: 1 }, points: 2 } }, { do: kick, once: true, then: { add: { n: 10 } } }] } }`);
  expect(game.type("pump", "pump", "kick", "kick")).toBe("You have done that already.");
  expect(game.view()).toMatchObject({ meters: { n: 12 }, score: 2 });
});

test("a kept thing cannot be dropped, and any other can be anywhere", () => {
  const game = scene(`
    things: { ring: { in: a, keep: true }, cup: { in: a } }
    rooms: { a: { exits: { east: b } }, b: {} }`);
  expect(game.type("take all", "east", "drop all", "drop ring")).toBe("You had better keep the ring.");
  expect(game.view()).toMatchObject({ carrying: ["ring"], lying: ["cup"] });
});

test("ids that JavaScript objects have already are ids like any other", () => {
  const game = scene(`
    things: { valueOf: { in: toString } }
    rooms:
      a: { exits: { east: { to: toString, if: { not: { flag: constructor } } } } }
      toString: { first: { say: New. } }`);
  expect(game.type("east")).toContain("New.\nYou can see a valueOf here.");
});
