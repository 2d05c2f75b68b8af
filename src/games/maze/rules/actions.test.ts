import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, corridor, drawn, picture, scene } from "../../../../tests/support/maze.ts";
import { mazeGame } from "../game.ts";

test.each([
  ["U . K X", 75],
  ["U . O X", 20],
  ["U S K X", 99],
  ["U S O X", 96],
])("in %s the fight is won %i%% of the time", (marks, percent) => {
  const game = mazeGame({ board: drawn(corridor(marks)) });
  const fights = 10_000;
  let wins = 0;
  for (let seed = 0; seed < fights; seed++) {
    const { state } = game.start(String(seed));
    for (const command of ["east", "take", "east"]) game.play(state, command);
    if (game.status(state) === "playing") wins++;
  }
  const error = Math.sqrt((percent * (100 - percent)) / fights);
  expect(Math.abs((100 * wins) / fights - percent)).toBeLessThan(3.5 * error);
});

test.each([
  ["D", /dragon.*eats you/s],
  ["Pit", /fall into a pit/],
])("%s kills even a player with a sword", (mark, words) => {
  for (let seed = 0; seed < 200; seed++) {
    const game = scene(corridor(`X U S ${mark}`), { seed: String(seed) });
    expect(game.play("e", "take", "e")).toMatch(words);
    expect(game.run.status).toBe("lost");
  }
});

test("nothing is picked up unasked, and the gold carried is reported", () => {
  const game = scene(corridor("U S G25 G X"));
  expect(game.play("e")).toContain("A sword lies here");
  expect(game.view()).toMatchObject({ weapon: "sling", actions: ["east", "west", "take"] });
  game.play("e", "take");
  expect(game.play("take")).toBe("There is nothing here to take.");
  expect(game.play("e", "e")).toMatch(/escape with 25 gold.*25 of the 35 gold/s);
  expect(game.view()).toMatchObject({ weapon: "sling", gold: 25 });
});

test("a beaten monster stays dead", () => {
  const game = scene(corridor("X U S K"));
  expect(game.play("e", "take", "e")).toMatch(/kobold is dead/);
  for (let visit = 0; visit < 500; visit++) expect(game.play("w", "e")).toContain("The kobold lies dead here.");
});

test("a gap in the outer wall is an exit, and stepping through it is a move", () => {
  const game = scene(`
    +---+   +
    | U     |
    +---+---+`);
  expect(game.play("e")).toContain("Walls to the east and south.");
  expect(game.play("n")).toMatch(/escape with 0 gold.*after 2 moves/s);
  expect([game.run.status, game.run.turn]).toEqual(["won", 2]);
});

test("the map shows visited rooms only, and the ending shows all with the way taken", () => {
  const game = scene(`
    +---+---+---+
    | X | G     |
    +   +---+   +
    |     U     |
    +---+   +---+
    | D     | K |
    +---+---+---+`);
  game.play("e", "n", "w", "e");
  expect(game.view().map).toEqual(
    picture(`
    +---+---+
    | G   U |
    +---+   +
      .   . |
    +   +---+`),
  );
  expect(game.view()).not.toHaveProperty("board");
  expect(game.play("s", "w", "w", "n")).toContain("The best chance was 100%: 2 moves, with no fight.");
  expect(game.view().board).toEqual(
    picture(`
    +---+---+---+
    |UX | G * * |
    + * +---+ * +
    | * * @ * * |
    +---+   +---+
    | D     | K |
    +---+---+---+`),
  );
});

test("another try keeps the map, puts everything back, and rolls fights afresh", () => {
  const game = scene(corridor("X U G O P"));
  expect(game.play("again")).toBe("This try is not over yet.");
  const causes = new Set<unknown>();
  for (let tries = 2; tries < 40; tries++) {
    game.play("e", "take", "e", "e");
    expect(game.view().gold).toBe(10);
    causes.add(game.view().here);
    expect(game.play("again")).toContain(`Try ${tries}.`);
    expect(game.view()).toMatchObject({ tries, gold: 0, moves: 0 });
    expect((game.view().map as string[])[1]).toContain("U   G   O");
  }
  expect(causes).toEqual(new Set(["ogre", "pit"]));
});

test("each kind of danger has its own sign, which walls stop and death ends", () => {
  const board = `
    +---+---+---+
    | X   P | D |
    +---+   +---+
    | O   U   K |
    +---+   +---+
    |   | D |   |
    +---+---+---+`;
  const game = scene(board, { warnings: true });
  expect(game.view().warnings).toEqual(["draught", "heat", "smell", "yapping"]);
  game.play("e");
  expect(game.view().warnings).toEqual([]);
  game.play("w");
  expect(game.view().warnings).toEqual(["draught", "heat", "smell"]);
  expect(JSON.stringify([scene(board).run.opening, scene(board).view()])).not.toMatch(/draught|heat|smell|yapping/);
});

test("back walks to the nearest untried way, and counts its moves", () => {
  const game = scene(corridor("X U . . ."));
  expect(game.play("back")).toMatch(/^No other room/);
  expect(game.play("e", "e", "e", "back")).toContain("You walk 3 rooms back");
  expect(game.view()).toMatchObject({ position: { x: 0, y: 0 }, moves: 6, untried: ["west"] });
});

test("commands may be typed in many ways, and a wrong one is named", () => {
  for (const way of ["e", "EAST", "go east", "Walk to the east."])
    expect(scene(corridor("U X")).play(way)).toContain("exit");
  for (const way of ["get", "pick up", "grab the sword"])
    expect(scene(corridor("U S X")).play("e", way)).toContain("You take");
  expect(scene(corridor("U S X")).play("e", "take gold")).toBe('There is no "gold" here to take.');
  expect(scene(corridor("U X")).play("esat")).toBe('"esat" is not a command. Did you mean "east"?');
});

const anyCommands = fc.array(
  fc.constantFrom("north", "east", "south", "west", "take", "back", "again", "look", "map"),
  {
    minLength: 30,
    maxLength: 60,
  },
);

test("nothing shown depends on unvisited rooms, or on the board's size", () => {
  fc.assert(
    fc.property(anyBoard(), anyCommands, (board, commands) => {
      const shown = ({ run, view }: ReturnType<typeof scene>, command: string) => {
        const reply = run.send(command);
        return run.status === "playing" ? structuredClone([run.prose(reply), view(), run.view]) : undefined;
      };
      const first = scene(board);
      const seen = [];
      for (const command of commands) if (first.run.status === "playing") seen.push(shown(first, command));

      // The same visited rooms, in the middle of a larger board of dragons.
      const width = board.width + 7;
      const count = width * (board.height + 4);
      const larger = { ...board, width, height: board.height + 4, start: 2 * width + 3 + (board.start % board.width) };
      larger.start += width * Math.floor(board.start / board.width);
      const [walls, things, gold] = [new Uint8Array(count), new Array(count).fill("dragon"), new Map()];
      for (const room of first.run.view.chart.values()) {
        const cell = larger.start + room.y * width + room.x;
        [walls[cell], things[cell]] = [room.walls, room.thing];
        gold.set(cell, room.gold);
      }
      const second = scene({ ...larger, walls, things, gold });
      expect(commands.slice(0, seen.length).map((command) => shown(second, command))).toEqual(seen);
    }),
    { numRuns: 60 },
  );
});
