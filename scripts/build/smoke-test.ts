import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAME_NAMES } from "../../src/kit/game.ts";

/** Far longer than a start takes. It keeps a command that hangs from hanging the build. */
const TIMEOUT_MS = 60_000;

/** Starts each game with a built command, and throws unless it answers and exits cleanly. */
export async function smokeTest(command: string): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "undercroft-build-"));
  try {
    for (const game of GAME_NAMES) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [command, game, "--seed", "1", "--json"], {
        env: { UNDERCROFT_HOME: home, UNDERCROFT_DEBUG: "1" },
        input: "",
        encoding: "utf8",
        timeout: TIMEOUT_MS,
      });
      if (status === 0 && stdout.includes('"status":"playing"')) continue;
      // Node may print the line at fault before the error, and a line of a bundle is very long.
      const report = stderr.replace(/^.{500,}\n/gm, "");
      throw new Error(`The built command failed to start the ${game}.\n${report}`);
    }
  } finally {
    await rm(home, { recursive: true });
  }
}
