// A whole run in words: one line for a list, or a page to keep.

import { counted, definite, indefinite } from "../../../kit/english.ts";
import type { RunSummary } from "../../../kit/game.ts";
import { type Message, messageText } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import { EQUIPMENT_SLOTS } from "../rules/slots.ts";
import type { Setup } from "../rules/state.ts";
import { kitOf } from "../rules/state.ts";
import { mapRows } from "../sprites.ts";
import type { DungeonView } from "../view.ts";
import { describeHero } from "./hero.ts";
import { itemLabel } from "./items.ts";

const POINTS = { level: 1000, kill: 10, win: 10_000 } as const;
const LAST_MESSAGES = 20;

function outcomeWords({ run, depth, endedBy }: DungeonView): string {
  if (run.status === "playing") return `level ${depth}, turn ${run.turn}`;
  const how =
    run.status === "lost" ? `killed by ${indefinite(endedBy!)}` : endedBy ? `killed ${definite(endedBy)}` : "won";
  return `${how} on level ${depth}, turn ${run.turn}`;
}

export function summarise(setup: Setup, view: DungeonView): RunSummary {
  const kit = kitOf(setup);
  const { content, run, depth, kills, hero } = view;
  const slain = sum(kills.map(({ count }) => count));
  return {
    title: `${content.title}${kit ? `, as ${kit.name}` : ""}`,
    words: outcomeWords(view),
    points: (depth - 1) * POINTS.level + slain * POINTS.kill + hero.gold + (run.status === "won" ? POINTS.win : 0),
    assisted: run.assisted,
  };
}

function section(title: string, rows: readonly string[]): string {
  return [title, ...(rows.length > 0 ? rows : ["none"]).map((row) => `  ${row}`.trimEnd())].join("\n");
}

export function account(setup: Setup, view: DungeonView, last: readonly Message[]): string {
  const { title, words, points, assisted } = summarise(setup, view);
  const outcome = { playing: "Abandoned", won: "Won", lost: "Died" }[view.run.status];
  const worn = view.equipment.flatMap((item, slot) =>
    item ? `${EQUIPMENT_SLOTS[slot]!.padEnd(11)}${itemLabel(view, item)}` : [],
  );
  return `${[
    `${title}\n${outcome}: ${words}.\n${assisted ? "Assisted" : counted(points, "point")}. Seed: ${view.run.seed}`,
    mapRows(view)
      .map((row) => row.trimEnd())
      .join("\n")
      .replace(/^\n+|\n+$/g, ""),
    section("Last messages", last.slice(-LAST_MESSAGES).map(messageText)),
    section("Hero", describeHero(view).map(messageText)),
    section(
      "Route",
      view.route.map(({ name }) => name),
    ),
    section("Equipment", worn),
    section(
      "Pack",
      view.inventory.flatMap((item) => (item ? itemLabel(view, item) : [])),
    ),
    section(
      "Kills",
      view.kills.map(({ kind, count }) => `${String(count).padStart(3)}  ${kind.name}`),
    ),
  ].join("\n\n")}\n`;
}
