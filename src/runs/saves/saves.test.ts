import { stringify } from "devalue";
import { describe, expect, test } from "vitest";
import { bundled } from "#bundled";
import { CORRIDOR, editedLog, pacing } from "../../../tests/support/saves.ts";
import { packOf } from "../../../tests/support/scene.ts";
import { memoryPersistence, openGame } from "../../../tests/support/sessions.ts";
import { dungeonGame } from "../../games/dungeon/game.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import { mazeGame } from "../../games/maze/game.ts";
import { decodeCharacters } from "../../kit/text-file.ts";
import { readScores } from "../records.ts";
import { StorageFault } from "../storage/storage.ts";
import { readSave } from "./save-file.ts";

const SAVE = "saves/maze.save";
const corridor = mazeGame({ board: readBoard(CORRIDOR).content! });

/** A run that was killed with a snapshot at turn 2, and three more commands in its journal. */
async function crashed() {
  const persistence = memoryPersistence();
  const session = await openGame(persistence, corridor);
  for (const [step, command] of pacing(5).entries()) {
    session.send(command);
    if (step === 1) session.save();
  }
  session.leave();
  const { texts } = persistence.storage;
  return { persistence, texts, text: texts.get(SAVE)! };
}

describe("damage", () => {
  function isCaught(bytes: Uint8Array) {
    try {
      return readSave(decodeCharacters(bytes), "save").damage !== undefined;
    } catch (error) {
      return error instanceof StorageFault;
    }
  }

  test("every truncation is caught", async () => {
    const bytes = Buffer.from((await crashed()).text);
    expect(isCaught(bytes)).toBe(false);
    expect([...bytes.keys()].filter((length) => !isCaught(bytes.subarray(0, length)))).toEqual([]);
  });

  test("every flip of a bit is caught, and so is a character that only ends in the right byte", async () => {
    const { text } = await crashed();
    const bytes = Buffer.from(text);
    const flipped = (at, bit) => bytes.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte));
    const missed = [...bytes.keys()].filter((at) =>
      [0, 1, 2, 3, 4, 5, 6, 7].some((bit) => !isCaught(flipped(at, bit))),
    );
    expect(missed).toEqual([]);
    expect(isCaught(Buffer.from(text.replace('"', "\u2022")))).toBe(true);
  });

  test.each(["\r\n", "\r"])("%j for a line ending is none", async (ending) => {
    const { text } = await crashed();
    expect(readSave(text.replaceAll("\n", ending), SAVE)).toEqual(readSave(text, SAVE));
  });

  test("a line that is lost, repeated or out of place is caught", async () => {
    const lines = (await crashed()).text.split("\n");
    const spoilt = lines
      .slice(1)
      .flatMap((line, at) => [
        lines.toSpliced(at + 1, 1),
        lines.toSpliced(at + 1, 0, line),
        lines.toSpliced(at, 2, line, lines[at]),
      ]);
    expect(spoilt.filter((each) => !isCaught(Buffer.from(each.join("\n"))))).toEqual([]);
  });

  test("wherever a save is cut, play goes on from the most that is left, says so, and keeps the remains", async () => {
    const { text } = await crashed();
    for (let length = 0; length < text.length; length += 23) {
      const { persistence, texts } = await crashed();
      const cut = text.slice(0, length);
      texts.set(SAVE, cut);
      const session = await openGame(persistence, corridor);
      const turn = 2 + (cut.match(/ step \{.*\}/g)?.length ?? 0);
      expect(session.run.turn).toBe(turn);
      expect(session.takeNotices().join()).toMatch(new RegExp(`damaged.*at turn ${turn}.*saves/maze.damaged-1`));
      expect(texts.get("saves/maze.damaged-1")).toBe(cut);
    }
  });

  test("a state that passes its checksum but makes no sense falls back too", async () => {
    const { persistence, texts, text } = await crashed();
    texts.set(SAVE, editedLog(text, { state: () => stringify({ turn: "many" }) }));
    expect((await openGame(persistence, corridor)).takeNotices().join()).toContain(
      "from the copy before it, at turn 2",
    );
  });

  test("later damage does not replace what was kept of earlier damage", async () => {
    const { persistence, texts } = await crashed();
    for (const remains of ["first", "second"]) {
      texts.set(SAVE, remains);
      (await openGame(persistence, corridor)).close();
    }
    expect([1, 2].map((number) => texts.get(`saves/maze.damaged-${number}`))).toEqual(["first", "second"]);
  });
});

