// Sentences for what monsters and effects do.

import { counted, definite, indefinite } from "../../../kit/english.ts";
import { compassDirection, pointOf } from "../../../kit/grid.ts";
import type { Message } from "../../../kit/message.ts";
import { say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import { isHarmful } from "../content/effect-model.ts";
import { HERO_VERBS } from "../rules/combat.ts";
import type { AttackEvent, EffectEvent, MonsterEvent } from "../rules/events.ts";
import { isHero } from "../rules/events.ts";
import { type Names, type Sentences, sentence } from "./sentences.ts";
import { safeSteps } from "./surroundings.ts";

function times(count: number): string {
  return count === 1 ? "once" : count === 2 ? "twice" : `${count} times`;
}

function heroAttack({ target, verb, damage }: AttackEvent, names: Names): Message {
  if (damage === undefined)
    return sentence(`${verb === HERO_VERBS.shot ? "your shot misses" : "you miss"} ${names.the(target)}.`, "quiet");
  return sentence(`you ${verb} ${names.the(target)}${damage === 0 ? ", but do no harm" : ` for ${damage}`}.`);
}

/** The attacks of one kind of monster, with one verb, as one sentence. */
function monsterAttacks(blows: readonly AttackEvent[], names: Names): Message {
  const { who, target, verb } = blows[0]!;
  const [attacker, defender] = [names.the(who), names.the(target)];
  const hits = blows.flatMap(({ damage }) => damage ?? []);
  const total = sum(hits);
  const misses = blows.length - hits.length;
  if (hits.length === 0)
    return sentence(`${attacker} misses ${defender}${misses > 1 ? ` ${times(misses)}` : ""}.`, "quiet");
  const often = hits.length > 1 ? ` ${times(hits.length)}` : "";
  const harm = total === 0 ? " to no effect" : ` for ${total}${hits.length > 1 ? " in all" : ""}`;
  return sentence(
    `${attacker} ${verb} ${defender}${often}${harm}${misses > 0 ? `, and misses ${times(misses)}` : ""}.`,
    total === 0 ? "quiet" : target.side === "hero" ? "bad" : "plain",
  );
}

export function directionOf({ view }: Names, cell: number): string {
  return compassDirection(view.hero, pointOf(view, cell)) ?? "side";
}

export const MONSTER_SENTENCES: Sentences<MonsterEvent> = {
  sighted({ who, asleep }, names) {
    if (names.isLostFromView(who)) return sentence(`you glimpse ${names.a(who)}.`, "warning");
    return asleep
      ? sentence(`you see ${names.a(who)}, asleep.`)
      : sentence(`${names.a(who)} comes into view.`, "warning");
  },
  woke: ({ who }, names) => sentence(`${names.the(who)} wakes.`, "warning"),
  attacked: (attack, names, group) => (isHero(attack.who) ? heroAttack(attack, names) : monsterAttacks(group, names)),
  signalled({ who }, names) {
    if (!names.view.harmIn(names.view.hero.cell))
      return sentence(`${names.the(who)} winds up a heavy attack.`, "warning");
    const isTrapped = safeSteps(names.view)?.length === 0;
    return sentence(
      `${names.the(who)} winds up a heavy attack${isTrapped ? ", and you have no room to dodge!" : ". Step aside!"}`,
      "bad",
    );
  },
  evaded: ({ who }, names) => sentence(`${names.the(who)} strikes empty ground.`, "good"),
  cast: ({ who, verb }, names) => sentence(`${names.the(who)} ${verb}.`, "warning"),
  staged: ({ who, stage }, names) =>
    sentence(
      names.view.content.monsters[who.kind]!.stages[stage]!.text || `${names.the(who)} changes its ways.`,
      "heading",
    ),
  summoned: ({ who }, names) =>
    who.side === "hero"
      ? sentence(`${names.a(who)} comes to your side.`, "good")
      : sentence(`${names.a(who)} appears.`, "warning"),
  split: ({ who }, names) => sentence(`${names.the(who)} splits in two.`, "warning"),
  killed: ({ who }, names) => sentence(`you kill ${names.the(who)}.`, "good"),
  perished: ({ who, by }, names) =>
    sentence(
      by ? `${definite(by)} kills ${names.the(who)}.` : `${names.the(who)} is no more.`,
      who.side === "hero" ? "bad" : by ? "good" : "plain",
    ),
  died: (_, { view }) => sentence(`you die, killed by ${indefinite(view.endedBy!)} on level ${view.depth}.`, "bad"),
  won: ({ who }, names) =>
    sentence(`${names.view.ending ?? `with ${names.the(who!)} dead, the deep falls quiet.`} You have won!`, "heading"),
  slept: ({ who }, names) => sentence(`${names.the(who)} falls asleep.`, "good"),
  turned: ({ who, side }, names) =>
    side === "hero"
      ? sentence(`${names.the(who)} comes over to your side.`, "good")
      : sentence(`${names.the(who)} goes wild, and will attack anything.`, "warning"),
  "slipped-past": ({ who }, names) => sentence(`you squeeze past ${names.the(who)}.`, "quiet"),
  followed: ({ who }, names) => sentence(`${names.the(who)} follows you.`, who.side === "hero" ? "good" : "warning"),
  "struck-back": ({ who }, names) => sentence(`${names.the(who)} lunges as you turn away.`, "warning"),
  charged: ({ who, intoRock }, names) =>
    sentence(`${names.the(who)} ${intoRock ? "crashes into the wall" : "thunders on, and stops"}.`, "warning"),
  heard: ({ cell }, names) => sentence(`you hear scraping to the ${directionOf(names, cell)}.`, "warning"),
  dug({ who, cell, through }, names) {
    const wall = `the rock to the ${directionOf(names, cell)}`;
    if (!who) return sentence(`something is digging: cracks run through ${wall}.`, "warning");
    return sentence(
      through ? `${names.a(who)} bursts through ${wall}!` : `${names.the(who)} tears at the rock.`,
      "warning",
    );
  },
  "monster-took": ({ who, item }, names) => sentence(`${names.the(who)} picks up ${names.anItem(item)}.`, "warning"),
  "monster-destroyed": ({ who, item }, names) => sentence(`${names.the(who)} destroys ${names.anItem(item)}.`, "bad"),
  "monster-dropped": ({ who, item }, names) => sentence(`${names.the(who)} drops ${names.anItem(item)}.`),
  stole: ({ who, item }, names) => sentence(`${names.the(who)} steals ${names.theItem(item)}!`, "bad"),
};

export const EFFECT_SENTENCES: Sentences<EffectEvent> = {
  harmed({ who, feature }, names, group) {
    const from = feature === undefined ? "" : ` from ${definite(names.feature(feature))}`;
    const total = sum(group.map(({ amount }) => amount));
    return sentence(
      `${names.does(who, "take", "takes")} ${total} damage${from}.`,
      who.side === "hero" ? "bad" : "plain",
    );
  },
  drained: (_, __, group) =>
    sentence(`you lose ${counted(sum(group.map(({ amount }) => amount)), "hit point")}.`, "bad"),
  healed: ({ who, amount }, names) =>
    sentence(
      `${names.does(who, "regain", "regains")} ${counted(amount, "hit point")}.`,
      isHero(who) ? "good" : "warning",
    ),
  grew: ({ who }, names, group) =>
    sentence(
      `${names.does(who, "gain", "gains")} ${counted(sum(group.map(({ amount }) => amount)), "maximum hit point")}.`,
      isHero(who) ? "good" : "warning",
    ),
  afflicted({ who, condition }, names) {
    const badNews = isHarmful(names.view.content.conditions[condition]!) === isHero(who);
    return sentence(`${names.does(who, "are", "is")} ${names.condition(condition)}.`, badNews ? "bad" : "good");
  },
  relieved: ({ who, condition }, names) =>
    sentence(`${names.does(who, "are", "is")} no longer ${names.condition(condition)}.`, "quiet"),
  resisted: ({ who, condition }, names) =>
    sentence(`${names.does(who, "cannot", "cannot")} be ${names.condition(condition)}.`, "quiet"),
  learnt: ({ condition }, names) => sentence(`you are ${names.condition(condition)} from now on.`, "good"),
  thrown({ who, into }, names) {
    const where =
      into === undefined ? "back" : "name" in into ? `against ${definite(into)}` : `into ${names.the(into)}`;
    return sentence(`${names.does(who, "are", "is")} thrown ${where}.`, isHero(who) ? "bad" : "plain");
  },
  teleported: ({ who }, names) =>
    sentence(isHero(who) ? "the world blinks, and you are somewhere else." : `${names.the(who)} vanishes.`),
  dragged: ({ who }, names) => sentence(`${names.does(who, "are", "is")} dragged in.`, isHero(who) ? "bad" : "plain"),
  burrowed: ({ who }, names) => sentence(`${names.does(who, "slip", "slips")} through the rock.`),
  said: ({ text }) => say(text),
  "quiet-changed"(_, __, group) {
    const turns = sum(group.map((event) => event.turns));
    const amount = `${counted(Math.abs(turns), "turn")} of quiet`;
    return turns > 0 ? sentence(`you gain ${amount}.`, "good") : sentence(`that costs ${amount}.`, "warning");
  },
  mapped: () => sentence("the plan of this level unfolds in your mind.", "good"),
  blasted: () => sentence("the rock gives way with a roar.", "warning"),
};
