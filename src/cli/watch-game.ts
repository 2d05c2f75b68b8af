// `sim --watch`: one of a trial's games, played again by its bot and recorded.
import { type SimJob, simulationOf } from "../games/simulations.ts";
import { RecordedRun } from "../runs/recorded-run.ts";
import { readReplay, writeReplay } from "../runs/replays/replay-file.ts";
import { commandsOfGame } from "../runs/simulation/simulation.ts";
import { jsonLine } from "../terminal/json-line.ts";
import { captureScreen } from "../ui/replays/capture-screen.ts";
import { showReplay } from "./commands/replay.ts";
import { writeOutput } from "./files.ts";
import { checkOutputs } from "./play/outputs.ts";

interface WatchFlags {
  readonly bot: string;
  readonly json?: boolean;
  readonly record?: string;
  readonly force?: boolean;
}

export async function watchGame(job: SimJob, seed: string, flags: WatchFlags): Promise<void> {
  checkOutputs(flags);
  const simulation = simulationOf(job, flags.bot);
  const deps = { now: (): string => new Date().toISOString(), captureScreen };
  const recorded = RecordedRun.begin(simulation.game(seed), seed, { sources: {}, options: {} }, deps);
  for (const command of commandsOfGame(simulation, seed)) recorded.send(command);
  const text = writeReplay(recorded.snapshot());
  if (flags.record !== undefined) return writeOutput(flags.record, text, flags.force);
  const replay = readReplay(text, "the replay");
  if (flags.json) return console.log(jsonLine(replay.frames.at(-1)!.json));
  await showReplay(replay);
}
