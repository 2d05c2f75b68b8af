// Which features are on which cells, and the flags that searches read instead. reactions.ts has what they do.

import type { Cell } from "../../../kit/grid.ts";
import type { Blockable, FeatureKind } from "../content/feature-model.ts";
import { isWorthAvoiding } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import { NEVER } from "./level.ts";
import type { Feature, Level } from "./state.ts";

export const FLAG = {
  /** The cell has a feature, or the hero remembers one there. */
  present: 1,
  steps: 2,
  sight: 4,
  flow: 8,
  sound: 16,
  beasts: 32,
  avoided: 64,
  glows: 128,
} as const satisfies Record<Blockable | "present" | "avoided" | "glows", number>;

const NONE: readonly Feature[] = [];

const flagsByKind = new WeakMap<FeatureKind, number>();

function flagsOfKind(pack: Pack, kind: FeatureKind): number {
  let flags = flagsByKind.get(kind);
  if (flags === undefined) {
    flags =
      FLAG.present | (isWorthAvoiding(pack, kind) && !kind.hidden ? FLAG.avoided : 0) | (kind.glows ? FLAG.glows : 0);
    for (const what of kind.blocks) flags |= FLAG[what];
    flagsByKind.set(kind, flags);
  }
  return flags;
}

/** What `level.flags` should hold for a cell. */
export function flagsFor(pack: Pack, level: Level, cell: Cell): number {
  let flags: number = level.knownFeatures.has(cell) ? FLAG.present : 0;
  for (const { kind } of level.features.get(cell) ?? NONE) flags |= flagsOfKind(pack, pack.terrain[kind]!);
  return flags;
}

export function hasFlag({ flags }: Level, cell: Cell, flag: number): boolean {
  return (flags[cell]! & flag) !== 0;
}

export function featuresAt(level: Level, cell: Cell): readonly Feature[] {
  return level.flags[cell] ? (level.features.get(cell) ?? NONE) : NONE;
}

export function kindsAt(pack: Pack, level: Level, cell: Cell): FeatureKind[] {
  return featuresAt(level, cell).map(({ kind }) => pack.terrain[kind]!);
}

/** Puts one feature in another's place. Leave out either to only add or only remove. */
export function replaceFeature(pack: Pack, level: Level, cell: Cell, old?: Feature, next?: Feature): void {
  const features = featuresAt(level, cell).filter((feature) => feature !== old);
  if (next) features.push(next);
  if (features.length > 0) level.features.set(cell, features);
  else level.features.delete(cell);
  const flags = flagsFor(pack, level, cell);
  if (((flags ^ level.flags[cell]!) & ~FLAG.present) !== 0) level.openings++;
  level.flags[cell] = flags;
}

export function featureOnLayer(pack: Pack, level: Level, cell: Cell, { layer }: FeatureKind): Feature | undefined {
  return featuresAt(level, cell).find(({ kind }) => pack.terrain[kind]!.layer === layer);
}

/** Adds a feature that a level starts with. It neither spreads nor ends. */
export function addRestingFeature(pack: Pack, level: Level, cell: Cell, kind: FeatureKind): void {
  replaceFeature(pack, level, cell, undefined, { kind: kind.id, since: NEVER, reach: 0, wear: 0 });
}

/** Commits a cell's features to the hero's memory. */
export function rememberFeatures(level: Level, cell: Cell): void {
  const features = level.features.get(cell);
  if (features) {
    level.knownFeatures.set(cell, features);
  } else {
    level.knownFeatures.delete(cell);
    level.flags[cell] = 0;
  }
}
