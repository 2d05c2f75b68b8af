// npm run bench [-- [--json | --markdown] [--cpu] [SUITE...]]. Each file in suites/ is one suite.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Figure, Suite } from "./measure.ts";

/** Suites that take minutes, and so run only when they are named. */
const ONLY_BY_NAME = ["threads"];

function verdict({ value, target }: Figure): string {
  if (!target) return "";
  const met = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  return `${met ? "meets" : "MISSES"} ${"atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`}`;
}

/** A suite runs bundled, as the product does. Under tsx, making a closure costs several times as much. */
async function load(name: string): Promise<Suite> {
  const outfile = `build/bench/${name}.mjs`;
  await build({
    entryPoints: [`bench/suites/${name}.ts`],
    outfile,
    bundle: true,
    minify: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  return ((await import(pathToFileURL(outfile).href)) as { suite: Suite }).suite;
}

const words = process.argv.slice(2);
const json = words.includes("--json");
const markdown = words.includes("--markdown");
const known = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const asked = words.filter((word) => !["--json", "--markdown", "--cpu"].includes(word));
if (asked.some((name) => !known.includes(name))) {
  console.error(`The suites are: ${known.join(", ")}.`);
  process.exit(2);
}

if (!json) console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
if (markdown) console.log("\n| Work | Figure | Target | Detail |\n|---|---|---|---|");
for (const name of asked.length > 0 ? asked : known.filter((each) => !ONLY_BY_NAME.includes(each))) {
  const suite = await load(name);
  for (const figure of await suite()) {
    const amount = `${Number(figure.value.toPrecision(3))} ${figure.unit}`;
    if (json) console.log(JSON.stringify({ suite: name, ...figure }));
    else if (markdown) console.log(`| ${[figure.work, amount, verdict(figure), figure.note].join(" | ")} |`);
    else console.log(`${figure.work.padEnd(44)}${amount.padEnd(23)}${verdict(figure).padEnd(22)}${figure.note}`);
  }
}
