// The brief animations that follow a command. The game has moved on before they start, and never waits for them.
import type { CreatureRef, DungeonEvent } from "../../games/dungeon/rules/events.ts";
import { isHero } from "../../games/dungeon/rules/events.ts";
import { isDiggable } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { cellAt, cellsWhere, kingMoves, type Point, pointOf } from "../../kit/grid.ts";
import type { Ink } from "../../ui/drawing/theme.ts";
import { type CellCanvas, noiseAt } from "./cell-canvas.ts";
import type { MapScene } from "./map-scene.ts";

export const ANIMATION_MS = 520;

/** A long walk may hold many fights. Only its last moments are worth showing. */
const MOST_SHOWN = 12;
const MOST_BURSTS = 40;

export type MapAnimation =
  | {
      readonly kind: "hit";
      readonly at: Point;
      readonly from: Point | undefined;
      readonly text: string;
      readonly ink: Ink;
    }
  | { readonly kind: "rubble"; readonly at: Point };

/** The level as it was before a command. */
export interface LevelSnapshot {
  readonly depth: number;
  readonly level: MapScene;
}

export function animationsOf(
  events: readonly DungeonEvent[],
  before: LevelSnapshot,
  view: DungeonView,
): MapAnimation[] {
  if (before.depth !== view.depth) return [];
  /** A creature that is still in view is hit where it is now drawn. */
  const placeOf = (who: CreatureRef): Point =>
    isHero(who) ? view.hero : (view.monsters.find(({ id }) => id === who.id) ?? pointOf(view, who.cell));
  const hit = (who: CreatureRef, from: Point | undefined, amount: number | undefined, ink: Ink): MapAnimation => ({
    kind: "hit",
    at: placeOf(who),
    from,
    text: String(amount ?? "miss"),
    ink: amount === undefined ? "dim" : ink,
  });
  const thrownFrom = events.some(({ type }) => type === "used") ? view.hero : undefined;

  const hits = events.slice(-MOST_SHOWN).flatMap((event): MapAnimation | [] => {
    if (event.type === "attacked")
      return hit(event.target, placeOf(event.who), event.damage, isHero(event.target) ? "bad" : "accent");
    if (event.type === "healed" && isHero(event.who)) return hit(event.who, undefined, event.amount, "good");
    if (event.type !== "harmed") return [];
    return isHero(event.who)
      ? hit(event.who, undefined, event.amount, "bad")
      : hit(event.who, thrownFrom, event.amount, "magenta");
  });
  const { tiles } = before.level;
  const dug = cellsWhere(
    view,
    (cell) => view.lit[cell] === 1 && isDiggable(tiles, cell) && tiles[cell] !== view.tiles[cell],
  );
  // Marked terrain that has gone has fallen or blown up.
  const stillMarked = new Set(view.marked);
  const burst = before.level.features
    .map((feature) => cellAt(view, feature))
    .filter((cell) => before.level.marked.includes(cell) && !stillMarked.has(cell) && view.lit[cell]);
  return [
    ...hits,
    ...[...new Set([...dug, ...burst])]
      .slice(-MOST_BURSTS)
      .map((cell): MapAnimation => ({ kind: "rubble", at: pointOf(view, cell) })),
  ];
}

/** `age` goes from 0 to 1 over the length of the animation. */
export function paintAnimations(canvas: CellCanvas, animations: readonly MapAnimation[], age: number): void {
  const stacked = new Map<string, number>();
  for (const animation of animations) {
    const { at } = animation;
    if (animation.kind === "rubble") {
      paintRubble(canvas, at, age);
      continue;
    }
    const { from, ink, text } = animation;
    const below = stacked.get(`${at.x},${at.y}`) ?? 0;
    stacked.set(`${at.x},${at.y}`, below + 1);
    if (from && age < 0.4) paintStroke(canvas, from, at, ink, age / 0.4);
    if (ink !== "dim") canvas.glow(at, ink, 1.5, 0.7 * (1 - age) ** 2);
    canvas.context.globalAlpha = Math.min(1, 2.5 * (1 - age));
    canvas.write({ x: at.x, y: at.y - 0.55 - below * 0.5 - Math.sqrt(age) * 0.5 }, text, canvas.colour(ink), 0.56);
    canvas.context.globalAlpha = 1;
  }
}

/** A slash across a neighbour, or a streak from further off. */
function paintStroke(canvas: CellCanvas, from: Point, to: Point, ink: Ink, age: number): void {
  const { context } = canvas;
  const [start, end] = [canvas.middleOf(from), canvas.middleOf(to)];
  context.beginPath();
  if (kingMoves(from, to) > 1) {
    for (const share of [Math.max(0, age - 0.3), age])
      context.lineTo(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share);
  } else {
    const angle = Math.atan2(end.y - start.y, end.x - start.x) - 0.6 + age * 0.8;
    context.arc(start.x, start.y, Math.hypot(end.x - start.x, end.y - start.y), angle - 0.2, angle + 0.5);
  }
  context.lineCap = "round";
  context.lineWidth = canvas.lineWidth * 2.5;
  context.strokeStyle = canvas.colour(ink, 1.3 - age);
  context.stroke();
}

function paintRubble(canvas: CellCanvas, at: Point, age: number): void {
  canvas.glow(at, "brown", 1.6, 0.5 * (1 - age));
  for (let chip = 0; chip < 9; chip++) {
    const [angle, speed] = [noiseAt(at, chip) * 2 * Math.PI, 0.5 + noiseAt(at, chip + 20)];
    const place = {
      x: at.x + Math.cos(angle) * speed * age,
      y: at.y + Math.sin(angle) * speed * age + age * age * 0.5,
    };
    canvas.fill(place, canvas.colour("brown", 1 - age), 0.42, 0.44, 0.16, 0.13);
  }
}
