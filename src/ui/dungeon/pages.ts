// The boxes that are only read: monsters, the character sheet and past messages.

import type { FeatureKind } from "../../games/dungeon/content/feature-model.ts";
import { bareName } from "../../games/dungeon/content/feature-model.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { MonsterView } from "../../games/dungeon/view-parts.ts";
import { describeFeature } from "../../games/dungeon/words/features.ts";
import { describeHero, describePowers } from "../../games/dungeon/words/hero.ts";
import { describeMonster } from "../../games/dungeon/words/monsters.ts";
import { bearing } from "../../kit/bearings.ts";
import { capitalise } from "../../kit/english.ts";
import { say } from "../../kit/message.ts";
import { Page } from "../boxes/page.ts";
import { gauge } from "../drawing/gauge.ts";
import { lineWidth, span } from "../drawing/styled.ts";
import { monsterName } from "./labels.ts";

export function monsterPage(view: DungeonView, monster: MonsterView): Page {
  return new Page({
    title: capitalise(monster.kind.name),
    text: describeMonster(view, monster),
    widest: 70,
  });
}

export function monsterListPage(view: DungeonView): Page {
  const names = view.monsters.map((monster) => monsterName(view, monster));
  const nameWidth = names.reduce((most, name) => Math.max(most, lineWidth(name)), 0);
  const lines = view.monsters.map((monster, index) => [
    ...names[index]!,
    span(" ".repeat(Math.max(0, Math.min(nameWidth, 36) - lineWidth(names[index]!)) + 2)),
    ...gauge(monster.hp, monster.maxHp, 6),
    span(`  ${bearing(view.hero, monster)}`),
  ]);
  return new Page({
    title: view.run.fog ? "Monsters in sight" : "Monsters on this level",
    lines: () => (lines.length > 0 ? lines : [[span("None.", "dim")]]),
  });
}

export function characterPage(view: DungeonView): Page {
  return new Page({ title: "Character", text: describeHero(view) });
}

export function powersPage(view: DungeonView): Page {
  const text = describePowers(view).flatMap((line) => (line.tone === "heading" ? [say(""), line] : [line]));
  return new Page({
    title: "Abilities and relics",
    text: text.length > 0 ? text.slice(1) : [say("You have none.")],
    widest: 70,
  });
}

/** All that is on one cell's rock or floor. */
export function featurePage(view: DungeonView, kinds: readonly FeatureKind[]): Page {
  const [first, ...others] = kinds as [FeatureKind, ...FeatureKind[]];
  const more = others.flatMap((kind) => [
    say(""),
    say(capitalise(bareName(kind)), "heading"),
    ...describeFeature(view, kind),
  ]);
  return new Page({ title: capitalise(bareName(first)), text: [...describeFeature(view, first), ...more], widest: 70 });
}
