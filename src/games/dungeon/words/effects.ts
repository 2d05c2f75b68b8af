// Effects and conditions in words.
import { type Dice, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { counted, indefinite, listed, signed } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import { BONUSES, type Condition, DEFAULT_TURNS, type Effect, type Mood } from "../content/effect-model.ts";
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

function stepWords(pack: Pack, effect: Effect, { source, target, full }: Parties): string[] {
  const aimedAt = effect.self ? undefined : target;
  const around =
    source === "you"
      ? `all foes within ${effect.radius}${aimedAt ? ` of ${aimedAt}` : ""}`
      : `you within ${effect.radius}`;
  const victim = effect.radius ? around : (aimedAt ?? source);
  const condition = effect.condition === undefined ? undefined : entryOf(pack.conditions, effect.condition);
  const turns = rangeOf(effect.turns ?? DEFAULT_TURNS);
  const summoned = effect.summon === undefined ? undefined : entryOf(pack.monsters, effect.summon);
  const parts = [
    effect.grow && `adds ${rangeOf(effect.grow)} to maximum HP`,
    effect.heal && `heals ${source === "you" ? "" : `${source} `}${rangeOf(effect.heal)}`,
    effect.cure && "cures ailments",
    effect.reveal && "maps the level",
    effect.dig && (aimedAt ? `bores ${effect.dig} cells through rock` : `shatters rock within ${effect.dig}`),
    summoned &&
      `summons ${indefinite(summoned)}${effect.count && highestRoll(effect.count) > 1 ? ` (x${rangeOf(effect.count)})` : ""}`,
    effect.split && "splits in two",
    effect.harm && `deals ${rangeOf(effect.harm)} to ${victim}`,
    condition &&
      `leaves ${victim} ${condition.name}${full ? ` (${conditionWords(condition)})` : ""} for ${turns} turn${turns === "1" ? "" : "s"}`,
    effect.steal && "steals from your pack",
    effect.push && `throws ${victim} back ${counted(effect.push, "cell")}`,
    effect.teleport && `teleports ${victim}`,
    effect.noise && `is heard ${counted(effect.noise, "cell")} away`,
  ].filter((part) => typeof part === "string");
  return parts.length === 0 || effect.chance === undefined ? parts : [`${listed(parts)} (${effect.chance}% chance)`];
}

/** "deals 3-8 to it and leaves it slowed for 5 turns", or nothing. */
export function effectWords(pack: Pack, effects: readonly Effect[], parties: Parties): string {
  return listed(effects.flatMap((effect) => stepWords(pack, effect, parties)));
}
