// A run that leaves its slot: what is kept of it, how it comes back, and what happens when storage fails.
import { describe, expect, test } from "vitest";
import { CORRIDOR, pacing, YARD } from "../../tests/support/saves.ts";
import { packOf } from "../../tests/support/scene.ts";
import { memoryPersistence, openGame, showGame } from "../../tests/support/sessions.ts";
import { dungeonGame } from "../games/dungeon/game.ts";
import { readBoard } from "../games/maze/file/read-board.ts";
import { mazeGame } from "../games/maze/game.ts";
import { readStory } from "../games/story/content/read-story.ts";
import { storyGame } from "../games/story/game.ts";
import { savesMenu } from "../ui/sessions/saves-menu.ts";
import { openAbandoned, openImported } from "./open-save.ts";
import { readScores } from "./records.ts";
import { listAbandoned } from "./saves/abandoned.ts";
import { listBookmarks } from "./saves/bookmarks.ts";
import { listSaves } from "./saves/listing.ts";
import { writeSave } from "./saves/save-file.ts";
import { StorageFault } from "./storage/storage.ts";

const corridor = mazeGame({ board: readBoard(CORRIDOR).content! });
const storyOf = (text) => storyGame(readStory({ name: "", text }).content!);
const yard = storyOf(YARD);

async function played(persistence, commands, request = {}, game = corridor) {
  const session = await openGame(persistence, game, { anew: true, ...request });
  for (const command of commands) session.send(command);
  return session;
}

const turnsOf = (list) => list.map(({ metadata }) => metadata.turn);
const scoresOf = ({ storage }) =>
  Object.values(readScores(storage))
    .flat()
    .map(({ status, turn }) => `${status} ${turn}`);
const fileOf = (session) => ({ name: "lent.save", text: writeSave(session.snapshot()).text });

/** Makes writes to a folder fail, and returns the way to mend it. */
function breakFolder({ storage }, folder) {
  const { write } = storage;
  storage.write = (name, text) => {
    if (name.startsWith(folder)) throw new StorageFault(name, "the disk is full", "free some space");
    write.call(storage, name, text);
  };
  return () => Object.assign(storage, { write });
}

describe("a run that is abandoned or replaced", () => {
  test("comes back whole, and loses its abandoned score", async () => {
    const persistence = memoryPersistence();
    const session = await played(persistence, pacing(3));
    const { state, chunks } = session.snapshot();
    session.abandon();
    expect([listSaves(persistence.storage), scoresOf(persistence)]).toEqual([[], ["playing 3"]]);
    openAbandoned(persistence, listAbandoned(persistence.storage)[0]).leave();
    expect((await openGame(persistence, corridor)).snapshot()).toMatchObject({ state, chunks });
    expect([...persistence.storage.texts.keys()].sort()).toEqual(["saves/maze.bak", "saves/maze.save"]);
  });

  test("is one of the last five, which runs with no turn do not push out", async () => {
    const persistence = memoryPersistence();
    for (const turns of [1, 2, 3, 4, 5, 6, 0, 0, 0]) (await played(persistence, pacing(turns))).close();
    expect(turnsOf(listAbandoned(persistence.storage))).toEqual([0, 6, 5, 4, 3, 2]);
  });

  test("changes places with a run that is in its way, if the player agrees", async () => {
    const persistence = memoryPersistence();
    const { storage } = persistence;
    for (const turns of [1, 2, 3, 4, 5, 6]) (await played(persistence, pacing(turns))).close();
    const oldest = () => openAbandoned(persistence, listAbandoned(storage).at(-1));
    oldest().cancel();
    expect(turnsOf(listSaves(storage))).toEqual([6]);
    oldest().startAnew().close();
    expect([turnsOf(listSaves(storage)), turnsOf(listAbandoned(storage))]).toEqual([[1], [6, 5, 4, 3, 2]]);
  });

  test("cannot come back once it has died elsewhere", async () => {
    const monsters = { doom: { glyph: "D", hp: 999, damage: 999, hit: 100, traits: ["telepathic", "boss"] } };
    const game = dungeonGame({ pack: packOf({ monsters }), spawn: ["doom"], monsterCount: 0 });
    const persistence = memoryPersistence();
    const first = await played(persistence, [], {}, game);
    const file = fileOf(first);
    first.abandon();
    expect(listAbandoned(persistence.storage)).toHaveLength(1);
    const session = openImported(persistence, file);
    for (let waits = 0; waits < 50 && session.status === "playing"; waits++) session.send("wait");
    expect([session.status, listAbandoned(persistence.storage)]).toEqual(["lost", []]);
  });
});

