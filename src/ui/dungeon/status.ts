// The three rows under the map: the hero's state, what is in sight, and the keys that matter now.

import { isHarmful } from "../../games/dungeon/content/effect-model.ts";
import { Tile } from "../../games/dungeon/layout.ts";
import type { DungeonView, HeroView } from "../../games/dungeon/view.ts";
import { rangeOf } from "../../games/dungeon/words/effects.ts";
import { capitalise, listed, signed } from "../../kit/english.ts";
import type { Rect } from "../../kit/grid.ts";
import { gauge, healthInk } from "../drawing/gauge.ts";
import { hints, type Line, lineWidth, type Span, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Ink } from "../drawing/theme.ts";
import type { Keymap } from "../keys/keymap.ts";
import { itemName, monsterName } from "./labels.ts";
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

function heroRow({ hero, depth, content, run, quiet }: DungeonView, width: number): Line[] {
  return [
    [
      span("HP ", "dim"),
      ...gauge(hero.hp, hero.maxHp, width >= 80 ? 16 : 8, hero.mendable),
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
    stat("Gold", hero.gold),
  ];
}

/** Names what is in sight, so that there is no legend to learn. Monsters that look alike are named once. */
function sightRow(view: DungeonView): Line[] {
  const alike = new Map<string, { name: Line; count: number; bar: Line }>();
  for (const monster of view.monsters) {
    const name = monsterName(view, monster);
    const key = name.map(({ text }) => text).join("");
    const bar = monster.hp < monster.maxHp ? [span(" "), ...gauge(monster.hp, monster.maxHp, 4)] : [];
    alike.set(key, { name, bar: alike.get(key)?.bar ?? bar, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  const stairs = (
    [
      [Tile.down, "> ", "stairs down"],
      [Tile.up, "< ", "stairs up"],
    ] as const
  ).filter(([tile]) => view.tiles.some((other, cell) => other === tile && view.lit[cell]));
  return [
    ...view.conditions.map(({ condition, turns }) => [
      span(`${capitalise(condition.name)} ${turns}`, isHarmful(condition) ? "bad" : "good", true),
    ]),
    ...Array.from(alike.values(), ({ name, count, bar }) => [...name, span(count > 1 ? ` x${count}` : ""), ...bar]),
    ...(view.tremors.length > 0 ? [[span(`Digging: ${listed(view.tremors)}`, "warning")]] : []),
    ...view.piles
      .filter(({ cell }) => view.lit[cell])
      .map(({ items }) =>
        items.length > 1 ? [span("& ", "text", true), span(`${items.length} objects`)] : itemName(view, items[0]!),
      ),
    ...stairs.map(([, glyph, name]) => [span(glyph, "cyan", true), span(name)]),
  ];
}

export function heroNumbers({ damage, hit, dodge, defence, speed }: HeroView): Record<string, string | number> {
  return { Damage: rangeOf(...damage), Hit: signed(hit), Dodge: dodge, Defence: defence, Speed: speed };
}

function numbersRow({ hero, content, depth }: DungeonView): Line[] {
  const { name } = content.levels[depth - 1]!;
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
  const inSight = sightRow(view);
  const help = hints(keys.hint("{help} help") || "[Enter] menu");
  const showsHelp = view.run.status === "playing" && lineWidth(hint ?? []) + lineWidth(help) + 4 <= width;
  surface.write(x + 1, y, fitting(heroRow(view, width), width - 1), width - 1);
  surface.write(
    x + 1,
    y + 1,
    fitting(inSight.length > 0 ? inSight : numbersRow(view), width - 1, inSight.length > 0),
    width - 1,
  );
  surface.write(x + 1, y + 2, hint ?? hints(keysThatMatter(view, keys)), width - (showsHelp ? lineWidth(help) + 4 : 1));
  if (showsHelp) surface.write(x + width - lineWidth(help) - 1, y + 2, help);
}
