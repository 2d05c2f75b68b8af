// Builds the parts of the browser's page into dist/, with the workshop and without.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import type { PageParts } from "../../src/web/page/page-file.ts";
import { noticesFor } from "./notices.ts";

/** A page for one game has no way into the workshop, so it need not carry the editor or the solvers. */
const NO_WORKSHOP: Plugin = {
  name: "no workshop",
  setup: (bundler) => bundler.onLoad({ filter: /[/\\]web[/\\]workshop[/\\]/ }, () => ({ contents: "" })),
};

async function bundle(
  entry: string,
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
    target: ["es2023", "chrome112", "firefox117", "safari16.5"],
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
    bundle("src/web/main.ts", plugins),
    bundle("src/web/page/unpacker.ts"),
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
