// What a title screen leads to, in either host.
import { readBoard } from "../games/maze/file/read-board.ts";
import { GAME_NAMES } from "../kit/game.ts";
import { columns, padEnd } from "../kit/text.ts";
import type { About } from "../runs/about.ts";
import { GAME_TITLES, outcomeOf, readScores, type Score } from "../runs/records.ts";
import { glanceAt, type Listed, listSaves } from "../runs/saves/listing.ts";
import { gameOfSlot, nameOfSlot } from "../runs/saves/slot-names.ts";
import { type Request, slotOf } from "../runs/seating.ts";
import type { Lobby } from "./lobby.ts";
import { type Choice, Menu } from "./menu.ts";
import { Page, textPage } from "./page.ts";
import type { Stage } from "./stage.ts";
import { type Line, span } from "./styled.ts";

const BEST_SHOWN = 10;

/** Rows of a name and a few words about it, with the words lined up. */
function described(rows: readonly { key?: string; name: string; about: string; choose: Choice["choose"] }[]): Choice[] {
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

/** How the dungeon run in the default slot stands, if there is one. */
export function savedDungeon({ venue }: Lobby): string | undefined {
  const saved = glanceAt(venue.shelf.storage, slotOf({ game: "dungeon" }, venue.supplier("dungeon")));
  return saved && (saved.about?.standing.words ?? "its save needs looking at");
}

/** A seed of its own makes it a new run, so that one that is saved is asked about and not simply continued. */
export function startDungeon(lobby: Lobby, kit: string | undefined, stage: Stage): void {
  lobby.open({ game: "dungeon", wishes: { options: { kit } }, seed: lobby.venue.shelf.freshSeed() }, stage);
}

/** Asks which board, and then which way to play it. */
export function boardMenu(lobby: Lobby): Menu {
  const rows = lobby.venue.stock.boards.map(({ name: board, text }) => {
    const { title, introduction } = readBoard(text).content!;
    const play = (warnings: boolean): Choice["choose"] =>
      opening(lobby, { game: "maze", wishes: { sources: { board }, options: { warnings } } });
    const ways = described([
      { key: "w", name: "With warnings", about: "sense each danger one step away", choose: play(true) },
      { key: "m", name: "Without", about: "trust to luck", choose: play(false) },
    ]);
    return { name: title, about: introduction[0] ?? "", choose: (stage: Stage) => stage.open(new Menu(title, ways)) };
  });
  return new Menu("Maze boards", described(rows));
}

export function mazeMenu(lobby: Lobby): Menu {
  const generated = (warnings: boolean): Choice["choose"] =>
    opening(lobby, { game: "maze", wishes: { options: { warnings } } });
  const boards = (stage: Stage): void => stage.open(boardMenu(lobby));
  return new Menu(
    "The maze",
    described([
      { key: "w", name: "With warnings", about: "read the signs, and never guess", choose: generated(true) },
      { key: "m", name: "Without", about: "feel your way out, and trust to luck", choose: generated(false) },
      { key: "b", name: "Set boards", about: "from a first lesson to a labyrinth", choose: boards },
    ]),
  );
}

export const STORY_NOTES: Readonly<Record<string, string>> = {
  "deep-shift": "a short text adventure that teaches",
  "low-water": "a text adventure for an evening",
};

export function storyMenu(lobby: Lobby): Menu {
  const rows = lobby.venue.stock.stories.map(({ name, title }) => ({
    name: title,
    about: STORY_NOTES[name] ?? "",
    choose: opening(lobby, { game: "story", wishes: { sources: { story: name } } }),
  }));
  return new Menu("Stories", described(rows));
}

export function savedTitle({ slot, about }: Listed): string {
  const name = nameOfSlot(slot);
  return `${about?.standing.title ?? `A damaged ${gameOfSlot(slot)} save`}${name ? `, in slot ${name}` : ""}`;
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
