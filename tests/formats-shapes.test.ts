// A stored shape may change only with a new version, or older files would be called damaged.
import { existsSync, readFileSync } from "node:fs";
import { parse } from "devalue";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { SHAPES_FOLDER, storedShapes } from "../scripts/renew/stored-shapes.ts";
import { GAMES } from "../src/games/catalogue.ts";
import { RecordedRun } from "../src/runs/recorded-run.ts";
import { keepRecord, recordNameOf, scoreSchema } from "../src/runs/records.ts";
import { frameSchema, framesOf } from "../src/runs/replays/frames.ts";
import { readSave, recentSchema, writeSave } from "../src/runs/saves/save-file.ts";
import { readLog, tagged } from "../src/runs/storage/checksummed-log.ts";
import { aboutSchema, loadGame } from "../src/runs/stored-run.ts";
import { memoryPersistence } from "./support/sessions.ts";

const frozen = (name: string) =>
  existsSync(`${SHAPES_FOLDER}/${name}`) ? readFileSync(`${SHAPES_FOLDER}/${name}`, "utf8") : undefined;

test("every stored shape is the one that was frozen for its version", () => {
  const shapes = Object.entries(storedShapes());
  expect(shapes).toHaveLength(3 + Object.keys(GAMES).length);
  for (const [name, shape] of shapes) {
    expect(shape, `${name}: see "Changing what is stored" in docs/saves.md`).toBe(frozen(name));
  }
});

/** One object of each set of fields that a value holds. */
function objectsIn(value, found = new Map()) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return found;
  const isList = Symbol.iterator in value;
  if (!isList) found.set(Object.keys(value).sort().join(), value);
  for (const part of isList ? value : Object.values(value)) objectsIn(part, found);
  return found;
}

describe.each(["dungeon-1-rlg327.save", "dungeon-1-boss-stage.save", "maze-1-second-try.save", "story-1.save"])(
  "%s, stored again",
  (name) => {
    const persistence = memoryPersistence();
    const { save: old } = readSave(readFileSync(`tests/samples/${name}`, "utf8"), name);

    function playedOn() {
      const recorded = RecordedRun.resume(old, name, persistence);
      for (const command of ["wait", "south", "look"]) recorded.send(command);
      return recorded;
    }

    test("passes its game's schemas, which let no undeclared field of the state by", () => {
      const save = playedOn().snapshot();
      expect(loadGame(save, name).state).toEqual(parse(save.state));
      const state = parse(save.state);
      const objects = objectsIn(state);
      expect(objects.size).toBeGreaterThan(3);
      for (const [fields, object] of objects) {
        object.undeclared = [[]];
        expect(v.is(GAMES[save.metadata.game].saveFormat.state, state), fields).toBe(false);
        delete object.undeclared;
      }
    });

    test("has no field in its envelope that the schemas, which drop unknown ones, do not know", () => {
      const recorded = playedOn();
      const save = recorded.snapshot();
      const log = readLog(writeSave(save).text);
      const entry = (tag) => JSON.parse(tagged(log, tag)[0]);
      keepRecord(persistence, recorded);
      const score = JSON.parse(persistence.storage.read(`${recordNameOf(recorded.metadata())}.json`));
      const { json, ...frame } = framesOf(save.chunks).at(-1);
      expect(log.entries.map(([tag]) => tag)).toEqual(["about", "content", "state", "recent", "frames"]);
      expect(v.parse(aboutSchema, entry("about"))).toEqual(entry("about"));
      expect(v.parse(recentSchema, entry("recent"))).toEqual(entry("recent"));
      expect(v.parse(scoreSchema, score)).toEqual(score);
      expect(v.parse(v.omit(frameSchema, ["json"]), frame)).toEqual(frame);
    });
  },
);
