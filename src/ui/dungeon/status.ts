// The three rows under the map: the hero's state, what is in sight, and the keys that matter now.

import type { DungeonView } from "../../games/dungeon/view.ts";
import type { HeroView } from "../../games/dungeon/view-parts.ts";
import { rangeOf } from "../../games/dungeon/words/effects.ts";
import { capitalise, signed } from "../../kit/english.ts";
import type { Rect } from "../../kit/grid.ts";
import { gauge, healthInk } from "../drawing/gauge.ts";
import { hints, type Line, lineWidth, type Span, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Ink } from "../drawing/theme.ts";
import type { Keymap } from "../keys/keymap.ts";
import { ABILITY_ACTIONS } from "./abilities.ts";
import type { SightEntry } from "./in-sight.ts";
import { inSight } from "./in-sight.ts";
import { type Suggestion, suggestions } from "./suggestions.ts";

function stat(name: string, value: string | number, ink: Ink = "text"): Line {
  return [span(`${name} `, "dim"), span(String(value), ink)];
}

/** As many whole parts as fit. With `counted`, it ends by saying how many did not. */
function fitting(parts: readonly Line[], width: number, counted = false): Line {
  const line: Span[] = [];
  for (const [index, part] of parts.entries()) {
    const reserve = counted && index < parts.length - 1 ? "  +99 more".length : 0;
    if (index === 0) line.push(...part);
    else if (lineWidth(line) + 2 + lineWidth(part) + reserve <= width) line.push(span("  "), ...part);
    else if (counted) return [...line, span(`  +${parts.length - index} more`, "dim")];
  }
  return line;
}

/** An ability that is ready shows its key, and one that is not shows the turns to wait. */
function abilityParts({ abilities }: DungeonView, keys: Keymap): Line[] {
  return abilities.map(({ name, wait }, index) =>
    wait > 0
      ? [span(`${name} ${wait}`, "dim")]
      : hints(keys.hint(`{${ABILITY_ACTIONS[index]}} ${name}`) || name, "good"),
  );
}

function heroRow(view: DungeonView, keys: Keymap, width: number): Line[] {
  const { hero, depth, content, run, quiet, abilities } = view;
  return [
    [
      span("HP ", "dim"),
      ...gauge(hero.hp, hero.maxHp, width >= (abilities.length > 0 ? 100 : 80) ? 16 : 8, hero.mendable),
      span(` ${hero.hp}/${hero.maxHp}`, healthInk(hero.hp, hero.maxHp), true),
    ],
    stat("Level", `${depth}/${content.levels.length}`),
    ...(quiet
      ? [
          quiet.left > 0
            ? stat("Quiet", quiet.left, quiet.left * 5 <= quiet.total ? "warning" : "text")
            : [span("Hunted!", "bad", true)],
        ]
      : []),
    stat("Turn", run.turn),
    ...(run.assisted ? [[span("Assisted", "warning")]] : []),
    ...abilityParts(view, keys),
    stat("Gold", hero.gold),
  ];
}

/** Names what is in sight, so that there is no legend to learn. Monsters that look alike are named once. */
function sightRow(view: DungeonView): Line[] {
  const { states, things } = inSight(view);
  const alike = new Map<string | number, { entry: SightEntry; count: number }>();
  for (const [index, entry] of things.entries()) {
    const key = entry.health ? entry.label.map(({ text }) => text).join("") : index;
    const group = alike.get(key) ?? { entry, count: 0 };
    group.count++;
    alike.set(key, group);
  }
  const named = Array.from(alike.values(), ({ entry: { label, health }, count }) => [
    ...label,
    span(count > 1 ? ` x${count}` : ""),
    ...(health && health.hp < health.maxHp ? [span(" "), ...gauge(health.hp, health.maxHp, 4)] : []),
  ]);
  // The nearest threat goes first, so that nothing can crowd it out.
  const threat = view.monsters.some((monster) => monster.threat) ? named.splice(0, 1) : [];
  // The first row seldom has room for gold, which matters only in a shop.
  const isShopping = view.piles.some(({ cell, items }) => view.lit[cell] && items[0]!.price !== undefined);
  return [
    ...threat,
    ...(isShopping ? [stat("Gold", view.hero.gold)] : []),
    ...states.map(({ text, tone }) => [span(text, tone, tone !== "warning")]),
    ...named,
  ];
}

export function heroNumbers({ damage, hit, dodge, defence, speed }: HeroView): Record<string, string | number> {
  return { Damage: rangeOf(...damage), Hit: signed(hit), Dodge: dodge, Defence: defence, Speed: speed };
}

function numbersRow({ hero, plan: { name } }: DungeonView): Line[] {
  return [
    ...(name ? [[span(capitalise(name), "accent")]] : []),
    ...Object.entries(heroNumbers(hero)).map(([label, value]) => stat(label, value, "dim")),
  ];
}

function keysThatMatter(view: DungeonView, keymap: Keymap): string {
  if (view.run.status !== "playing") return "The run is over. [Enter] shows how it ended.";
  const hinted = ([ids, words]: Suggestion): string => {
    const keys = ids.map((id) => keymap.hint(`{${id}} `)).join("");
    return keys && keys + words;
  };
  return suggestions(view).map(hinted).filter(Boolean).join("  ");
}

/** `hint` takes the place of the usual key hints. */
export function drawStatus(
  surface: Surface,
  { x, y, width }: Rect,
  view: DungeonView,
  keys: Keymap,
  hint?: Line,
): void {
  const sights = sightRow(view);
  const help = hints(keys.hint("{help} help") || "[Enter] menu");
  const showsHelp = view.run.status === "playing" && lineWidth(hint ?? []) + lineWidth(help) + 4 <= width;
  surface.write(x + 1, y, fitting(heroRow(view, keys, width), width - 1), width - 1);
  surface.write(
    x + 1,
    y + 1,
    fitting(sights.length > 0 ? sights : numbersRow(view), width - 1, sights.length > 0),
    width - 1,
  );
  surface.write(x + 1, y + 2, hint ?? hints(keysThatMatter(view, keys)), width - (showsHelp ? lineWidth(help) + 4 : 1));
  if (showsHelp) surface.write(x + width - lineWidth(help) - 1, y + 2, help);
}
