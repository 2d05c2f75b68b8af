// Features: the terrain that a pack defines, such as water, fire and doors. A feature lies on a cell's rock or floor.
import type { Dice } from "../../../kit/dice.ts";
import type { Noun } from "../../../kit/english.ts";
import { definite } from "../../../kit/english.ts";
import type { Effect } from "./effect-model.ts";
import { isHarmful } from "./effect-model.ts";
import type { Colour, Pack } from "./model.ts";
import { entriesOf } from "./model.ts";
import type { Requirement } from "./rule-model.ts";

/** A cell holds at most one feature of each layer. */
export const LAYERS = ["air", "floor", "roof"] as const;

/** What a feature can stop. `flow` is whatever spreads, and blasts. `beasts` are monsters that are not intelligent. */
export const BLOCKABLE = ["steps", "sight", "flow", "sound", "beasts"] as const;
export type Blockable = (typeof BLOCKABLE)[number];

export const SITES = ["room", "passage", "doorway", "rock"] as const;
export const LOOKS = ["glyph", "liquid", "flame", "cloud", "cracks", "stones"] as const;

/** The triggers that the rules give. A pack makes its own, such as `fire`, just by using a word. */
export const TRIGGER = {
  /** A dig, a shot, a thrown thing or a heavy attack. */
  blow: "blow",
  step: "step",
  /** A sound that is still loud when it arrives. */
  noise: "noise",
  /** The hero's light, if it burns with a flame. */
  flame: "flame",
  /** What a flame gives when it is thrown or held to something. */
  fire: "fire",
  /** A lock is opened. */
  open: "open",
} as const;

export interface FeatureKind extends Noun {
  readonly id: string;
  readonly text: string;
  /** Told when the hero sees an effect make it. */
  readonly announce: string;
  /** Told when its time is up, if the hero is near. */
  readonly announceEnd: string;
  readonly glyph: string;
  readonly colour: Colour;
  /** How a page paints it. */
  readonly look: (typeof LOOKS)[number];
  readonly layer: (typeof LAYERS)[number];
  readonly blocks: readonly Blockable[];
  /** A step into it takes twice as long. */
  readonly slows: boolean;
  /** It lights the cells round it, so that they are seen from afar. */
  readonly glows: boolean;
  /** Even beasts keep out of it. */
  readonly feared: boolean;
  /** Monsters do not know to go round it. */
  readonly hidden?: boolean;
  /** Makes it a lock, which no blow breaks. A hero who meets this opens it by walking into it. */
  readonly opensIf?: Requirement;

  /** For each trigger that uses it up, the effects that happen in its cell. */
  readonly on: Readonly<Record<string, readonly Effect[]>>;
  /** All of it that is joined together reacts at once. */
  readonly together: boolean;
  /** How many bare-handed blows it takes to trigger it. */
  readonly toughness: number;
  /** The trigger that it gives to its own cell and those beside it. */
  readonly gives?: string;
  readonly onEnter: readonly Effect[];
  readonly eachTurn: readonly Effect[];

  // These three apply only to a feature that is made in play. One that a level starts with is at rest.
  readonly spreads: number;
  readonly lasts?: Dice;
  readonly onEnd: readonly Effect[];

  /** Where a level's generator puts it, how many cells it covers there, and what stands in the middle of them. */
  readonly site: (typeof SITES)[number];
  readonly size: Dice;
  readonly with?: string;
}

export function isSolid(kind: FeatureKind): boolean {
  return kind.blocks.includes("steps");
}

/** Anything solid but a lock can be broken, whatever its pack says, so that no level is blocked by accident. */
export function reactionTo(kind: FeatureKind, trigger: string): readonly Effect[] | undefined {
  if (Object.hasOwn(kind.on, trigger)) return kind.on[trigger];
  return trigger === TRIGGER.blow && isSolid(kind) && !kind.opensIf ? [] : undefined;
}

/** Whether it is about to do harm, and so is marked on the map as a heavy attack is. */
export function isImminent(kind: FeatureKind): boolean {
  return kind.onEnd.some((effect) => effect.harm !== undefined);
}

function doesHarm(pack: Pack, effects: readonly Effect[]): boolean {
  return effects.some(
    ({ harm, condition }) =>
      harm !== undefined || entriesOf(pack.conditions, condition === undefined ? [] : [condition]).some(isHarmful),
  );
}

export function harmsWhoStays(pack: Pack, kind: FeatureKind): boolean {
  return doesHarm(pack, kind.eachTurn) || doesHarm(pack, kind.onEnd);
}

export function harmsWhoEnters(pack: Pack, kind: FeatureKind): boolean {
  return doesHarm(pack, kind.onEnter) || doesHarm(pack, reactionTo(kind, TRIGGER.step) ?? []);
}

/** Whether a creature that steps into it, or stays there, is sure to suffer. */
export function isHarmfulFeature(pack: Pack, kind: FeatureKind): boolean {
  return harmsWhoStays(pack, kind) || harmsWhoEnters(pack, kind);
}

/** Whether a step into it would do harm or set something off. */
export function isHazard(pack: Pack, kind: FeatureKind): boolean {
  return isHarmfulFeature(pack, kind) || reactionTo(kind, TRIGGER.step) !== undefined;
}

/** Whether a step into it costs anything at all. */
export function isWorthAvoiding(pack: Pack, kind: FeatureKind): boolean {
  return kind.slows || kind.onEnter.length > 0 || isHazard(pack, kind);
}

/** Its name with no article, for a label. */
export function bareName(kind: Noun): string {
  return definite(kind).replace(/^the /i, "");
}

/** Whether one thrown stone would set it off. */
export function breaksAtOnce(kind: FeatureKind): boolean {
  return kind.toughness === 1 && Boolean(reactionTo(kind, TRIGGER.blow)?.length);
}
