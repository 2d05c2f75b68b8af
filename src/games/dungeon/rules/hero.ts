import { highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { clamp, sum } from "../../../kit/numbers.ts";
import type { Pack, Rolled } from "../content/model.ts";
import { heldSpeed } from "./level.ts";
import { FISTS } from "./odds.ts";
import { WEAPON_SLOT } from "./slots.ts";
import type { HeroStats, Item } from "./state.ts";

const BASE_SPEED = 10;
const SIGHT = { unlit: 3, dimmestLight: 4, furthest: 80 } as const;

export function lightRadius(power: number): number {
  return clamp(power, SIGHT.dimmestLight, SIGHT.furthest);
}

/** The hero's numbers with this equipment on. */
export function statsWith(pack: Pack, equipment: readonly (Item | null)[]): HeroStats {
  const worn = equipment.filter((item) => item !== null);
  const kindOf = (item: Item): Pack["objects"][string] => pack.objects[item.kind]!;
  const total = (name: Rolled): number => sum(worn.map((item) => item[name]));
  const light = worn.find((item) => kindOf(item).type === "light");
  const damage = worn
    .filter((item) => kindOf(item).type !== "ranged")
    .map((item) => kindOf(item).damage)
    .filter((dice) => lowestRoll(dice) !== 0 || highestRoll(dice) !== 0);
  return {
    hit: total("hit"),
    dodge: total("dodge"),
    defence: total("defence"),
    damage: equipment[WEAPON_SLOT] ? damage : [FISTS, ...damage],
    speed: heldSpeed(BASE_SPEED + total("speed")),
    sight: light ? lightRadius(light.power) : SIGHT.unlit,
  };
}