describe("a save of the same run, from elsewhere", () => {
  async function lent(commandsHere, commandsThere) {
    const [here, there] = [memoryPersistence(), memoryPersistence()];
    const session = await played(here, pacing(2));
    const away = openImported(there, fileOf(session));
    for (const command of commandsHere) session.send(command);
    for (const command of commandsThere) away.send(command);
    session.close();
    return { here, outcome: openImported(here, fileOf(away)) };
  }

  test("simply goes on if it is later", async () => {
    const { here, outcome } = await lent([], pacing(3));
    expect([outcome.run.turn, scoresOf(here), listAbandoned(here.storage)]).toEqual([5, [], []]);
  });

  test("goes on if both were played, and the shorter can be brought back", async () => {
    const { here, outcome } = await lent(["look", "east"], pacing(3));
    expect([outcome.run.turn, scoresOf(here), turnsOf(listAbandoned(here.storage))]).toEqual([5, [], [3]]);
  });

  test("asks if it is earlier, and leaves no score either way", async () => {
    const { here, outcome } = await lent(pacing(3), []);
    expect(outcome.why).toBe("same run");
    expect([outcome.startAnew().run.turn, scoresOf(here), turnsOf(listAbandoned(here.storage))]).toEqual([2, [], [5]]);
  });
});

describe("a run stays until its record is safe", () => {
  test.each([
    ["maze", corridor],
    ["story", yard],
  ])("a won %s", async (_, game) => {
    const persistence = memoryPersistence();
    const mend = breakFolder(persistence, "records");
    const session = await played(persistence, ["east", "east"], {}, game);
    session.close();
    expect([session.status, session.trouble?.message, scoresOf(persistence)]).toEqual(["won", "the disk is full", []]);
    // Nor may the next run take its place.
    (await played(persistence, ["east"], {}, game)).close();
    mend();
    await openGame(persistence, game);
    expect(scoresOf(persistence)).toEqual(["won 2"]);
  });

  test("a win that is undone before it could be recorded", async () => {
    const persistence = memoryPersistence();
    const mend = breakFolder(persistence, "records");
    const session = await played(persistence, ["east", "east", "undo"], {}, yard);
    mend();
    session.close();
    expect([session.trouble, scoresOf(persistence)]).toEqual([undefined, ["won 2"]]);
    expect(turnsOf(listSaves(persistence.storage))).toEqual([1]);
  });

  test.each(["records", "abandoned"])(
    "a run that is abandoned or replaced while %s cannot be written",
    async (folder) => {
      const persistence = memoryPersistence();
      const session = await played(persistence, pacing(3));
      breakFolder(persistence, folder);
      session.abandon();
      expect([session.isAbandoned, session.abandonFault?.message]).toEqual([false, "the disk is full"]);
      session.close();
      const next = await played(persistence, pacing(1));
      next.close();
      expect(next.trouble?.message).toBe("the disk is full");
      expect([turnsOf(listSaves(persistence.storage)), listAbandoned(persistence.storage)]).toEqual([[3], []]);
    },
  );
});

