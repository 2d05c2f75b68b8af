// The whole command, as an author runs it: start-up, reading, and every search.
import { spawnSync } from "node:child_process";
import { COMMAND, median, type Suite } from "../measure.ts";

const RUNS = 5;

/** Run in the child before the command, to report the most memory that it held. */
const REPORT_PEAK = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

function checkOnce(): { seconds: number; megabytes: number } {
  const args = ["--import", REPORT_PEAK, COMMAND, "check", "--json", "content/story/low-water.yaml"];
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env: {} });
  const seconds = (performance.now() - began) / 1000;
  const { verdict, deadEnds } = JSON.parse(stdout) as { verdict: string; deadEnds: unknown[] | null };
  if (verdict !== "winnable" || deadEnds?.length !== 0) throw new Error(`Low Water was not decided: ${stdout}`);
  return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

export const suite: Suite = () => {
  const runs = Array.from({ length: RUNS }, checkOnce);
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  return [
    { work: "Check Low Water: time", value: seconds, unit: "s", note: `median of ${RUNS} runs`, target: { atMost: 2 } },
    { work: "Check Low Water: memory", value: megabytes, unit: "MB", note: "peak resident", target: { atMost: 300 } },
  ];
};
