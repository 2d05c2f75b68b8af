// The licences of the packages in a bundle, which must travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

/** The licences as one comment, valid in a script or a stylesheet. Packages with the same text share one copy of it. */
export function noticesFor({ inputs }: Metafile): string {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const byText = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    const text = readFileSync(join(folder, file), "utf8")
      .replace(/\s+/g, " ")
      .replace(/[<>]|\*\//g, "")
      .trim();
    byText.set(text, [...(byText.get(text) ?? []), folder.replace(/.*node_modules\//, "")]);
  }
  return `\n/*\n${Array.from(byText, ([text, names]) => `${names.join(", ")}\n${text}`).join("\n\n")}\n*/\n`;
}