describe("a story's named saves", () => {
  const said = (session, command) =>
    session
      .send(command)
      .messages.map(({ text }) => text)
      .join("\n");
  const inSlot = (story) => ({ slot: "saves/story-x", launch: { sources: { story } } });

  test("belong to their story, when two share a slot", async () => {
    const persistence = memoryPersistence();
    (await played(persistence, ["east", "save"], inSlot("yard"), yard)).close();
    const other = await played(persistence, [], inSlot("other"), storyOf(YARD.replace("The Yard", "Other")));
    expect(other.send("restore").refused).toContain("Nothing has been saved");
    expect(said(other, "save")).toContain("Saved.");
    expect(said(other, "restore")).toContain("Restored to Other");
    other.close();
    expect(said(await played(persistence, [], inSlot("yard"), yard), "restore")).toContain("The Yard: Yard, turn 1");
  });

  test("from an earlier run leave the present one to be brought back", async () => {
    const persistence = memoryPersistence();
    (await played(persistence, ["east", "save"], {}, yard)).close();
    await played(persistence, [...pacing(4), "restore"], {}, yard);
    expect([turnsOf(listAbandoned(persistence.storage)), scoresOf(persistence)]).toEqual([[4, 1], ["playing 4"]]);
  });

  test.each(["save !!!", "save ☃", "save as ...", "save ending", "delete save ?"])("%j destroys none", async (line) => {
    const session = await played(memoryPersistence(), ["save", "east"], {}, yard);
    expect(session.send(line).refused).toMatch(/name/);
    expect(said(session, "restore.")).toContain("turn 0");
  });

  test("whose long names start alike do not replace each other", async () => {
    const long = "x".repeat(40);
    const session = await played(memoryPersistence(), [`save ${long}1`, "east"], {}, yard);
    expect(session.send(`save ${long}2`).refused).toContain("first 40 characters");
    expect(said(session, `restore ${long}1`)).toContain("turn 0");
  });

  test("can be listed and deleted by typing", async () => {
    const session = await played(memoryPersistence(), ["save", "east", "save the yard"], {}, yard);
    expect(said(session, "saves")).toMatch(/"restore yard": Yard, turn 1\n.*"restore": Hall, turn 0/);
    expect(said(session, "delete save yard")).toBe('Deleted the save "yard".');
    expect(said(session, "saves")).not.toContain("yard");
  });
});

describe("the menus", () => {
  async function pressed(modes, ...keys) {
    for (const key of keys) {
      modes.press(key);
      await modes.pending;
    }
  }

  test("bring back an abandoned run, and delete a named save after asking", async () => {
    const { sessions, modes, session } = await showGame(corridor, "1", { keeps: "everything" });
    const { persistence } = sessions.services;
    session.send("east");
    session.abandon();
    (await played(persistence, ["save one"], {}, yard)).close();
    modes.open(savesMenu(sessions));
    await pressed(modes, "a", "Enter", "Enter");
    expect([sessions.session.run.turn, sessions.session.isAbandoned]).toEqual([1, false]);
    for (const [answer, left] of [
      ["Enter", 1],
      ["y", 0],
    ]) {
      modes.open(savesMenu(sessions));
      await pressed(modes, "s", "Enter", "D", answer);
      expect(listBookmarks(persistence.storage)).toHaveLength(left);
    }
  });

  test("New run asks if another window has put a run in the slot, and not otherwise", async () => {
    const { sessions, modes, session } = await showGame(corridor, "1", { keeps: "everything" });
    const { persistence } = sessions.services;
    for (const command of ["east", "east"]) session.send(command);
    sessions.restart(modes);
    await modes.pending;
    expect(sessions.session.status).toBe("playing");
    for (const command of ["east", "east"]) sessions.session.send(command);
    sessions.session.close();
    (await played(persistence, pacing(3))).close();
    sessions.restart(modes);
    await modes.pending;
    expect([modes.top.title, turnsOf(listSaves(persistence.storage))]).toEqual(["There is a saved run", [3]]);
  });
});

test("a list of saves gives the turn that the journal has reached", async () => {
  const persistence = memoryPersistence();
  await played(persistence, pacing(3), {}, yard);
  expect(listSaves(persistence.storage)[0].metadata.summary.words).toBe("Yard, turn 3");
});
