import { INVENTORY_LABELS } from "../../games/dungeon/rules/slots.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Rect } from "../../kit/grid.ts";
import { gauge } from "../drawing/gauge.ts";
import { type Line, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import { inSight } from "./in-sight.ts";
import { itemName } from "./labels.ts";

const MOST_IN_SIGHT = 8;

function section(title: string, lines: readonly Line[]): Line[] {
  return [[span(title, "accent", true)], ...(lines.length > 0 ? lines : [[span("nothing", "dim")]]), []];
}

export function drawSidePanel(surface: Surface, area: Rect, view: DungeonView): void {
  const things = inSight(view).things.map(({ label, health }) =>
    health ? [...gauge(health.hp, health.maxHp, 4), span(" "), ...label] : label,
  );
  const lines = [
    ...section("In sight", things.slice(0, MOST_IN_SIGHT)),
    ...section(
      "Wearing",
      view.equipment.flatMap((item) => (item ? [itemName(view, item)] : [])),
    ),
    ...(view.loadout.relics.length > 0
      ? section(
          "Relics",
          view.loadout.relics.map((item) => itemName(view, item)),
        )
      : []),
    ...section(
      "Pack",
      view.inventory.flatMap((item, slot) =>
        item ? [[span(`${INVENTORY_LABELS[slot]} `, "dim"), ...itemName(view, item)]] : [],
      ),
    ),
  ];
  for (let row = 0; row < area.height; row++) {
    surface.put(area.x, area.y + row, "│", { ink: "frame" });
    surface.write(area.x + 2, area.y + row, lines[row] ?? [], area.width - 2);
  }
}
