// Telling a process from a later one that has been given the same id.
import { readFileSync } from "node:fs";

/** What `startTimeOf` gives on a system with no /proc. */
export const UNKNOWN_START = "0";
const QUERY_TIMEOUT_MS = 5000;

/** A process's start time, in Linux's ticks since boot. It is undefined if the process is dead. */
export function startTimeOf(pid: number): string | undefined {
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
    return UNKNOWN_START;
  }
}

/** How many seconds a process has run for, if the system will say. This starts a program, so it is slow. */
export function ageOf(pid: number): number | undefined {
  const powerShell = `[int]((Get-Date) - (Get-Process -Id ${pid}).StartTime).TotalSeconds`;
  const [program, ...args] =
    process.platform === "win32"
      ? ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", powerShell]
      : ["ps", "-o", "etime=", "-p", String(pid)];
  // Loading this module would slow every start, and only a contested lock needs it.
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { stdout } = spawnSync(program!, args, { encoding: "utf8", timeout: QUERY_TIMEOUT_MS, windowsHide: true });
  // `ps` prints [[days-]hours:]minutes:seconds.
  if (!/^\s*\d[\d:-]*\s*$/.test(stdout ?? "")) return undefined;
  const [seconds = 0, minutes = 0, hours = 0, days = 0] = stdout.split(/[:-]/).map(Number).reverse();
  return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
}
