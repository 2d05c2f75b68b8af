// Monsters in words.
import { formatDice } from "../../../kit/dice.ts";
import { type Message, say } from "../../../kit/message.ts";
import type { Trait } from "../content/model.ts";
import { asFighter, chanceToHit } from "../rules/odds.ts";
import type { DungeonView, MonsterView } from "../view.ts";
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

export function describeMonster({ hero }: DungeonView, { kind, hp, maxHp, speed }: MonsterView): Message[] {
  const foe = asFighter(kind);
  return [
    ...prose(kind.text),
    say(`Hit points ${hp} of ${maxHp}. Speed ${speed}, to your ${hero.speed}. Damage ${formatDice(kind.damage)}.`),
    say(`You hit it ${chanceToHit(hero, foe)}% of the time, and it hits you ${chanceToHit(foe, hero)}%.`),
    ...kind.traits.map((trait) => say(TRAIT_WORDS[trait], "warning")),
  ];
}
