// Saving and resuming through pipes, as a script would.

import { describe, expect, test } from "vitest";
import { jsonLines } from "./support/command.ts";
import { CORRIDOR, DOOM, DOOMED, editedLog, player, recordedPath, SLOT, YARD } from "./support/saves.ts";

describe("slots", () => {
  test.each([
    ["dungeon", ["--seed", "1", "--kit", "verger"], "wait"],
    ["maze", ["board.txt", "--warnings"], "east"],
    ["story", ["low-water"], "east"],
  ])("a %s resumes with no flags or with its own, and --new starts afresh", (game, flags, command) => {
    const { play, read, list } = player({ "board.txt": CORRIDOR });
    const { last } = play([game, ...flags, ...SLOT], [command]);
    expect(read(`data/saves/${game}-a.save`), "a clean exit leaves a snapshot").not.toMatch(/^\w+ step /m);
    expect(list("data/saves")).toEqual([`${game}-a.bak`, `${game}-a.save`]);
    for (const again of [[], flags]) {
      const { first, stderr } = play([game, ...again, ...SLOT]);
      expect([first.turn, first.view, stderr]).toEqual([1, last.view, ""]);
    }
    expect(play([game, ...flags, ...SLOT, "--new"]).first.turn).toBe(0);
  });

  test("play from a pipe writes nothing without a slot", () => {
    const { play, list } = player({ "yard.yaml": YARD });
    expect(play(["story", "yard.yaml"], ["save", "east", "east"]).last.status).toBe("won");
    expect(list(".")).toEqual(["yard.yaml"]);
  });

  test("flags for a different run are refused from a pipe, and the save is left alone", () => {
    const { play, run, read } = player();
    play(["dungeon", "--seed", "1", ...SLOT], ["wait"]);
    const before = read("data/saves/dungeon-a.save");
    for (const flags of [["--seed", "2"], ["--kit", "poacher"], ["--daily"]]) {
      expect(run(["dungeon", ...flags, ...SLOT])).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining("add --new"),
      });
    }
    expect(read("data/saves/dungeon-a.save")).toBe(before);
  });

  test("--new with a file that cannot be played costs no run", () => {
    const { play, run } = player({ "board.txt": CORRIDOR });
    play(["maze", "board.txt", ...SLOT], ["east"]);
    expect(run(["maze", "missing.txt", ...SLOT, "--new"]).status).toBe(1);
    expect(play(["maze", ...SLOT]).first.turn).toBe(1);
  });

  test("a finished run starts afresh", () => {
    const { play } = player({ "board.txt": CORRIDOR });
    expect(play(["maze", "board.txt", ...SLOT], ["east", "east"]).last.status).toBe("won");
    expect(play(["maze", "board.txt", ...SLOT]).first).toMatchObject({ turn: 0, status: "playing" });
  });

  test("a dungeon death leaves nothing to fall back on", () => {
    const { play, list } = player({ "doom.yaml": DOOM });
    play([...DOOMED, ...SLOT]);
    expect(list("data/saves")).toEqual(["dungeon-a.bak", "dungeon-a.save"]);
    expect(play([...DOOMED, ...SLOT], new Array(20).fill("wait")).last.status).toBe("lost");
    expect(list("data/saves")).toEqual([]);
  });

  test.each(["../out", "/tmp/out", "a/b", "a\\b", "..", "", "C:x", "a\nb", "x".repeat(41)])(
    "%j is no name for one",
    (name) => {
      const { run, list } = player();
      expect(run(["maze", "--slot", name])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("Give a name"),
      });
      expect(list(".")).toEqual([]);
    },
  );

  test("names may be in any script, ignore case, and are listed with the way to go on", () => {
    const { play, run } = player({ "board.txt": CORRIDOR });
    play(["maze", "board.txt", "--slot", "Zoe\u0308 मेरा"], ["east"]);
    expect(play(["maze", "--slot", "ZOË-मेरा"]).first.turn).toBe(1);
    expect(play(["maze", "board.txt", "--slot", "zoë मोरा"]).first.turn).toBe(0);
    expect(run(["saves"]).stdout).toMatch(/1 move.*\n {2}Go on: {2}undercroft maze --slot zoë-मेरा\n/);
  });
});

