import { cellAt, type Point, pointOf } from "../../kit/grid.ts";
import { healthInk } from "../../ui/drawing/gauge.ts";
import { overlayStyle } from "../../ui/dungeon/map.ts";
import type { Brush } from "./brush.ts";
import { paintGround } from "./paint-ground.ts";
import type { Piece, Tableau } from "./tableau.ts";

/** How far the light of each kind of piece reaches, in cells, and how strong it is. */
const GLOWS = { hero: [1.4, 0.2], monster: [2, 0.26], object: [1.4, 0.22] } as const;

export function paintTableau(brush: Brush, level: Tableau): void {
  const { pen } = brush;
  const { overlay } = level;
  const places = [...brush.placesOn(level)];
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  if (overlay) {
    for (const place of places) {
      const symbol = overlay.rows[place.y]![place.x]!;
      if (symbol !== " ") brush.write(place, symbol, brush.colour(overlayStyle(overlay.name, symbol).ink!), 0.7);
    }
  } else {
    const occupied = new Set(level.pieces.map((piece) => cellAt(level, piece)));
    for (const place of places) paintGround(brush, level, place, occupied.has(cellAt(level, place)));
    if (!brush.isTiny) paintLight(brush, level, places);
    paintWarnings(brush, level);
  }
  for (const piece of level.pieces) paintPiece(brush, piece, level.lit[cellAt(level, piece)] === 1);
}

/** Light falls only on what the hero can see, so walls cast shadows. */
function paintLight(brush: Brush, level: Tableau, places: readonly Point[]): void {
  const { pen, isLight } = brush;
  const isLit = (place: Point): boolean => level.lit[cellAt(level, place)] === 1;
  pen.save();
  pen.beginPath();
  for (const { x, y, width, height } of places.filter(isLit).map((place) => brush.rectOf(place)))
    pen.rect(x, y, width, height);
  pen.clip();
  brush.glow(level.lamp, isLight ? "tremor" : "orange", level.lamp.reach + 2, 0.32);
  for (const piece of level.pieces.filter(isLit)) {
    const [reach, strength] = GLOWS[piece.role];
    const isAglow = !piece.asleep && !(isLight && piece.role === "hero");
    if (isAglow) brush.glow(piece, piece.ink, reach, isLight ? strength / 2 : strength);
  }
  pen.restore();
}

function paintWarnings(brush: Brush, level: Tableau): void {
  for (const place of level.marked.map((cell) => pointOf(level, cell))) {
    brush.fill(place, brush.colour("danger", 0.85));
    brush.outline(place, brush.colour("bad"));
    if (!level.pieces.some(({ x, y }) => x === place.x && y === place.y))
      brush.write(place, "×", brush.colour("bright"));
  }
  for (const place of level.shaking.map((cell) => pointOf(level, cell))) {
    brush.glow(place, "tremor", 2, 0.6);
    brush.fill(place, brush.colour("tremor"));
    brush.write(place, "^", brush.colour("bright"));
  }
}

function paintPiece(brush: Brush, piece: Piece, isLit: boolean): void {
  const { x, y, glyph, ink, role, health, asleep } = piece;
  if (brush.isTiny) {
    if (role === "hero") paintPin(brush, piece);
    else brush.fill(piece, brush.colour(ink));
    return;
  }
  if (role !== "object") paintToken(brush, piece);
  if (role === "hero") brush.write(piece, glyph, brush.colour("paper"), 0.76, false);
  else
    brush.write(
      piece,
      glyph,
      brush.colour(ink, isLit || role === "monster" ? 1 : 0.8),
      role === "object" ? 0.76 : 0.72,
    );
  if (asleep) brush.write({ x: x + 0.42, y: y - 0.34 }, "z", brush.colour("text"), 0.42);
  if (health === undefined) return;
  brush.fill(piece, brush.colour("paper"), 0.05, 0.92, 0.9, 0.08);
  brush.fill(piece, brush.colour(healthInk(health, 1)), 0.05, 0.92, 0.9 * health, 0.08);
}

/** A creature stands on a counter, which tells it at a glance from an object of the same colour. The hero's is solid. */
function paintToken(brush: Brush, piece: Piece): void {
  const { pen, hair } = brush;
  const { x, y, width, height } = brush.rectOf(piece);
  pen.beginPath();
  pen.roundRect(x + hair / 2, y + hair * 1.5, width - hair, height - hair * 3, width * 0.3);
  pen.fillStyle = piece.role === "hero" ? brush.colour(piece.ink) : brush.colour("paper", 0.8);
  pen.fill();
  pen.lineWidth = hair;
  pen.strokeStyle = brush.colour(piece.role === "hero" ? "paper" : piece.ink, piece.asleep ? 0.35 : 0.9);
  pen.stroke();
}

/** The hero, on a map too small for a glyph. */
function paintPin(brush: Brush, place: Point): void {
  const { pen } = brush;
  const { x, y } = brush.middleOf(place);
  pen.beginPath();
  pen.arc(x, y, 4.5 * devicePixelRatio, 0, 2 * Math.PI);
  pen.fillStyle = brush.colour("bright");
  pen.fill();
  pen.lineWidth = 2 * devicePixelRatio;
  pen.strokeStyle = brush.colour("paper");
  pen.stroke();
}
