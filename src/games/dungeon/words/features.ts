// Features in words. All of it is worked out from the pack's data, so it holds for any pack's terrain.

import { bearing } from "../../../kit/bearings.ts";
import { highestRoll } from "../../../kit/dice.ts";
import { capitalise, counted, definite, indefinite, listed } from "../../../kit/english.ts";
import { kingMoves } from "../../../kit/grid.ts";
import type { Message } from "../../../kit/message.ts";
import { say } from "../../../kit/message.ts";
import type { Effect } from "../content/effect-model.ts";
import type { Blockable, FeatureKind } from "../content/feature-model.ts";
import { bareName, isHazard, isImminent, reactionTo, TRIGGER } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import { entriesOf } from "../content/model.ts";
import type { CreatureRef, Forecast } from "../rules/events.ts";
import { triggersFrom } from "../rules/stats.ts";
import type { DungeonView } from "../view.ts";
import type { FeatureView } from "../view-parts.ts";
import { effectWords, rangeOf, TRIGGER_WORDS } from "./effects.ts";
import { prose } from "./items.ts";
import { requirementWords } from "./rules.ts";
import { someOf } from "./sentences.ts";

const BLOCK_WORDS: Readonly<Record<Blockable, string>> = {
  steps: "the way",
  sight: "sight",
  flow: "whatever spreads",
  sound: "most sound",
  beasts: "beasts",
};

function effectsOf(pack: Pack, effects: readonly Effect[]): string {
  return effectWords(pack, effects, { source: "whoever is there", full: true });
}

/** Triggers with the same effects are told together. */
function reactionLines(pack: Pack, kind: FeatureKind): string[] {
  const triggers = [...new Set([...Object.keys(kind.on), ...(reactionTo(kind, TRIGGER.blow) ? [TRIGGER.blow] : [])])];
  return triggers.map((trigger) => {
    const when = TRIGGER_WORDS.get(trigger)?.when ?? whenGiven(pack, trigger);
    const tries = trigger === TRIGGER.blow && kind.toughness > 1 ? ` (${counted(kind.toughness, "blow")} by hand)` : "";
    return `${when}${tries}, ${kind.together ? "all of it" : "it"} ${effectsOf(pack, reactionTo(kind, trigger)!) || "is gone"}.`;
  });
}

/** Names the terrain that gives a pack's own trigger, since the trigger's word may mean nothing to a player. */
function whenGiven(pack: Pack, trigger: string): string {
  const touches = (kind: FeatureKind): boolean =>
    Object.values(kind.on).some((effects) => effects.some(({ touch }) => touch?.includes(trigger)));
  const kinds = Object.values(pack.terrain);
  const [givers, breakers] = [kinds.filter(({ gives }) => gives === trigger), kinds.filter(touches)];
  if (givers.length > 0) return `When ${listed(givers.map(indefinite), "or")} touches it`;
  return breakers.length > 0
    ? `When ${listed(breakers.map(indefinite), "or")} beside it goes`
    : `When ${trigger} touches it`;
}

/** What it makes is told too, if that does harm, since "makes a cave-in" alone gives no odds. */
function sequelLines(pack: Pack, kind: FeatureKind): string[] {
  const made = new Set(Object.values(kind.on).flatMap((effects) => effects.flatMap(({ terrain }) => terrain ?? [])));
  return entriesOf(pack.terrain, [...made])
    .filter(isImminent)
    .map((next) => `${capitalise(indefinite(next))} is marked, and then ${effectsOf(pack, next.onEnd)}.`);
}

export function describeFeature({ content: pack }: DungeonView, kind: FeatureKind): Message[] {
  const when = (occasion: string, effects: readonly Effect[]): string | false =>
    effects.length > 0 && `${occasion} ${effectsOf(pack, effects)}.`;
  const lasting =
    kind.lasts &&
    (isImminent(kind) && highestRoll(kind.lasts) <= 1 ? "After your next move" : `After ${rangeOf(kind.lasts)} turns`);
  const facts = [
    kind.blocks.length > 0 && `It blocks ${listed(kind.blocks.map((what) => BLOCK_WORDS[what]))}.`,
    kind.slows && "A step into it takes twice as long.",
    kind.glows && "It lights the cells round it, and whoever is in them.",
    kind.feared && "Only mindless things will enter it.",
    kind.hidden && "Monsters do not see it coming.",
    kind.opensIf && `It is locked. Walk into it to open it${requirementWords(pack, kind.opensIf, "you")}.`,
    kind.spreads > 0 && `Once let out, it spreads ${counted(kind.spreads, "cell")}.`,
  ];
  const dangers = [
    when("On a step into it, it", kind.onEnter),
    when("Each turn, it", kind.eachTurn),
    lasting && when(`${lasting}, it`, kind.onEnd),
    ...reactionLines(pack, kind),
    ...sequelLines(pack, kind),
  ];
  return [
    ...prose(kind.text),
    ...facts.flatMap((fact) => (fact ? say(fact) : [])),
    ...dangers.flatMap((danger) => (danger ? say(danger, "warning") : [])),
  ];
}

/** Whether a feature is a danger to the hero as they are now. */
export function isDangerous(view: DungeonView, { kind }: FeatureView): boolean {
  if (view.hero.ignores.includes(kind.id)) return false;
  return (
    isHazard(view.content, kind) ||
    triggersFrom(view.content, view.loadout).some((trigger) => reactionTo(kind, trigger))
  );
}

/** The nearest cell of each kind among some features, hazards first. */
export function nearestOfEachKind(view: DungeonView, features: readonly FeatureView[]): FeatureView[] {
  const nearest = new Map(features.toReversed().map((feature) => [feature.kind, feature]));
  const rank = (feature: FeatureView): number =>
    (isDangerous(view, feature) ? 0 : 1000) + kingMoves(view.hero, feature);
  return [...nearest.values()].sort((a, b) => rank(a) - rank(b));
}

export function featuresInSight(view: DungeonView): FeatureView[] {
  const { lit } = view;
  return nearestOfEachKind(
    view,
    view.features.filter(({ cell }) => lit[cell]),
  );
}

export function featureLine(view: DungeonView, feature: FeatureView): Message {
  const isHazardous = isDangerous(view, feature);
  return say(
    `${isHazardous ? "Hazard, " : ""}${isHazardous ? bareName(feature.kind) : capitalise(bareName(feature.kind))}: ${bearing(view.hero, feature)}.`,
    isHazardous ? "bad" : "plain",
  );
}

export function forecastWords(pack: Pack, { hit, woken, setOff, heard, affected }: Forecast): string {
  const named = (creatures: readonly CreatureRef[]): string =>
    someOf(creatures.map(({ kind }) => (kind === undefined ? "you" : definite(pack.monsters[kind]!))));
  const parts = [
    hit.length > 0 && `hits ${named(hit)}`,
    setOff.length > 0 && `sets off ${someOf(setOff.map((id) => definite(pack.terrain[id]!)))}`,
    woken.length > 0 && `wakes ${named(woken)}`,
  ].filter((part) => part !== false);
  const isNoise = heard.length > 0 && affected.length === 0;
  const otherwise = isNoise
    ? "only makes a noise"
    : affected.length > 0
      ? "hits nobody there now"
      : "hits nobody, and sets nothing off";
  return `It ${parts.length > 0 ? parts.join("; ") : otherwise}.`;
}
