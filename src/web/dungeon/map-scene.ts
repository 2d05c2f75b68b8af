// What the canvas paints, as plain data. A game's view makes one, and so do the title's picture and the workshop.

import type { FeatureKind } from "../../games/dungeon/content/feature-model.ts";
import { isSolid } from "../../games/dungeon/content/feature-model.ts";
import type { LevelStyle } from "../../games/dungeon/content/level-model.ts";
import { type Sprite, spritesOf } from "../../games/dungeon/sprites.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { type Cell, cellAt, type Point, type Size } from "../../kit/grid.ts";
import type { Ink } from "../../ui/drawing/theme.ts";
import { shakingWalls, spriteStyle } from "../../ui/dungeon/map.ts";

export interface SceneSprite extends Point, Pick<Sprite, "glyph" | "role"> {
  readonly ink: Ink;
  /** From 0 to 1, for a monster that is hurt. */
  readonly health?: number | undefined;
  readonly asleep?: boolean | undefined;
  readonly ally?: boolean | undefined;
}

export interface SceneFeature extends Point, Pick<FeatureKind, "glyph" | "look"> {
  readonly ink: Ink;
  readonly glows: boolean;
  readonly isSolid: boolean;
}

export interface MapScene extends Size {
  readonly style: LevelStyle;
  readonly tiles: Readonly<Uint8Array>;
  readonly lit: Readonly<Uint8Array>;
  /** The hero's lamp, and how many cells it reaches. */
  readonly lamp: Point & { readonly reach: number };
  readonly sprites: readonly SceneSprite[];
  /** In painting order, so that the one on top of a cell is last. */
  readonly features: readonly SceneFeature[];
  /** The floor that the last turn's loud sounds reached. */
  readonly heard: readonly Cell[];
  /** Where heavy attacks and terrain are about to strike. */
  readonly marked: readonly Cell[];
  readonly shaking: readonly Cell[];
  readonly overlay?: DungeonView["overlay"];
}

/** The scene shares no memory with the game, so it can still be painted after the next command. */
export function mapSceneOf(view: DungeonView): MapScene {
  const { width, height, hero, overlay } = view;
  const monsters = new Map(view.monsters.map((monster) => [monster.cell, monster]));
  const spriteOf = (sprite: Sprite): SceneSprite => {
    const monster = sprite.role === "monster" ? monsters.get(cellAt(view, sprite)) : undefined;
    const health = monster && monster.hp < monster.maxHp ? monster.hp / monster.maxHp : undefined;
    return { ...sprite, ink: spriteStyle(view, sprite).ink!, health, asleep: monster?.asleep, ally: monster?.ally };
  };
  // Of all that is on one cell, only the last would be seen.
  const sprites = new Map(
    spritesOf(view, overlay !== undefined).map((sprite) => [cellAt(view, sprite), spriteOf(sprite)]),
  );
  return {
    width,
    height,
    overlay,
    style: view.plan.style,
    tiles: view.tiles.slice(),
    lit: view.lit.slice(),
    lamp: { x: hero.x, y: hero.y, reach: hero.sight },
    sprites: [...sprites.values()],
    features: view.features.toReversed().map(({ x, y, kind }) => ({
      x,
      y,
      glyph: kind.glyph,
      look: kind.look,
      ink: kind.colour,
      glows: kind.glows,
      isSolid: isSolid(kind),
    })),
    heard: view.heard,
    marked: view.marked,
    shaking: shakingWalls(view),
  };
}
