import { parse, stringify } from "devalue";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordedRun } from "../../../tests/support/saves.ts";
import { memoryPersistence, openGame } from "../../../tests/support/sessions.ts";
import { jsonFrame } from "../json-frame.ts";
import { framesOf } from "../replays/frames.ts";
import { Run } from "../run.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(["dungeon", "maze", "deep-shift", "low-water"])("%s", (name) => {
  const { game, seed, frames, commands } = recordedRun(name);

  test("a win goes just the same when its state is stored and read back before every command", () => {
    let run = new Run(game, seed);
    for (const { command, json } of frames.slice(1)) {
      run = new Run(game, seed, parse(run.encoded(stringify)));
      expect(JSON.stringify(jsonFrame(run, run.send(command)))).toBe(JSON.stringify(json));
    }
    expect(run.status).toBe("won");
  });

  test("quitting or crashing at any turns changes nothing that follows, nor the recording", async () => {
    const move = fc.record({ choice: fc.nat(), stop: fc.constantFrom("quit", "crash", ...new Array(10).fill("no")) });
    const start = fc.nat(Math.min(150, commands.length - 1));
    await fc.assert(
      fc.asyncProperty(start, fc.array(move, { minLength: 30, maxLength: 40 }), async (along, moves) => {
        const persistence = memoryPersistence();
        const steady = await openGame(memoryPersistence(), game, { seed });
        let broken = await openGame(persistence, game, { seed });
        for (const command of commands.slice(0, along)) for (const each of [steady, broken]) each.send(command);
        for (const { choice, stop } of moves) {
          if (steady.status !== "playing") break;
          if (stop !== "no") {
            broken.save();
            const offered = game.commands(steady.view);
            for (const each of [steady, broken]) each.send(offered[0]);
            if (steady.status !== "playing") break;
            broken[stop === "quit" ? "close" : "leave"]();
            broken = await openGame(persistence, game);
            expect([broken.resumed, broken.takeNotices()]).toEqual([true, []]);
          }
          const offered = game.commands(steady.view).filter((command) => !/^(?:hint|rewind)$/.test(command));
          const [wanted, got] = [steady, broken].map((each) => {
            const reply = each.send(offered[choice % offered.length]);
            return asJson(jsonFrame(each.run, reply));
          });
          expect(got).toEqual(wanted);
        }
        expect(framesOf(broken.snapshot().chunks)).toEqual(framesOf(steady.snapshot().chunks));
      }),
      { numRuns: 4 },
    );
  });
});
