// Monsters in words.

import { bearing } from "../../../kit/bearings.ts";
import { type Dice, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { capitalise, counted, listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Area, Effect, Move } from "../content/effect-model.ts";
import { entriesOf, movementOf, type Trait } from "../content/model.ts";
import { chanceToWake } from "../rules/noise.ts";
import { attacksToKill, chanceToHit, softened } from "../rules/odds.ts";
import type { Fighter } from "../rules/state.ts";
import type { DungeonView, MonsterView } from "../view.ts";
import { conditionWords, effectWords } from "./effects.ts";
import { prose } from "./items.ts";

const TRAIT_WORDS: Readonly<Record<Trait, string>> = {
  intelligent: "It is intelligent: it takes the shortest way to where it last saw you.",
  telepathic: "It is telepathic: it always knows where you are.",
  tunnelling: "It tunnels: rock only slows it down.",
  erratic: "It is erratic: half of its moves are random.",
  unique: "It is unique: once killed, it is gone for good.",
  boss: "It is the boss: kill it to win.",
  passing: "It passes through rock, and leaves it whole.",
  "picks-up": "It picks up objects, and drops them when it dies.",
  destroys: "It destroys the objects that it walks over.",
};

const AREA_WORDS: Readonly<Record<Area, string>> = {
  spot: "where you stand",
  cross: "a cross round you",
  ring: "all round itself",
  line: "a line through you",
};

/** What some dice come to, once the defender's defence has softened them. */
function damageTo(defender: Fighter, dice: readonly Dice[]): string {
  const [low, high] = [lowestRoll, highestRoll].map((end) => softened(sum(dice.map(end)), defender.defence));
  return low === high ? String(low) : `${low}-${high}`;
}

function odds(attacker: Fighter, defender: Fighter, hp: number): string {
  const attacks = attacksToKill(attacker, defender, hp);
  const needs = Number.isFinite(attacks)
    ? `about ${counted(Math.round(attacks), "blow")} to kill`
    : "never enough to kill";
  return `${chanceToHit(attacker, defender)}% of the time, for ${damageTo(defender, attacker.damage)}: ${needs}`;
}

export function oddsLine({ hero }: DungeonView, monster: MonsterView): Message {
  const blows = (attacker: Fighter, defender: Fighter & { readonly hp: number }): string => {
    const attacks = attacksToKill(attacker, defender, defender.hp);
    return Number.isFinite(attacks) ? `in about ${counted(Math.round(attacks), "blow")}` : "never";
  };
  const name = `${capitalise(monster.kind.name)}, ${bearing(hero, monster)}`;
  return say(`${name}: you kill it ${blows(hero, monster)}, and it kills you ${blows(monster, hero)}.`);
}

function pace(speed: number, heroSpeed: number): string {
  return `${speed === heroSpeed ? "as fast as" : speed > heroSpeed ? "faster than" : "slower than"} you (${speed} to ${heroSpeed})`;
}

function moveWords(view: DungeonView, monster: MonsterView, move: Move, also: string): string {
  const often = move.every > 1 ? `Every ${move.every} turns` : "Every turn";
  const from = move.range > 1 && move.area !== "ring" ? `, from up to ${move.range} cells` : "";
  const damage = move.damage ? ` for ${damageTo(view.hero, monster.damage.with(0, move.damage))}` : "";
  const action = move.area
    ? `marks ${AREA_WORDS[move.area]}, and a turn later ${move.verb} you there`
    : `${move.verb}${damage && " you"}`;
  return `${often}${from}, it ${action}${damage}${also && `, which ${also}`}.`;
}

function powers(view: DungeonView, monster: MonsterView): string[] {
  const { kind } = monster;
  const words = (effects: readonly Effect[], aimed = true): string =>
    effectWords(view.content, effects, { source: "itself", ...(aimed && { target: "you" }), full: true });
  const when = (occasion: string, action: string): string[] => (action ? [`${occasion} ${action}.`] : []);
  const immune = entriesOf(view.content.conditions, kind.immune).map(({ name }) => name);
  return [
    ...when("When it hits, it", words(kind.onHit)),
    ...when("When you wound it, it", words(kind.onHurt)),
    ...when("As it dies, it", words(kind.onDeath, false)),
    ...monster.moves.map((move) => moveWords(view, monster, move, words(move.effects))),
    ...kind.stages
      .filter(({ below }) => monster.hp * 100 >= monster.maxHp * below)
      .map(
        ({ below, effects, moves }) =>
          `Below ${below}% health, it ${[words(effects, false), moves ? "takes up new moves" : ""].filter(Boolean).join(", then ") || "changes"}.`,
      ),
    ...when("It cannot be", listed(immune, "or")),
  ];
}

/** A word or two for what it is doing now, if that is anything special. */
export function monsterStatus({ asleep, marks, conditions }: MonsterView): string {
  return [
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
    say(`You hit it ${odds(hero, monster, hp)} it.`, "good"),
    say(`It hits you ${odds(monster, hero, hero.hp)} you.`, "bad"),
    ...(monster.asleep ? [say(sleep)] : []),
    ...monster.conditions.map(({ condition, turns }) =>
      say(`${capitalise(condition.name)} for ${counted(turns, "more turn")}: ${conditionWords(condition)}.`),
    ),
    ...kind.traits.map((trait) => say(TRAIT_WORDS[trait], "warning")),
    ...(kind.traits.includes("intelligent") || movementOf(kind) !== "walk"
      ? []
      : [say("It heads straight for you, and can get stuck behind a corner.")]),
    ...powers(view, monster).map((power) => say(power, "warning")),
  ];
}
