import { copyFileSync, readFileSync, renameSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CORRIDOR, player, recordedPath, SLOT, YARD } from "./support/saves.ts";

describe.each([
  ["story", ["story"], YARD, (text) => text.replace("A wet yard", "A dry yard"), ["east", "look"]],
  ["maze", ["maze", "--seed", "1"], CORRIDOR, (text) => text.replace("U      ", "U   G  "), ["east", "look"]],
  [
    "pack",
    ["dungeon", "--seed", "1", "--pack"],
    "format: pack/1\nhero: { hp: 77 }\n",
    (text) => text.replace("77", "5"),
    ["wait"],
  ],
])("a %s file", (_, start, text, change, commands) => {
  const args = [...start, "mine", ...SLOT];

  function begun() {
    const user = player({ mine: text });
    const untouched = user.play([...start, "mine"], commands).last;
    user.play(args);
    return { ...user, untouched };
  }

  test("that is edited is said to have changed; the run keeps the old, and --new takes the new", () => {
    const { edit, play, untouched } = begun();
    edit("mine", change);
    const { last, stderr } = play(args, commands);
    expect(last).toEqual(untouched);
    expect(stderr).toMatch(/has changed since you began.*add --new/);
    expect(play([...args, "--new"], commands).last).not.toEqual(untouched);
  });

  test.each([
    ["deleted", ({ path }) => rmSync(path("mine"))],
    ["broken", ({ edit }) => edit("mine", () => "{ [")],
  ])("that is %s does not stop the run", (_, spoil) => {
    const user = begun();
    spoil(user);
    const { last, stderr } = user.play(args, commands);
    expect([last, stderr]).toEqual([user.untouched, expect.stringContaining("The file has gone, or has errors")]);
  });

  test("that is moved, and saved again by Notepad, is the same run", () => {
    const { path, edit, play, untouched } = begun();
    renameSync(path("mine"), path("moved"));
    edit("moved", (old) => `\ufeff${old.replaceAll("\n", "\r\n")}`);
    expect(play([...start, "moved", ...SLOT], commands)).toMatchObject({ last: untouched, stderr: "" });
  });
});

describe("open", () => {
  test("takes a copy of a save, however it was mailed, and leaves the file as it was", () => {
    const lender = player({ "board.txt": CORRIDOR });
    lender.play(["maze", "board.txt", ...SLOT], ["east"]);
    const mailed = Buffer.from(
      `\ufeff${lender.read("data/saves/maze-a.save").replaceAll("\n", " \r\n")}\r\n`,
      "utf16le",
    );
    const { play, path } = player({ "lent.save": mailed });
    expect(play(["open", "lent.save", "--slot", "b"], ["west"]).last.turn).toBe(2);
    expect(play(["maze", "--slot", "b"]).first.turn).toBe(2);
    expect(readFileSync(path("lent.save"))).toEqual(mailed);
  });

  test("says what a replay or another file is not", () => {
    const { run, path } = player({ "board.txt": CORRIDOR });
    copyFileSync(recordedPath("maze"), path("won"));
    expect(run(["open", "won"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("won: error: this is a replay"),
    });
    expect(run(["open", "board.txt"]).stderr).toContain("this is not an Undercroft save");
  });
});
