import { Tile } from "../../games/dungeon/layout.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { rangeOf } from "../../games/dungeon/words/items.ts";
import { signed } from "../../kit/english.ts";
import type { Rect } from "../../kit/grid.ts";
import { gauge, healthInk } from "../gauge.ts";
import { hints, type Line, lineWidth, type Span, span } from "../styled.ts";
import type { Surface } from "../surface.ts";

function stat(name: string, value: string | number): Line {
  return [span(`${name} `, "dim"), span(`${value}  `)];
}

/** As many whole parts as fit. */
function fitting(parts: readonly Line[], width: number): Line {
  const line: Span[] = [];
  for (const part of parts) if (lineWidth(line) + lineWidth(part) - 2 <= width) line.push(...part);
  return line;
}

function keysThatMatter(view: DungeonView): string {
  const tile = view.tiles[view.hero.cell];
  const keys = [
    view.overlay && "[s] normal map",
    view.underfoot.length > 0 && "[,] pick up",
    tile === Tile.down && "[>] go down",
    tile === Tile.up && view.depth > 1 && "[<] go up",
  ].filter(Boolean);
  return keys.length > 0 ? keys.join("  ") : "[←↑↓→] move and attack  [i] pack  [L] look";
}

/** `hint` takes the place of the usual key hints. */
export function drawStatus(surface: Surface, { x, y, width }: Rect, view: DungeonView, hint?: Line): void {
  const { hero, depth, content, run } = view;
  const { name } = content.levels[depth - 1]!;
  const health = [
    span("HP ", "dim"),
    ...gauge(hero.hp, hero.maxHp, width >= 60 ? 16 : 8),
    span(` ${hero.hp}/${hero.maxHp}  `, healthInk(hero.hp, hero.maxHp), true),
  ];
  const place = [
    stat("Level", `${depth}/${content.levels.length}`),
    stat("Turn", run.turn),
    ...(run.assisted ? [[span("Assisted  ", "warning")]] : []),
    [span(name && `${name}  `, "accent")],
  ];
  const numbers = [
    stat("Damage", rangeOf(...hero.damage)),
    stat("Hit", signed(hero.hit)),
    stat("Dodge", hero.dodge),
    stat("Defence", hero.defence),
    stat("Speed", hero.speed),
    stat("Gold", hero.gold),
  ];
  const help = hints("[?] help");
  surface.write(x + 1, y, fitting([health, ...place], width - 3));
  surface.write(x + 1, y + 1, fitting(numbers, width - 3));
  surface.write(x + 1, y + 2, hint ?? hints(keysThatMatter(view)), width - (hint ? 1 : lineWidth(help) + 4));
  if (!hint) surface.write(x + width - lineWidth(help) - 1, y + 2, help);
}
