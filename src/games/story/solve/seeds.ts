// The searches suppose that chance falls as they wish. A player needs a seed on which it really does.
import type { Rules } from "../rules/rules.ts";
import type { World } from "../rules/world.ts";
import type { Budget } from "./budget.ts";
import { Machine, type Step } from "./model/machine.ts";
import type { Model } from "./model/model.ts";
import { winModel } from "./model/models.ts";
import { followed, type Path, pathFrom } from "./model/paths.ts";
import { stateOf } from "./model/variables.ts";

/** A path as it is played on a seed. The seed is undefined if chance has no bearing on it. */
export interface Seeded {
  readonly seed: string | undefined;
  readonly machine: Machine;
  readonly path: Path;
}

/** The start of a game on the seed with this number. */
export function seededStart(rules: Rules, model: Model, budget: Budget, number: number): Seeded {
  const seed = model.hasChance ? String(number) : undefined;
  budget.spend(model.hasChance ? 4 * (model.rooms.length + model.story.things.size) + 200 : 0);
  return {
    seed,
    machine: new Machine(model, budget, { seed }),
    path: pathFrom(stateOf(model, rules.begin(seed).world)),
  };
}

/** The first of the seeds 1 to `count` on which these steps can all be made, and come out as wanted. */
export function findSeed(
  rules: Rules,
  { model, budget }: Machine,
  steps: readonly Step[],
  count: number,
  isWanted: (path: Path) => boolean,
): Seeded | undefined {
  for (let number = 1; number <= (model.hasChance ? count : 1); number++) {
    const start = seededStart(rules, model, budget, number);
    const path = followed(start.machine, start.path, steps);
    if (path && isWanted(path)) return { ...start, path };
  }
  return undefined;
}

/** The first of the seeds 1 to `count` on which the story begins as it does in this world, so far as a win goes. */
export function findOpeningSeed(rules: Rules, world: World, count: number): string | undefined {
  const model = winModel(rules);
  const describe = (opening: World): string => stateOf(model, { ...opening, luck: world.luck }).join();
  const seeds = Array.from({ length: count }, (_, index) => String(index + 1));
  return seeds.find((seed) => describe(rules.begin(seed).world) === describe(world));
}
