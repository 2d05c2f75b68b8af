import type { Refusal } from "../../../kit/game.ts";
import { isHarmful } from "../content/effect-model.ts";
import { wait } from "../rules/movement.ts";
import { afflictionsOf } from "../rules/stats.ts";
import type { World } from "../rules/world.ts";
import { refuseInDanger, repeatUntilDisturbed } from "./activity.ts";

export function restHelps({ pack, state: { hero } }: World): boolean {
  const isHealing = (hero.mendable >= 100 && hero.stats.drain <= 0) || (hero.stats.drain < 0 && hero.hp < hero.maxHp);
  return isHealing || afflictionsOf(pack, hero).some(isHarmful);
}

/** Waits for as long as that does any good. */
export function rest(world: World): Refusal | undefined {
  const { hero } = world.state;
  const idle = (): string =>
    hero.hp === hero.maxHp ? "You are not hurt." : "Rest can do no more. These wounds need food or a flask.";
  return (
    refuseInDanger(world, "resting") ??
    repeatUntilDisturbed(world, "resting", () => (restHelps(world) ? wait(world) : "rested"), idle, false)
  );
}
