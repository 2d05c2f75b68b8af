// The story checker as an author runs it, with start-up, reading and every search; and hints, as a player waits for them.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readStory } from "../../src/games/story/content/read-story.ts";
import { storyGame } from "../../src/games/story/game.ts";
import { corridor, type HuntShape, hunt } from "../../tests/support/story-hunt.ts";
import { COMMAND, type Figure, median, type Row, row, type Suite, timed, withFile } from "../measure.ts";
import { FLAGS, isWanted } from "../options.ts";

const RUNS = 3;

/** Run in the child before the command, to report the memory and the processor time that it used. */
const REPORT_USAGE =
  "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))";

const CLASSIC: HuntShape = { rooms: 140, treasures: 15, doors: 15 };
const PROVABLE: HuntShape = { ...CLASSIC, oil: 600, carry: 6, chests: 4, drops: 5 };
const DARK: HuntShape = { ...CLASSIC, lampTurns: 900, carry: 6, chests: 4, drops: 5, pits: 2, isScored: true };

interface Checked {
  readonly seconds: number;
  readonly megabytes: number;
  readonly isProved: boolean;
}

function bundled(name: string): string {
  return readFileSync(`content/story/${name}.yaml`, "utf8");
}

function checkOnce(text: string): Checked {
  return withFile(text, (path) => {
    const began = performance.now();
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ["--import", REPORT_USAGE, COMMAND, "check", "--json", path],
      { encoding: "utf8", env: {} },
    );
    const elapsed = (performance.now() - began) / 1000;
    const { verdict, deadEndsComplete } = JSON.parse(stdout) as { verdict: string; deadEndsComplete: boolean };
    if (verdict !== "winnable") throw new Error(`the story was not found winnable: ${stdout}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
      stderr.trim().split("\n").at(-1)!,
    ) as NodeJS.ResourceUsage;
    const seconds = FLAGS.cpu ? (userCPUTime + systemCPUTime) / 1e6 : elapsed;
    return { seconds, megabytes: maxRSS / 1024, isProved: deadEndsComplete };
  });
}

/** `textOf` gives the story for each run, so a generated one is different every time. */
function checking(name: string, textOf: (seed: string) => string, mostSeconds: number): Row[] {
  const [time, memory] = [`Check ${name}: time`, `Check ${name}: memory`];
  if (!isWanted(time) && !isWanted(memory)) return [];
  const runs = Array.from({ length: RUNS }, (_, run) => checkOnce(textOf(String(run + 1))));
  const proofs = runs.filter(({ isProved }) => isProved).length;
  const note = `median of ${RUNS}${FLAGS.cpu ? ", in processor time" : ""}; every dead end decided in ${proofs}`;
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  return [
    { work: time, value: median(runs.map(({ seconds }) => seconds)), unit: "s", note, target: { atMost: mostSeconds } },
    { work: memory, value: megabytes, unit: "MB", note: "peak resident", target: { atMost: 300 } },
  ];
}

/** Asks for a hint at every tenth command of a win, with no plan to go on, and gives the longest wait. */
function slowestHint(work: string, text: string): Figure {
  const game = storyGame(readStory({ name: "", text }).content!);
  const { state } = game.start("1");
  const times: number[] = [];
  while (game.status(state) === "playing") {
    state.plan = [];
    times.push(timed(() => game.play(state, "hint")));
    const until = state.now.turn + 10;
    while (game.status(state) === "playing" && state.now.turn < until) {
      const answer = game.play(state, "hint");
      const [hint] =
        "events" in answer ? answer.events.flatMap((event) => (event.kind === "hinted" ? [event.hint] : [])) : [];
      if (!hint || hint.kind === "unsure" || hint.kind === "hopeless")
        throw new Error(`no hint at turn ${state.now.turn}`);
      if (hint.kind === "commands") for (const command of hint.commands) game.play(state, command);
    }
  }
  const note = `of ${times.length} along a win, each planned afresh; the median is ${Math.round(median(times))} ms`;
  return { work, value: Math.max(...times), unit: "ms", note, target: { atMost: 1000 } };
}

export const suite: Suite = () => [
  ...checking("Low Water", () => bundled("low-water"), 2),
  ...checking("Safe Keeping", () => bundled("safe-keeping"), 5),
  ...checking("a hunt of 140 rooms with oil", (seed) => hunt(seed, { ...CLASSIC, oil: 330 }), 5),
  ...checking("one with a carrying limit, chests and drops too", (seed) => hunt(seed, PROVABLE), 5),
  ...checking("one with those, a lamp, dark rooms and pits", (seed) => hunt(seed, DARK), 5),
  ...checking("the same with no chests", (seed) => hunt(seed, { ...DARK, chests: 0 }), 5),
  ...checking("a corridor of 5,000 rooms", () => corridor(5000), 5),
  row("The slowest hint in Safe Keeping", (work) => slowestHint(work, bundled("safe-keeping"))),
  row("The slowest hint in a dark hunt", (work) => slowestHint(work, hunt("1", DARK))),
];
