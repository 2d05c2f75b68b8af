// Builds the parts of the browser's page into dist/, with the workshop and without.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { toBase85 } from "../../src/web/page/base85.ts";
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

type BundleOptions = Pick<BuildOptions, "plugins" | "conditions">;

async function bundle(
  entry: string,
  target: string[],
  options: BundleOptions = {},
): Promise<{ script: string; style: string; notices: string }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    outdir: "dist",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: "iife",
    target,
    loader: { ".woff2": "dataurl" },
    logLevel: "warning",
    ...options,
  });
  const ending = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  // An editor may change the file's line endings, and so the hash of any script that has one.
  return { script: ending(".js").trim(), style: ending(".css").trim(), notices: noticesFor(metafile) };
}

function hashOf(script: string): string {
  return `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
}

function packed(text: string): string {
  return toBase85(gzipSync(text, { level: 9 }));
}

async function writeParts(path: string, options: BundleOptions): Promise<void> {
  const [{ script, style, notices }, { script: unpacker }, { style: startUpStyle }] = await Promise.all([
    bundle("src/web/main.ts", PROGRAM_TARGET, options),
    bundle("src/web/page/unpacker.ts", UNPACKER_TARGET),
    bundle("src/web/style/start-up.css", UNPACKER_TARGET),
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
    startUpStyle: startUpStyle + notices,
    unpacker,
    style: packed(style),
    program: packed(script),
  };
  mkdirSync("dist", { recursive: true });
  writeFileSync(path, JSON.stringify(parts));
}

export async function buildPage(): Promise<void> {
  await Promise.all([
    // The condition picks what `#bundled` means, in package.json. Naming any turns off esbuild's own, "module".
    writeParts("dist/page.json", { plugins: [GUARD_STRING_WIDTH], conditions: ["workshop", "module"] }),
    writeParts("dist/one-game-page.json", { plugins: [GUARD_STRING_WIDTH, NO_WORKSHOP] }),
  ]);
}
