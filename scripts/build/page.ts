// Builds the parts of the browser's page into dist/, with the workshop and without.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { OLDEST_BROWSERS } from "../../src/web/page/oldest-browsers.ts";
import type { PageParts } from "../../src/web/page/page-file.ts";
import { noticesFor } from "./notices.ts";

/** A page for one game has no way into the workshop, so it need not carry the editor or the solvers. */
const NO_WORKSHOP: Plugin = {
  name: "no workshop",
  setup: (bundler) => bundler.onLoad({ filter: /[/\\]web[/\\]workshop[/\\]/ }, () => ({ contents: "" })),
};

const GUARDED_WIDTH = resolve("src/web/page/string-width.ts");

/** Puts that file between string-width and all that import it. */
const GUARD_STRING_WIDTH: Plugin = {
  name: "guard string-width",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer === GUARDED_WIDTH ? undefined : { path: GUARDED_WIDTH },
    ),
};

const PROGRAM_TARGET = [
  "es2023",
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version),
];
const UNPACKER_TARGET = ["es2015"];

async function bundle(
  entry: string,
  target: string[],
  plugins: Plugin[] = [],
): Promise<{ script: string; style: string; notices: string }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "dist",
    write: false,
    metafile: true,
    plugins,
    bundle: true,
    minify: true,
    format: "iife",
    target,
    loader: { ".woff2": "dataurl" },
    logLevel: "warning",
  });
  const ending = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  // An editor may change the file's line endings, and so the hash of any script that has one.
  return { script: ending(".js").trim(), style: ending(".css").trim(), notices: noticesFor(metafile) };
}

function hashOf(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

async function writeParts(path: string, plugins: Plugin[]): Promise<void> {
  const [{ script, style, notices }, { script: unpacker }] = await Promise.all([
    bundle("src/web/main.ts", PROGRAM_TARGET, [GUARD_STRING_WIDTH, ...plugins]),
    bundle("src/web/page/unpacker.ts", UNPACKER_TARGET),
  ]);
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(unpacker)} ${hashOf(script)}`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const parts: PageParts = {
    policy,
    style: style + notices,
    unpacker,
    program: gzipSync(script, { level: 9 }).toString("base64"),
  };
  mkdirSync("dist", { recursive: true });
  writeFileSync(path, JSON.stringify(parts));
}

export async function buildPage(): Promise<void> {
  await Promise.all([writeParts("dist/page.json", []), writeParts("dist/one-game-page.json", [NO_WORKSHOP])]);
}
