import fc from "fast-check";
import { expect, test } from "vitest";
import { compress, decompress } from "./compression.ts";
import { applyDelta, deltaBetween } from "./delta.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));

test("a value's changes, once stored, lead back to it", () => {
  const row = fc
    .string({ unit: fc.constantFrom(".", "#", "😀", "😁") })
    .map((middle) => `${".".repeat(30)}${middle}${"#".repeat(30)}`);
  const frame = fc.oneof(fc.jsonValue(), fc.record({ rows: fc.tuple(row, row), other: fc.jsonValue() })).map(asJson);
  fc.assert(
    fc.property(frame, frame, (before, after) => {
      const stored = decompress(compress(JSON.stringify(deltaBetween(before, after) ?? null)));
      const delta = JSON.parse(stored);
      expect(delta ? applyDelta(before, delta, () => {}) : before).toEqual(after);
    }),
    { numRuns: 500 },
  );
});

test("a small file cannot ask for a huge one", () => {
  expect(() => applyDelta("text", [4, "", 4], () => {})).toThrow("does not fit");
  expect(() => decompress([2 ** 31, compress("small")[1]])).toThrow("over 256 MB");
  expect(() => decompress([5, compress("large".repeat(1e5))[1]])).toThrow("not of its stated length");
});
