// The keys of a kit's own verbs.

import type { DungeonView } from "../../games/dungeon/view.ts";
import { capitalise } from "../../kit/english.ts";
import type { Cell, Point } from "../../kit/grid.ts";
import { cellAt, kingMoves, pointOf, stepTowards } from "../../kit/grid.ts";
import type { ModeStack } from "../mode-stack.ts";
import { askDirection } from "./ask-direction.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { aim } from "./places.ts";
import { targets } from "./targets.ts";

/** The id of each ability's action, by its index. */
export const ABILITY_ACTIONS = ["first-ability", "second-ability"] as const;

/**
 * Where the cursor may start: on each enemy, or for empty floor, one step towards it. If that would catch the hero
 * too, it starts just behind the enemy.
 */
function stopsFor(view: DungeonView, index: number): Point[] {
  const { hero, abilities } = view;
  return targets(view).flatMap((target) => {
    const cell = cellAt(view, target);
    const towards = stepTowards(view, hero.cell, cell);
    const cells = abilities[index]!.at === "floor" ? [towards] : [cell, cell + towards - hero.cell];
    const isSafe = (each: Cell): boolean =>
      view.forecast({ ability: index }, each)?.hit.every(({ side }) => side !== "hero") === true;
    const safe = cells.find(isSafe);
    return safe === undefined ? [] : pointOf(view, safe);
  });
}

/** Asks for no more than it must: nothing, a direction, or a place. */
export function useAbilityAt(index: number): (ui: DungeonUi, modes: ModeStack) => void {
  return (ui, modes) => {
    const { view } = ui;
    const ability = view.abilities[index];
    if (!ability) return ui.remark("You have no such ability.");
    const command = `ability ${index + 1}`;
    const { at, range, wait, name } = ability;
    const inReach = view.monsters.filter((monster) => !monster.ally && kingMoves(view.hero, monster) <= range);
    if (wait > 0 || !at || (at === "enemy" && range === 1 && inReach.length <= 1)) return ui.send(command, modes);
    if (range === 1) return askDirection(command, `${capitalise(name)} which way?`)(ui, modes);
    aim(ui, modes, command, [ABILITY_ACTIONS[index]!], { ability: index }, stopsFor(view, index));
  };
}
