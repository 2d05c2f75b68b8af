import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { formatDice, parseDice, roll } from "./dice.ts";
import { definite, indefinite } from "./english.ts";
import { between, randomStream } from "./random.ts";
import { nearestWord } from "./suggest.ts";
import { columns, wrap } from "./text.ts";
import { decodeText } from "./text-file.ts";

describe("dice", () => {
  test.each([
    ["7+2d6", "7+2d6"],
    ["2d6+3", "3+2d6"],
    ["2D6 - 1", "-1+2d6"],
    [" -5 + 0d1 ", "-5"],
    ["d6", "1d6"],
    ["50", "50"],
    ["3+4d0", "3"],
    ["666666666+5000d1000000", "666666666+5000d1000000"],
  ])("%j is %s", (text, meant) => expect(formatDice(parseDice(text))).toBe(meant));

  test.each(["", "d", "1 2", "2d", "1+2", "1.5", "3-1d4", "1d6+1d4", "1+99999999d6", "9".repeat(400)])(
    "%j is refused",
    (text) => {
      expect(parseDice(text)).toBeTypeOf("string");
    },
  );

  test.each([3, 5000])("%i dice have the right mean and spread", (count) => {
    const random = randomStream("dice", "test");
    const rolls = Array.from({ length: 4000 }, () => roll(random, { base: 10, count, sides: 6 }));
    const deviation = Math.sqrt((count * 35) / 12);
    const scores = rolls.map((value) => (value - 10 - count * 3.5) / deviation);
    expect(scores.reduce((total, score) => total + score) / 4000).toBeCloseTo(0, 1);
    expect(scores.reduce((total, score) => total + score ** 2, 0) / 4000).toBeCloseTo(1, 0.7);
  });
});

test("neighbouring seeds give unrelated first rolls", () => {
  const rolls = Array.from({ length: 2000 }, (_, seed) => between(randomStream(String(seed), "play"), 0, 9));
  const pairs = new Set(rolls.slice(1).map((value, index) => `${rolls[index]}${value}`));
  expect(pairs.size).toBe(100);
});

describe("decoding", () => {
  const TEXT = "Café “noir”\n\tend\n";
  const utf16be = (text) => Buffer.from(text, "utf16le").swap16();

  test.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["UTF-16BE", utf16be(`\ufeff${TEXT}`)],
    ["UTF-16 with no mark", Buffer.from(TEXT, "utf16le")],
    ["Windows-1252", Buffer.from("Caf\xe9 \x93noir\x94\n\tend\n", "latin1")],
    ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
    ["colour codes", Buffer.from(TEXT.replace("noir", "\x1b[1;31mnoir\x1b[0m"))],
    ["split accents", Buffer.from(TEXT.normalize("NFD"))],
    ["no-break spaces", Buffer.from(TEXT.replace(" ", "\u00a0"))],
  ])("%s reads as the clean text", (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

  test("no control character survives", () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => !/[^\P{Cc}\n\t]/u.test(decodeText(bytes))),
      { numRuns: 500 },
    );
  });
});

test("wrapped text fits, and loses no letter", () => {
  const texts = fc
    .array(fc.constantFrom("a", "word", " ", "é", "漢字", "😀", "\n", "x".repeat(30)))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 40 }), (text, width) => {
      const lines = wrap(text, width);
      expect(lines.filter((line) => columns(line) > width)).toEqual([]);
      expect(lines.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
  );
});

test.each([
  [{ name: "owl" }, "an owl", "the owl"],
  [{ name: "a torch" }, "a torch", "the torch"],
  [{ name: "iron boots" }, "some iron boots", "the iron boots"],
  [{ name: "pair of boots" }, "a pair of boots", "the pair of boots"],
  [{ name: "the Sexton", proper: true }, "the Sexton", "the Sexton"],
  [{ name: "Old Tom", proper: true }, "Old Tom", "Old Tom"],
  [{ name: "beetle queen", proper: true }, "the beetle queen", "the beetle queen"],
])("%j is %s, or %s", (noun, first, later) => expect([indefinite(noun), definite(noun)]).toEqual([first, later]));

test.each([
  ["nrth", "north"],
  ["WAER", "wear"],
  ["color", "colour"],
  ["xyzzy", undefined],
])("%s is a slip for %s", (typed, meant) => expect(nearestWord(typed, ["north", "wear", "colour"])).toBe(meant));

test("the characters that are not measured have the width that measuring gives", () => {
  const blocks = Array.from({ length: 0x2700 - 0xa1 }, (_, index) => String.fromCharCode(0xa1 + index));
  expect(blocks.filter((character) => columns(character) !== stringWidth(character))).toEqual([]);
});
