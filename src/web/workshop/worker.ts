// The page's program, when it is started as a worker. It does one job at a time, and is ended to cancel one.
import { examine } from "./work/examine.ts";
import type { Doer, Jobs, Reply } from "./work/jobs.ts";
import { playGames } from "./work/play-games.ts";

const DOERS: { readonly [Name in keyof Jobs]: Doer<Name> } = { check: examine, bots: playGames };
const MS_BETWEEN_NEWS = 200;

function reply(message: Reply<unknown>): void {
  postMessage(message);
}

addEventListener("message", ({ data: { name, job } }: MessageEvent<{ name: keyof Jobs; job: never }>) => {
  let toldAt = performance.now();
  const tell = (news: () => unknown): void => {
    if (performance.now() - toldAt < MS_BETWEEN_NEWS) return;
    reply({ news: news(), isLast: false });
    toldAt = performance.now();
  };
  try {
    reply({ news: DOERS[name](job, tell), isLast: true });
  } catch (error) {
    reply({ fault: error instanceof Error ? error.message : String(error) });
  }
});
