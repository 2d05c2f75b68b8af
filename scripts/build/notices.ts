// The licences of the packages in a bundle, which must travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

/** Where the terms of the MIT licence and the Open Font License begin, after a package's own copyright lines. */
const START_OF_TERMS = /Permission is hereby granted|This Font Software is licensed/;

/**
 * The licences as one comment, valid in a script or a stylesheet. Each package has its own copyright lines, and those
 * with the same terms, word for word, stand above one copy of them.
 */
export function noticesFor({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const byTerms = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    const text = readFileSync(join(folder, file), "utf8")
      .replace(/\s+/g, " ")
      .replace(/[<>]|\*\//g, "")
      .trim();
    const start = Math.max(text.search(START_OF_TERMS), 0);
    const heading = `${folder.replace(/.*node_modules\//, "")}: ${text.slice(0, start)}`.trim();
    const terms = text.slice(start);
    byTerms.set(terms, [...(byTerms.get(terms) ?? []), heading]);
  }
  return `\n/*\n${Array.from(byTerms, ([terms, headings]) => [...headings, terms].join("\n")).join("\n\n")}\n*/\n`;
}
