import { cellAt, type Point, pointOf } from "../../kit/grid.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import { overlayStyle } from "../../ui/dungeon/map.ts";
import type { CellCanvas } from "./cell-canvas.ts";
import type { MapScene, SceneSprite } from "./map-scene.ts";
import { paintFeatures, paintHeard } from "./paint-features.ts";
import { paintGround } from "./paint-ground.ts";

/** How far the light of each kind of sprite reaches, in cells, and how strong it is. */
const GLOWS = { hero: [1.4, 0.2], monster: [2, 0.26], object: [1.4, 0.22] } as const;

export function paintScene(canvas: CellCanvas, level: MapScene): void {
  const { context } = canvas;
  const { overlay } = level;
  const places = [...canvas.placesOn(level)];
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (overlay) {
    for (const place of places) {
      const symbol = overlay.rows[place.y]![place.x]!;
      if (symbol !== " ") canvas.write(place, symbol, canvas.colour(overlayStyle(overlay.name, symbol).ink!), 0.7);
    }
  } else {
    const occupied = new Set(level.sprites.map((sprite) => cellAt(level, sprite)));
    for (const place of places) paintGround(canvas, level, place, occupied.has(cellAt(level, place)));
    if (!canvas.isTiny) paintLight(canvas, level, places);
    paintHeard(canvas, level, level.heard);
    paintFeatures(canvas, level);
    paintWarnings(canvas, level);
  }
  for (const sprite of level.sprites) paintSprite(canvas, sprite, level.lit[cellAt(level, sprite)] === 1);
}

/** Light falls only on what the hero can see, so walls cast shadows. */
function paintLight(canvas: CellCanvas, level: MapScene, places: readonly Point[]): void {
  const { context, isLight } = canvas;
  const isLit = (place: Point): boolean => level.lit[cellAt(level, place)] === 1;
  context.save();
  context.beginPath();
  for (const { x, y, width, height } of places.filter(isLit).map((place) => canvas.rectOf(place)))
    context.rect(x, y, width, height);
  context.clip();
  canvas.glow(level.lamp, isLight ? "tremor" : "orange", level.lamp.reach + 2, 0.32);
  for (const sprite of level.sprites.filter(isLit)) {
    const [reach, strength] = GLOWS[sprite.role];
    const isAglow = !sprite.asleep && !(isLight && sprite.role === "hero");
    if (isAglow) canvas.glow(sprite, sprite.ink, reach, isLight ? strength / 2 : strength);
  }
  context.restore();
}

function paintWarnings(canvas: CellCanvas, level: MapScene): void {
  for (const place of level.marked.map((cell) => pointOf(level, cell))) {
    canvas.fill(place, canvas.colour("danger", 0.85));
    canvas.outline(place, canvas.colour("bad"));
    const isHere = ({ x, y }: Point): boolean => x === place.x && y === place.y;
    if (!level.sprites.some(isHere))
      canvas.write(place, level.features.findLast(isHere)?.glyph ?? "×", canvas.colour("bright"));
  }
  for (const place of level.shaking.map((cell) => pointOf(level, cell))) {
    canvas.glow(place, "tremor", 2, 0.6);
    canvas.fill(place, canvas.colour("tremor"));
    canvas.write(place, "^", canvas.colour("bright"));
  }
}

function paintSprite(canvas: CellCanvas, sprite: SceneSprite, isLit: boolean): void {
  const { x, y, glyph, ink, role, health, asleep } = sprite;
  if (canvas.isTiny) {
    if (role === "hero") paintPin(canvas, sprite);
    else canvas.fill(sprite, canvas.colour(ink));
    return;
  }
  if (role !== "object") paintToken(canvas, sprite);
  if (role === "hero") canvas.write(sprite, glyph, canvas.colour("paper"), 0.76, false);
  else
    canvas.write(
      sprite,
      glyph,
      canvas.colour(ink, isLit || role === "monster" ? 1 : 0.8),
      role === "object" ? 0.76 : 0.72,
    );
  if (asleep) canvas.write({ x: x + 0.42, y: y - 0.34 }, "z", canvas.colour("text"), 0.42);
  if (sprite.ally) canvas.write({ x: x + 0.42, y: y - 0.34 }, "+", canvas.colour("good"), 0.5);
  if (health === undefined) return;
  canvas.fill(sprite, canvas.colour("paper"), 0.05, 0.92, 0.9, 0.08);
  canvas.fill(sprite, canvas.colour(healthInk(health, 1)), 0.05, 0.92, 0.9 * health, 0.08);
}

/** A creature stands on a counter, which tells it at a glance from an object of the same colour. The hero's is solid. */
function paintToken(canvas: CellCanvas, sprite: SceneSprite): void {
  const { context, lineWidth } = canvas;
  const { x, y, width, height } = canvas.rectOf(sprite);
  context.beginPath();
  context.roundRect(x + lineWidth / 2, y + lineWidth * 1.5, width - lineWidth, height - lineWidth * 3, width * 0.3);
  context.fillStyle =
    sprite.role === "hero" ? canvas.colour(sprite.ink) : canvas.colour(sprite.ally ? "selection" : "paper", 0.8);
  context.fill();
  context.lineWidth = lineWidth;
  context.strokeStyle = canvas.colour(sprite.role === "hero" ? "paper" : sprite.ink, sprite.asleep ? 0.35 : 0.9);
  context.stroke();
}

/** The hero, on a map too small for a glyph. */
function paintPin(canvas: CellCanvas, place: Point): void {
  const { context } = canvas;
  const { x, y } = canvas.middleOf(place);
  context.beginPath();
  context.arc(x, y, 4.5 * devicePixelRatio, 0, 2 * Math.PI);
  context.fillStyle = canvas.colour("bright");
  context.fill();
  context.lineWidth = 2 * devicePixelRatio;
  context.strokeStyle = canvas.colour("paper");
  context.stroke();
}
