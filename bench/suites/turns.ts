// Whole turns of the dungeon, on one thread.
import { bundledPack as pack } from "#bundled";
import { dungeonSimulation } from "../../src/games/dungeon/bots/simulation.ts";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { isFree } from "../../src/games/dungeon/rules/floor.ts";
import { cellAt, DIRECTION_NAMES, DIRECTIONS } from "../../src/kit/grid.ts";
import { sum } from "../../src/kit/numbers.ts";
import { pick, randomStream } from "../../src/kit/random.ts";
import { Run } from "../../src/runs/run.ts";
import { playerOf, seedOfGame } from "../../src/runs/simulation/simulation.ts";
import { alternatingMedians, duration, type Figure, row, type Suite, timed, timerOf } from "../measure.ts";
import { rotDijkstraTimer } from "../rot.ts";

/** Whole games, so that the time includes making their levels. */
function carefulTurns(work: string): Figure {
  const play = playerOf(dungeonSimulation({ pack }, "careful"));
  const ours = (): number => sum(Array.from({ length: 5 }, (_, game) => play(seedOfGame("bench", game)).turns));
  const turns = ours();
  const [our, search] = alternatingMedians([timerOf(ours, 2000), rotDijkstraTimer()]) as [number, number];
  const turn = our / turns;
  return {
    work,
    value: search / turn,
    unit: "turns",
    note: `${duration(turn)}, or ${Math.round(1000 / turn)} a second, to ${duration(search)} on a Digger map`,
    target: { atLeast: 25 },
  };
}

const WANDERING_TURNS = 200;

/**
 * The time of one turn, as a hero who cannot die wanders each level. In a `mob` every monster is awake, and only the
 * rules are timed. Otherwise they are as dealt, and a turn includes its messages and the monsters in view.
 */
function turnAmong(monsterCount: number, mob: boolean): number {
  const times = pack.levels.map((_, index) => {
    const game = dungeonGame({
      pack: { ...pack, hero: { ...pack.hero, hp: 1e9 } },
      monsterCount,
      firstDepth: index + 1,
    });
    const { state } = game.start("bench");
    const random = randomStream("bench", "steps");
    if (mob) for (const monster of state.level.monsters) monster.asleep = false;
    const run = new Run(game, "bench", state);
    const send = (command: string): unknown =>
      mob ? game.play(state, command) : run.send(command) && run.view.monsters;
    const wander = (): void => {
      while (state.turn < WANDERING_TURNS) {
        const way = pick(random, DIRECTION_NAMES)!;
        send(isFree(state, state.hero.cell + cellAt(state.level, DIRECTIONS[way])) ? way : "wait");
      }
    };
    return timed(wander) / state.turn;
  });
  return sum(times) / times.length;
}

function crowdedTurns(work: string, mob: boolean): Figure {
  const [many, few] = alternatingMedians([() => turnAmong(120, mob), () => turnAmong(12, mob)]) as [number, number];
  const note = `${duration(many)}, to ${duration(few)}`;
  return { work, value: many / few, unit: "times the cost", note, target: { atMost: 10 } };
}

export const suite: Suite = () => [
  row("Careful turns in one rot-js Dijkstra", carefulTurns),
  row("A turn with 120 monsters, to one with 12", (work) => crowdedTurns(work, false)),
  row("The same, all awake, rules alone", (work) => crowdedTurns(work, true)),
];
