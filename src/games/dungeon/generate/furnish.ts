// Everything that goes on a level once its rock is laid out.

import { cellAt } from "../../../kit/grid.ts";
import { randomStream } from "../../../kit/random.ts";
import type { MonsterKind } from "../content/model.ts";
import { entriesOf, isBoss } from "../content/model.ts";
import type { Layout } from "../layout.ts";
import { addToPile, makeItem } from "../rules/level.ts";
import type { Level } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { placeFeatures } from "./features.ts";
import { populate } from "./populate.ts";
import { themesOffered } from "./route.ts";

/** A level that was loaded from a file gets monsters and objects, and is otherwise played as the file has it. */
export function furnishLevel(world: World, level: Level, layout: Layout): void {
  const { pack, setup, state } = world;
  populate(world, level, layout.vaults);
  offerRelics(world, level);
  if (setup.firstLayout && level.depth === (setup.firstDepth ?? 1)) return;
  placeFeatures(world, level, layout.vaults);
  if (layout.down.length < 2) return;
  const themes = themesOffered(pack, state.seed, state.route, level.depth + 1);
  level.exits = layout.down.map((place, index) => ({ cell: cellAt(level, place), theme: themes[index]!.id }));
}

/** Lays the level's relics where the hero arrives. */
function offerRelics({ pack, state }: World, level: Level): void {
  const random = randomStream(state.seed, `offer ${level.depth}`);
  for (const id of state.rosters[level.depth - 1]!.relics)
    addToPile(level, level.entry, { ...makeItem(state, pack.objects[id]!, random), offered: true });
}

export function announceOffer({ state: { level, hero }, events }: World): void {
  if (level.piles.get(hero.cell)?.some(({ offered }) => offered)) events.push({ type: "offered" });
}

/** The boss that this run holds, if it has one. */
export function bossOf({ pack, setup, state }: World): MonsterKind | undefined {
  const dealt = state.rosters.flatMap(({ monsters }) => monsters);
  return entriesOf(pack.monsters, [...(setup.spawn ?? []), ...dealt]).find(isBoss);
}
