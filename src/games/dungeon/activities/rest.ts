import type { Refusal } from "../../../kit/game.ts";
import { isHarmful } from "../content/effect-model.ts";
import { wait } from "../rules/movement.ts";
import type { World } from "../rules/state.ts";
import { afflictionsOf } from "../rules/stats.ts";
import { keepGoing, refuseInDanger } from "./activity.ts";

/** Waits for as long as that does any good. */
export function rest(world: World): Refusal | undefined {
  const { hero } = world.state;
  const isMending = (): boolean =>
    (hero.mendable >= 100 && hero.stats.drain <= 0) || (hero.stats.drain < 0 && hero.hp < hero.maxHp);
  const helps = (): boolean => isMending() || afflictionsOf(world.pack, hero).some(isHarmful);
  const idle = (): string =>
    hero.hp === hero.maxHp ? "You are not hurt." : "Rest can do no more. These wounds need food or a flask.";
  return (
    refuseInDanger(world, "resting") ?? keepGoing(world, "resting", () => (helps() ? wait(world) : "rested"), idle)
  );
}
