// What must hold of every game's description, so that a new game is checked as soon as it is listed.
import { describe, expect, test } from "vitest";
import { bundled } from "#bundled";

import { GAME_NAMES } from "../src/kit/game.ts";
import { GAME_UIS } from "../src/ui/catalogue.ts";

import { ModeStack } from "../src/ui/mode-stack.ts";
import { captureScreen } from "../src/ui/replays/capture-screen.ts";
import { SessionManager } from "../src/ui/sessions/session-manager.ts";
import { TitleScreen } from "../src/ui/sessions/title-screen.ts";
import { SettingsStore } from "../src/ui/settings/settings.ts";
import { asksForGame, linkParameters, requestInLink } from "../src/web/host/links.ts";
import { loaderOf } from "../src/web/host/loaders.ts";
import { memoryPersistence } from "./support/sessions.ts";

const PROSE = { press() {} };

function newManager() {
  return new SessionManager({
    persistence: memoryPersistence(),
    bundled,
    settings: new SettingsStore(),
    loader: (game) => loaderOf(game, undefined),
    showProse: (_, modes) => modes.switchTo(PROSE),
    showExit: (modes) => modes.finish(),
  });
}

/** Chooses an entry, and then the first row of each menu that follows, until a game is on show. */
async function started(entriesOf, index) {
  const sessions = newManager();
  const modes = new ModeStack();
  entriesOf(sessions)[index].choose(modes);
  for (let menus = 0; menus < 3 && !modes.pending; menus++) modes.press("Enter");
  await modes.pending;
  return { session: sessions.session, modes };
}

describe.each(GAME_NAMES)("%s", (game) => {
  const { screen, titleEntries, startEntries } = GAME_UIS[game];

  test("each of its entries on either title screen starts it, on its own screen if it has one", async () => {
    for (const entriesOf of [titleEntries, startEntries]) {
      const entries = entriesOf(newManager());
      expect(entries).not.toEqual([]);
      for (const index of entries.keys()) {
        const { session, modes } = await started(entriesOf, index);
        expect(session.game.name).toBe(game);
        expect(modes.top === PROSE).toBe(screen === undefined);
        expect(captureScreen(session.run, []).length > 0).toBe(screen !== undefined);
      }
    }
  });

  test("the link to each of those runs starts the same game", async () => {
    for (const index of startEntries(newManager()).keys()) {
      const { session } = await started(startEntries, index);
      const friend = newManager();
      const modes = new ModeStack();
      friend.open(
        requestInLink(new URLSearchParams(linkParameters(session, undefined, loaderOf(game, undefined))), undefined),
        modes,
      );
      await modes.pending;
      expect(friend.session.opening.messages).toEqual(session.opening.messages);
      expect(friend.session.game.toJson(friend.session.view)).toEqual(session.game.toJson(session.view));
    }
  });
});

test("no key means two things on a title screen", () => {
  const sessions = newManager();
  const terminal = new TitleScreen(sessions).choices.choices;
  const browser = GAME_NAMES.flatMap((game) => GAME_UIS[game].startEntries(sessions));
  for (const entries of [terminal, browser]) {
    const keys = entries.flatMap(({ key }) => key ?? []);
    expect([...new Set(keys)]).toEqual(keys);
  }
});

test.each([
  ["seed=7", "dungeon"],
  ["kit=miner", "dungeon"],
  ["board=first-steps", "maze"],
  ["story=low-water", "story"],
  ["game=MAZE&story=low-water", "maze"],
  ["utm_source=a-friend", undefined],
])("the link #%s asks for the game %s", (link, game) => {
  const parameters = new URLSearchParams(link);
  expect(asksForGame(parameters) ? requestInLink(parameters, undefined).game : undefined).toBe(game);
});
