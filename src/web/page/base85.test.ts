import { expect, test } from "vitest";
import { fromBase85, toBase85 } from "./base85.ts";

const EVERY_BYTE = Uint8Array.from({ length: 1024 }, (_, index) => index * 37 + (index >> 8));

test("bytes of any length come back as they were", () => {
  for (const source of [EVERY_BYTE, new Uint8Array(12), new Uint8Array(12).fill(255)])
    for (const length of [0, 1, 2, 3, 4, 5, 6, 7, source.length]) {
      const bytes = source.slice(0, length);
      expect(fromBase85(toBase85(bytes))).toEqual(bytes);
    }
});

test("the text is a quarter longer, holds no markup, and may be wrapped", () => {
  const text = toBase85(EVERY_BYTE);
  expect(text).toMatch(/^[^\s"&'<>\\`{}]{1280}$/);
  expect(fromBase85(`\n  ${text.replace(/.{72}/g, "$&\r\n")}\n`)).toEqual(EVERY_BYTE);
});
