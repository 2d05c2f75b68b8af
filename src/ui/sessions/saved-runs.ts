// The lists of saved games and of scores, which both hosts show.

import { GAMES } from "../../games/catalogue.ts";
import { GAME_NAMES } from "../../kit/game.ts";
import type { RunMetadata } from "../../runs/metadata.ts";
import { outcomeOf, readScores, type Score } from "../../runs/records.ts";
import { type Listed, listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot, nameOfSlot } from "../../runs/saves/slot-names.ts";
import { Menu } from "../boxes/menu.ts";
import { entryChoices } from "../boxes/menu-entry.ts";
import { Page, textPage } from "../boxes/page.ts";
import { type Line, span } from "../drawing/styled.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { SessionManager } from "./session-manager.ts";

const BEST_SHOWN = 10;

export function savedTitle({ slot, metadata }: Listed): string {
  const name = nameOfSlot(slot);
  return `${metadata?.summary.title ?? `A ${gameOfSlot(slot)} save that cannot be read`}${name ? `, in slot ${name}` : ""}`;
}

export function savesMenu(sessions: SessionManager): Menu | Page {
  const rows = listSaves(sessions.services.persistence.storage).map((listed) => ({
    name: savedTitle(listed),
    description: listed.metadata?.summary.words ?? "",
    choose: (modes: ModeStack) => sessions.open({ game: gameOfSlot(listed.slot), slot: listed.slot }, modes),
  }));
  if (rows.length > 0) return new Menu("Saved games", entryChoices(rows));
  return textPage("Saved games", ["There are none yet. Every game saves itself as you play."]);
}

function scoreLines(score: RunMetadata): Line[] {
  const { summary, playedAt, status } = score;
  return [
    [span(`${String(summary.points).padStart(6)}  `, "bright", true), span(summary.title)],
    [
      span(" ".repeat(8)),
      span(outcomeOf(score), status === "won" ? "good" : "dim"),
      span(`  ${playedAt.slice(0, 10)}`, "dim"),
    ],
  ];
}

export function bestOf(scores: readonly Score[], most = BEST_SHOWN): { title: string; scores: Score[] }[] {
  return GAME_NAMES.map((name) => ({
    title: GAMES[name].title,
    scores: scores.filter(({ game }) => game === name).slice(0, most),
  })).filter(({ scores: some }) => some.length > 0);
}

export const NO_SCORES = "There are no scores yet. Finish a game, and it will be here.";

export function scoresPage(sessions: SessionManager): Page {
  const tables = bestOf(readScores(sessions.services.persistence.storage).ranked);
  if (tables.length === 0) return textPage("Scores", [NO_SCORES]);
  const lines = tables.flatMap(({ title, scores }) => [
    [],
    [span(title, "accent", true)],
    ...scores.flatMap(scoreLines),
  ]);
  return new Page({ title: "Scores", lines: () => lines.slice(1) });
}
