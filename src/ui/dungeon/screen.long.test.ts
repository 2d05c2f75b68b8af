import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { showGame } from "../../../tests/support/sessions.ts";
import { dungeonGame } from "../../games/dungeon/game.ts";
import { between, pick, randomStream } from "../../kit/random.ts";
import { columns } from "../../kit/text.ts";
import { BINDINGS } from "./bindings.ts";

const KEYS = [
  ...BINDINGS.flatMap(({ keys }) => keys).filter((key) => key !== "Q"),
  ..."hjklyubn0123456789aaazzoooooYYrm",
  ...["Up", "Down", "End", "Shift+Left", "Tab", "Tab", "Tab", "Enter", "Enter", "Enter", "Escape", "Escape", "ж"],
];

test("any keys and clicks, at any size, give a whole screen with no gap in its words", async () => {
  const spawns = fc.subarray([...Object.keys(bundledPack.objects), ...Object.keys(bundledPack.monsters)], {
    minLength: 12,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.integer({ min: 1, max: 10 }), spawns, async (seed, firstDepth, spawn) => {
      const game = dungeonGame({ pack: { ...bundledPack, hero: { ...bundledPack.hero, hp: 400 } }, firstDepth, spawn });
      const { modes } = await showGame(game, seed, { tips: new Set() });
      const random = randomStream(seed, "keys");
      for (let count = 0; count < 400; count++) {
        modes.press(
          count % 20 === 0 ? `Click ${between(random, 0, 90)},${between(random, 0, 30)}` : pick(random, KEYS),
        );
        await modes.pending;
        if (modes.finished) break;
        if (count % 4 !== 0) continue;
        const size = pick(random, [
          { width: 80, height: 24 },
          { width: between(random, 40, 130), height: between(random, 14, 40) },
        ]);
        const rows = modes.draw(size).rows();
        expect(rows.filter((row) => columns(row) !== size.width || /undefined|NaN|\[object/.test(row))).toEqual([]);
      }
    }),
    { numRuns: 15 },
  );
});
