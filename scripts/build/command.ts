import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { PROGRAM } from "../../src/cli/program-file.ts";
import { APART, inAscii, librariesApart, textsApart } from "./start-up.ts";

const FOR_NODE: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  // Several dependencies call require(), which an ES module bundle lacks.
  format: "cjs",
  // A script that the launcher compiles has require(), but no import().
  supported: { "dynamic-import": false },
  minify: true,
  logLevel: "warning",
};

/** A new game, and the same one taken up again. Rehearsing more would only be more to unpack at every start. */
const REHEARSALS = [["dungeon", "--seed", "rehearsal"], ["dungeon"]];

async function makeBytecode(): Promise<void> {
  const script = "build/rehearsal.cjs";
  await build({ ...FOR_NODE, entryPoints: ["scripts/build/rehearsal.ts"], outfile: script });
  const home = mkdtempSync(join(tmpdir(), "undercroft-build-"));
  const env = { UNDERCROFT_HOME: home, TERM: "xterm-256color" };
  try {
    for (const args of REHEARSALS) {
      const { status, stderr } = spawnSync(process.execPath, [script, ...args], {
        env,
        input: "",
        timeout: 60_000,
      });
      // Node prints the line at fault before the error, and in a bundle that line is most of the program.
      const why = /^.{0,20}error: .*/im.exec(String(stderr))?.[0] ?? "";
      if (status !== 0) console.warn(`The command failed when it was tried, after its build. ${why}`);
    }
  } finally {
    rmSync(home, { recursive: true });
  }
}

export async function buildCommand(): Promise<void> {
  // V8 would take old bytecode for new, if the program's length had not changed.
  for (const name of readdirSync("dist")) if (name.endsWith(".bytecode")) rmSync(join("dist", name));
  await Promise.all([
    build({
      ...FOR_NODE,
      entryPoints: ["src/cli/main.ts"],
      outfile: `dist/${PROGRAM}`,
      plugins: [librariesApart, textsApart],
      banner: { js: "(function (require, __filename, __dirname) {" },
      footer: { js: "})" },
    }),
    build({
      ...FOR_NODE,
      entryPoints: ["src/cli/sim-worker.ts"],
      outfile: "dist/sim-worker.cjs",
      plugins: [librariesApart],
    }),
    build({ ...FOR_NODE, entryPoints: APART, outdir: "dist", outExtension: { ".js": ".cjs" } }),
  ]);
  writeFileSync(`dist/${PROGRAM}`, inAscii(readFileSync(`dist/${PROGRAM}`, "utf8")));
  await makeBytecode();
  const banner = { js: "#!/usr/bin/env node" };
  await build({ ...FOR_NODE, entryPoints: ["src/cli/launcher.ts"], outfile: "dist/undercroft.cjs", banner });
}
