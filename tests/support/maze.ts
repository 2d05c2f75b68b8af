// Drawn and random boards, for the maze's tests.
import fc from "fast-check";
import {
  ALL_WALLS,
  type Board,
  beyond,
  OPPOSITE,
  OUTSIDE,
  SIDES,
  type Thing,
  WALL,
} from "../../src/games/maze/board.ts";
import { readBoard } from "../../src/games/maze/file/read-board.ts";
import { mazeGame } from "../../src/games/maze/game.ts";
import { Run } from "../../src/runs/run.ts";

export function drawn(text: string) {
  const { content, problems } = readBoard(text);
  if (!content) throw new Error(JSON.stringify(problems));
  return content;
}

/** One row of rooms, such as "U K X". A dot is an empty room. */
export function corridor(marks: string) {
  const rooms = marks.split(" ").map((mark) => (mark === "." ? "" : mark).padEnd(3));
  const wall = `+${"---+".repeat(rooms.length)}`;
  return `${wall}\n|${rooms.join(" ")}|\n${wall}\n`;
}

export function scene(board: string | Board, { seed = "scene", warnings = false } = {}) {
  const run = new Run(mazeGame({ board: typeof board === "string" ? drawn(board) : board, warnings }), seed);
  return {
    run,
    /** Sends the commands, and gives all that the last one said. */
    play: (...commands: string[]) =>
      commands
        .map((command) => run.send(command))
        .at(-1)!
        .messages.map(({ text }) => text)
        .join("\n"),
    view: () => run.game.toJson(run.view),
  };
}

/** The rows of a picture that is indented to suit the test. */
export function picture(text: string) {
  const rows = text.split("\n").slice(1);
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

const THINGS = "nothing nothing nothing kobold kobold kobold ogre ogre ogre sword gold pit dragon".split(
  " ",
) as Thing[];

/** Small crowded boards, fair or not, with an exit room and now and then a gap in the outer wall. */
export function anyBoard(longestSide = 4) {
  const side = fc.noBias(fc.integer({ min: 1, max: longestSide }));
  return fc.tuple(side, side).chain(([narrow, height]) => {
    const size = { width: narrow + 1, height };
    const count = size.width * height;
    const each = <T>(values: fc.Arbitrary<T>, times = 1) =>
      fc.noBias(fc.array(values, { minLength: count * times, maxLength: count * times }));
    const room = fc.noBias(fc.nat(count - 1));
    return fc
      .tuple(each(fc.nat(99), 4), each(fc.constantFrom(...THINGS)), room, room)
      .map(([rolls, filling, start, exit]): Board => {
        const walls = new Uint8Array(count).fill(ALL_WALLS);
        for (const [index, roll] of rolls.entries()) {
          const [cell, way] = [index >> 2, SIDES[index & 3]!];
          const next = beyond(size, cell, way);
          if (roll >= (next === OUTSIDE ? 3 : 50)) continue;
          walls[cell]! &= ~WALL[way];
          if (next !== OUTSIDE) walls[next]! &= ~WALL[OPPOSITE[way]];
        }
        const things = filling.with(exit, "exit").with(start, "nothing");
        const gold = new Map(
          things.flatMap((thing, cell) => (thing === "gold" ? [[cell, 10 + cell * 9] as const] : [])),
        );
        return { title: "Any", introduction: [], ...size, walls, things, start, gold };
      });
  });
}

export const NO_WAY_OUT = "+---+---+\n| U | X |\n+---+---+\n";
