// Bundles the command into dist/: a launcher, the program, the worker for `sim`, and the libraries that load late.
import { type BuildOptions, build } from "esbuild";

export const COMMAND = "dist/undercroft.cjs";

const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  // Node starts a CommonJS file sooner than an ES module, and several dependencies call require().
  format: "cjs",
  // An import() of one of Node's own modules would start the ES module loader.
  supported: { "dynamic-import": false },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  // Names are kept, and source maps written, for the stacks that UNDERCROFT_DEBUG shows.
  minifySyntax: true,
  minifyWhitespace: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: "warning",
};

/** Libraries that are slow to load and seldom needed, each in a file of its own. */
const LATE_LIBRARIES = {
  yaml: "yaml",
  "string-width": "string-width",
  // Its build for Node differs only in loading worker threads, which are not used.
  fflate: "fflate/browser",
};

export async function buildCommand(): Promise<void> {
  await Promise.all([
    build({ ...FOR_NODE, entryPoints: LATE_LIBRARIES }),
    build({
      ...FOR_NODE,
      entryPoints: { program: "src/cli/main.ts", "sim-worker": "src/cli/sim-worker.ts" },
      // Chooses the meaning of `#bundled`, in package.json.
      conditions: ["command", "module"],
      alias: {
        // Only modules that are loaded by import() use YAML, so it needs no wrapper.
        yaml: "./yaml.cjs",
        "string-width": "./src/cli/start-up/string-width.ts",
        fflate: "./src/cli/start-up/fflate.ts",
      },
      external: Object.keys(LATE_LIBRARIES).map((name) => `./${name}.cjs`),
    }),
    build({
      ...FOR_NODE,
      entryPoints: { undercroft: "src/cli/launcher.ts" },
      external: ["./program.cjs"],
      banner: { js: "#!/usr/bin/env node" },
      sourcemap: false,
    }),
  ]);
}
