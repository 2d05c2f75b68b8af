// The page's program, when it is started as a worker. It does one job at a time, and is ended to cancel one.
import { checkProject } from "./work/check-project.ts";
import type { JobHandler, Jobs, Reply } from "./work/jobs.ts";
import { playGames } from "./work/play-games.ts";

const HANDLERS: { readonly [Name in keyof Jobs]: JobHandler<Name> } = { check: checkProject, bots: playGames };
const UPDATE_INTERVAL_MS = 200;

function reply(message: Reply<unknown>): void {
  postMessage(message);
}

addEventListener("message", ({ data: { name, job } }: MessageEvent<{ name: keyof Jobs; job: never }>) => {
  let reportedAt = performance.now();
  const report = (update: () => unknown): void => {
    if (performance.now() - reportedAt < UPDATE_INTERVAL_MS) return;
    reply({ update: update(), isLast: false });
    reportedAt = performance.now();
  };
  try {
    reply({ update: HANDLERS[name](job, report), isLast: true });
  } catch (error) {
    reply({ fault: error instanceof Error ? error.message : String(error) });
  }
});
