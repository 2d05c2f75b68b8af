// The "In sight" list. The status row, the side panel and the page each lay out as much of it as they have room for.

import { isHarmful } from "../../games/dungeon/content/effect-model.ts";
import { isTerrain, TERRAIN } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { PileView } from "../../games/dungeon/view-parts.ts";
import { featuresInSight, isDangerous } from "../../games/dungeon/words/features.ts";
import { capitalise, listed } from "../../kit/english.ts";
import type { Point } from "../../kit/grid.ts";
import { pointOf } from "../../kit/grid.ts";
import type { Line } from "../drawing/styled.ts";
import { span } from "../drawing/styled.ts";
import { featureName, itemName, monsterName } from "./labels.ts";

export interface SightEntry {
  readonly at: Point;
  /** Its glyph and its name. */
  readonly label: Line;
  /** Set for a monster. */
  readonly health?: { readonly hp: number; readonly maxHp: number };
}

/** A line that is about the hero's state, and so has no place. */
interface StateEntry {
  readonly text: string;
  readonly tone: "good" | "warning" | "bad";
}

interface InSight {
  readonly states: readonly StateEntry[];
  /** Threats, other monsters, hazards, other features, objects and stairs, each the nearest first. */
  readonly things: readonly SightEntry[];
}

function statesOf({ conditions, tremors, loadout }: DungeonView): StateEntry[] {
  const states = conditions.map(
    ({ condition, turns }): StateEntry => ({
      text: `${capitalise(condition.name)} ${turns}`,
      tone: isHarmful(condition) ? "bad" : "good",
    }),
  );
  if (loadout.lightOut) states.push({ text: "Light out", tone: "good" });
  return tremors.length > 0 ? [...states, { text: `Digger to the ${listed(tremors)}`, tone: "warning" }] : states;
}

function pileEntry(view: DungeonView, pile: PileView): SightEntry {
  const { items } = pile;
  const label =
    items.length > 1 ? [span("& ", "text", true), span(`${items.length} objects`)] : itemName(view, items[0]!);
  return { at: pile, label };
}

function stairsEntries(view: DungeonView): SightEntry[] {
  const { exits } = view;
  return [TERRAIN["stairs-down"], TERRAIN["stairs-up"]].flatMap(({ id, glyph, caption, stairs }) => {
    if (stairs === "down" && exits.some(({ cell }) => view.lit[cell]))
      return exits.map((exit) => ({ at: exit, label: [span(`${glyph} `, "cyan", true), span(exit.theme.sign)] }));
    const cell = view.lit.findIndex((lit, each) => lit === 1 && isTerrain(view.tiles, each, id));
    const label = [span(`${glyph} `, "cyan", true), span(caption.toLowerCase())];
    return cell < 0 ? [] : { at: pointOf(view, cell), label };
  });
}

export function inSight(view: DungeonView): InSight {
  const features = featuresInSight(view);
  const featureEntries = (dangerous: boolean): SightEntry[] =>
    features
      .filter((feature) => isDangerous(view, feature) === dangerous)
      .map((feature) => ({ at: feature, label: featureName(feature.kind, dangerous) }));
  return {
    states: statesOf(view),
    things: [
      ...view.monsters
        .toSorted((a, b) => Number(b.threat) - Number(a.threat))
        .map((monster) => ({ at: monster, label: monsterName(view, monster), health: monster })),
      ...featureEntries(true),
      ...featureEntries(false),
      ...view.piles.filter(({ cell }) => view.lit[cell]).map((pile) => pileEntry(view, pile)),
      ...stairsEntries(view),
    ],
  };
}
