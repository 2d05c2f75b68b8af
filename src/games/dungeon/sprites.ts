// What stands where on the map. Screens add colour to this, and line play prints it as it is.
import { type Point, rowsOf } from "../../kit/grid.ts";
import { type Colour, OBJECT_GLYPHS } from "./content/model.ts";
import { terrainAt } from "./terrain.ts";
import type { DungeonView } from "./view.ts";
import type { MonsterView, PileView } from "./view-parts.ts";

export interface Sprite extends Point {
  readonly glyph: string;
  readonly colour: Colour;
  readonly role: "object" | "monster" | "hero";
}

function pileSprite(view: DungeonView, { x, y, items }: PileView): Sprite {
  const top = view.kindOf(items[0]!);
  return { x, y, glyph: items.length > 1 ? "&" : OBJECT_GLYPHS[top.type], colour: top.colours[0]!, role: "object" };
}

/** A monster of several colours takes the next one each turn. */
export function monsterSprite(view: DungeonView, { x, y, kind }: MonsterView): Sprite {
  return { x, y, glyph: kind.glyph, colour: kind.colours[view.run.turn % kind.colours.length]!, role: "monster" };
}

/** Every sprite, in drawing order, so that a creature hides an object. An overlay hides all but the hero. */
export function spritesOf(view: DungeonView, overlaid: boolean): Sprite[] {
  const hero: Sprite = { x: view.hero.x, y: view.hero.y, glyph: "@", colour: "white", role: "hero" };
  if (overlaid) return [hero];
  return [
    ...view.piles.map((pile) => pileSprite(view, pile)),
    ...view.monsters.map((monster) => monsterSprite(view, monster)),
    hero,
  ];
}

export function mapRows(view: DungeonView): string[] {
  const { overlay } = view;
  const rows =
    overlay?.rows.map((row) => [...row]) ??
    rowsOf(view, (cell) => (view.featuresAt(cell)[0] ?? terrainAt(view.tiles, cell)).glyph);
  for (const { x, y, glyph } of spritesOf(view, overlay !== undefined)) rows[y]![x] = glyph;
  return rows.map((row) => row.join(""));
}
