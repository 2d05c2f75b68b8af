// Monsters in words.

import { bearing } from "../../../kit/bearings.ts";
import { type Dice, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { capitalise, counted, definite, listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Area, Effect, Move } from "../content/effect-model.ts";
import { bareName } from "../content/feature-model.ts";
import { entriesOf, movementOf, type Trait } from "../content/model.ts";
import { chanceToWake } from "../rules/noise.ts";
import { attacksToKill, chanceToHit, SLAM_DAMAGE, softened } from "../rules/odds.ts";
import type { Fighter } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";
import type { MonsterView } from "../view-parts.ts";
import { conditionWords, effectWords, rangeOf } from "./effects.ts";
import { prose } from "./items.ts";
import { requirementWords, ruleWords } from "./rules.ts";

const TRAIT_WORDS: Readonly<Record<Trait, string>> = {
  intelligent: "It is intelligent: it takes the shortest way to where it last noticed you.",
  telepathic: "It is telepathic: it always knows where you are.",
  tunnelling: "It tunnels: rock only slows it down.",
  erratic: "It is erratic: half of its moves are random.",
  unique: "It is unique: once killed, it is gone for good.",
  boss: "It is the boss: kill it to win.",
  passing: "It passes through rock, and leaves it whole.",
  "picks-up": "It picks up objects, and drops them when it dies.",
  destroys: "It destroys the objects that it walks over.",
  listening: "It hunts by ear: it hears through rock, and goes to the last loud sound, or else to your footsteps.",
  mindless: "It is mindless of danger: it walks into fire and under falling rock.",
  blind: "It is blind, and hunts by ear alone: it goes to sounds and footsteps, and knows only what it touches.",
  wild: "It is wild: once awake, it attacks whatever is nearest, monsters included.",
};

const AREA_WORDS: Readonly<Record<Area, string>> = {
  spot: "where you stand",
  cross: "a cross round you",
  ring: "all round itself",
  line: "a line through you",
};

/** What some dice come to, once the defender's defence has softened them. */
function damageTo(defender: Fighter, dice: readonly Dice[], scale = 1): string {
  const [low, high] = [lowestRoll, highestRoll].map((end) =>
    Math.round(softened(sum(dice.map(end)), defender.defence) * scale),
  );
  return low === high ? String(low) : `${low}-${high}`;
}

/** `scale` is what rules multiply each blow by. */
function blowsToKill(attacker: Fighter, defender: Fighter & { readonly hp: number }, scale: number): number {
  return scale === 0 ? Number.POSITIVE_INFINITY : attacksToKill(attacker, defender, Math.ceil(defender.hp / scale));
}

function odds(attacker: Fighter, defender: Fighter & { readonly hp: number }, scale: number): string {
  const attacks = blowsToKill(attacker, defender, scale);
  const needs = Number.isFinite(attacks)
    ? `about ${counted(Math.round(attacks), "blow")} to kill`
    : "never enough to kill";
  return `${chanceToHit(attacker, defender)}% of the time, for ${damageTo(defender, attacker.damage, scale)}: ${needs}`;
}

/** The most that a special move or its death can take from the hero at once, with a wall behind them, if that is more than a blow can. */
function worstLine({ hero }: DungeonView, monster: MonsterView): string {
  const { kind } = monster;
  const blow = (dice: readonly Dice[]): number => softened(sum(dice.map(highestRoll)), hero.defence);
  const harm = (effects: readonly Effect[], isAimed: boolean): number =>
    sum(
      effects.map(({ harm, push = 0, self, radius, blast }) =>
        (isAimed && !self) || radius || blast ? (harm ? highestRoll(harm) : 0) + push * SLAM_DAMAGE : 0,
      ),
    );
  const worst = Math.max(
    blow(monster.damage) + harm(kind.onHit, true),
    harm(kind.onDeath, false),
    ...monster.moves.map(
      ({ damage, effects }) => (damage ? blow(monster.damage.with(0, damage)) : 0) + harm(effects, true),
    ),
  );
  if (worst <= blow(monster.damage)) return "";
  return ` At worst it deals ${worst} at once${worst >= hero.hp ? ", which would kill you" : ""}.`;
}

export function oddsLine(view: DungeonView, monster: MonsterView): Message {
  const { hero } = view;
  const blows = (attacker: Fighter, defender: Fighter & { readonly hp: number }, scale: number): string => {
    const attacks = blowsToKill(attacker, defender, scale);
    return Number.isFinite(attacks) ? `in about ${counted(Math.round(attacks), "blow")}` : "never";
  };
  const name = `${capitalise(monster.kind.name)}, ${bearing(hero, monster)}`;
  return say(
    `${name}: you kill it ${blows(hero, monster, monster.takes)}, and it kills you ${blows(monster, hero, monster.deals)}.${worstLine(view, monster)}`,
  );
}

function pace(speed: number, heroSpeed: number): string {
  return `${speed === heroSpeed ? "as fast as" : speed > heroSpeed ? "faster than" : "slower than"} you (${speed} to ${heroSpeed})`;
}

function moveWords(view: DungeonView, monster: MonsterView, move: Move, also: string): string {
  const often = move.every > 1 ? `Every ${move.every} turns` : "Every turn";
  const from = move.range > 1 && move.area !== "ring" ? `, from up to ${move.range} cells` : "";
  const damage = move.damage ? ` for ${damageTo(view.hero, monster.damage.with(0, move.damage))}` : "";
  const action = move.area
    ? `marks ${AREA_WORDS[move.area]}, and a turn later ${move.verb} whatever is there`
    : `${move.verb}${damage && " you"}`;
  return `${often}${from}${requirementWords(view.content, move.if, "it")}, it ${action}${damage}${also && `, which ${also}`}.${move.charges ? " It runs on, into the first trap on its way, or else breaks the wall at the end." : ""}`;
}

function powers(view: DungeonView, monster: MonsterView): string[] {
  const { kind } = monster;
  const words = (effects: readonly Effect[], aimed = true): string =>
    effectWords(view.content, effects, { source: "itself", ...(aimed && { target: "you" }), full: true });
  const when = (occasion: string, action: string): string[] => (action ? [`${occasion} ${action}.`] : []);
  const immune = entriesOf(view.content.conditions, kind.immune).map(({ name }) => name);
  const movesWords = (moves: readonly Move[]): string[] =>
    moves.map((move) => moveWords(view, monster, move, words(move.effects)));
  return [
    ...when("When it hits, it", words(kind.onHit)),
    ...when("When you wound it, it", words(kind.onHurt)),
    ...when("As it dies, it", words(kind.onDeath, false)),
    ...movesWords(monster.moves),
    ...monster.rules.map((rule) => `${capitalise(ruleWords(view.content, rule, "it", true))}.`),
    ...when("It will not leave", listed(entriesOf(view.content.terrain, [kind.habitat ?? ""]).map(definite))),
    ...kind.stages
      .filter(({ below }) => monster.hp * 100 >= monster.maxHp * below)
      .flatMap(({ below, effects, moves }) => [
        `Below ${below}% health, it ${[words(effects, false), moves ? "changes its moves" : ""].filter(Boolean).join(", then ") || "changes"}${moves?.length ? ":" : "."}`,
        ...movesWords(moves ?? []).map((line) => `- ${line}`),
      ]),
    ...when("It ignores", listed(entriesOf(view.content.terrain, kind.immune).map(bareName))),
    ...when("It cannot be", listed(immune, "or")),
  ];
}

/** A word or two for what it is doing now, if that is anything special. */
export function monsterStatus({ ally, wild, asleep, marks, conditions }: MonsterView): string {
  return [
    ally && "ally",
    wild && "wild",
    asleep && "asleep",
    marks.length > 0 && "about to strike",
    ...conditions.map(({ condition }) => condition.name),
  ]
    .filter(Boolean)
    .join(", ");
}

export function describeMonster(view: DungeonView, monster: MonsterView): Message[] {
  const { hero } = view;
  const { kind, hp, maxHp } = monster;
  const sleep = `It is asleep: your first blow cannot miss, and does double damage. In your light it has a ${chanceToWake(hero.stealth)}% chance a turn of waking.`;
  return [
    ...prose(kind.text),
    say(`It has ${hp} of ${maxHp} hit points, and is ${pace(monster.speed, hero.speed)}.`),
    ...(monster.ally
      ? [say(`It fights for you, for ${rangeOf(...monster.damage)} damage. Step into it to change places.`, "good")]
      : [
          say(`You hit it ${odds(hero, monster, monster.takes)} it.`, "good"),
          say(`It hits you ${odds(monster, hero, monster.deals)} you.${worstLine(view, monster)}`, "bad"),
        ]),
    ...(monster.asleep ? [say(sleep)] : []),
    ...monster.conditions.map(({ condition, turns }) =>
      say(
        `${capitalise(condition.name)} for ${counted(turns, "more turn")}: ${conditionWords(condition) || "see below"}.`,
      ),
    ),
    ...kind.traits.map((trait) => say(TRAIT_WORDS[trait], "warning")),
    ...(monster.ally || kind.traits.includes("intelligent") || movementOf(kind) !== "walk"
      ? []
      : [say("It heads straight for you, and can get stuck behind a corner.")]),
    ...powers(view, monster).map((power) => say(power, "warning")),
  ];
}
