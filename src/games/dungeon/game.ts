import type { Game } from "../../kit/game.ts";
import { perform } from "./commands/perform.ts";
import type { DungeonEvent } from "./rules/events.ts";
import { startRun } from "./rules/start.ts";
import type { DungeonState, Setup } from "./rules/state.ts";
import { kitOf } from "./rules/state.ts";
import type { Observer } from "./rules/world.ts";
import { worldOf } from "./rules/world.ts";
import { toJson } from "./to-json.ts";
import { DungeonView } from "./view.ts";
import { account, summarise } from "./words/account.ts";
import { narrate } from "./words/narrate.ts";
import { describeSituation, rememberSituation } from "./words/situation.ts";

type DungeonGame = Game<DungeonState, DungeonEvent, DungeonView>;

export function dungeonGame(setup: Setup, observer?: Observer): DungeonGame {
  return {
    name: "dungeon",
    rules: 3,
    content: { ...setup, kit: kitOf(setup)?.id },
    playsOnAfterEnd: false,
    start: (seed) => startRun(setup, seed),
    play: (state, command) => perform(worldOf(setup, state, observer), command),
    status: (state) => state.status,
    turn: (state) => state.turn,
    view: (state) => new DungeonView(setup, state),
    narrate,
    rememberSituation,
    describeSituation,
    commands: (view) => view.commands,
    toJson,
    summarise: (view) => summarise(setup, view),
    account: (view, last) => account(setup, view, last),
  };
}
