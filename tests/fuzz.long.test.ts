import { expect, test } from "vitest";
import { targetWith } from "../fuzz/dungeon.ts";
import { playAtRandom } from "../fuzz/random-play.ts";
import { CROWD } from "./support/packs.ts";
import { SEED } from "./support/seed.ts";

test("random commands break no invariant of a dungeon that is crowded with monsters of every trait", () => {
  const crowded = (random) => targetWith(random, { pack: CROWD, assisted: true });
  expect(playAtRandom(crowded, `${SEED}`, 400, () => {})).toBeGreaterThan(100);
});
