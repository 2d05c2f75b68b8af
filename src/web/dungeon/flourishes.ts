// The brief animations that follow a command. The game has moved on before they start, and never waits for them.
import { isFloor, Tile } from "../../games/dungeon/layout.ts";
import type { DungeonEvent } from "../../games/dungeon/rules/events.ts";
import type { DungeonView, MonsterView } from "../../games/dungeon/view.ts";
import { kingMoves, type Point, pointOf } from "../../kit/grid.ts";
import type { Ink } from "../../ui/drawing/theme.ts";
import { type Brush, grain } from "./brush.ts";
import type { Tableau } from "./tableau.ts";

export const FLOURISH_MS = 520;

/** A long walk may hold many fights. Only its last moments are worth showing. */
const MOST_SHOWN = 12;

export type Flourish =
  | {
      readonly kind: "hit";
      readonly at: Point;
      readonly from: Point | undefined;
      readonly text: string;
      readonly ink: Ink;
    }
  | { readonly kind: "rubble"; readonly at: Point };

/** How things stood before a command. */
export interface Before {
  readonly depth: number;
  readonly level: Tableau;
  readonly monsters: readonly MonsterView[];
}

/** Events name a monster only by its kind, so the one that is meant is told by who was hurt, or else who is nearest. */
export function flourishesOf(events: readonly DungeonEvent[], before: Before, view: DungeonView): Flourish[] {
  if (before.depth !== view.depth) return [];
  const { hero } = view;
  const now = new Map(view.monsters.map((monster) => [monster.id, monster]));
  const hurt = before.monsters.filter(({ id, hp }) => (now.get(id)?.hp ?? 0) < hp);
  const placeOf = (kind: string, likely: readonly MonsterView[]): Point | undefined => {
    const monster = [...likely, ...view.monsters, ...before.monsters].find((each) => each.kind.id === kind);
    return monster && (now.get(monster.id) ?? monster);
  };
  const hit = (at: Point | undefined, from: Point | undefined, amount: number | undefined, ink: Ink): Flourish[] =>
    at ? [{ kind: "hit", at, from, text: String(amount ?? "miss"), ink: amount === undefined ? "dim" : ink }] : [];

  const hits = events.slice(-MOST_SHOWN).flatMap((event): Flourish[] => {
    if (event.type === "struck") return hit(placeOf(event.monster, hurt), hero, event.damage, "accent");
    if (event.type === "was-struck") return hit(hero, placeOf(event.monster, []), event.damage, "bad");
    if (event.type === "healed" && !event.monster) return hit(hero, undefined, event.amount, "good");
    if (event.type !== "harmed") return [];
    if (!event.monster) return hit(hero, undefined, event.amount, "bad");
    return hit(
      placeOf(event.monster, hurt),
      events.some(({ type }) => type === "used") ? hero : undefined,
      event.amount,
      "magenta",
    );
  });
  const dug = [...before.level.tiles.entries()].filter(
    ([cell, tile]) => view.lit[cell] && tile !== Tile.unknown && !isFloor(tile) && tile !== view.tiles[cell],
  );
  return [...hits, ...dug.slice(-MOST_SHOWN).map(([cell]): Flourish => ({ kind: "rubble", at: pointOf(view, cell) }))];
}

/** `age` goes from 0 to 1. */
export function paintFlourishes(brush: Brush, flourishes: readonly Flourish[], age: number): void {
  const stacked = new Map<string, number>();
  for (const flourish of flourishes) {
    const { at } = flourish;
    if (flourish.kind === "rubble") {
      paintRubble(brush, at, age);
      continue;
    }
    const { from, ink, text } = flourish;
    const below = stacked.get(`${at.x},${at.y}`) ?? 0;
    stacked.set(`${at.x},${at.y}`, below + 1);
    if (from && age < 0.4) paintStroke(brush, from, at, ink, age / 0.4);
    if (ink !== "dim") brush.glow(at, ink, 1.5, 0.7 * (1 - age) ** 2);
    brush.pen.globalAlpha = Math.min(1, 2.5 * (1 - age));
    brush.write({ x: at.x, y: at.y - 0.55 - below * 0.5 - Math.sqrt(age) * 0.5 }, text, brush.colour(ink), 0.56);
    brush.pen.globalAlpha = 1;
  }
}

/** A slash across a neighbour, or a streak from further off. */
function paintStroke(brush: Brush, from: Point, to: Point, ink: Ink, age: number): void {
  const { pen } = brush;
  const [start, end] = [brush.middleOf(from), brush.middleOf(to)];
  pen.beginPath();
  if (kingMoves(from, to) > 1) {
    for (const share of [Math.max(0, age - 0.3), age])
      pen.lineTo(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share);
  } else {
    const angle = Math.atan2(end.y - start.y, end.x - start.x) - 0.6 + age * 0.8;
    pen.arc(start.x, start.y, Math.hypot(end.x - start.x, end.y - start.y), angle - 0.2, angle + 0.5);
  }
  pen.lineCap = "round";
  pen.lineWidth = brush.hair * 2.5;
  pen.strokeStyle = brush.colour(ink, 1.3 - age);
  pen.stroke();
}

function paintRubble(brush: Brush, at: Point, age: number): void {
  brush.glow(at, "brown", 1.6, 0.5 * (1 - age));
  for (let chip = 0; chip < 9; chip++) {
    const [angle, speed] = [grain(at, chip) * 2 * Math.PI, 0.5 + grain(at, chip + 20)];
    const place = {
      x: at.x + Math.cos(angle) * speed * age,
      y: at.y + Math.sin(angle) * speed * age + age * age * 0.5,
    };
    brush.fill(place, brush.colour("brown", 1 - age), 0.42, 0.44, 0.16, 0.13);
  }
}
