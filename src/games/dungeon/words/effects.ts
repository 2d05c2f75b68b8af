// Effects and conditions in words.
import { type Dice, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { counted, indefinite, listed, signed } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { EffectTable } from "../content/effect-model.ts";
import { BONUSES, type Condition, DEFAULT_TURNS, type Effect, type Mood, partsOf } from "../content/effect-model.ts";
import { entryOf, type Pack } from "../content/model.ts";

/** "3-8", for the total of some dice. */
export function rangeOf(...dice: readonly Dice[]): string {
  const [low, high] = [lowestRoll, highestRoll].map((end) => Math.max(0, sum(dice.map(end))));
  return low === high ? String(low) : `${low}-${high}`;
}

const MOOD_WORDS: Readonly<Record<Mood, string>> = {
  helpless: "cannot act",
  confused: "staggers half the time",
  afraid: "runs away",
  sensing: "feels monsters through rock",
};

/** "+5 hit, -2 speed" */
export function conditionWords(condition: Condition): string {
  const numbers = ([...BONUSES, "damage", "sight"] as const).map(
    (name) => condition[name] !== 0 && `${signed(condition[name])} ${name}`,
  );
  const drain = condition.drain !== 0 && `${signed(-condition.drain)} HP a turn`;
  return [...numbers, drain, condition.mood && MOOD_WORDS[condition.mood]].filter(Boolean).join(", ") || "no effect";
}

interface Parties {
  /** Who the source is to the reader: "you" or "itself". */
  readonly source: string;
  /** Who is aimed at or struck, if anyone. */
  readonly target?: string;
  /** Whether to spell out what each condition does. */
  readonly full?: boolean;
}

interface Wording extends Parties {
  readonly pack: Pack;
  readonly effect: Effect;
  /** Who the victim is to the reader. */
  readonly victim: string;
}

/** In the order in which they are told. A part that names something since removed from the pack has no words. */
const PART_WORDS: EffectTable<Wording, string | undefined> = {
  grow: (dice) => `adds ${rangeOf(dice)} to maximum HP`,
  heal: (dice, { source }) => `heals ${source === "you" ? "" : `${source} `}${rangeOf(dice)}`,
  cure: () => "cures ailments",
  reveal: () => "maps the level",
  dig: (reach, { target }) => (target ? `bores ${reach} cells through rock` : `shatters rock within ${reach}`),
  summon(id, { pack, effect: { count } }) {
    const kind = entryOf(pack.monsters, id);
    return kind && `summons ${indefinite(kind)}${count && highestRoll(count) > 1 ? ` (x${rangeOf(count)})` : ""}`;
  },
  split: () => "splits in two",
  harm: (dice, { victim }) => `deals ${rangeOf(dice)} to ${victim}`,
  condition(id, { pack, effect, victim, full }) {
    const condition = entryOf(pack.conditions, id);
    if (!condition) return undefined;
    const turns = rangeOf(effect.turns ?? DEFAULT_TURNS);
    const meaning = full ? ` (${conditionWords(condition)})` : "";
    return `leaves ${victim} ${condition.name}${meaning} for ${turns} turn${turns === "1" ? "" : "s"}`;
  },
  steal: () => "steals from your pack",
  push: (distance, { victim }) => `throws ${victim} back ${counted(distance, "cell")}`,
  teleport: (_, { victim }) => `teleports ${victim}`,
  noise: (loudness) => `is heard ${counted(loudness, "cell")} away`,
};

function stepWords(pack: Pack, effect: Effect, parties: Parties): string[] {
  const { source } = parties;
  const target = effect.self ? undefined : parties.target;
  const around =
    source === "you"
      ? `all foes within ${effect.radius}${target ? ` of ${target}` : ""}`
      : `you within ${effect.radius}`;
  const wording = { ...parties, pack, effect, target, victim: effect.radius ? around : (target ?? source) };
  const parts = partsOf(effect, PART_WORDS).flatMap((words) => words(wording) ?? []);
  return parts.length === 0 || effect.chance === undefined ? parts : [`${listed(parts)} (${effect.chance}% chance)`];
}

/** "deals 3-8 to it and leaves it slowed for 5 turns", or nothing. */
export function effectWords(pack: Pack, effects: readonly Effect[], parties: Parties): string {
  return listed(effects.flatMap((effect) => stepWords(pack, effect, parties)));
}
