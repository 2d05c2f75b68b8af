// Locks a file against other processes. Each writes a lock file that names itself, and then looks for others. A lock
// whose process is dead is ignored, so no process ever has to break another's lock.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { makeFolder, removeFile, sleep } from "./disk.ts";
import { ageOf, startTimeOf, UNKNOWN_START } from "./processes.ts";

const TRIES = 4;
const LONGEST_WAIT_MS = 40;
/** Allows for file times and process ages that are kept only to a second or two. */
const CLOCK_SLACK_SECONDS = 3;

interface Lock {
  readonly file: string;
  readonly pid: number;
  readonly startTime: string;
}

/** The lock files that other processes have written for a path, whether or not those still run. */
export function otherLocks(path: string): Lock[] {
  const start = `${basename(path)}.`;
  return readdirSync(dirname(path)).flatMap((name) => {
    const [, pid, startTime] = (name.startsWith(start) && /^(\d+)-(\d+)\.lock$/.exec(name.slice(start.length))) || [];
    const file = join(dirname(path), name);
    return pid && startTime && file !== ownLockFile(path) ? { file, pid: Number(pid), startTime } : [];
  });
}

function ownLockFile(path: string): string {
  return `${path}.${process.pid}-${startTimeOf(process.pid)}.lock`;
}

/** A lock cannot be older than the last boot, nor than the process that wrote it. */
function isStale({ file, pid, startTime }: Lock, asksAge: boolean): boolean {
  const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (written === undefined || startTimeOf(pid) !== startTime) return true;
  const lockAge = (Date.now() - written) / 1000 - CLOCK_SLACK_SECONDS;
  if (lockAge > uptime()) return true;
  return asksAge && startTime === UNKNOWN_START && lockAge > (ageOf(pid) ?? lockAge);
}

/** Removes the stale lock files, and returns whether any other is left. */
function isLockedByAnother(path: string, asksAge: boolean): boolean {
  let locked = false;
  for (const other of otherLocks(path)) {
    if (isStale(other, asksAge)) removeFile(other.file);
    else locked = true;
  }
  return locked;
}

/** Removes the temporary `.draft` files that a process leaves behind if it is killed while writing. */
function clearDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const rest = name.startsWith(basename(path)) ? name.slice(basename(path).length) : "";
    if (/^[.@].*\.draft$/.test(rest)) removeFile(join(dirname(path), name));
  }
}

/** Locks the path and returns the function that unlocks it. Returns undefined if a living process has the lock. */
export function lock(path: string): (() => void) | undefined {
  const own = ownLockFile(path);
  const unlock = (): void => {
    try {
      removeFile(own);
    } catch {
      // A lock file that cannot be removed is ignored once this process has ended.
    }
  };
  makeFolder(dirname(path));
  for (let tries = 1; tries <= TRIES; tries++) {
    writeFileSync(own, "");
    // Asking a process's age is slow, so it is left until the last try.
    if (!isLockedByAnother(path, tries === TRIES)) {
      clearDrafts(path);
      return unlock;
    }
    // Two processes that start together each see the other's lock. Both unlock and wait a random time, so one wins.
    unlock();
    sleep(Math.random() * LONGEST_WAIT_MS);
  }
  return undefined;
}
