// The lists of saved games and of scores, which both hosts show.

import { GAMES } from "../../games/catalogue.ts";
import { quoted } from "../../kit/english.ts";
import { GAME_NAMES } from "../../kit/game.ts";
import type { RunMetadata } from "../../runs/metadata.ts";
import { outcomeOf, readScores, type Score } from "../../runs/records.ts";
import { BOOKMARK_NAMES, type Bookmark } from "../../runs/saves/bookmarks.ts";
import type { Listed } from "../../runs/saves/listing.ts";
import { gameOfSlot, nameOfSlot } from "../../runs/saves/slot-names.ts";

import { Page, textPage } from "../boxes/page.ts";
import { type Line, span } from "../drawing/styled.ts";

import type { SessionManager } from "./session-manager.ts";

const BEST_SHOWN = 10;

export function savedTitle({ slot, metadata }: Listed): string {
  const name = nameOfSlot(slot);
  return `${metadata?.summary.title ?? `A ${gameOfSlot(slot)} save that cannot be read`}${name ? `, in slot ${name}` : ""}`;
}

export function bookmarkTitle(bookmark: Bookmark): string {
  return `${bookmark.name === BOOKMARK_NAMES.unnamed ? "The unnamed save" : quoted(bookmark.name)} of ${savedTitle(bookmark)}`;
}

/** The day of an ISO 8601 time where the player is, as YYYY-MM-DD. */
export function localDate(time: string): string {
  // biome-ignore lint/style/noRestrictedGlobals: this converts a given time, and does not read the clock.
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return time.slice(0, 10);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** How far a save has got, and when it was played. */
export function progressOf({ metadata }: Listed): string {
  return metadata ? `${metadata.summary.words} (${localDate(metadata.playedAt)})` : "";
}

function scoreLines(score: RunMetadata): Line[] {
  const { summary, playedAt, status } = score;
  return [
    [span(`${String(summary.points).padStart(6)}  `, "bright", true), span(summary.title)],
    [
      span(" ".repeat(8)),
      span(outcomeOf(score), status === "won" ? "good" : "dim"),
      span(`  ${localDate(playedAt)}`, "dim"),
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
