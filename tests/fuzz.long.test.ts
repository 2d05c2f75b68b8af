import { expect, test } from "vitest";
import { subjectWith } from "../fuzz/dungeon.ts";
import { playAtRandom } from "../fuzz/trial.ts";
import { CROWD } from "./support/packs.ts";
import { SEED } from "./support/seed.ts";

test("random commands break no invariant of a dungeon that is crowded with monsters of every trait", () => {
  const crowded = (random) => subjectWith(random, { pack: CROWD, assisted: true });
  expect(playAtRandom(crowded, `${SEED}`, 400, () => {})).toBeGreaterThan(100);
});
