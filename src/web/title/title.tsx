import type { VNode } from "preact";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import { capitalise } from "../../kit/english.ts";
import { printable } from "../../kit/text.ts";
import { type Offer, offeredGame } from "../../runs/offer.ts";
import { listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot } from "../../runs/saves/slot-names.ts";
import {
  boardMenu,
  type Entry,
  kitEntries,
  savedRun,
  savedTitle,
  savesMenu,
  scoresPage,
  storyEntries,
  waysToPlay,
} from "../../ui/lobby/front-menus.ts";
import type { Stage } from "../../ui/stage.ts";
import { Still } from "../dungeon/canvas.tsx";
import { askForFile } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { Sheet } from "../host/sheet.ts";
import { Button } from "../parts/button.tsx";
import { Icon, type IconName } from "../parts/icons.tsx";
import { Reports } from "../parts/top-bar.tsx";
import { acrossTheMiddle, titlePicture } from "./picture.ts";
import "./title.css";

interface Card {
  readonly icon: IconName;
  readonly name: string;
  readonly about: string;
  readonly entries: readonly Entry[];
}

const GAMES = {
  dungeon: { icon: "pick", name: "The dungeon", about: "A roguelike, whose monsters dig through the walls." },
  maze: { icon: "maze", name: "The maze", about: "Find the way out of rooms that you cannot see." },
  story: { icon: "book", name: "Stories", about: "Text adventures, with hints and undo." },
} as const;

function stockCards({ lobby, stock }: Host): Card[] {
  const boards = {
    key: "b",
    name: "Set boards",
    about: "from a first lesson to a labyrinth",
    choose: (stage: Stage) => stage.open(boardMenu(lobby)),
  };
  return [
    { ...GAMES.dungeon, entries: kitEntries(lobby, stock.pack) },
    { ...GAMES.maze, entries: [...waysToPlay(lobby, {}), boards] },
    { ...GAMES.story, entries: storyEntries(lobby).map((entry, index) => ({ ...entry, key: "st"[index] })) },
  ];
}

function offerCard({ lobby }: Host, offer: Offer): Card {
  const { game } = offer;
  const begin = {
    key: "n",
    name: "From the beginning",
    about: "",
    choose: (stage: Stage) => lobby.open({ game, seed: lobby.venue.shelf.freshSeed() }, stage),
  };
  const kits = game === "dungeon" ? kitEntries(lobby, (offeredGame(offer).content as Setup).pack) : [];
  const entries = game === "maze" ? waysToPlay(lobby, {}) : kits.length > 0 ? kits : [begin];
  return { icon: GAMES[game].icon, name: "Play", about: "", entries };
}

/** The run that was played last. A page for one game knows only its own. */
function latest({ lobby, shelf, offer }: Host): Entry | undefined {
  if (offer) {
    const words = savedRun(lobby, offer.game);
    return words
      ? { key: "c", name: "Continue", about: words, choose: (stage) => lobby.open({ game: offer.game }, stage) }
      : undefined;
  }
  const [saved] = listSaves(shelf.storage);
  if (!saved) return undefined;
  const about = [savedTitle(saved), saved.about?.standing.words].filter(Boolean).join(": ");
  return {
    key: "c",
    name: "Continue",
    about,
    choose: (stage) => lobby.open({ game: gameOfSlot(saved.slot), slot: saved.slot }, stage),
  };
}

function extras(host: Host): Entry[] {
  const { lobby, offer } = host;
  const entry = (key: string, name: string, choose: Entry["choose"]): Entry => ({ key, name, about: "", choose });
  return [
    ...(offer ? [] : [entry("g", "Saved games", (stage) => stage.open(savesMenu(lobby)))]),
    entry("o", "Open a save file", () => askForFile((file) => host.openSave(file))),
    entry("h", "Scores", (stage) => stage.open(scoresPage(lobby))),
    entry("=", "Options", (stage) => stage.open(lobby.options())),
    ...(offer ? [] : [entry("W", "Workshop", (stage) => host.openWorkshop(stage))]),
  ];
}

function moveFocus(by: number): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(".title button")];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(at < 0 ? 0 : (at + by) % buttons.length)!.focus();
}

export function titleSheet(host: Host): Sheet {
  const { offer } = host;
  const cards = offer ? [offerCard(host, offer)] : stockCards(host);
  const [resume, others, picture] = [latest(host), extras(host), titlePicture()];
  const entries = [...(resume ? [resume] : []), ...cards.flatMap((card) => card.entries), ...others];
  const button = ({ key, name, about, choose }: Entry, kind: string): VNode => (
    <Button host={host} class={kind} shortcut={key} does={choose}>
      <span class="words">
        <b>{printable(capitalise(name))}</b> {about && <span>{printable(capitalise(about))}</span>}
      </span>
    </Button>
  );
  const render = (): VNode => (
    <main class="title">
      <Reports host={host} />
      <div class="masthead">
        <Icon name="arch" />
        <h1>{printable(offer?.title ?? "Undercroft")}</h1>
        <p>{offer ? "Made with Undercroft" : "The walls are not safe."}</p>
      </div>
      {(!offer || offer.game === "dungeon") && (
        <Still
          host={host}
          class="picture"
          level={picture}
          frame={acrossTheMiddle}
          label="Something is digging towards a lamplit room"
        />
      )}
      <div class="doors">
        {resume && button(resume, "entry primary resume")}
        <div class="cards">
          {cards.map(({ icon, name, about, entries: own }) => (
            <section class="card">
              <h2>
                <Icon name={icon} />
                {name}
              </h2>
              {about && <p>{about}</p>}
              {own.map((entry) => button(entry, "entry"))}
            </section>
          ))}
        </div>
        <nav aria-label="More">{others.map((entry) => button(entry, "plain"))}</nav>
      </div>
    </main>
  );
  const moves = { Up: -1, Left: -1, Down: 1, Right: 1 };
  return new Sheet(
    render,
    new Map([
      ...entries.flatMap(({ key, choose }) => (key ? [[key, choose] as const] : [])),
      ...Object.entries(moves).map(([key, by]) => [key, () => moveFocus(by)] as const),
      // As in a terminal, any player is one key from the map.
      ["Enter", entries[0]!.choose],
    ]),
  );
}
