import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bundled } from "#bundled";
import { anyBoard, drawn } from "../../../../tests/support/maze.ts";
import { MapPane } from "../../../ui/maze/map.ts";
import { SETTINGS_KIND } from "../../../ui/settings/read-settings.ts";
import { fileKinds, kindOf } from "../../kinds.ts";
import { boardDrawing, PLAYER, thingMark } from "../drawing.ts";
import { reach } from "../solve/reach.ts";
import { readBoard } from "./read-board.ts";

const LINES = "+---+---+---+\n| U   K | X |\n+---+   +   +\n| S         |\n+---+---+---+";
const BOXES = "┌───────┬───┐\n│ U   K │ X │\n├───╴   ╵   │\n│ S         │\n└───────────┘";
const BLOCKS = "#######\n#S  # #\n### # #\n#    E#\n#######";

const swapped = (text: string, from: string, to: string) =>
  [...text].map((each) => to[from.indexOf(each)] ?? each).join("");
const faults = (text: string) =>
  readBoard(text).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
const untitled = (text: string) => ({ ...drawn(text), title: "", introduction: [] });

describe("box characters", () => {
  test("whatever the game draws reads back as the same board", () => {
    const property = fc.property(anyBoard(), (board) => {
      const cells = Array.from({ length: 2 * board.height + 1 }, () => Array(4 * board.width + 1).fill(" "));
      const drawing = boardDrawing(board, board.start, (cell) => ({
        marks: [cell === board.start ? PLAYER : thingMark(board.things[cell])],
      }));
      const surface = { put: (x, y, glyph) => cells[y].splice(x, 1, glyph) };
      new MapPane().draw(surface, { x: 0, y: 0, width: cells[0].length, height: cells.length }, drawing);
      const { start, walls, things } = board;
      expect(drawn(cells.map((row) => row.join("")).join("\n"))).toMatchObject({ start, walls, things });
    });
    fc.assert(property, { numRuns: 200 });
  });

  test.each([
    ["thin lines", BOXES],
    ["double lines", swapped(BOXES, "┌┬┐├└┘─│╴╵", "╔╦╗╠╚╝═║═║")],
    ["rounded corners", swapped(BOXES, "┌┐└┘", "╭╮╰╯")],
    ["an ASCII terminal's", swapped(BOXES, "┌┬┐├└┘─│╴╵", "++++++-|++")],
    ["plus signs for posts", swapped(LINES, "-|", "─│")],
    ["a title in a box", `╔═══════════╗\n║ The Crypt ║\n╚═══════════╝\n${BOXES}`],
    ["rules and notes", `The Crypt\n─────────\n\n${BOXES}\n─────\nK is a kobold`],
    ["an indent and blank lines", BOXES.replace(/^/gm, "\n   ")],
    ["the picture of a finished try", BOXES.replace("U   K │ X ", "@ • K │UX ")],
  ])("%s", (_, text) => expect([untitled(text), faults(text)]).toEqual([drawn(LINES), []]));

  test("the title is kept, without its box", () => {
    expect(drawn(`┌───────────┐\n│ The Crypt │\n└───────────┘\n\n${BOXES}`).title).toBe("The Crypt");
  });

  test("rooms may be of another width", () => {
    expect(drawn("┌─────┬─────┐\n│  U    G25 │\n└─────┘     ╵")).toMatchObject({ width: 2, gold: new Map([[1, 25]]) });
  });

  test("a fault has its line and column", () => {
    expect(faults(`Title\n${BOXES.replace("K", "Q")}`)).toEqual(['3:7 "Q" is not a mark']);
    expect(faults(BOXES.replace("K │ X", "K  │X"))).toEqual(["2:10 this wall is out of line"]);
  });
});

