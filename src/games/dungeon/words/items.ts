// Objects in words.

import type { Dice } from "../../../kit/dice.ts";
import { averageRoll, formatDice, isNothing } from "../../../kit/dice.ts";
import { capitalise, counted, definite, indefinite, listed, signed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import { hasEffects } from "../activities/auto-pickup.ts";
import { BONUSES, type Condition } from "../content/effect-model.ts";
import { bareName } from "../content/feature-model.ts";
import { entriesOf, isAimed } from "../content/model.ts";
import { equipmentWith, slotToWear } from "../rules/gear.ts";
import { glarePercent } from "../rules/quiet.ts";
import { RANGED_SLOT } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import { heroStats, lightRadius } from "../rules/stats.ts";
import type { DungeonView } from "../view.ts";
import { conditionWords, effectWords, rangeOf } from "./effects.ts";
import { givenRuleWords, ruleWords } from "./rules.ts";

/** What an object does that no number shows, in a few words each. With `full`, conditions are spelt out. */
export function itemPowers(view: DungeonView, item: Item, full = false): string[] {
  const kind = view.kindOf(item);
  const { content } = view;
  const granted = entriesOf(content.conditions, kind.grants);
  const onHit = effectWords(content, kind.onHit, { source: "you", target: "the enemy", full });
  const immune = listed(
    entriesOf(content.conditions, kind.immune).map(({ name }) => name),
    "or",
  );
  const ignored = listed(entriesOf(content.terrain, kind.immune).map(bareName));
  const locks = Object.values(content.terrain).filter(({ opensIf }) => opensIf?.carrying?.includes(kind.id));
  const powers = [
    onHit && `a hit ${onHit}`,
    ...granted.map(conditionWords),
    immune && `you cannot be ${immune}`,
    ignored && `you ignore ${ignored}`,
    ...[kind, ...granted].flatMap(({ rules }) => rules.map((rule) => ruleWords(content, rule, "you", full))),
    ...givenRuleWords(content, [...kind.use, ...kind.rules.flatMap(({ effects }) => effects)]),
    locks.length > 0 ? `opens ${listed(locks.map(indefinite), "or")}` : "",
  ];
  return powers.filter(Boolean);
}

/** All that an object does: its numbers, its use and its powers. */
export function itemFacts(view: DungeonView, item: Item, full = false): string[] {
  const kind = view.kindOf(item);
  const { content } = view;
  const named = (condition: Condition): string =>
    full ? `${condition.name} (${conditionWords(condition)})` : condition.name;
  const isFired = kind.type === "ranged" || kind.type === "ammunition";
  const facts = [
    !isNothing(kind.damage) &&
      `${rangeOf(kind.damage)} damage${full ? ` (${formatDice(kind.damage)})` : ""}${isFired ? " when fired" : ""}`,
    ...BONUSES.map(
      (name) => item[name] !== 0 && (name === "dig" ? `digs ${item.dig}` : `${signed(item[name])} ${name}`),
    ),
    kind.twoHanded && "two-handed",
    kind.type === "light" && `sight ${lightRadius(item.power)}`,
    kind.flame && (full ? "a naked flame: it lights what burns, and sets off gas" : "flame"),
    kind.type === "container" && `holds ${counted(Math.max(1, item.power), "more object")}`,
    effectWords(content, kind.use, { source: "you", ...(isAimed(kind) && { target: "the target" }), full }),
    ...itemPowers(view, item, full),
    kind.teaches.length > 0 &&
      `makes you ${listed(entriesOf(content.conditions, kind.teaches).map(named), "or")} for good`,
  ].filter((fact): fact is string => Boolean(fact));
  return facts.length === 0 && item.value > 0 ? [`worth ${item.value} gold`] : facts;
}

/** "tonic x3", "wand of sparks (4 charges)", "sword, 40 gold" */
export function itemTitle(view: DungeonView, item: Item): string {
  const { name, type, stacks } = view.kindOf(item);
  const number =
    type === "wand"
      ? ` (${counted(item.power, "charge")})`
      : (stacks || type === "ammunition") && item.power > 1
        ? ` x${item.power}`
        : "";
  return `${name}${number}${costWords(item) && `,${costWords(item)}`}`;
}

/** " for 40 gold", or nothing. */
export function costWords({ price, toll }: Item): string {
  if (price !== undefined) return ` for ${price} gold`;
  return toll === undefined ? "" : ` for ${toll} quiet`;
}

/** An object's facts on one line. Semicolons part them if any has a comma of its own. */
export function factsLine(view: DungeonView, item: Item): string {
  const facts = itemFacts(view, item);
  return facts.join(facts.some((fact) => fact.includes(",")) ? "; " : ", ");
}

/** An object's facts in full, as a paragraph. */
export function factsParagraph(view: DungeonView, item: Item): string {
  return `${itemFacts(view, item, true).map(capitalise).join(". ")}.`;
}

export function itemLabel(view: DungeonView, item: Item): string {
  const facts = factsLine(view, item);
  return facts ? `${itemTitle(view, item)}: ${facts}` : itemTitle(view, item);
}

/** An author's description. Lines that were broken to fit a page are joined, so that they can wrap to any other. */
export function prose(text: string): Message[] {
  return text === "" ? [] : [say(text.replace(/(?<=^.{50,})\n(?=\S)/gm, " "), "quiet"), say("")];
}

interface Change {
  /** "damage 2-7 → 3-9" */
  readonly words: string;
  readonly isGain: boolean;
}

/** How the hero's numbers would change if an object were worn. */
export function changesIfWorn(view: DungeonView, item: Item): { replaces: Item[]; changes: Change[] } | undefined {
  const { content, equipment, loadout, hero } = view;
  const slot = equipment.includes(item) ? undefined : slotToWear(content, equipment, item);
  if (slot === undefined) return undefined;
  const worn = equipmentWith(content, equipment, item, slot);
  const replaces = equipment.filter((other): other is Item => other !== null && !worn.includes(other));
  const after = heroStats(content, { ...loadout, equipment: worn, pack: [...loadout.pack, ...replaces] });
  const change = (name: string, gain: number, from: string | number, to: string | number): Change[] =>
    from === to ? [] : [{ words: `${name} ${from} → ${to}`, isGain: gain >= 0 }];
  const force = sum(after.damage.map(averageRoll)) - sum(hero.damage.map(averageRoll));
  const [shotNow, shotAfter] = [equipment, worn].map((gear) =>
    gear[RANGED_SLOT] ? [view.kindOf(gear[RANGED_SLOT]!).damage] : [],
  ) as [Dice[], Dice[]];
  const shotForce = sum(shotAfter.map(averageRoll)) - sum(shotNow.map(averageRoll));
  const changes = [
    ...change("damage", force, rangeOf(...hero.damage), rangeOf(...after.damage)),
    ...change("shots", shotForce, rangeOf(...shotNow), rangeOf(...shotAfter)),
    ...([...BONUSES, "sight"] as const).flatMap((name) =>
      change(name, after[name] - hero[name], hero[name], after[name]),
    ),
  ];
  return { replaces, changes };
}

function comparison(view: DungeonView, item: Item): Message[] {
  const result = changesIfWorn(view, item);
  if (!result) return [];
  const old = listed(result.replaces.map((other) => definite(view.kindOf(other))));
  const lost = result.replaces.flatMap((other) =>
    hasEffects(view.kindOf(other)) ? [say(`Now: ${itemLabel(view, other)}.`, "quiet")] : [],
  );
  return [
    say(""),
    say(old ? `Worn in place of ${old}:` : "Worn:", "heading"),
    ...lost,
    ...(result.changes.length > 0
      ? result.changes.map(({ words, isGain }) =>
          say(`${isGain ? "Better" : "Worse"}: ${words}.`, isGain ? "good" : "bad"),
        )
      : [
          say(
            hasEffects(view.kindOf(item)) || lost.length > 0
              ? "Only its powers differ."
              : "Your numbers stay the same.",
          ),
        ]),
  ];
}

export function describeItem(view: DungeonView, item: Item): Message[] {
  const kind = view.kindOf(item);
  const sort = capitalise(kind.artifact ? `artifact ${kind.type}` : kind.type);
  const measures = [
    item.weight !== 0 && `weight ${item.weight}`,
    item.price === undefined ? item.value !== 0 && `value ${item.value}` : `for sale at ${item.price} gold`,
  ];
  const drawn = kind.type === "light" ? glarePercent(lightRadius(item.power)) : 0;
  return [
    ...prose(kind.text),
    say(`${[sort, ...measures].filter(Boolean).join(", ")}.`),
    ...itemFacts(view, item, true).map((fact) => say(`${capitalise(fact)}.`)),
    ...(drawn > 0
      ? [say(`Its light wakes sleepers from further off, and a level's quiet runs out ${drawn}% faster.`, "warning")]
      : []),
    ...(item.toll ? [say(`Taking it uses up ${counted(item.toll, "turn")} of the level's quiet.`, "warning")] : []),
    ...comparison(view, item),
  ];
}
