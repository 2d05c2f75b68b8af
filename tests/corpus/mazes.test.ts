import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, undercroft } from "../support/command.ts";

if (!process.env.UNDERCROFT_CORPUS) throw new Error("Set UNDERCROFT_CORPUS to the folder that holds mazes.tsv.");
const corpus = resolve(process.env.UNDERCROFT_CORPUS);

const answers = readFileSync(join(corpus, "mazes.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));

test.each(answers)("%s is %sx%s, and its shortest way is %s", (file, width, height, moves) => {
  const path = join(corpus, file);
  const shortest = JSON.parse(moves);
  const ok = shortest !== null;
  const [report] = jsonLines(undercroft(["check", "--json", path]).stdout);
  expect(report).toMatchObject({ kind: "maze", ok, width: +width, height: +height, shortest, survival: ok ? 1 : 0 });
  expect(undercroft(["maze", path, "--json"])).toMatchObject({
    status: ok ? 0 : 1,
    stderr: expect.stringContaining("micromouse"),
  });
});
