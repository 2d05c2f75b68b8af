// Terrain that opens for a hero who meets its requirement.

import type { Cell } from "../../../kit/grid.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { isSolid } from "../content/feature-model.ts";
import { entriesOf } from "../content/model.ts";
import { FLAG, hasFlag, kindsAt } from "./features.ts";
import { useUp } from "./inventory.ts";
import { unlock } from "./reactions.ts";
import { meets } from "./requirements.ts";
import { endTurn } from "./time.ts";
import type { World } from "./world.ts";

/** The lock that keeps the hero out of a cell, if one does. */
export function lockAt({ pack, state: { level } }: World, cell: Cell): FeatureKind | undefined {
  if (!hasFlag(level, cell, FLAG.steps) || level.occupied[cell]) return undefined;
  return kindsAt(pack, level, cell).find((kind) => kind.opensIf && isSolid(kind));
}

export function canOpen(world: World, lock: FeatureKind): boolean {
  return meets(world, world.state.hero, lock.opensIf);
}

/** One of each key that the lock names is used up. */
export function openLock(world: World, cell: Cell, lock: FeatureKind): undefined {
  const { pack, state, events } = world;
  for (const { id, type } of entriesOf(pack.objects, lock.opensIf?.carrying ?? [])) {
    const key = type === "key" && state.hero.pack.find((item) => item?.kind === id);
    if (key) useUp(world, key);
  }
  events.push({ type: "unlocked", feature: lock.id, cell });
  unlock(world, cell, lock);
  return endTurn(world);
}