describe("blocks", () => {
  test.each([
    ["A and B", swapped(BLOCKS, "SE", "AB")],
    ["S and G", swapped(BLOCKS, "E", "G")],
    ["U and X", swapped(BLOCKS, "SE", "UX")],
    ["lower case", BLOCKS.toLowerCase()],
    ["dots for floor", swapped(BLOCKS, " ", ".")],
    ["solid blocks", swapped(BLOCKS, "#", "█")],
    ["X for walls", swapped(BLOCKS, "#", "X")],
    ["ones and noughts", swapped(BLOCKS, "# ", "10").replace(/./g, "$& ")],
    ["stars", swapped(BLOCKS, "#", "*")],
    ["each block twice", BLOCKS.replace(/./g, (each) => (each === "#" ? "##" : `${each} `))],
    ["a space after each", BLOCKS.replace(/./g, "$& ")],
    ["an indent and blank lines", BLOCKS.replace(/^/gm, "\n  ")],
    ["a title, a size and a key", `# My maze\n5 7\n${BLOCKS}\n# = wall\nS is the start`],
    ["a banner", `##########\n# Maze 1 #\n##########\n\n${BLOCKS}`],
  ])("%s", (_, text) => expect([untitled(text), faults(text)]).toEqual([drawn(BLOCKS), []]));

  test.each([
    ["a marked exit", BLOCKS, 6],
    ["a gap", "#####\n#S  #\n### #", 4],
    ["a gap whose space was trimmed", "#####\n#S\n#####", 4],
    ["a gap, from a start in another", "#S###\n#   #\n### #", 5],
    ["a marked exit, past floor on the edge", "###B#\n    #\nA####", 5],
    ["a grid of lines with S and E", "+--+--+\n S  E |\n+--+--+", 1],
  ])("the way out by %s", (_, text, moves) => expect([reach(drawn(text)).shortest, faults(text)]).toEqual([moves, []]));

  test("things have their usual marks", () => {
    expect(drawn("#######\n#USKGX#\n#######").things.slice(9, 13)).toEqual(["sword", "kobold", "gold", "exit"]);
  });

  test.each([
    ["# ###\n#   #\n### #", "1:2 no start is marked, so this gap is the way in"],
    ["#####\n#  E#\n#####", "1:1 the board has no start"],
    ["#####\n#S?E#\n#####", '2:3 "?" is not a mark'],
    ["######\n#S SE#\n######", "2:4 this is a second start; the first is on line 2"],
    ["#####\n#S E##\n#####", '2:6 "#" lies outside the grid'],
    ["#####\n#S#E#\n#####", "2:2 there is no way out, because walls cut this start off from every exit"],
    [`#####\n#S E#\n${"#   #\n".repeat(300)}#####`, "1:1 the board is too high: the limit is 256x256 rooms"],
  ])("fault %#", (text, fault) => expect(faults(text)).toEqual([fault]));
});

describe("telling a board from YAML", () => {
  const kind = (text: string) =>
    kindOf({ name: "", text, bytes: new TextEncoder().encode(text) }, fileKinds(bundled, [SETTINGS_KIND]))?.name;
  const notes = [
    "Monsters: one kobold",
    "Rooms: 6",
    "monsters:\n  K: kobold",
    "Tips: go east",
    "Title: Mine\nStart: U",
  ];

  test.each(notes)("a board stays one beside the note %j", (note) => {
    const texts = [LINES, BOXES, BLOCKS].flatMap((board) => [`${board}\n\n${note}`, `${note}\n\n${board}`]);
    expect(texts.map(kind)).toEqual(texts.map(() => "maze"));
  });

  test.each([LINES, BOXES, BLOCKS])("a picture in a text or a comment makes no board %#", (board) => {
    expect(kind(`rooms:\n  a:\n    text: |\n${board.replace(/^/gm, "      ")}`)).toBe("story");
    expect(kind(`${board.replace(/^/gm, "# ")}\nmonsters:\n  rat: { hp: 3 }`)).toBe("pack");
    expect(kind(`format: story/1\n${board}`)).toBe("story");
  });

  test("a banner makes no board", () => {
    expect(kind("##########\n#   v1   #\n#        #\n##########\nmonsters: {}")).toBe("pack");
  });
});
