// Scripts that Node runs ahead of the command, so that a test can control its clock or look inside it without waiting.
import { join } from "node:path";
import { folder } from "./command.ts";

/** The environment that has Node run a script before the command. */
export function preloading(script: string) {
  return { NODE_OPTIONS: `-r ${JSON.stringify(join(folder({ "preload.cjs": script }), "preload.cjs"))}` };
}

/** A script that runs some code each time input is read, before the command sees that input. */
const onEachRead = (code: string) => `
  const { emit } = process.stdin;
  process.stdin.emit = function (event, ...args) {
    if (event === "data") { ${code} }
    return emit.call(this, event, ...args);
  };`;

/** The clock moves only between reads, by a second. So keys sent together are typed ahead, and keys sent apart are not. */
export const SECOND_PER_READ = `let now = 0; performance.now = () => now; ${onEachRead("now += 1000;")}`;

/** No timer ever fires, and each read adds a dot to the file `reads`. */
export const NO_TIMEOUTS = `globalThis.setTimeout = () => undefined; ${onEachRead('require("node:fs").appendFileSync("reads", ".");')}`;

/** On SIGPWR, writes the number of pending timers to the file `timers`. It counts those that are unref'd too. */
export const TIMER_COUNT = `
  const pending = new Set();
  require("node:async_hooks").createHook({
    init: (id, type) => /^(Timeout|Immediate)$/.test(type) && pending.add(id),
    destroy: (id) => pending.delete(id),
  }).enable();
  process.on("SIGPWR", () => require("node:fs").writeFileSync("timers", String(pending.size)));`;
