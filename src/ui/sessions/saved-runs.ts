// What a title screen leads to, in either host.

import { GAMES } from "../../games/catalogue.ts";
import type { Pack } from "../../games/dungeon/content/model.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import { columns, padEnd } from "../../kit/text.ts";
import type { LaunchOptions, RunMetadata } from "../../runs/metadata.ts";
import { type Request, slotOf } from "../../runs/open-session.ts";
import { outcomeOf, readScores, type Score } from "../../runs/records.ts";
import { type Listed, listSaves, peekAtSlot } from "../../runs/saves/listing.ts";
import { gameOfSlot, nameOfSlot } from "../../runs/saves/slot-names.ts";
import { type Choice, Menu } from "../boxes/menu.ts";
import { Page, textPage } from "../boxes/page.ts";
import { type Line, span } from "../drawing/styled.ts";
import type { Key } from "../keys/keys.ts";
import type { ModeStack } from "../mode-stack.ts";
import type { SessionManager } from "./session-manager.ts";

const BEST_SHOWN = 10;

/** A way on from a title screen, with a few words about it. */
export interface MenuEntry {
  readonly key?: Key | undefined;
  readonly name: string;
  readonly description: string;
  readonly choose: (modes: ModeStack) => void;
}

/** The words are lined up. */
export function entryChoices(rows: readonly MenuEntry[]): Choice[] {
  const width = Math.min(44, Math.max(...rows.map(({ name }) => columns(name)))) + 2;
  return rows.map(({ key, name, description, choose }, index) => ({
    key: key ?? (index < 9 ? String(index + 1) : undefined),
    label: [span(padEnd(`${name} `, width), "bright"), span(description, "dim")],
    choose,
  }));
}

function opening(sessions: SessionManager, request: Request): (modes: ModeStack) => void {
  return (modes) => sessions.open(request, modes);
}

/** How the run in a game's default slot stands, if there is one. */
export function savedRun({ services }: SessionManager, game: GameName): string | undefined {
  const saved = peekAtSlot(services.persistence.storage, slotOf({ game }, services.loader(game)));
  return saved && (saved.metadata?.summary.words ?? "its save needs looking at");
}

/** A seed of its own makes each a new run, so that one that is saved is asked about and not simply continued. */
export function kitEntries(sessions: SessionManager, { kits }: Pack): MenuEntry[] {
  return Object.values(kits).map(({ id: kit, name, text }, index) => ({
    key: String(index + 1),
    name,
    description: text,
    choose: (modes) =>
      sessions.open(
        { game: "dungeon", launch: { options: { kit } }, seed: sessions.services.persistence.freshSeed() },
        modes,
      ),
  }));
}

/** With no sources, the board is generated. */
export function waysToPlay(sessions: SessionManager, sources: LaunchOptions["sources"]): MenuEntry[] {
  const play = (warnings: boolean): MenuEntry["choose"] =>
    opening(sessions, { game: "maze", launch: { sources, options: { warnings } } });
  return [
    { key: "w", name: "With warnings", description: "read the signs, one step from each danger", choose: play(true) },
    { key: "m", name: "Without", description: "feel your way out, and trust to luck", choose: play(false) },
  ];
}

/** Asks which board, and then which way to play it. */
export function boardMenu(sessions: SessionManager): Menu {
  const rows = sessions.services.bundled.boards.map(({ name: board, text }) => {
    const { title, introduction } = readBoard(text).content!;
    const ways = waysToPlay(sessions, { board });
    return {
      name: title,
      description: introduction[0] ?? "",
      choose: (modes: ModeStack) => modes.open(new Menu(title, entryChoices(ways))),
    };
  });
  return new Menu("Maze boards", entryChoices(rows));
}

export function mazeMenu(sessions: SessionManager): Menu {
  const boards = (modes: ModeStack): void => modes.open(boardMenu(sessions));
  const set = { key: "b", name: "Set boards", description: "from a first lesson to a labyrinth", choose: boards };
  return new Menu("The maze", entryChoices([...waysToPlay(sessions, {}), set]));
}

const STORY_NOTES: Readonly<Record<string, string>> = {
  "deep-shift": "a short text adventure that teaches",
  "low-water": "a text adventure for an evening",
};

export function storyEntries(sessions: SessionManager): MenuEntry[] {
  return sessions.services.bundled.stories.map(({ name, title }) => ({
    name: title,
    description: STORY_NOTES[name] ?? "",
    choose: opening(sessions, { game: "story", launch: { sources: { story: name } } }),
  }));
}

export function storyMenu(sessions: SessionManager): Menu {
  return new Menu("Stories", entryChoices(storyEntries(sessions)));
}

export function savedTitle({ slot, metadata }: Listed): string {
  const name = nameOfSlot(slot);
  return `${metadata?.summary.title ?? `A ${gameOfSlot(slot)} save that cannot be read`}${name ? `, in slot ${name}` : ""}`;
}

export function savesMenu(sessions: SessionManager): Menu | Page {
  const rows = listSaves(sessions.services.persistence.storage).map((listed) => ({
    name: savedTitle(listed),
    description: listed.metadata?.summary.words ?? "",
    choose: opening(sessions, { game: gameOfSlot(listed.slot), slot: listed.slot }),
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
