// What keeping a run costs: the recorded dungeon win, played on a real disk and with nothing kept.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { persistenceFor } from "../../src/cli/play/storage.ts";
import { sum } from "../../src/kit/numbers.ts";
import { GameSession } from "../../src/runs/game-session.ts";
import type { Persistence } from "../../src/runs/persistence.ts";
import { RecordedRun } from "../../src/runs/recorded-run.ts";
import { readReplay } from "../../src/runs/replays/replay-file.ts";
import { Slot } from "../../src/runs/saves/slot.ts";
import { loadGame } from "../../src/runs/stored-run.ts";
import { DiskStorage } from "../../src/terminal/disk/disk-storage.ts";
import { duration, median, type Suite, withFile } from "../measure.ts";

const RECORDED = "tests/recorded/dungeon.replay";
const ROUNDS = 5;

const text = readFileSync(RECORDED, "utf8");
const replay = readReplay(text, RECORDED);
const { metadata, frames } = replay;
const commands = frames.flatMap(({ command }) => command ?? []);

/** How long each command takes to answer, in milliseconds. */
function answerTimes(keeps: Persistence["keeps"]): number[] {
  return withFile("", (path) => {
    const persistence = { ...persistenceFor(keeps), storage: new DiskStorage(dirname(path)) };
    const recorded = RecordedRun.begin(loadGame(replay, RECORDED).game, metadata.seed, metadata.launch, persistence);
    const session = new GameSession(recorded, new Slot(persistence.storage, "saves/bench"), persistence, false);
    session.save();
    const times = commands.map((command) => {
      const start = performance.now();
      session.send(command);
      return performance.now() - start;
    });
    session.close();
    if (session.status !== "won" || session.trouble) throw new Error(`${RECORDED} was not won and saved`);
    return times;
  });
}

export const suite: Suite = () => {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    kept: answerTimes("everything"),
    bare: answerTimes("nothing"),
  }));
  const costs = commands.map((_, at) => median(rounds.map(({ kept, bare }) => kept[at]! - bare[at]!)));
  return [
    {
      work: "Record and save one dungeon command",
      value: median(costs),
      unit: "ms",
      note: `median of ${commands.length}; the mean, with snapshots, is ${duration(sum(costs) / costs.length)}`,
      target: { atMost: 2 },
    },
    {
      work: "The slowest save of a winning run",
      value: Math.max(...costs),
      unit: "ms",
      note: `a synced snapshot, median of ${ROUNDS}`,
      target: { atMost: 100 },
    },
    { work: "The replay of that run", value: text.length / 1000, unit: "kB", note: "", target: { atMost: 1000 } },
  ];
};
