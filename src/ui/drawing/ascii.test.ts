import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inAscii } from "./ascii.ts";

test("every symbol that a screen or a game can draw has a stand-in", () => {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /^(?:ui|games|runs).*(?<!\.test|theme|box-drawing|read-blocks)\.ts$/.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"));
  expect(inAscii(sources.join("")).match(/[^\p{ASCII}\p{L}]/gu)).toBeNull();
});

test("an author's letters are kept", () => {
  expect(inAscii("│ café 漢字…")).toBe("| café 漢字~");
});
