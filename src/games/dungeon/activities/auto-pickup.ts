// Which objects exploring goes out of its way for.
import { averageRoll } from "../../../kit/dice.ts";
import { BONUSES } from "../content/effect-model.ts";
import { isUsable, type ObjectKind, type Pack, worksWhenCarried } from "../content/model.ts";
import { hasCost } from "../rules/level.ts";
import { slotsFor } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import type { Loadout } from "../rules/stats.ts";

export function hasEffects(kind: ObjectKind): boolean {
  return kind.onHit.length + kind.grants.length + kind.immune.length + kind.use.length + kind.rules.length > 0;
}

/** Whether `other` is at least as good in every way. */
function outclasses(pack: Pack, other: Item, item: Item): boolean {
  const [theirs, its] = [pack.objects[other.kind]!, pack.objects[item.kind]!];
  return (
    theirs.type === its.type &&
    (theirs === its || !hasEffects(its)) &&
    (its.twoHanded || !theirs.twoHanded) &&
    (its.type !== "light" || (other.power >= item.power && !theirs.flame === !its.flame)) &&
    averageRoll(theirs.damage) >= averageRoll(its.damage) &&
    BONUSES.every((name) => other[name] >= item[name])
  );
}

/** Whether gear is no better, in any way, than enough other gear of the hero's to fill its slots. */
export function isOutclassed(pack: Pack, owned: readonly (Item | null)[], item: Item): boolean {
  const slots = slotsFor(pack.objects[item.kind]!.type).length;
  return slots > 0 && owned.filter((other) => other && other !== item && outclasses(pack, other, item)).length >= slots;
}

export function isWorthTaking(pack: Pack, hero: Pick<Loadout, "pack" | "equipment">, item: Item): boolean {
  const kind = pack.objects[item.kind]!;
  if (item.spurned || hasCost(item)) return false;
  const owned = (): (Item | null)[] => hero.equipment.concat(hero.pack);
  if (slotsFor(kind.type).length > 0) return !isOutclassed(pack, owned(), item);
  if (kind.type === "ammunition") return owned().some((other) => other && pack.objects[other.kind]!.type === "ranged");
  return ["gold", "container", "relic"].includes(kind.type) || worksWhenCarried(kind) || isUsable(kind) || item.dig > 0;
}
