import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { load, start } from "undercroft";
import { describe, expect, test } from "vitest";
import { isBrief } from "../src/runs/replays/frames.ts";
import { readReplay } from "../src/runs/replays/replay-file.ts";
import { verify } from "../src/runs/replays/verify.ts";
import { WholeFrames } from "../src/ui/replays/whole-frames.ts";
import { player, recordedRun } from "./support/saves.ts";

const shown = ({ turn, status, messages, view }) => ({ turn, status, messages, view });

describe.each([
  ["dungeon", "dungeon", {}, []],
  ["maze", "maze", { warnings: true }, ["--warnings"]],
  ["low-water", "story", { story: "low-water" }, ["low-water"]],
])("%s", (recorded, name, options, flags) => {
  const { seed, commands, frames } = recordedRun(recorded);

  function after(count: number) {
    const game = start(name, { seed, ...options });
    for (const command of commands.slice(0, count)) game.send(command);
    return game;
  }

  test("answers as JSON play does, all the way to a win", () => {
    const game = after(0);
    for (const { command, json } of frames) {
      if (command !== null) game.send(command);
      expect(JSON.stringify(shown(game))).toBe(JSON.stringify(json));
    }
    expect(game.status).toBe("won");
  });

  test("lists only commands that it accepts, and listing them changes nothing", () => {
    const walk = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(fc.nat(Math.min(300, commands.length - 1)), walk, (along, choices) => {
        const [game, unasked] = [after(along), after(along)];
        for (const choice of choices) {
          if (game.status !== "playing") break;
          const listed = game.commands();
          expect(listed.filter((command) => game.copy().send(command).refused)).toEqual([]);
          for (const each of [game, unasked]) each.send(listed[choice % listed.length]);
          expect(shown(game)).toEqual(shown(unasked));
        }
      }),
      { numRuns: 5 },
    );
  });

  test("a copy goes its own way, with the same luck", () => {
    const game = after(10);
    const { view } = game;
    const copy = game.copy();
    for (const command of commands.slice(10, 30)) copy.send(command);
    expect([shown(game), shown(copy), view]).toEqual([frames[10].json, frames[30].json, frames[10].json.view]);
    expect([game, copy].map((each) => load(each.save()).turn)).toEqual([game.turn, copy.turn]);
    game.send(commands[10]);
    expect(shown(game)).toEqual(frames[11].json);
  });

  test("saves pass from the library to the command, and back", () => {
    const { play, run, path, read } = player();
    writeFileSync(path("bot.save"), after(10).save());
    expect(play(["open", "bot.save", "--slot", "a"], commands.slice(10, 20)).last).toEqual(frames[20].json);
    expect(play([name, ...flags, "--seed", seed, "--slot", "a"]).stderr, "the same flags mean the same run").toBe("");
    const game = load(read(`data/saves/${name}-a.save`));
    game.send(commands[20]);
    expect(shown(game)).toEqual(frames[21].json);
    writeFileSync(path("bot.save"), game.save());
    expect(run(["replay", "bot.save", "--verify"]).stdout).toContain("verified: 21 commands");
  });
});

test("a long save keeps only words for most frames, and is still watched and verified in full", () => {
  const pack = "format: pack/1\nhero: { hp: 1000000 }";
  const [long, short] = [0, 1].map(() => start("dungeon", { seed: "long", packs: [pack] }));
  for (let step = 0; step < 2400; step++) {
    const command = ["north", "east", "wait", "south", "west"][step % 5];
    for (const game of step < 600 ? [long, short] : [long]) if (game.send(command).refused) game.send("wait");
  }
  const [brief, drawn] = [long, short].map((game) => readReplay(game.save(), "save"));
  expect([brief.frames.filter(isBrief).length, drawn.frames.filter(isBrief).length]).toEqual([2399, 0]);
  const frames = new WholeFrames(brief);
  for (const index of [600, 1, 251, 250, 252, 500]) {
    expect(JSON.parse(JSON.stringify(frames.at(index)))).toEqual(drawn.frames[index]);
  }
  expect(brief.frames.at(-1).json.view).toEqual(long.view);
  expect(shown(load(long.save()))).toEqual(shown(long));
  expect(verify(brief, "save").difference).toBeUndefined();

  const underOtherRules = {
    ...brief,
    frames: brief.frames.with(9, { ...brief.frames[9], json: { turn: 0, messages: [] } }),
  };
  expect(new WholeFrames(underOtherRules).at(20), "the words are shown alone").toBe(brief.frames[20]);
});
