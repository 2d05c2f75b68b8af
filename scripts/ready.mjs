// Installs and builds whatever is missing or stale. It runs before anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} path @returns {number} when it, or anything in it, last changed; 0 if it is missing */
function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(join(root, path)).map((name) => changedAt(join(path, name))));
}

/** @param {string} command @returns {void} */
function run(command) {
  // Standard input and output belong to the game, which may be at the end of a pipe.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * During `npm install -g git+URL`, npm links its temporary clone into the global folder, deletes the clone, and
 * unpacks the package through the dangling link. A real folder in the link's place lets that last step work.
 * @returns {void}
 */
function replaceLinkToTemporaryClone() {
  const { npm_config_global, npm_config_global_prefix } = process.env;
  if (npm_config_global !== "true" || !npm_config_global_prefix || !/git-clone[^/\\]*$/.test(root)) return;
  const link = join(npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules", "undercroft");
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink() || realpathSync(link) !== root) return;
  unlinkSync(link);
  mkdirSync(link);
}

// As `prepare`, this follows npm's own install, which has not yet written its record of it.
const installed =
  process.env.npm_lifecycle_event === "prepare"
    ? existsSync(join(root, "node_modules/tsx"))
    : changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");

if (!installed) {
  console.error("Installing what Undercroft needs...");
  run("npm ci --global=false --dry-run=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}

const sources = ["src", "content", "scripts", "package.json", "package-lock.json"];
// The build writes dist/.built last, once it has seen the command start.
const outputs = ["dist/.built", "dist/undercroft.cjs", "build/bundled.ts"];
if (Math.min(...outputs.map(changedAt)) <= Math.max(...sources.map(changedAt))) {
  run("npm run --global=false --silent build");
}

replaceLinkToTemporaryClone();
