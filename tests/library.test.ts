// The built library, imported by the package's name.
import { readFileSync } from "node:fs";
import { load, start } from "undercroft";
import { expect, test } from "vitest";
import { CORRIDOR, editedLog, player, YARD } from "./support/saves.ts";

test("content can be given as text", () => {
  expect(start("maze", { board: CORRIDOR }).commands()).toEqual(["east"]);
  expect(start("story", { story: `\ufeff${YARD.replaceAll("\n", "\r\n")}` }).view.room).toBe("hall");
  expect(start("dungeon", { packs: ["format: pack/1\nhero: { hp: 77 }\n"] }).view.hero.maxHp).toBe(77);
});

test("a finished run can be watched but not opened", () => {
  const game = start("maze", { board: CORRIDOR });
  for (const command of ["east", "east"]) game.send(command);
  const { run } = player({ "won.save": game.save() });
  expect(run(["open", "won.save"])).toMatchObject({ status: 1, stderr: expect.stringContaining("this run has ended") });
  expect(run(["replay", "won.save"]).stdout).toContain("You got out");
});

test("a pack's file name, in place of its text, is refused in words", () => {
  expect(() => start("dungeon", { packs: ["moles.yaml"] })).toThrow("read its file");
});

test("a maze that was lost can be opened, for another try", () => {
  const game = start("maze", { board: "+---+---+---+\n| X   U   P |\n+---+---+---+\n" });
  game.send("east");
  const { run } = player({ "lost.save": game.save() });
  expect(run(["open", "lost.save"])).toMatchObject({ status: 0, stdout: expect.stringContaining("again") });
});

test("a refusal gives its reason and changes nothing", () => {
  const game = start("story", { story: YARD });
  expect([game.send("north").refused, game.send("save").refused]).toEqual([
    expect.stringContaining("north"),
    expect.stringContaining("copy()"),
  ]);
  expect([game.turn, game.view.room]).toEqual([0, "hall"]);
});

test.each([
  [() => start("chess"), 'there is no game "chess"; use dungeon, maze or story'],
  [() => start("dungeon", { kit: "wizard" }), 'there is no kit "wizard"'],
  [() => start("maze", { board: "nowhere" }), 'there is no bundled board "nowhere"'],
  [() => start("maze", { size: { width: 0, height: 4 } }), "each side must be from"],
  [() => start("maze", { board: CORRIDOR, size: { width: 4, height: 4 } }), "only for a generated board"],
  [() => start("story", { story: YARD.replace("east: yard", "east: yarn") }), /^story:5.*error: .*yarn/],
  [() => start("story", "low-water"), 'must be an object, such as { story: ... }, not the string "low-water"'],
  [() => start("story", null), "the options must be an object"],
  [() => start("story", { stroy: "low-water" }), 'there is no option "stroy"; use story or seed'],
  [() => start("story", { story: Buffer.from(YARD) }), /"story" must be a string, not bytes.*utf8/],
  [() => start("dungeon", { kit: 5 }), '"kit" must be a string, not 5'],
  [() => start("dungeon", { packs: "format: pack/1" }), '"packs" must be an array of strings, not the string'],
  [() => start("dungeon", { packs: [Buffer.from("")] }), /"packs" must .* holds bytes/],
  [() => start("maze", { size: "12x8" }), '"size" must be an object such as'],
  [() => start("maze", { seed: {} }), '"seed" must be a string or a number'],
  [() => start("maze").send(3), "a command is a string"],
  [() => load(start("maze").save().slice(0, -1)), "damaged or cut short"],
  [() => load(editedLog(start("maze").save(), {}, 99)), "from a newer Undercroft"],
  [() => load(readFileSync("package.json")), "a save is a string"],
])("a mistake is named: %#", (mistake, words) => {
  expect(mistake).toThrow(words);
});