describe("a save that cannot be used", () => {
  const SAVE = "data/saves/maze-a.save";

  function saved() {
    const user = player({ "board.txt": CORRIDOR });
    user.play(["maze", "board.txt", ...SLOT], ["east"]);
    return user;
  }

  test("gives way to the one before, with a word, and is kept aside", () => {
    const { edit, play, read } = saved();
    edit(SAVE, (text) => text.slice(0, 500));
    const { first, stderr } = play(["maze", ...SLOT]);
    expect([first.turn, read("data/saves/maze-a.damaged-1").length]).toEqual([1, 500]);
    expect(stderr).toMatch(
      /^The save was damaged, so the game goes on from the copy before it, at turn 1\. .*maze-a.damaged-1\.\n$/,
    );
    expect(play(["maze", ...SLOT]).stderr).toBe("");
  });

  test("is told of even when the flags are then refused", () => {
    const { edit, run } = saved();
    edit(SAVE, () => "");
    expect(run(["maze", "--seed", "other", ...SLOT]).stderr).toMatch(/was damaged.*different run/s);
  });

  test("is an error if there is no good copy, after which the slot is free", () => {
    const { edit, run, play, list } = saved();
    for (const name of [SAVE, "data/saves/maze-a.bak"]) edit(name, () => "rubbish");
    expect(run(["maze", ...SLOT])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/maze-a.save: error: .*no good copy/),
    });
    expect(list("data/saves")).toEqual(["maze-a.damaged-1", "maze-a.damaged-2"]);
    expect(play(["maze", ...SLOT]).first.turn).toBe(0);
  });

  test.each([
    ["format", (text) => editedLog(text, {}, 99)],
    ["rules", (text) => editedLog(text, { about: (json) => json.replace(/"rules":\[\d+\]/, '"rules":[999]') })],
  ])("is refused and left alone if its %s is newer, even with --new", (_, change) => {
    const { edit, run, read, list } = saved();
    edit(SAVE, change);
    const everything = () => list("data/saves").map((name) => [name, read(`data/saves/${name}`)]);
    const before = everything();
    for (const flags of [[], ["--new"]]) {
      expect(run(["maze", ...SLOT, ...flags])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("from a newer Undercroft"),
      });
    }
    expect(everything()).toEqual(before);
  });

  test("is told apart from a good one by check", () => {
    const { edit, run } = saved();
    edit("data/saves/maze-a.bak", (text) => text.slice(0, -3));
    expect(
      jsonLines(run(["check", "--json", SAVE, "data/saves/maze-a.bak", recordedPath("low-water")]).stdout),
    ).toMatchObject([
      { kind: "save", ok: true, game: "maze" },
      { kind: "save", ok: false },
      { kind: "replay", ok: true, game: "story" },
    ]);
  });
});

describe("a story's save and restore", () => {
  const STORY = ["story", "yard.yaml", ...SLOT];

  test("keep named moments, from one start to the next and past the ending", () => {
    const { play, list } = player({ "yard.yaml": YARD });
    const { answers } = play(STORY, [
      "save",
      "east",
      "SAVE as ../Wet Yard",
      "restore",
      "restore nowhere",
      "east",
      "east",
    ]);
    expect(answers.map(({ view }) => view.room)).toEqual([
      "hall",
      "hall",
      "yard",
      "yard",
      "hall",
      "hall",
      "yard",
      "road",
    ]);
    expect(answers[5].refused).toBe('Nothing has been saved as "nowhere". Try "restore" or "restore wet-yard".');
    expect(list("data")).toEqual(["records", "saves"]);

    const { first, last, stderr } = play(STORY, ["restore wet yard"]);
    expect([first.view.room, last.view.room]).toEqual(["hall", "yard"]);
    expect(stderr).toMatch(/This is a new game.*"restore wet-yard"/);
    expect(play(STORY, ["undo"]).answers.map(({ view }) => view.room)).toEqual(["yard", "hall"]);
  });

  test("refuse a damaged moment, and play goes on", () => {
    const { play, edit } = player({ "yard.yaml": YARD });
    play(STORY, ["save", "east"]);
    edit("data/saves/story-a@saved.mark", (text) => text.slice(0, -1));
    expect(play(STORY, ["restore"]).last).toMatchObject({
      refused: expect.stringContaining("damaged"),
      view: { room: "yard" },
    });
  });
});
