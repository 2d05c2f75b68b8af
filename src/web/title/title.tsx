import type { VNode } from "preact";
import { GAMES } from "../../games/catalogue.ts";
import { capitalise } from "../../kit/english.ts";
import { GAME_NAMES, type GameName } from "../../kit/game.ts";
import { printable } from "../../kit/text.ts";
import { type EmbeddedGame, gameOfEmbedded } from "../../runs/embedded-game.ts";
import { listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot } from "../../runs/saves/slot-names.ts";
import type { MenuEntry } from "../../ui/boxes/menu-entry.ts";
import { GAME_UIS } from "../../ui/catalogue.ts";
import { savedTitle } from "../../ui/sessions/saved-runs.ts";
import { savesMenu } from "../../ui/sessions/saves-menu.ts";
import { WEB_GAMES } from "../catalogue.ts";
import { ComponentMode } from "../host/component-mode.ts";
import { askForFile, storedTextOf } from "../host/files.ts";
import type { Host } from "../host/host.ts";
import { Button } from "../parts/button.tsx";
import { Icon, type IconName } from "../parts/icons.tsx";
import { Notices } from "../parts/top-bar.tsx";
import { watchReplay } from "../replays/replay-player.tsx";
import { scoresDialog } from "../replays/scores.tsx";
import "./title.css";

const CONTINUE_KEY = "c";

interface Card {
  readonly icon: IconName;
  readonly name: string;
  readonly description: string;
  readonly entries: readonly MenuEntry[];
}

function bundledCard({ sessions }: Host, game: GameName): Card {
  const { icon, tagline } = WEB_GAMES[game];
  return { icon, name: GAMES[game].title, description: tagline, entries: GAME_UIS[game].startEntries(sessions) };
}

function embeddedCard({ sessions }: Host, embedded: EmbeddedGame): Card {
  const { game } = embedded;
  const own = GAME_UIS[game].embeddedEntries?.(sessions, gameOfEmbedded(embedded).content) ?? [];
  const begin: MenuEntry = {
    key: "n",
    name: "From the beginning",
    description: "",
    choose: (modes) => sessions.open({ game, seed: sessions.freshSeed() }, modes),
  };
  return { icon: WEB_GAMES[game].icon, name: "Play", description: "", entries: own.length > 0 ? own : [begin] };
}

/** The entry that continues the run played last. A page for one game knows only its own. */
function latest({ sessions, persistence, embedded }: Host): MenuEntry | undefined {
  if (embedded) {
    const words = sessions.savedProgress(embedded.game);
    return words
      ? {
          key: CONTINUE_KEY,
          name: "Continue",
          description: words,
          choose: (modes) => sessions.open({ game: embedded.game }, modes),
        }
      : undefined;
  }
  const [saved] = listSaves(persistence.storage);
  if (!saved) return undefined;
  const description = [savedTitle(saved), saved.metadata?.summary.words].filter(Boolean).join(": ");
  return {
    key: CONTINUE_KEY,
    name: "Continue",
    description,
    choose: (modes) => sessions.open({ game: gameOfSlot(saved.slot), slot: saved.slot }, modes),
  };
}

/** Gives `latest` as a list of one or none. Another tab may play on while the title is shown, and reading is slow. */
function latestUntilChanged(host: Host): () => MenuEntry[] {
  let read: { changeCount: number; entry: MenuEntry | undefined } | undefined;
  return () => {
    const { changeCount } = host.storage;
    if (read?.changeCount !== changeCount) read = { changeCount, entry: latest(host) };
    return read.entry ? [read.entry] : [];
  };
}

function extras(host: Host): MenuEntry[] {
  const { sessions, embedded, exportSaves } = host;
  const isListed = (slot: string): boolean => !exportSaves || slot === exportSaves.slot;
  const entry = (key: string, name: string, choose: MenuEntry["choose"]): MenuEntry => ({
    key,
    name,
    description: "",
    choose,
  });
  return [
    entry("g", "Saved games", (modes) => modes.open(savesMenu(sessions, isListed))),
    entry("o", "Open a save file", () => askForFile((file) => host.openSave(file))),
    entry("r", "Watch a replay", () => askForFile((file) => watchReplay(host, file.name, storedTextOf(file)))),
    entry("h", "Scores", (modes) => modes.open(scoresDialog(host))),
    entry("=", "Options", (modes) => modes.open(sessions.options())),
    ...(embedded ? [] : [entry("W", "Workshop", (modes) => host.openWorkshop(modes))]),
  ];
}

function moveFocus(by: number): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(".title button")];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(at < 0 ? 0 : (at + by) % buttons.length)!.focus();
}

export function titleMode(host: Host): ComponentMode {
  const { embedded } = host;
  const games = embedded ? [embedded.game] : GAME_NAMES;
  const cards = embedded ? [embeddedCard(host, embedded)] : games.map((game) => bundledCard(host, game));
  const resume = latestUntilChanged(host);
  const others = extras(host);
  const { unusable } = host.storage;
  const entries = [...cards.flatMap((card) => card.entries), ...others];
  const button = ({ key, name, description, choose }: MenuEntry, kind: string): VNode => (
    <Button host={host} class={kind} shortcut={key} action={choose}>
      <span class="words">
        <b>{printable(capitalise(name))}</b> {description && <span>{printable(capitalise(description))}</span>}
      </span>
    </Button>
  );
  const render = (): VNode => (
    <main class="title">
      <Notices host={host} />
      {unusable && (
        <p class="notice error" role="alert">
          <span>
            <b>Nothing is being saved:</b> {unusable.message}; {unusable.suggestion}.
          </span>
        </p>
      )}
      <div class="masthead">
        <Icon name="arch" />
        <h1>{printable(embedded?.title ?? "Undercroft")}</h1>
        <p>{embedded ? "Made with Undercroft" : "The walls are not safe."}</p>
      </div>
      {games.map((game) => WEB_GAMES[game].renderTitleArt?.(host))}
      <div class="title-menu">
        {resume().map((entry) => button(entry, "entry primary resume"))}
        <div class="cards">
          {cards.map(({ icon, name, description, entries: own }) => (
            <section class="card">
              <h2>
                <Icon name={icon} />
                {name}
              </h2>
              {description && <p>{description}</p>}
              {own.map((entry) => button(entry, "entry"))}
            </section>
          ))}
        </div>
        <nav aria-label="More">{others.map((entry) => button(entry, "plain"))}</nav>
      </div>
    </main>
  );
  const moves = { Up: -1, Left: -1, Down: 1, Right: 1 };
  return new ComponentMode(
    render,
    new Map([
      ...entries.flatMap(({ key, choose }) => (key ? [[key, choose] as const] : [])),
      ...Object.entries(moves).map(([key, by]) => [key, () => moveFocus(by)] as const),
      // Enter takes the first entry, as it does in a terminal.
      ["Enter", (modes) => [...resume(), ...entries][0]!.choose(modes)],
      [CONTINUE_KEY, (modes) => resume()[0]?.choose(modes)],
    ]),
  );
}
