// What stands where on the map. Screens add colour to this, and line play prints it as it is.
import { type Point, rowsOf } from "../../kit/grid.ts";
import { type Colour, OBJECT_GLYPHS } from "./content/model.ts";
import { tileGlyph } from "./layout.ts";
import type { DungeonView, MonsterView, PileView } from "./view.ts";

export interface Figure extends Point {
  readonly glyph: string;
  readonly colour: Colour;
  readonly role: "object" | "monster" | "hero";
}

function pileFigure(view: DungeonView, { x, y, items }: PileView): Figure {
  const top = view.kindOf(items[0]!);
  return { x, y, glyph: items.length > 1 ? "&" : OBJECT_GLYPHS[top.type], colour: top.colours[0]!, role: "object" };
}

/** A monster of several colours takes the next one each turn. */
export function monsterFigure(view: DungeonView, { x, y, kind }: MonsterView): Figure {
  return { x, y, glyph: kind.glyph, colour: kind.colours[view.run.turn % kind.colours.length]!, role: "monster" };
}

/** In drawing order: a creature hides an object. An overlay hides all but the hero. */
export function figures(view: DungeonView, overlaid: boolean): Figure[] {
  const hero: Figure = { x: view.hero.x, y: view.hero.y, glyph: "@", colour: "white", role: "hero" };
  if (overlaid) return [hero];
  return [
    ...view.piles.map((pile) => pileFigure(view, pile)),
    ...view.monsters.map((monster) => monsterFigure(view, monster)),
    hero,
  ];
}

export function picture(view: DungeonView): string[] {
  const { overlay } = view;
  const rows = overlay?.rows.map((row) => [...row]) ?? rowsOf(view, (cell) => tileGlyph(view.tiles[cell]!));
  for (const { x, y, glyph } of figures(view, overlay !== undefined)) rows[y]![x] = glyph;
  return rows.map((row) => row.join(""));
}
