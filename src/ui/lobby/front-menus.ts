// What a title screen leads to, in either host.
import type { Pack } from "../../games/dungeon/content/model.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import { columns, padEnd } from "../../kit/text.ts";
import type { About, Wishes } from "../../runs/about.ts";
import { GAME_TITLES, outcomeOf, readScores, type Score } from "../../runs/records.ts";
import { glanceAt, type Listed, listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot, nameOfSlot } from "../../runs/saves/slot-names.ts";
import { type Request, slotOf } from "../../runs/seating.ts";
import { type Choice, Menu } from "../boxes/menu.ts";
import { Page, textPage } from "../boxes/page.ts";
import { type Line, span } from "../drawing/styled.ts";
import type { Key } from "../keys/keys.ts";
import type { Stage } from "../stage.ts";
import type { Lobby } from "./lobby.ts";

const BEST_SHOWN = 10;

/** A way on from a title screen, with a few words about it. */
export interface Entry {
  readonly key?: Key | undefined;
  readonly name: string;
  readonly about: string;
  readonly choose: (stage: Stage) => void;
}

/** The words are lined up. */
export function described(rows: readonly Entry[]): Choice[] {
  const width = Math.min(44, Math.max(...rows.map(({ name }) => columns(name)))) + 2;
  return rows.map(({ key, name, about, choose }, index) => ({
    key: key ?? (index < 9 ? String(index + 1) : undefined),
    label: [span(padEnd(`${name} `, width), "bright"), span(about, "dim")],
    choose,
  }));
}

function opening(lobby: Lobby, request: Request): (stage: Stage) => void {
  return (stage) => lobby.open(request, stage);
}

/** How the run in a game's default slot stands, if there is one. */
export function savedRun({ venue }: Lobby, game: GameName): string | undefined {
  const saved = glanceAt(venue.shelf.storage, slotOf({ game }, venue.supplier(game)));
  return saved && (saved.about?.standing.words ?? "its save needs looking at");
}

/** A seed of its own makes each a new run, so that one that is saved is asked about and not simply continued. */
export function kitEntries(lobby: Lobby, { kits }: Pack): Entry[] {
  return Object.values(kits).map(({ id: kit, name, text }, index) => ({
    key: String(index + 1),
    name,
    about: text,
    choose: (stage) =>
      lobby.open({ game: "dungeon", wishes: { options: { kit } }, seed: lobby.venue.shelf.freshSeed() }, stage),
  }));
}

/** With no sources, the board is generated. */
export function waysToPlay(lobby: Lobby, sources: Wishes["sources"]): Entry[] {
  const play = (warnings: boolean): Entry["choose"] =>
    opening(lobby, { game: "maze", wishes: { sources, options: { warnings } } });
  return [
    { key: "w", name: "With warnings", about: "read the signs, one step from each danger", choose: play(true) },
    { key: "m", name: "Without", about: "feel your way out, and trust to luck", choose: play(false) },
  ];
}

/** Asks which board, and then which way to play it. */
export function boardMenu(lobby: Lobby): Menu {
  const rows = lobby.venue.stock.boards.map(({ name: board, text }) => {
    const { title, introduction } = readBoard(text).content!;
    const ways = waysToPlay(lobby, { board });
    return {
      name: title,
      about: introduction[0] ?? "",
      choose: (stage: Stage) => stage.open(new Menu(title, described(ways))),
    };
  });
  return new Menu("Maze boards", described(rows));
}

export function mazeMenu(lobby: Lobby): Menu {
  const boards = (stage: Stage): void => stage.open(boardMenu(lobby));
  const set = { key: "b", name: "Set boards", about: "from a first lesson to a labyrinth", choose: boards };
  return new Menu("The maze", described([...waysToPlay(lobby, {}), set]));
}

const STORY_NOTES: Readonly<Record<string, string>> = {
  "deep-shift": "a short text adventure that teaches",
  "low-water": "a text adventure for an evening",
};

export function storyEntries(lobby: Lobby): Entry[] {
  return lobby.venue.stock.stories.map(({ name, title }) => ({
    name: title,
    about: STORY_NOTES[name] ?? "",
    choose: opening(lobby, { game: "story", wishes: { sources: { story: name } } }),
  }));
}

export function storyMenu(lobby: Lobby): Menu {
  return new Menu("Stories", described(storyEntries(lobby)));
}

export function savedTitle({ slot, about }: Listed): string {
  const name = nameOfSlot(slot);
  return `${about?.standing.title ?? `A ${gameOfSlot(slot)} save that cannot be read`}${name ? `, in slot ${name}` : ""}`;
}

export function savesMenu(lobby: Lobby): Menu | Page {
  const rows = listSaves(lobby.venue.shelf.storage).map((listed) => ({
    name: savedTitle(listed),
    about: listed.about?.standing.words ?? "",
    choose: opening(lobby, { game: gameOfSlot(listed.slot), slot: listed.slot }),
  }));
  if (rows.length > 0) return new Menu("Saved games", described(rows));
  return textPage("Saved games", ["There are none yet. Every game saves itself as you play."]);
}

function scoreLines(score: About): Line[] {
  const { standing, playedAt, status } = score;
  return [
    [span(`${String(standing.points).padStart(6)}  `, "bright", true), span(standing.title)],
    [
      span(" ".repeat(8)),
      span(outcomeOf(score), status === "won" ? "good" : "dim"),
      span(`  ${playedAt.slice(0, 10)}`, "dim"),
    ],
  ];
}

export function bestOf(scores: readonly Score[], most = BEST_SHOWN): { title: string; scores: Score[] }[] {
  return GAME_NAMES.map((name) => ({
    title: GAME_TITLES[name],
    scores: scores.filter(({ game }) => game === name).slice(0, most),
  })).filter(({ scores: some }) => some.length > 0);
}

export const NO_SCORES = "There are no scores yet. Finish a game, and it will be here.";

export function scoresPage(lobby: Lobby): Page {
  const tables = bestOf(readScores(lobby.venue.shelf.storage).ranked);
  if (tables.length === 0) return textPage("Scores", [NO_SCORES]);
  const lines = tables.flatMap(({ title, scores }) => [
    [],
    [span(title, "accent", true)],
    ...scores.flatMap(scoreLines),
  ]);
  return new Page({ title: "Scores", lines: () => lines.slice(1) });
}
