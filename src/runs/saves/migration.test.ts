// The maze stands in for any game: these tests give it later save versions, and faults of its own.
import { parse, stringify } from "devalue";
import * as v from "valibot";
import { afterEach, describe, expect, test } from "vitest";
import { CORRIDOR, editedLog } from "../../../tests/support/saves.ts";
import { memoryPersistence, openGame } from "../../../tests/support/sessions.ts";
import { GAMES } from "../../games/catalogue.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import { mazeGame } from "../../games/maze/game.ts";
import { load } from "../../library/index.ts";
import { openImported } from "../open-save.ts";
import { RecordedRun } from "../recorded-run.ts";
import { keepRecord } from "../records.ts";
import { readReplay, writeReplay } from "../replays/replay-file.ts";
import { verify } from "../replays/verify.ts";
import { STORED_KINDS } from "../stored-kinds.ts";
import { readSave } from "./save-file.ts";

const TODAY = { ...GAMES.maze };
afterEach(() => void Object.assign(GAMES.maze, TODAY));

const board = readBoard(CORRIDOR).content;
const launch = { sources: { board: "corridor.txt" } };
const FIRST = TODAY.saveFormat.migrations.length + 1;

function addMigrations(...steps) {
  const added = steps.map((migrate) => ({
    accepts: v.object({ content: v.object({ board: v.object({}) }) }),
    migrate,
  }));
  const migrations = [...TODAY.saveFormat.migrations, ...added];
  Object.assign(GAMES.maze, { saveFormat: { ...TODAY.saveFormat, migrations } });
}

/** A step that adds to the board's title, and moves that field first, as a reader would not. */
const retitle =
  (suffix) =>
  ({ content, state }) => {
    const { title, ...rest } = content.board;
    const fields = [["title", title + suffix], ...Object.entries(rest).reverse()];
    return { content: { ...content, board: Object.fromEntries(fields) }, state };
  };

const payPlayer = ({ content, state }) => ({
  content,
  state: state && { ...state, attempt: { ...state.attempt, gold: 9 } },
});

const titled = (title) => mazeGame({ board: { ...board, title } });

async function saved() {
  const persistence = memoryPersistence();
  const session = await openGame(persistence, titled("Old"), { launch });
  session.send("east");
  session.close();
  const name = `${session.slotName}.save`;
  const { texts } = persistence.storage;
  return { persistence, texts, name, text: texts.get(name) };
}

function check(text) {
  const file = { name: "file", text };
  return STORED_KINDS.find((kind) => kind.recognises(file)).check(file).problems;
}

describe("an older save", () => {
  test("goes through each migration once and in order, and is stored again in the current version", async () => {
    const { persistence, texts, name } = await saved();
    addMigrations(retitle("er"), payPlayer);
    (await openGame(persistence, titled("Older"), { launch })).close();
    expect(readSave(texts.get(name), name).save.saveVersions).toEqual([FIRST, FIRST + 2]);
    addMigrations(retitle("er"), payPlayer, retitle(" still"), retitle("!"));
    const session = await openGame(persistence, titled("Older still!"), { launch });
    expect(session.view).toMatchObject({ title: "Older still!", gold: 9 });
  });

  test("never claims that its file has changed, unless it has", async () => {
    const { persistence } = await saved();
    addMigrations(retitle("er"));
    for (let start = 0; start < 2; start++) {
      const session = await openGame(persistence, titled("Older"), { launch });
      expect([session.resumed, session.takeNotices()]).toEqual([true, []]);
      session.close();
    }
    expect(await openGame(persistence, titled("Edited"), { launch })).toMatchObject({ why: "changed" });
  });

  test("keeps one record", async () => {
    const { persistence, text } = await saved();
    const record = () => keepRecord(persistence, RecordedRun.resume(readSave(text, "").save, "", persistence));
    const before = record();
    addMigrations(retitle("er"));
    expect(record()).toBe(before);
  });

  test("is migrated by the library, and its replay's content by verifying", async () => {
    const { text } = await saved();
    const replay = writeReplay(readSave(text, "").save);
    addMigrations(payPlayer, retitle("er"));
    expect(load(text).view.gold).toBe(9);
    expect(verify(readReplay(replay, ""), "").difference).toMatchObject({ field: "messages.0", now: "Older" });
  });

  test("is damaged, and never reaches the migration, if it lacks what that relies on", async () => {
    const { text } = await saved();
    addMigrations(retitle("er"));
    expect(() => load(editedLog(text, { content: () => stringify({}) }))).toThrow(/makes no sense.*content.board/);
  });
});

test("a newer save is refused and left alone, even for a new game, but can be watched", async () => {
  addMigrations(payPlayer);
  const { persistence, texts, text } = await saved();
  Object.assign(GAMES.maze, TODAY);
  const before = new Map(texts);
  const words = `from a newer Undercroft (maze version ${FIRST + 1}, and this one reads ${FIRST})`;
  await expect(openGame(persistence, titled("Old"), { launch, anew: true })).rejects.toThrow(words);
  expect(texts).toEqual(before);
  const replay = writeReplay(readSave(text, "").save);
  for (const file of [text, replay]) {
    expect(check(file)).toMatchObject([{ message: expect.stringContaining(words) }]);
    expect(() => verify(readReplay(file, ""), "")).toThrow(words);
    expect(readReplay(file, "").frames).toHaveLength(2);
  }
});

const BUG = new TypeError("a bug of ours");
const crash = () => {
  throw BUG;
};
const crashingIn = (method) => () =>
  Object.assign(GAMES.maze, { fromContent: (content) => ({ ...mazeGame(content), [method]: crash }) });

test.each([
  ["a migration", () => addMigrations(crash)],
  ["a game's checks", () => Object.assign(GAMES.maze, { saveFormat: { ...TODAY.saveFormat, findFault: crash } })],
  ["making the game", () => Object.assign(GAMES.maze, { fromContent: crash })],
  ["its view", crashingIn("view")],
  ["running the journal", crashingIn("play")],
])("an exception in %s is not damage, and nothing is set aside", async (_, addBug) => {
  const { persistence, texts, name } = await saved();
  const killed = await openGame(persistence, titled("Old"), { launch });
  for (const command of ["west", "east"]) killed.send(command);
  killed.leave();
  const [before, text] = [new Map(texts), texts.get(name)];
  addBug();
  await expect(openGame(persistence, titled("Old"), { launch, anew: true })).rejects.toBe(BUG);
  expect(() => openImported(persistence, { text, name })).toThrow(BUG);
  expect(() => load(text)).toThrow(BUG);
  expect(() => check(text)).toThrow(BUG);
  expect(() => verify(readReplay(text, name), name)).toThrow(BUG);
  expect(texts).toEqual(before);
  Object.assign(GAMES.maze, TODAY);
  expect(parse((await openGame(persistence, titled("Old"), { launch })).snapshot().state).turn).toBe(3);
});
