import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyDecoder, withoutSequences } from "./key-decoder.ts";

const SEQUENCES = {
  Up: ["[A", "OA", "[1;1A"],
  Home: ["[H", "OH", "[1~", "[7~"],
  End: ["[F", "OF", "[4~", "[8~"],
  PageDown: ["[6~"],
  F1: ["OP", "[11~", "[[A", "[P"],
  Centre: ["OG", "[E", "[G", "OE"],
  Enter: ["OM"],
  "Shift+Left": ["[1;2D", "[d"],
  ...Object.fromEntries(Array.from("pqrstuvwxy", (letter, digit) => [digit, [`O${letter}`]])),
};
const UNKNOWN = [
  "[99~",
  "[1;5A",
  "OS",
  "[[E",
  "[<0;1;1X",
  "[?62;c",
  "]11;rgb:00/00/00\x07",
  "P>|term\x1b\\",
  "[Mjkl",
  "[I",
  "[7$",
  // Alt with a key.
  ...["j", "Q", "ж", ".", "\x7f"],
  "[200~hjkl\x1b[A\x1b[201~",
];

const CASES = [
  ...Object.entries(SEQUENCES).flatMap(([key, forms]) => forms.map((form) => [`\x1b${form}`, [key]])),
  ...UNKNOWN.map((form) => [`\x1b${form}`, []]),
  ["j", ["j"]],
  ["ж", ["ж"]],
  ["\x03", ["Ctrl+C"]],
];

test.each(CASES)("%j gives %j", (input, keys) => expect(new KeyDecoder().feed(`${input}k`)).toEqual([...keys, "k"]));

test("it makes no difference where reads split the input", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...CASES)), fc.integer({ min: 1, max: 5 }), (cases, size) => {
      const decoder = new KeyDecoder();
      const reads =
        cases
          .map(([input]) => input)
          .join("")
          .match(new RegExp(`.{1,${size}}`, "gs")) ?? [];
      expect(reads.flatMap((read) => decoder.feed(read))).toEqual(cases.flatMap(([, keys]) => keys));
    }),
  );
});

test("a lone Escape answers after 50 ms, and at once if a sequence follows", () => {
  const decoder = new KeyDecoder();
  expect([decoder.feed("\x1b"), decoder.timeout, decoder.flush()]).toEqual([[], 50, ["Escape"]]);
  expect(decoder.feed("\x1b\x1b[A")).toEqual(["Escape", "Up"]);
  expect(decoder.timeout).toBeUndefined();
});

test.each(["P", "O", "_"])("Alt+%s, which could start a sequence, is dropped too", (key) => {
  const decoder = new KeyDecoder();
  expect([decoder.feed(`\x1b${key}`), decoder.flush()]).toEqual([[], []]);
});

test("Alt with a letter adds nothing to a line that the terminal edited", () => {
  expect(withoutSequences("\x1bnlook")).toBe("look");
});

test("a sequence that never ends is dropped", () => {
  const decoder = new KeyDecoder();
  expect([decoder.feed("\x1b[1;"), decoder.flush(), decoder.feed("j")]).toEqual([[], [], ["j"]]);
});
