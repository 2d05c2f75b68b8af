// Effects and conditions in words.
import { type Dice, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { counted, indefinite, listed, signed } from "../../../kit/english.ts";
import { sum } from "../../../kit/numbers.ts";
import type { EffectTable } from "../content/effect-model.ts";
import { BONUSES, type Condition, DEFAULT_TURNS, type Effect, type Mood, partsOf } from "../content/effect-model.ts";
import { TRIGGER } from "../content/feature-model.ts";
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
  hidden: "unseen, and every attack is an ambush",
};

/** "+5 hit, -2 speed" */
export function conditionWords(condition: Condition): string {
  const numbers = ([...BONUSES, "damage", "sight"] as const).map(
    (name) => condition[name] !== 0 && `${signed(condition[name])} ${name}`,
  );
  const drain = condition.drain !== 0 && `${signed(-condition.drain)} HP a turn`;
  const gives = condition.gives !== undefined && `spreads ${condition.gives}`;
  return (
    [...numbers, drain, gives, condition.mood && MOOD_WORDS[condition.mood]].filter(Boolean).join(", ") ||
    (condition.rules.length > 0 ? "" : "no effect")
  );
}

/** Words for the triggers that the rules give. A pack's own are told by their names. */
export const TRIGGER_WORDS = new Map<string, { readonly when: string; readonly giving?: string }>([
  [TRIGGER.blow, { when: "When it is dug, shot or struck", giving: "breaks what can be broken" }],
  [TRIGGER.step, { when: "When anything steps on it" }],
  [TRIGGER.noise, { when: "At a very loud noise" }],
  [TRIGGER.flame, { when: "When a lit flame is carried into it" }],
  [TRIGGER.open, { when: "When it is opened" }],
  [TRIGGER.fire, { when: "When fire touches it", giving: "lights what can burn" }],
]);

export interface Parties {
  /** Who the source is to the reader: "you", "itself", or for terrain, "whoever is there". */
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
  heal: (dice, { source }) => `heals ${source === "you" ? "" : `${source} `}${rangeOf(dice)} HP`,
  cure: () => "cures ailments",
  reveal: () => "maps the level",
  dig: (reach, { target }) => (target ? `bores ${reach} cells through rock` : `shatters rock within ${reach}`),
  summon(id, { pack, effect: { count, tame } }) {
    const kind = entryOf(pack.monsters, id);
    const many = count && highestRoll(count) > 1 ? ` (x${rangeOf(count)})` : "";
    return kind && `summons ${indefinite(kind)}${many}${tame ? " to fight for you" : ""}`;
  },
  split: () => "splits in two",
  harm: (dice, { victim }) => `deals ${rangeOf(dice)} to ${victim}`,
  condition(id, { pack, effect, victim, full }) {
    const condition = entryOf(pack.conditions, id);
    if (!condition) return undefined;
    const turns = rangeOf(effect.turns ?? DEFAULT_TURNS);
    const meaning = full && conditionWords(condition) ? ` (${conditionWords(condition)})` : "";
    return `leaves ${victim} ${condition.name}${meaning} for ${turns} turn${turns === "1" ? "" : "s"}`;
  },
  ends(id, { pack, victim }) {
    const condition = entryOf(pack.conditions, id);
    return condition && `stops ${victim} being ${condition.name}`;
  },
  steal: () => "steals from your pack",
  push: (distance, { victim }) => `throws ${victim} back ${counted(distance, "cell")}`,
  teleport: (_, { victim }) => `teleports ${victim}`,
  touch: (triggers) =>
    triggers.map((trigger) => TRIGGER_WORDS.get(trigger)?.giving ?? `sets off what reacts to ${trigger}`).join(", "),
  terrain(id, { pack, effect: { blast, radius } }) {
    const kind = entryOf(pack.terrain, id);
    const reach = blast ?? radius;
    return kind && `makes ${indefinite(kind)}${reach ? ` everywhere within ${reach}` : ""}`;
  },
  pull: (distance, { victim }) => `drags ${victim} ${counted(distance, "cell")} nearer`,
  sleep: (_, { victim }) => `puts ${victim} to sleep`,
  side: (side, { victim }) => (side === "hero" ? `wins ${victim} over to you` : `turns ${victim} on its own side`),
  burrow: (reach, { source }) => `takes ${source} through up to ${counted(reach, "cell")} of rock in silence`,
  recharge: (turns) => `readies your abilities ${counted(turns, "turn")} sooner`,
  noise: (loudness) => `is heard ${counted(loudness, "cell")} away`,
  quiet: (turns) => `${turns > 0 ? "gives back" : "costs"} ${counted(Math.abs(turns), "turn")} of quiet`,
  say: () => undefined,
  win: () => "wins the run",
};

function stepWords(pack: Pack, effect: Effect, parties: Parties): string[] {
  const { source } = parties;
  const target = effect.self ? undefined : parties.target;
  const around =
    source === "you"
      ? `all foes within ${effect.radius}${target ? ` of ${target}` : ""}`
      : `you (within ${effect.radius})`;
  const everyone = `everyone within ${effect.blast}${target ? ` of ${target}` : ""}`;
  const wording = {
    ...parties,
    pack,
    effect,
    target,
    victim: effect.blast ? everyone : effect.radius ? around : (target ?? source),
  };
  const parts = partsOf(effect, PART_WORDS).flatMap((words) => words(wording) ?? []);
  return parts.length === 0 || effect.chance === undefined ? parts : [`${listed(parts)} (${effect.chance}% chance)`];
}

/** "deals 3-8 to it and leaves it slowed for 5 turns", or nothing. */
export function effectWords(pack: Pack, effects: readonly Effect[], parties: Parties): string {
  return listed(effects.flatMap((effect) => stepWords(pack, effect, parties)));
}
