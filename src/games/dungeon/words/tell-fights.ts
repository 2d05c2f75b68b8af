// Sentences for what monsters and effects do.

import { counted } from "../../../kit/english.ts";
import { compassDirection, pointOf } from "../../../kit/grid.ts";
import type { Message } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import { isHarmful } from "../content/effect-model.ts";
import type { EffectEvent, MonsterEvent } from "../rules/events.ts";
import { safeSteps } from "./surroundings.ts";
import { type Names, type Sentences, sentence } from "./telling.ts";

function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : `${count} times`;
}

function monsterBlows(attacker: string, verb: string, blows: readonly (number | undefined)[]): Message {
  const hits = blows.filter((damage) => damage !== undefined);
  const total = sum(hits);
  const misses = blows.length - hits.length;
  if (hits.length === 0) return sentence(`${attacker} misses you${misses > 1 ? ` ${times(misses)}` : ""}.`, "quiet");
  const often = hits.length > 1 ? ` ${times(hits.length)}` : "";
  const harm = total === 0 ? " to no effect" : ` for ${total}${hits.length > 1 ? " in all" : ""}`;
  return sentence(
    `${attacker} ${verb} you${often}${harm}${misses > 0 ? `, and misses ${times(misses)}` : ""}.`,
    total > 0 ? "bad" : "quiet",
  );
}

export function directionOf({ view }: Names, cell: number): string {
  return compassDirection(view.hero, pointOf(view, cell)) ?? "side";
}

const ATTACK_VERBS = { blow: "hit", shot: "shoot", ambush: "ambush" } as const;

export const MONSTER_SENTENCES: Sentences<MonsterEvent> = {
  sighted({ monster, asleep }, names) {
    if (names.isLostFromView(monster)) return sentence(`you glimpse ${names.a(monster)}.`, "warning");
    return asleep
      ? sentence(`you see ${names.a(monster)}, asleep.`)
      : sentence(`${names.a(monster)} comes into view.`, "warning");
  },
  woke: ({ monster }, names) => sentence(`${names.the(monster)} wakes.`, "warning"),
  struck({ monster, damage, how }, names) {
    if (damage === undefined)
      return sentence(`${how === "shot" ? "your shot misses" : "you miss"} ${names.the(monster)}.`, "quiet");
    return sentence(
      `you ${ATTACK_VERBS[how]} ${names.the(monster)}${damage === 0 ? ", but do no harm" : ` for ${damage}`}.`,
    );
  },
  "was-struck": ({ monster, verb }, names, group) =>
    monsterBlows(
      names.the(monster),
      verb,
      group.map(({ damage }) => damage),
    ),
  signalled({ monster }, names) {
    const isTrapped = safeSteps(names.view)?.length === 0;
    return sentence(
      `${names.the(monster)} winds up a heavy attack${isTrapped ? ", and you have no room to dodge!" : ". Step aside!"}`,
      "bad",
    );
  },
  evaded: ({ monster }, names) => sentence(`${names.the(monster)} strikes where you stood.`, "good"),
  cast: ({ monster, verb }, names) => sentence(`${names.the(monster)} ${verb}.`, "warning"),
  staged: ({ monster, stage }, names) =>
    sentence(
      names.view.content.monsters[monster]!.stages[stage]!.text || `${names.the(monster)} changes its ways.`,
      "heading",
    ),
  summoned: ({ monster, count }, names) => ({
    ...sentence(`${names.a(monster)} appears.`, "warning"),
    ...(count > 1 && { times: count }),
  }),
  split: ({ monster }, names) => sentence(`${names.the(monster)} splits in two.`, "warning"),
  killed: ({ monster }, names) => sentence(`you kill ${names.the(monster)}.`, "good"),
  perished: ({ monster }, names) => sentence(`${names.the(monster)} is no more.`),
  died: ({ monster }, names) => sentence(`you die, killed by ${names.a(monster)} on level ${names.view.depth}.`, "bad"),
  won: ({ monster }, names) =>
    sentence(`with ${names.the(monster)} dead, the deep falls quiet. You have won!`, "heading"),
  "slipped-past": ({ monster }, names) => sentence(`you squeeze past ${names.the(monster)}.`, "quiet"),
  pushed: ({ monster, other }, names, group) =>
    sentence(
      group.length > 1
        ? "the monsters jostle."
        : `${names.the(monster)} shoves past ${other === monster ? "another" : names.the(other)}.`,
      "quiet",
    ),
  heard: ({ cell }, names) => sentence(`you hear scraping to the ${directionOf(names, cell)}.`, "warning"),
  dug({ monster, cell, through }, names) {
    const wall = `the rock to the ${directionOf(names, cell)}`;
    if (!monster) return sentence(`something is digging: cracks run through ${wall}.`, "warning");
    return sentence(
      through ? `${names.a(monster)} bursts through ${wall}!` : `${names.the(monster)} tears at the rock.`,
      "warning",
    );
  },
  "monster-took": ({ monster, item }, names) => sentence(`${names.the(monster)} picks up ${names.a(item)}.`, "warning"),
  "monster-destroyed": ({ monster, item }, names) =>
    sentence(`${names.the(monster)} destroys ${names.a(item)}.`, "bad"),
  "monster-dropped": ({ monster, item }, names) => sentence(`${names.the(monster)} drops ${names.a(item)}.`),
  stole: ({ monster, item }, names) => sentence(`${names.the(monster)} steals ${names.the(item)}!`, "bad"),
};

export const EFFECT_SENTENCES: Sentences<EffectEvent> = {
  harmed: ({ monster, amount }, names) =>
    sentence(`${names.does(monster, "take", "takes")} ${amount} damage.`, monster ? "plain" : "bad"),
  drained: (_, __, group) =>
    sentence(`you lose ${counted(sum(group.map(({ amount }) => amount)), "hit point")}.`, "bad"),
  healed: ({ monster, amount }, names) =>
    sentence(
      `${names.does(monster, "regain", "regains")} ${counted(amount, "hit point")}.`,
      monster ? "warning" : "good",
    ),
  grew: ({ monster, amount }, names) =>
    sentence(
      `${names.does(monster, "gain", "gains")} ${counted(amount, "maximum hit point")}.`,
      monster ? "warning" : "good",
    ),
  afflicted({ monster, condition }, names) {
    const badNews = isHarmful(names.view.content.conditions[condition]!) === (monster === undefined);
    return sentence(`${names.does(monster, "are", "is")} ${names.condition(condition)}.`, badNews ? "bad" : "good");
  },
  relieved: ({ monster, condition }, names) =>
    sentence(`${names.does(monster, "are", "is")} no longer ${names.condition(condition)}.`, "quiet"),
  resisted: ({ monster, condition }, names) =>
    sentence(`${names.does(monster, "cannot", "cannot")} be ${names.condition(condition)}.`, "quiet"),
  learnt: ({ condition }, names) => sentence(`you are ${names.condition(condition)} from now on.`, "good"),
  thrown: ({ monster, slammed }, names) =>
    sentence(
      `${names.does(monster, "are", "is")} thrown ${slammed ? "against the rock" : "back"}.`,
      monster ? "plain" : "bad",
    ),
  teleported: ({ monster }, names) =>
    sentence(monster ? `${names.the(monster)} vanishes.` : "the world blinks, and you are somewhere else."),
  mapped: () => sentence("the plan of this level unfolds in your mind.", "good"),
  blasted: () => sentence("the rock gives way with a roar.", "warning"),
};
