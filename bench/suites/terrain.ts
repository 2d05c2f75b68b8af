// What a pack's terrain adds to a turn.
import { bundledPack } from "#bundled";
import type { Pack } from "../../src/games/dungeon/content/model.ts";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { featureOnLayer, replaceFeature } from "../../src/games/dungeon/rules/features.ts";
import { makeFeature } from "../../src/games/dungeon/rules/reactions.ts";
import { worldOf } from "../../src/games/dungeon/rules/world.ts";
import { isFloor } from "../../src/games/dungeon/terrain.ts";
import { cellsWhere } from "../../src/kit/grid.ts";
import { sum } from "../../src/kit/numbers.ts";
import { RecordedRun } from "../../src/runs/recorded-run.ts";
import { captureScreen } from "../../src/ui/replays/capture-screen.ts";
import { alternatingMedians, duration, type Figure, row, type Suite, timed } from "../measure.ts";

const TOUGH: Pack = { ...bundledPack, hero: { ...bundledPack.hero, hp: 1e9 } };
const TURNS = 2000;

/** The time of one turn of waiting, over every level, with no monsters to set anything off. */
function restingTurn(pack: Pack): number {
  const times = pack.levels.map((_, index) => {
    const game = dungeonGame({ pack, monsterCount: 0, firstDepth: index + 1 });
    const { state } = game.start("bench");
    return timed(() => {
      while (state.turn < TURNS) game.play(state, "wait");
    });
  });
  return sum(times) / times.length / TURNS;
}

function atRest(work: string): Figure {
  const bare = { ...TOUGH, levels: TOUGH.levels.map((level) => ({ ...level, terrain: {} })) };
  const [withTerrain, without] = alternatingMedians([() => restingTurn(TOUGH), () => restingTurn(bare)]) as [
    number,
    number,
  ];
  return {
    work,
    value: withTerrain / without,
    unit: "times the cost",
    note: `${duration(withTerrain)}, to ${duration(without)}`,
    target: { atMost: 1.1 },
  };
}

const CAVE_LEVEL = 5;
/** No fire goes out before this many turns. */
const BURNING_TURNS = 4;
/** A round is only a few keys, so it takes many for the median to be one of compiled code, as in play. */
const BURNING_ROUNDS = 101;

/** A whole answer: the rules, the messages, the recording and an 80x24 screen. */
function burningTurn(): number {
  const setup = { pack: TOUGH, firstDepth: CAVE_LEVEL };
  const game = dungeonGame(setup);
  const start: typeof game.start = (seed) => {
    const begun = game.start(seed);
    const { state } = begun;
    const world = worldOf(setup, state);
    const floor = cellsWhere(state.level, (cell) => isFloor(state.level.tiles, cell));
    for (const cell of floor.filter((_, index) => index % 2 === 0)) {
      const old = featureOnLayer(TOUGH, state.level, cell, TOUGH.terrain.fire!);
      replaceFeature(TOUGH, state.level, cell, old);
      makeFeature(world, cell, TOUGH.terrain.fire!);
    }
    state.fog = false;
    return begun;
  };
  const deps = { now: (): string => new Date(0).toISOString(), captureScreen };
  const run = RecordedRun.begin({ ...game, start }, "bench", { sources: {}, options: {} }, deps);
  const burn = (): void => {
    for (let turn = 0; turn < BURNING_TURNS; turn++) run.send("wait");
  };
  return timed(burn) / BURNING_TURNS;
}

function halfOnFire(work: string): Figure {
  const [value] = alternatingMedians([burningTurn], BURNING_ROUNDS) as [number];
  const note = "with its monsters and no fog of war; rules, messages, recording and screen";
  return { work, value, unit: "ms", note, target: { atMost: 5 } };
}

export const suite: Suite = () => [
  row("A turn with terrain at rest, to one with none", atRest),
  row("A key on a level that is half on fire", halfOnFire),
];
