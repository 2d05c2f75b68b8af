// Node 22.8 and later can keep compiled code between runs. Node checksums each entry, compiles afresh when one is
// damaged or stale, and writes new entries as the process exits.
import { lstatSync, mkdirSync } from "node:fs";
import nodeModule from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The project is type-checked against Node 20, which lacks the function. */
const { enableCompileCache: enableIn } = nodeModule as { enableCompileCache?: (folder: string) => unknown };

const WRITABLE_BY_OTHERS = 0o022;

/**
 * A temporary folder that only this user can write to, or undefined if none can be had. Node's default folder is
 * shared by all users, and whoever can write to a cache chooses the code that runs.
 */
function privateFolder(): string | undefined {
  // Windows has no user ids, and gives each user a temporary folder of their own.
  const user = process.getuid?.();
  const folder = join(tmpdir(), `undercroft-cache-${user ?? "user"}`);
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700 });
    const stats = lstatSync(folder);
    const isPrivate = user === undefined || (stats.uid === user && (stats.mode & WRITABLE_BY_OTHERS) === 0);
    return stats.isDirectory() && isPrivate ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** Without a cache, the program starts more slowly and is otherwise the same. */
export function enableCompileCache(): void {
  if (!enableIn) return;
  const folder = privateFolder();
  if (folder) enableIn(folder);
}
