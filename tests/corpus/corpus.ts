// Files that other people wrote. They are not part of the project: UNDERCROFT_CORPUS names their folder.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

if (!process.env.UNDERCROFT_CORPUS) throw new Error("Set UNDERCROFT_CORPUS to the folder of the corpus.");

export const corpusPath = (name: string) => join(resolve(process.env.UNDERCROFT_CORPUS), name);

/** The rows of an answer table, each by its column names. */
export function answers(name: string) {
  const [columns, ...rows] = readFileSync(corpusPath(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}
