// Keeping two processes off one file. Each leaves a marker that names itself, and then looks for others. A marker
// whose process is dead counts for nothing, so nobody ever has to take a lock away from anybody.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { makeFolder } from "./disk.ts";

const TRIES = 4;
const LONGEST_WAIT_MS = 40;

/** On Linux, when a process started, which tells it from a later one with the same number. "0" where that is unknown. */
function birthOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return undefined;
  }
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "latin1")
      .replace(/^.*\) /s, "")
      .split(" ");
    // A killed process lingers as a zombie until its parent asks after it.
    return state === "Z" ? undefined : fields[18];
  } catch {
    return "0";
  }
}

/** Clears away the markers of dead processes, and says whether a living one has one. */
function isClaimedByAnother(path: string, own: string): boolean {
  const start = `${basename(path)}.`;
  let claimed = false;
  for (const name of readdirSync(dirname(path))) {
    const [, pid, birth] = (name.startsWith(start) && /^(\d+)-(\d+)\.lock$/.exec(name.slice(start.length))) || [];
    const marker = join(dirname(path), name);
    if (!pid || marker === own) continue;
    if (birthOf(Number(pid)) === birth) claimed = true;
    else rmSync(marker, { force: true });
  }
  return claimed;
}

/** A process that is killed while it writes leaves a draft behind. */
function clearDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const rest = name.startsWith(basename(path)) ? name.slice(basename(path).length) : "";
    if (/^[.@].*\.draft$/.test(rest)) rmSync(join(dirname(path), name), { force: true });
  }
}

/** Returns the way to let go, or nothing if a living process has the path. */
export function claim(path: string): (() => void) | undefined {
  const own = `${path}.${process.pid}-${birthOf(process.pid)}.lock`;
  const letGo = (): void => {
    try {
      rmSync(own);
    } catch {
      // A marker that is left behind holds nobody up.
    }
  };
  makeFolder(dirname(path));
  for (let tries = 1; tries <= TRIES; tries++) {
    writeFileSync(own, "");
    if (!isClaimedByAnother(path, own)) {
      clearDrafts(path);
      return letGo;
    }
    // Two that start together each see the other. Both step back, and one returns first.
    letGo();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_WAIT_MS);
  }
  return undefined;
}
