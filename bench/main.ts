// npm run bench [-- [--json | --markdown] [--cpu] [--only TEXT] [--write] [SUITE...]]. Each file in suites/ is one suite.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { build } from "esbuild";
import type { Figure, Row, Suite } from "./measure.ts";
import { FLAGS, isWanted, SUITES_NAMED } from "./options.ts";

/** Suites that take minutes, and so run only when they are named. */
const ONLY_BY_NAME = ["threads"];
const MANUAL = "docs/performance.md";
const WIDTHS = [52, 23, 22];

function verdict({ value, target }: Figure): string {
  if (!target) return "";
  const met = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  return `${met ? "meets" : "MISSES"} ${"atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`}`;
}

/** A suite runs bundled as CommonJS, as the command does. Under tsx, making a closure costs several times as much. */
async function load(name: string): Promise<Suite> {
  const outfile = `build/bench/${name}.cjs`;
  await build({
    entryPoints: [`bench/suites/${name}.ts`],
    outfile,
    bundle: true,
    minify: true,
    // The peer runs as it is published, and the terminal has a native part.
    external: ["rot-js", "@lydell/node-pty"],
    platform: "node",
    format: "cjs",
  });
  return (createRequire(import.meta.url)(resolve(outfile)) as { suite: Suite }).suite;
}

/** Puts a row in place of the manual's row for the same work. */
function renewManual(work: string, line: string): void {
  const lines = readFileSync(MANUAL, "utf8").split("\n");
  const at = lines.findIndex((each) => each.startsWith(`| ${work} |`));
  if (at < 0) console.error(`${MANUAL} has no row for "${work}".`);
  else writeFileSync(MANUAL, lines.with(at, line).join("\n"));
}

function show(suite: string, row: NonNullable<Row>): void {
  const cells =
    "skipped" in row
      ? [row.work, "skipped", "", row.skipped]
      : [row.work, `${Number(row.value.toPrecision(3))} ${row.unit}`, verdict(row), row.note];
  const markdown = `| ${cells.join(" | ")} |`;
  if (FLAGS.write && !("skipped" in row)) renewManual(row.work, markdown);
  if (FLAGS.json) console.log(JSON.stringify({ suite, ...row }));
  else console.log(FLAGS.markdown ? markdown : cells.map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0)).join(""));
}

const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
if (SUITES_NAMED.some((name) => !known.includes(name))) {
  console.error(`The suites are: ${known.join(", ")}.`);
  process.exit(2);
}

if (!FLAGS.json) console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
if (FLAGS.markdown) console.log("\n| Work | Figure | Target | Detail |\n|---|---|---|---|");
for (const name of SUITES_NAMED.length > 0 ? SUITES_NAMED : known.filter((each) => !ONLY_BY_NAME.includes(each))) {
  const suite = await load(name);
  for (const row of await suite()) if (row && isWanted(row.work)) show(name, row);
}
