import { toJsonSchema } from "@valibot/to-json-schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledText, storyText } from "../../../../tests/support/story-play.ts";
import { formatProblem, hasErrors, Problems } from "../../../kit/problems.ts";
import { checkStory } from "../check.ts";
import { STORY_KIND } from "../kind.ts";
import { readStory } from "./read-story.ts";
import { sharedSchemas, storyFileSchema } from "./schema.ts";

const faults = (text: string) =>
  readStory({ name: "s.yaml", text }).problems.map((problem) => formatProblem("s.yaml", problem));

test("each unknown id is reported on its own line, with the nearest known one", () => {
  const text = storyText(`
    things: { lamp: { in: cellar } }
    rooms:
      a:
        exits:
          down: celar
        actions:
          - do: rub lamp
            if:
              has: lmap
            then:
              set: rubbed
              end: wno
          - { do: wish, if: { flag: rubed } }
      cellar: {}`);
  expect(faults(text)).toEqual([
    's.yaml:8: error: there is no room "celar"; did you mean "cellar"?',
    's.yaml:12: error: there is no thing "lmap"; did you mean "lamp"?',
    's.yaml:15: error: there is no ending "wno"; did you mean "won"?',
    's.yaml:16: warning: the flag "rubed" is tested but never set; did you mean "rubbed"?',
  ]);
});

test.each([
  ["rooms: { a: { exist: {} } }", 'unknown field "exist" in "a"; did you mean "exits"?'],
  ["rooms: { a: { exits: [a] } }", 'give each entry as "name: value"'],
  ["rooms: { a: { exits: { up: { to: a, iff: {} } } } }", 'unknown field "iff"'],
  ["rooms: { a: { first: { go: [a, a] } } }", '"go" needs one room'],
  ["rooms: { a: { actions: [{ do: x, if: { hass: y } }] } }", 'did you mean "has"?'],
  ["rooms: { a: {}, a: {} }", '"a" is given twice'],
  ["rooms: { a: {}, player: {} }", "cannot be a room"],
  ["rooms: { a: {} }\nmeters: { m: { start: 9, max: 5 } }", "start it between 0 and 5"],
  [
    "rooms: { a: { again: { go: b } }, b: { again: { go: a } } }",
    'a chain of "go" effects never ends: "a" to "b" to "a"',
  ],
  [`rooms: { a: { text: ${"[".repeat(5000)} } }`, "nest more than 40 deep"],
  [`rooms: { a: { text: [&x y, ${"*x, ".repeat(5000)}] } }`, "more than 1000 aliases"],
  [`rooms: { a: { text: ${"y".repeat(1_000_001)} } }`, "more than 1000000 characters"],
])("fault %# is refused, and says why", (body, message) => {
  const text = storyText(`\n${body}`);
  expect(readStory({ name: "s.yaml", text }).content).toBeUndefined();
  expect(faults(text).join("\n")).toContain(message);
});

test("a slip inside an action is the only error", () => {
  const text = storyText("\nrooms:\n  a:\n    actions:\n      - do: x\n        onse: true\n      - do: y");
  expect(faults(text)).toEqual(['s.yaml:8: error: unknown field "onse" in "actions"; did you mean "once"?']);
});

test("a room's number may have leading zeros in one place and none in another", () => {
  expect(faults(storyText("\nrooms:\n  a: { exits: { up: 7 } }\n  007: { exits: { down: 07 } }"))).toEqual([]);
});

test("a long chain of go effects that does end is played to its end", () => {
  const rooms = Array.from({ length: 900 }, (_, room) => `  ${room}: { first: { go: ${room + 1} } }\n`).join("");
  const text = storyText(`\nrooms:\n  a: { first: { go: 0 } }\n${rooms}  900: { first: { end: won } }`);
  const report = checkStory(readStory({ name: "s.yaml", text }).content!, new Problems(), () => {});
  expect(report.facts).toMatchObject({ verdict: "winnable", solution: [] });
});

test.each([
  ["format: story/1", true],
  ['{"format": "story/1"}', true],
  ["format: story/2\nmonsters: {}", true],
  ["title: Lost\nrooms:\n  a: [", true],
  ["format: pack/1\nrooms: 4", false],
  ["levels:\n  rooms: 5", false],
  ["RLG327 MONSTER DESCRIPTION 1\nBEGIN MONSTER\n", false],
  ["#####\n#S.E#\n#####", false],
])("whether %j is a story: %s", (text, isStory) => {
  expect(STORY_KIND.recognises({ name: "x", text, bytes: new Uint8Array() })).toBe(isStory);
});

test("a damaged story gives content or an error, and whatever is read can be checked", () => {
  const lines = bundledText("starters/story").split("\n");
  const scraps = [
    "",
    "[]",
    "{}",
    "0",
    "-1",
    "1.5",
    "true",
    "~",
    "player",
    "office",
    "key",
    "[key, 3]",
    "*a",
    '"',
    "{ not: {} }",
  ];
  const damage = fc.tuple(fc.nat(lines.length - 1), fc.nat(4), fc.nat(), fc.constantFrom(...scraps));
  let read = 0;
  const property = fc.property(fc.array(damage, { minLength: 1, maxLength: 2 }), (blows) => {
    const text = [...lines];
    for (const [at, how, offset, scrap] of blows) {
      const line = text[at]!;
      const values = [...line.matchAll(/(?<=: )[^,{}[\]]+/g)];
      const value = values[offset % values.length];
      const swapped = value ? line.slice(0, value.index) + scrap + line.slice(value.index + value[0].length) : line;
      text[at] = ["", ` ${line}`, line.slice(0, offset % (line.length + 1)), swapped, swapped][how]!;
    }
    const { content, problems } = readStory({ name: "s.yaml", text: text.join("\n") });
    expect(hasErrors(problems)).toBe(content === undefined);
    for (const problem of problems)
      expect(problem).toMatchObject({ line: expect.any(Number), suggestion: expect.any(String) });
    if (content) expect(checkStory(content, new Problems(), () => {}).facts!.verdict).toMatch(/winnable/);
    if (content) read++;
  });
  fc.assert(property, { numRuns: 300 });
  expect(read).toBeGreaterThan(30);
});

test("the JSON Schema for editors is the reader's own", async () => {
  const schema = toJsonSchema(storyFileSchema, { errorMode: "ignore", definitions: sharedSchemas });
  expect(JSON.stringify(schema)).toContain('"per_move"');
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../../../../schemas/story.schema.json");
});

test("a comma that cuts a text short between braces is told to be quoted", () => {
  const text = "title: T\nstart: a\nrooms: { a: { name: A, text: Cold, and green with salt. } }\n";
  expect(readStory({ name: "s", text }).problems.at(-1)).toMatchObject({
    line: 3,
    suggestion: expect.stringContaining("put quotes"),
  });
});
