// Objects in words.
import { type Dice, formatDice, highestRoll, lowestRoll } from "../../../kit/dice.ts";
import { capitalise, counted, signed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Effect, ObjectKind } from "../content/model.ts";
import { lightRadius } from "../rules/hero.ts";
import type { Item } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";

/** "3-8", for the total of some dice. */
export function rangeOf(...dice: readonly Dice[]): string {
  const [low, high] = [lowestRoll, highestRoll].map((end) => Math.max(0, sum(dice.map(end))));
  return low === high ? String(low) : `${low}-${high}`;
}

function effectWords(effect: Effect): string[] {
  return [
    effect.grow && `adds ${rangeOf(effect.grow)} to your maximum hit points`,
    effect.heal && `heals ${rangeOf(effect.heal)}`,
    effect.harm && `deals ${rangeOf(effect.harm)} to all in sight`,
    effect.reveal && "maps the level",
    effect.teleport && "teleports you",
  ].filter((words) => typeof words === "string");
}

/** What an object does, in a few words each. */
export function itemFacts(kind: ObjectKind, item: Item): string[] {
  const bonuses = (["hit", "dodge", "defence", "speed"] as const).map(
    (name) => item[name] !== 0 && `${signed(item[name])} ${name}`,
  );
  const damages = highestRoll(kind.damage) !== 0 || lowestRoll(kind.damage) !== 0;
  const facts = [
    damages && `${formatDice(kind.damage)} damage${kind.type === "ranged" ? " when fired" : ""}`,
    ...bonuses,
    kind.twoHanded && "two-handed",
    kind.type === "light" && `sight ${lightRadius(item.power)}`,
    ...kind.use.flatMap(effectWords),
    kind.type === "wand" && kind.use.length > 0 && counted(Math.max(1, item.power), "charge"),
  ].filter((fact) => typeof fact === "string");
  return facts.length === 0 && item.value > 0 ? [`worth ${item.value} gold`] : facts;
}

/** "short sword (1d8 damage, +5 hit)" */
export function itemLabel(view: DungeonView, item: Item): string {
  const kind = view.kindOf(item);
  const facts = itemFacts(kind, item);
  return facts.length === 0 ? kind.name : `${kind.name} (${facts.join(", ")})`;
}

/** An author's description. Lines that were broken to fit a page are joined, so that they can wrap to any other. */
export function prose(text: string): Message[] {
  return text === "" ? [] : [say(text.replace(/(?<=^.{50,})\n(?=\S)/gm, " "), "quiet"), say("")];
}

export function describeItem(view: DungeonView, item: Item): Message[] {
  const kind = view.kindOf(item);
  const sort = capitalise(kind.artifact ? `artifact ${kind.type}` : kind.type);
  const measures = [item.weight !== 0 && `weight ${item.weight}`, item.value !== 0 && `value ${item.value}`];
  const facts = itemFacts(kind, item);
  return [
    ...prose(kind.text),
    say(`${[sort, ...measures].filter(Boolean).join(", ")}.`),
    ...(facts.length > 0 ? [say(`${capitalise(facts.join(", "))}.`, "good")] : []),
  ];
}
