// Monsters and objects as one styled row each.

import { isOutclassed } from "../../games/dungeon/activities/auto-pickup.ts";
import type { FeatureKind } from "../../games/dungeon/content/feature-model.ts";
import { bareName } from "../../games/dungeon/content/feature-model.ts";
import { OBJECT_GLYPHS } from "../../games/dungeon/content/model.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import { monsterSprite } from "../../games/dungeon/sprites.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { MonsterView } from "../../games/dungeon/view-parts.ts";
import { factsLine, itemTitle } from "../../games/dungeon/words/items.ts";
import { monsterStatus } from "../../games/dungeon/words/monsters.ts";
import { type Line, span } from "../drawing/styled.ts";

export function itemName(view: DungeonView, item: Item): Line {
  const kind = view.kindOf(item);
  return [
    span(`${OBJECT_GLYPHS[kind.type]} `, kind.colours[0], true),
    span(itemTitle(view, item), kind.artifact ? "accent" : "text"),
  ];
}

export function itemLine(view: DungeonView, item: Item): Line {
  const facts = factsLine(view, item);
  const isJunk = !view.equipment.includes(item) && isOutclassed(view.content, view.equipment, item);
  return [...itemName(view, item), span(isJunk ? " (outclassed)" : "", "warning"), span(facts && `  ${facts}`, "dim")];
}

export function monsterName(view: DungeonView, monster: MonsterView): Line {
  const mood = monsterStatus(monster);
  const { glyph, colour } = monsterSprite(view, monster);
  return [
    span(`${glyph} `, colour, true),
    span(monster.kind.name),
    span(mood && ` (${mood})`, monster.marks.length > 0 ? "bad" : "dim"),
  ];
}

export function featureName(kind: FeatureKind, isDangerous = false): Line {
  return [span(`${kind.glyph} `, kind.colour, true), span(bareName(kind), isDangerous ? "bad" : "text")];
}
