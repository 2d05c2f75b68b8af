// One slip is planted in a sound file, and every error must be on the line of the slip.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packFileSchema } from "../src/games/dungeon/content/schema.ts";
import { storyFileSchema } from "../src/games/story/content/schema.ts";
import { Problems } from "../src/kit/problems.ts";
import { readDocument } from "../src/kit/yaml-document.ts";

const SLIPS: Record<string, (line: string) => string> = {
  "one space too many": (line) => ` ${line}`,
  "two spaces too many": (line) => `  ${line}`,
  "one space too few": (line) => line.replace(/^ /, ""),
  "two spaces too few": (line) => line.replace(/^ {2}/, ""),
  "a misspelt key": (line) => line.replace(/^( *(?:- )?\w)(\w+:)/, "$1q$2"),
  "a misspelt key between braces": (line) => line.replace(/(\{ \w)(\w+:)/, "$1q$2"),
  "a value of the wrong kind": (line) => line.replace(/: (?:\d+|true)\b/, ": [what, ever]"),
  "no colon": (line) => line.replace(":", ""),
  "no space after the colon": (line) => line.replace(": ", ":"),
  "a colon in the text": (line) => line.replace(/: (\w+) /, ": $1: "),
  "no dash": (line) => line.replace(/^( *)- /, "$1  "),
  "no space after the dash": (line) => line.replace(/^( *)- /, "$1-"),
  // A dash before "if" makes a sound list, whose next line is then the one out of place.
  "a stray dash": (line) => line.replace(/^( +)(?!if:)(\w+:)/, "$1- $2"),
  "no closing bracket": (line) => line.replace(/(?<=\S) ?[\]}]$/, ""),
  "no opening bracket": (line) => line.replace(/[[{]/, ""),
  "no closing quote": (line) => line.replace(/: (\w)/, ': "$1'),
  "no comma": (line) => line.replace(/, (\w+:)/, " $1"),
};

function errorsIn(schema, lines: string[]) {
  const problems = new Problems();
  readDocument(schema, { name: "", text: lines.join("\n") }, problems);
  return problems.list().filter(({ severity }) => severity === "error");
}

test.each([
  ["tests/samples/story-1.yaml", storyFileSchema],
  ["tests/samples/pack-1.yaml", packFileSchema],
])("a slip in %s is blamed on its own line, and no other", (path, schema) => {
  const lines = readFileSync(path, "utf8").split("\n");
  const slips = Object.entries(SLIPS).flatMap(([name, slip]) =>
    lines.flatMap((line, at) =>
      /^\s*(?:#|$)/.test(line) || slip(line) === line ? [] : { name, at, line: slip(line) },
    ),
  );
  let noticed = 0;
  const property = fc.property(fc.constantFrom(...slips), ({ at, line }) => {
    const errors = errorsIn(schema, lines.with(at, line));
    expect(errors.filter((error) => error.line !== at + 1)).toEqual([]);
    if (errors.length > 0) noticed++;
  });
  fc.assert(property, { numRuns: 200 });
  expect(noticed).toBeGreaterThan(150);
});
