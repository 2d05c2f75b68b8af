import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, textOf } from "./support/docs.ts";

test("every link, source path and npm script that the docs name exists", () => {
  const { scripts } = JSON.parse(textOf("package.json"));
  const missing = PAGES.flatMap((page) => {
    const named = (pattern: RegExp) => Array.from(textOf(page).matchAll(pattern), ([, name]) => name);
    const links = named(/(?:\]\(|src=")(?!http|#)([^)"#]+)/g).map((path) => join(dirname(page), path));
    const paths = named(/(?:`|\/\/ )((?:src|tests|scripts|bench)\/[\w./-]+)/g).filter((path) => !path.includes("NAME"));
    const absent = [
      ...[...links, ...paths].filter((path) => !existsSync(path)),
      ...named(/npm run ([\w:]+)/g).filter((name) => !scripts[name]),
    ];
    return absent.map((name) => `${page}: ${name}`);
  });
  expect(missing).toEqual([]);
});
