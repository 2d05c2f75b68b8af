import { expect, test } from "vitest";
import { faultIn } from "../../../../tests/support/stored-games.ts";
import { scene } from "../../../../tests/support/story-play.ts";
import { STORY_SAVE_FORMAT } from "../save/format.ts";

const shaft = () =>
  scene(`
    things: { key: { in: a } }
    rooms:
      a: { name: Top, exits: { down: b } }
      b: { name: Bottom, exits: { east: c }, actions: [{ do: jump, then: { end: lost } }] }
      c: { name: Vault, exits: { west: b }, actions: [{ do: open door, if: { has: key }, hint: Doors open., then: { end: won } }] }`);

test("undo goes back past an ending, and as far as the start", () => {
  const game = shaft();
  expect(game.type("take key", "down", "jump", "east")).toContain("The story is over.");
  expect(game.type("undo")).toContain("Undone: jump.");
  expect(game.run.status).toBe("playing");
  expect(game.type("undo", "undo", "undo")).toBe("There is nothing to undo.");
  expect([game.run.turn, game.view().carrying]).toEqual([0, []]);
});

test("a restart can be undone", () => {
  const game = shaft();
  game.type("down", "restart");
  expect([game.view().room, game.run.turn]).toEqual(["a", 0]);
  game.type("undo");
  expect(game.view().room).toBe("b");
});

test("a hint nudges, then gives the command, and takes no time", () => {
  const game = shaft();
  expect(game.type("hint")).toContain("Look around you: there is something worth carrying.");
  expect(game.type("hint")).toBe("Try: take key");
  expect(game.run.turn).toBe(0);
  expect(game.type("take key, down, east, west", "hint")).toContain("Doors open.");
  expect(game.type("hint")).toBe("Try: east, open door");
});

test("a hint in a dead end says so, and offers the last turn from which the story could be won", () => {
  const game = shaft();
  expect(game.type("take key, drop key, down, east, west", "hint")).toMatch(/no longer be won.*"down", on turn 3/s);
  expect(game.type("yes")).toContain('Back 3 turns, to before "down".');
  expect([game.view().room, game.run.turn]).toEqual(["a", 2]);
  expect(game.type("rewind")).toContain("There is no need");
});

test("a hint knows when too little air is left", () => {
  const game = scene(`
    meters: { air: { start: 4, per_move: -1, at_min: lost } }
    rooms: { a: { exits: { east: b } }, b: { exits: { west: a, east: c } }, c: { first: { end: won } } }`);
  expect(game.type("east", "hint", "hint")).toBe("Try: east");
  expect(game.type("west", "hint")).toContain("can no longer be won");
});

test("the map shows what has been visited, what has not, and which ways are one-way", () => {
  const game = scene(`
    rooms:
      a: { name: Hall, exits: { east: b, south: c, up: d } }
      b: { name: Study, exits: { west: a, southwest: c, north: d } }
      c: { name: Pit, exits: { north: a } }
      d: { name: Attic }`);
  expect(game.type("e, sw", "map")).toMatchInlineSnapshot(`
    "                ?
       [Hall ]---[Study]
          |    /
       [*Pit*]
       Hall: up to ?.

    [*You are here*]   ? not yet explored   < > ^ v one way"
  `);
});

test("going back is offered only when it would work", () => {
  const game = shaft();
  const waysBack = () => game.run.game.commands(game.run.view).filter((line) => /^(undo|back|rewind)$/.test(line));
  expect(waysBack()).toEqual([]);
  game.type("down");
  expect(waysBack()).toEqual(["undo"]);
  game.type("hint");
  expect(waysBack()).toEqual(["undo", "rewind"]);
});

test("undo and rewind reach back through a history that has been compressed, which stays small", () => {
  const game = shaft();
  game.type("down", ...Array.from({ length: 400 }, () => "east, west"));
  expect(game.run.state.past.length).toBeLessThan(300);
  expect(faultIn(STORY_SAVE_FORMAT, { content: game.run.game.content, state: game.run.state })).toBeUndefined();
  for (let turn = 800; turn > 200; turn--) {
    game.type("undo");
    expect([game.run.turn, game.view().room]).toEqual([turn, turn % 2 === 0 ? "c" : "b"]);
  }
  game.type(...Array.from({ length: 200 }, () => "east, west"));
  expect(game.type("rewind")).toContain('Back 601 turns, to before "down".');
  expect(game.type("undo")).toBe("There is nothing to undo.");
});
