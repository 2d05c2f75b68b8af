import { expect, test } from "vitest";
import { folder } from "./support/command.ts";
import { corridor } from "./support/maze.ts";
import { terminal } from "./support/terminal.ts";

const [UP, DOWN, RIGHT] = ["\x1b[A", "\x1b[B", "\x1b[C"];

function playing(marks: string, flags: string[] = [], env = {}) {
  return terminal(["maze", "board.txt", ...flags], { cwd: folder({ "board.txt": corridor(marks) }), env });
}

test("a try is played by keys, ends on the whole board, and is followed by another", async () => {
  const term = playing("X U G25 P", ["--warnings"]);
  await term.see("← U →");
  term.type(RIGHT);
  await term.see(/~UG→.*A cold draught.*g take/s);
  term.type("g");
  await term.see("25 gold  1 move  try 1");
  term.type("l");
  await term.see(/│ X {3}@ • G • UP│.*The best chance was 100%.*r try again/s);
  term.type("w");
  await term.see("│ UX• @   G   P │");
  term.type("r");
  await term.see(/0 gold {2}0 moves {2}try 2.*← U {3}G {3}P │/s);
  term.type("h");
  await term.see("You got out on try 2");
  term.type("n");
  await term.see(/Maze \d+ .*try 1/);
  term.type("Qy");
  expect(await term.exited()).toBe(0);
});

test("a held key stops at a warning", async () => {
  const term = playing("X U . . . P", ["--warnings"]);
  await term.see("← U →");
  term.type(`${"l".repeat(9)}P`);
  await term.see("Past messages");
  expect(term.screen()).toContain("3 moves");
});

test("the map scrolls to keep the player in sight, and can be scrolled back", async () => {
  const term = playing(`U S${" .".repeat(40)} X`);
  await term.see("│ U →");
  term.type("l".repeat(30));
  await term.see(/30 moves.*· {3}U →.*m scroll/s);
  expect(term.screen()).not.toContain("│ ·   S");
  term.type(`m${"h".repeat(9)}`);
  await term.see(/30 moves.*│ · {3}S/s);
  term.type("\x1b");
  await term.see("U →");
  term.resize(40, 14);
  await term.see(/^ +sling.*U →.*Q quit *$/s);
});

test("the title offers both ways to play, and all can be done with arrows and Enter", async () => {
  const term = terminal([]);
  await term.see("The maze");
  term.type(`${DOWN.repeat(4)}\r`);
  await term.see(/With warnings.*Without/s);
  term.type(`${UP}\r\r\r`);
  await term.see(/First steps.*Signs, one step away/s);
  term.type(`${RIGHT}${DOWN}\r\r`);
  await term.see("You take the sword.");
  term.type(`\r${UP}\r\r`);
  expect(await term.exited()).toBe(0);
});

test("a dumb terminal gets scrolled maps and no escape codes", async () => {
  const term = playing("U . X", [], { TERM: "dumb" });
  await term.see("| U");
  term.type("e\r");
  await term.see("| .   U");
  expect(term.screen()).not.toContain("You wake");
  expect(term.output()).not.toContain("\x1b");
});