test("after a crash and a change of rules, the journal is followed for as long as it fits", async () => {
  const { persistence, texts, text } = await crashed();
  const step = (json) => json.replace('"west"', '"a command that is gone"');
  texts.set(SAVE, editedLog(text, { step, about: (json) => json.replace(/"rules":\[\d+\]/, '"rules":[0]') }));
  const session = await openGame(persistence, corridor);
  expect([session.run.turn, session.snapshot().metadata.rules]).toEqual([3, [0, corridor.rules]]);
  expect(session.takeNotices().join()).toContain("its last 2 commands are undone");
});

test("a run goes on with its own numbers after the bundled game is rebalanced, and a new run has the new", async () => {
  const persistence = memoryPersistence();
  const { pack } = bundled;
  (await openGame(persistence, dungeonGame({ pack }))).close();
  const rebalanced = dungeonGame({ pack: { ...pack, hero: { ...pack.hero, hp: 7 } } });
  const resumed = await openGame(persistence, rebalanced);
  expect(resumed.game.content.pack.hero.hp).toBe(pack.hero.hp);
  expect(resumed.takeNotices().join()).toContain("The game has been revised");
  resumed.close();
  expect((await openGame(persistence, rebalanced, { anew: true })).view.hero.maxHp).toBe(7);
});

test("a death is final whichever write the program is killed at", async () => {
  const monsters = { doom: { glyph: "D", hp: 999, damage: 999, hit: 100, traits: ["telepathic", "boss"] } };
  const game = dungeonGame({ pack: packOf({ monsters }), spawn: ["doom"], monsterCount: 0 });
  const persistence = memoryPersistence();
  const session = await openGame(persistence, game, { seed: "1" });
  session.save();
  let moments = [];
  for (const method of ["write", "amend", "remove"]) {
    const original = persistence.storage[method].bind(persistence.storage);
    persistence.storage[method] = (...args) => {
      original(...args);
      moments.push(new Map(persistence.storage.texts));
    };
  }
  for (let waits = 0; waits < 50 && session.status === "playing"; waits++) {
    moments = [];
    session.send("wait");
  }
  expect([session.status, persistence.storage.list("saves")]).toEqual(["lost", []]);
  expect(moments.length).toBeGreaterThan(3);
  for (const texts of moments) {
    const later = memoryPersistence();
    for (const [name, text] of texts) later.storage.write(name, text);
    expect((await openGame(later, game)).resumed).toBe(false);
    expect(later.storage.list("saves")).toEqual([]);
    expect(Object.values(readScores(later.storage)).flat()).toMatchObject([{ status: "lost" }]);
  }
});

describe("a slot that could not be claimed at first", () => {
  async function blocked() {
    const { persistence } = await crashed();
    const { claim } = persistence.storage;
    persistence.storage.claim = () => {
      throw new StorageFault("saves", "the disk is full", "free some space");
    };
    const session = await openGame(persistence, corridor);
    expect(session.takeNotices().join()).toContain("not being saved: the disk is full");
    persistence.storage.claim = claim;
    return { persistence, session };
  }

  test("is saved as soon as it can be", async () => {
    const { persistence, session } = await blocked();
    session.send("west");
    expect(session.takeNotices()).toEqual(["The run is being saved again."]);
    session.leave();
    expect((await openGame(persistence, corridor)).run.turn).toBe(6);
  });

  test("is left alone if another window has played on meanwhile", async () => {
    const { persistence, session } = await blocked();
    const other = await openGame(persistence, corridor);
    for (const command of ["west", "east", "west"]) other.send(command);
    other.close();
    session.send("west");
    session.close();
    expect(session.trouble.message).toContain("changed since it was opened");
    expect((await openGame(persistence, corridor)).run.turn).toBe(8);
  });
});

test("a run of many brief sessions makes a save no larger than a run of one", async () => {
  const [brief, long] = [memoryPersistence(), memoryPersistence()];
  const whole = await openGame(long, corridor, { seed: "1" });
  for (const command of pacing(40)) {
    const session = await openGame(brief, corridor, { seed: "1" });
    for (const each of [session, whole]) each.send(command);
    session.close();
  }
  expect(readSave(brief.storage.read(SAVE), SAVE).save.chunks).toEqual(whole.snapshot().chunks);
});
