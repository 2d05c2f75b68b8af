// The keys of a kit's own verbs.

import type { DungeonView } from "../../games/dungeon/view.ts";
import type { AbilityView } from "../../games/dungeon/view-parts.ts";
import { capitalise } from "../../kit/english.ts";
import type { Point } from "../../kit/grid.ts";
import { cellAt, kingMoves, pointOf, stepTowards } from "../../kit/grid.ts";
import type { ModeStack } from "../mode-stack.ts";
import { askDirection } from "./ask-direction.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { aim, targets } from "./places.ts";

/** The id of each ability's action, by its index. */
export const ABILITY_ACTIONS = ["first-ability", "second-ability"] as const;

/** Where the cursor may start: on enemies, or for empty floor, on the way from the hero to each. */
function stopsFor(view: DungeonView, { at }: AbilityView): Point[] {
  const enemies = targets(view);
  return at === "floor"
    ? enemies.map((enemy) => pointOf(view, stepTowards(view, view.hero.cell, cellAt(view, enemy))))
    : enemies;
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
    aim(ui, modes, command, [ABILITY_ACTIONS[index]!], { ability: index }, stopsFor(view, ability).filter((stop) => view.forecast({ ability: index }, cellAt(view, stop))));
  };
}
