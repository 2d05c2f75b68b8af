// Locks a file against other processes. Each writes a lock file that names itself, and then looks for others. A lock
// whose process is dead is ignored, so no process ever has to break another's lock.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { makeFolder } from "./disk.ts";

const TRIES = 4;
const LONGEST_WAIT_MS = 40;

/**
 * A process's start time, which tells it from a later one with the same id. It is "0" outside Linux, and undefined if
 * the process is dead.
 */
function startTimeOf(pid: number): string | undefined {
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

/** Removes the lock files of dead processes, and returns whether a living one holds a lock. */
function isLockedByAnother(path: string, own: string): boolean {
  const start = `${basename(path)}.`;
  let locked = false;
  for (const name of readdirSync(dirname(path))) {
    const [, pid, startTime] = (name.startsWith(start) && /^(\d+)-(\d+)\.lock$/.exec(name.slice(start.length))) || [];
    const lockFile = join(dirname(path), name);
    if (!pid || lockFile === own) continue;
    if (startTimeOf(Number(pid)) === startTime) locked = true;
    else rmSync(lockFile, { force: true });
  }
  return locked;
}

/** Removes the temporary `.draft` files that a process leaves behind if it is killed while writing. */
function clearDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const rest = name.startsWith(basename(path)) ? name.slice(basename(path).length) : "";
    if (/^[.@].*\.draft$/.test(rest)) rmSync(join(dirname(path), name), { force: true });
  }
}

/** Locks the path and returns the function that unlocks it. Returns undefined if a living process has the lock. */
export function lock(path: string): (() => void) | undefined {
  const own = `${path}.${process.pid}-${startTimeOf(process.pid)}.lock`;
  const unlock = (): void => {
    try {
      rmSync(own);
    } catch {
      // A lock file that cannot be removed is ignored once this process has ended.
    }
  };
  makeFolder(dirname(path));
  for (let tries = 1; tries <= TRIES; tries++) {
    writeFileSync(own, "");
    if (!isLockedByAnother(path, own)) {
      clearDrafts(path);
      return unlock;
    }
    // Two processes that start together each see the other's lock. Both unlock and wait a random time, so one wins.
    unlock();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_WAIT_MS);
  }
  return undefined;
}
