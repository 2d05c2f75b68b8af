import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folder, jsonLines, undercroft } from "./support/command.ts";
import { corridor } from "./support/maze.ts";

function play(marks: string, input: string, ...flags: string[]) {
  return undercroft(["maze", "board.txt", ...flags], { input, cwd: folder({ "board.txt": corridor(marks) }) });
}

test("JSON play answers each command, and ends with the game", () => {
  const frames = jsonLines(play("U G25 X", "north\neast\n\ntake\neast\nagain\n", "--json").stdout);
  expect(frames.map(({ turn, status, refused }) => [turn, status, refused !== undefined])).toEqual([
    [0, "playing", false],
    [0, "playing", true],
    [1, "playing", false],
    [2, "playing", false],
    [3, "won", false],
  ]);
  expect(frames[3].view).toMatchObject({
    map: ["+---+---+", "| .   U", "+---+---+"],
    walls: ["north", "south"],
    weapon: "sling",
    gold: 25,
  });
});

test("plain play lists the actions, draws a map only when asked, and offers another try", () => {
  const { stdout, status } = play("X U P", "e\nagain\ngo west\n");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Actions: east \(untried\), west.*a pit.*"again".*Try 2.*east \(a pit\).*escape/s);
  expect(stdout).not.toContain("+---");
  expect(play("X U P", "map\n").stdout).toContain("+---+\n  U\n+---+\n");
});

test("--scroll pushes the old map away and draws a new one, after a refusal too", () => {
  const screens = play("U . X", "e\nn\ne\n", "--scroll").stdout.split(/\n{24,}/);
  expect(screens.slice(1).map((screen) => screen.split("\n")[1])).toEqual([
    "| U",
    "| .   U",
    "| .   U",
    "| @ * * *UX |",
  ]);
});

test("a board that cannot be played is exit 1, and says why", () => {
  expect(play("U D X", "")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^board.txt:2:2: error: .*dragon/),
  });
  expect(undercroft(["maze", "eraand"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('did you mean "errand"'),
  });
});

test.each(["21x8", "2x2", "eight"])("--size %s is wrong usage", (size) => {
  expect(undercroft(["maze", "--size", size])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("from 3 to 20"),
  });
});

test("--out writes the board that the same flags would play, and spares a file that exists", () => {
  const cwd = folder();
  const flags = ["--seed", "7", "--warnings"];
  expect(undercroft(["maze", ...flags, "--size", "9x5", "--out", "b.txt"], { cwd }).status).toBe(0);
  const written = readFileSync(join(cwd, "b.txt"), "utf8");
  expect(undercroft(["maze", "--out", "b.txt"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "b.txt"), "utf8")).toBe(written);

  const input = "n\ne\ns\nw\n".repeat(3);
  const generated = undercroft(["maze", ...flags, "--size", "9x5"], { input });
  expect(undercroft(["maze", "b.txt", ...flags], { cwd, input })).toEqual(generated);
});

test("check gives the size, the shortest way and the best chance", () => {
  const cwd = folder({ good: corridor("S K U O X"), shut: corridor("U P X") });
  const { status, stdout } = undercroft(["check", "--json", "good", "shut"], { cwd });
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { kind: "maze", ok: true, width: 5, height: 1, shortest: 2, survival: expect.closeTo(0.72, 12) },
    { kind: "maze", ok: false, shortest: null, survival: 0, problems: [{ line: 2, column: 2 }] },
  ]);
});

test("the starter and the eight bundled boards have no problems, and need no guess with warnings", () => {
  const cwd = folder();
  undercroft(["new", "maze", "starter.txt"], { cwd });
  const bundled = readdirSync("content/maze").map((name) => resolve("content/maze", name));
  const reports = jsonLines(undercroft(["check", "--strict", "--json", "starter.txt", ...bundled], { cwd }).stdout);
  expect(reports).toMatchObject(new Array(9).fill({ kind: "maze", problems: [], reasoned: true }));
  expect(undercroft(["maze", "--list"]).stdout).toMatch(/^first-steps +4x3 .*\n(.+\n){6}undercroft +20x20 .*\n$/);
});
