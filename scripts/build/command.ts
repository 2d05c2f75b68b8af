import { build } from "esbuild";

export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: { undercroft: "src/cli/main.ts", "sim-worker": "src/cli/sim-worker.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    // Several dependencies call require(), which an ES module bundle lacks.
    format: "cjs",
    minify: true,
    banner: { js: "#!/usr/bin/env node" },
    logLevel: "warning",
  });
}
