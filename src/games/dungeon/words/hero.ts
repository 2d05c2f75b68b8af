// The character sheet, and what might have saved a dead hero.
import { capitalise, counted, signed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { isHarmful } from "../content/effect-model.ts";
import { entriesOf, entryOf } from "../content/model.ts";
import { DIG_NOISE } from "../rules/movement.ts";
import { chanceToWake } from "../rules/noise.ts";
import { chanceToHit, softened } from "../rules/odds.ts";
import { glarePercent } from "../rules/quiet.ts";
import type { Item } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";
import { conditionWords, rangeOf } from "./effects.ts";
import { changesIfWorn, factsParagraph } from "./items.ts";
import { abilityWords, ruleWords } from "./rules.ts";

export function describeHero(view: DungeonView): Message[] {
  const { hero, content, quiet, run } = view;
  const plain = { hit: 0, dodge: 0 };
  const rows: [string, string | number, string][] = [
    [
      "Health",
      `${hero.hp}/${hero.maxHp}`,
      `rest brings back ${content.hero.recovery}% of what you lose: ${hero.mendable} now`,
    ],
    ["Damage", rangeOf(...hero.damage), "doubled against the sleeping and the helpless"],
    ["Hit", signed(hero.hit), `you land ${chanceToHit(hero, plain)}% of blows, less a monster's dodge`],
    ["Dodge", hero.dodge, `a plain monster lands ${chanceToHit(plain, hero)}% of blows`],
    ["Defence", hero.defence, `you take ${softened(100, hero.defence)}% of each blow`],
    ["Speed", hero.speed, "10 is a walking pace"],
    ["Stealth", hero.stealth, `a sleeper in your light wakes ${chanceToWake(hero.stealth)}% of the time`],
    [
      "Sight",
      hero.sight,
      glarePercent(hero.sight) > 0
        ? `so bright that the quiet runs out ${glarePercent(hero.sight)}% faster`
        : "too dim to bring the hunters early",
    ],
    [
      "Digging",
      hero.dig,
      hero.dig > 0 ? `hardness off each try, which costs ${DIG_NOISE} turns of quiet` : "you carry no tool",
    ],
    ["Gold", hero.gold, "buys what is laid out for sale"],
  ];
  if (quiet) rows.push(["Quiet", quiet.left, "turns before hunters come through the walls"]);
  return [
    ...rows.map(([name, value, meaning]) => say(`${name.padEnd(9)}${String(value).padEnd(9)} (${meaning})`)),
    ...entriesOf(content.conditions, view.loadout.lessons).map((lesson) =>
      say(`${capitalise(lesson.name)}, for good: ${conditionWords(lesson) || "see below"}.`, "good"),
    ),
    ...describePowers(view),
    ...view.conditions.map(({ condition, turns }) =>
      say(
        `${capitalise(condition.name)} for ${counted(turns, "more turn")}: ${conditionWords(condition) || "see below"}.`,
        isHarmful(condition) ? "bad" : "good",
      ),
    ),
    say(
      `Level ${view.depth} of ${content.levels.length}, turn ${run.turn}, seed ${run.seed}${run.assisted ? ", assisted" : ""}.`,
      "quiet",
    ),
  ];
}

/** The hero's abilities and relics, and any other rules that are not an object's. */
export function describePowers(view: DungeonView): Message[] {
  const { content, loadout } = view;
  const conditions = [
    ...entriesOf(content.conditions, loadout.lessons),
    ...view.conditions.map(({ condition }) => condition),
  ];
  const rules = [content.hero, ...conditions].flatMap((holder) => holder.rules);
  return [
    ...view.abilities.flatMap((ability) => {
      const state = ability.wait > 0 ? `ready in ${counted(ability.wait, "turn")}` : "ready";
      return [
        say(`${capitalise(ability.name)} (${state})`, "heading"),
        say(`${ability.text} ${abilityWords(content, ability)}`.trim()),
      ];
    }),
    ...loadout.relics.flatMap((item) => [
      say(capitalise(view.kindOf(item).name), "heading"),
      say(factsParagraph(view, item)),
    ]),
    ...(rules.length > 0 ? [say("Other rules", "heading")] : []),
    ...rules.map((rule) => say(`${capitalise(ruleWords(content, rule, "you"))}.`)),
  ];
}

/** What was in the pack that could have changed a fight, the most likely first. */
export function mightHaveHelped(view: DungeonView): Item[] {
  const urgency = (item: Item): number => {
    const { use } = view.kindOf(item);
    const changes = changesIfWorn(view, item)?.changes ?? [];
    if (use.some((effect) => effect.heal || effect.teleport)) return 3;
    if (use.some((effect) => effect.harm || effect.push || entryOf(view.content.conditions, effect.condition ?? "")))
      return 2;
    return view.kindOf(item).teaches.length > 0 || (changes.length > 0 && changes.every(({ isGain }) => isGain))
      ? 1
      : 0;
  };
  return view.inventory
    .filter((item): item is Item => item !== null && urgency(item) > 0)
    .sort((a, b) => urgency(b) - urgency(a));
}
