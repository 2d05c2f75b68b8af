// Whether a run of 50,000 commands is still quick to play on and to save.
import { bundled } from "#bundled";
import { READERS } from "../../src/games/readers.ts";
import { DIRECTION_NAMES } from "../../src/kit/grid.ts";
import { pick, randomStream } from "../../src/kit/random.ts";
import { RECORDER_DEPS } from "../../src/library/handle.ts";
import { start } from "../../src/library/index.ts";
import { GameSession } from "../../src/runs/game-session.ts";
import { RecordedRun } from "../../src/runs/recorded-run.ts";
import { LONGEST_JOURNAL } from "../../src/runs/saves/save-file.ts";
import { Slot } from "../../src/runs/saves/slot.ts";
import { MemoryStorage } from "../../src/runs/storage/memory-storage.ts";
import { DEATHLESS_HERO } from "../deathless-hero.ts";
import { alternatingMedians, duration, type Figure, medianTime, row, type Suite, timed } from "../measure.ts";

const LONG = 50_000;

/** Each of these takes a turn and changes the world, so each adds to what `undo` must keep. */
const PACING_STORY = `format: story/1
title: Pacing
start: hall
endings:
  out: { win: true, text: Out. }
rooms:
  hall: { name: Hall, text: A bare hall., exits: { north: study } }
  study: { name: Study, text: A bare study., exits: { south: hall } }
`;

/** Enough to take in a few snapshots, whose cost is what grows with a run. */
const COMMANDS_TIMED = 3 * LONGEST_JOURNAL;

/** A saved session of the story that has been paced up and down for so many turns. */
function storyAt(turns: number): GameSession {
  const { launch, game } = READERS.story.fromLibraryOptions(bundled, { story: PACING_STORY }, "bench");
  const persistence = {
    ...RECORDER_DEPS,
    storage: new MemoryStorage(),
    keeps: "everything",
    freshSeed: () => "",
  } as const;
  const recorded = RecordedRun.begin(game, "bench", launch, persistence);
  pace(recorded, turns);
  if (recorded.run.turn !== turns) throw new Error("pacing did not take a turn for each command");
  const session = new GameSession(recorded, new Slot(persistence.storage, "saves/bench"), persistence, false);
  session.save();
  return session;
}

function pace(story: Pick<RecordedRun, "send">, turns: number): void {
  for (let turn = 0; turn < turns; turn++) story.send(turn % 2 === 0 ? "north" : "south");
}

function storyCommand(work: string): Figure {
  const long = storyAt(LONG);
  const meanCost = (session: GameSession): number => timed(() => pace(session, COMMANDS_TIMED)) / COMMANDS_TIMED;
  const [late, early] = alternatingMedians([() => meanCost(long), () => meanCost(storyAt(100))]) as [number, number];
  const note = `${duration(late)}, to ${duration(early)}: the mean of ${COMMANDS_TIMED}, recorded and saved in memory`;
  return { work, value: late / early, unit: "times the cost", note, target: { atMost: 2 } };
}

/** A hero who cannot die wanders among the first level's monsters. */
function firstSave(work: string): Figure {
  const game = start("dungeon", { seed: "bench", packs: [DEATHLESS_HERO] });
  const random = randomStream("bench", "steps");
  for (let sent = 0; sent < LONG; ) {
    if (game.status !== "playing") throw new Error("the wandering hero's run ended");
    if (!game.send(pick(random, [...DIRECTION_NAMES, "wait"])!).refused) sent++;
  }
  // Each copy has the whole run still to record.
  const value = medianTime(() => game.copy().save(), 3) / 1000;
  return { work, value, unit: "s", note: "of the dungeon, median of 3", target: { atMost: 2 } };
}

export const suite: Suite = () => [
  row("A story command at turn 50,000, to one at turn 100", storyCommand),
  row("The library's first save() after 50,000 commands", firstSave),
];
