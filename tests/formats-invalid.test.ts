// Files whose checksums are good, and whose data would hang or crash the program if it were believed.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { stringify } from "devalue";
import { expect, test } from "vitest";
import { compress } from "../src/kit/compression.ts";
import { readDevalue } from "../src/kit/stored-data.ts";
import { load, start } from "../src/library/index.ts";
import { readReplay } from "../src/runs/replays/replay-file.ts";
import { readSave, writeSave } from "../src/runs/saves/save-file.ts";
import { STORED_KINDS } from "../src/runs/stored-kinds.ts";
import { editedLog, player } from "./support/saves.ts";

test.each([
  ["speed.save", /makes no sense.*speed/, /makes no sense.*speed/],
  ["nonsense.save", /makes no sense.*nonesuch/, /makes no sense.*nonesuch/],
  ["swelling.replay", /makes no sense.*picture/, /a replay, and not a save/],
])("%s is refused in one line by check, replay, open and the library", (name, asReplay, asSave) => {
  const path = resolve("tests/samples/invalid", name);
  const { run, list } = player();
  for (const [args, words] of [
    [["check", path], asReplay],
    [["replay", path], asReplay],
    [["open", path, "--slot", "s"], asSave],
  ]) {
    const { status, stdout, stderr } = run(args, ["wait"]);
    expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(words)]);
    expect(stdout + stderr).toContain(`${path}: error: `);
  }
  expect(list("data/saves")).toEqual([]);
  expect(() => load(readFileSync(path, "utf8"))).toThrow(asSave);
});

const SAVE = start("maze", { board: "first-steps" }).save();
const { save } = readSave(SAVE, "");
const [opening] = readReplay(SAVE, "").frames;

const withEntry = (tag: string, json: string) => editedLog(SAVE, { [tag]: () => json });
const withAbout = (fields) => editedLog(SAVE, { about: (json) => JSON.stringify({ ...JSON.parse(json), ...fields }) });
const withJournal = (journal) => writeSave({ ...save, journal }).text;
const withFramesJson = (json: string) => withEntry("frames", JSON.stringify([compress(json)]));
const withDeltas = (frame, count, delta) =>
  withFramesJson(JSON.stringify([[{ ...opening, ...frame }], ...new Array(count).fill(delta)]));

function doubling(levels: number) {
  let value = [];
  for (let level = 0; level < levels; level++) value = [value, value];
  return stringify(value);
}

test.each([
  ["a state that is not devalue", () => withEntry("state", "{}"), "state cannot be decoded"],
  ["no state", () => withEntry("state", stringify(undefined)), "(state: "],
  ["a state that contains itself", () => withEntry("state", "[[0]]"), "state contains itself"],
  ["content that doubles at each level", () => withEntry("content", doubling(60)), "over 10 million values"],
  ["a vast sparse list", () => withEntry("content", "[[-7,4000000000]]"), "over 10 million values"],
  ["content nested too deep", () => withEntry("content", nested(300)), "nested over 200 deep"],
  ["JSON nested too deep", () => withEntry("recent", "[".repeat(1e5) + "]".repeat(1e5)), "nested over 200 deep"],
  ["no save version", () => withAbout({ saveVersions: [0] }), "about.saveVersions.0"],
  ["a source that is no name", () => withAbout({ wishes: { sources: { board: {} }, options: {} } }), "sources.board"],
  [
    "flags for a board that would take for ever to generate",
    () => withAbout({ wishes: { sources: {}, options: { size: { width: 1e6, height: 1e6 } } } }),
    "options.size",
  ],
  ["a step with no command", () => withJournal([{ turn: 1, status: "playing" }]), "step.command"],
  [
    "too long a journal",
    () => withJournal(new Array(101).fill({ command: "look", turn: 0, status: "playing" })),
    "over 100 steps",
  ],
  ["a chunk that is no chunk", () => withEntry("frames", "[7]"), "frames.0"],
  ["a chunk that is not deflated", () => withEntry("frames", '[[9,"////"]]'), "cannot be decoded"],
  ["no frames", () => withEntry("frames", "[]"), "no frames"],
  ["too many frames", () => withDeltas({}, 500_000, {}), "over 500,000 frames"],
  ["a change to a field that is not there", () => withDeltas({}, 1, { prose: { length: [1e9] } }), "its frame lacks"],
  [
    "a long speech in every frame",
    () => withDeltas({ prose: [{ text: "la".repeat(1e6), tone: "plain" }] }, 1000, {}),
    "expand to over 512 MB",
  ],
])("a save with %s is refused, in the same words by check and load", (_, make, words) => {
  const file = { name: "the save", text: make() };
  const [{ message }] = STORED_KINDS[0].check(file).problems;
  expect(message).toContain(words);
  expect(() => load(file.text)).toThrow(message);
});

/** In devalue's form, a list within a list, so many times over. */
function nested(levels: number) {
  return JSON.stringify([...Array.from({ length: levels }, (_, index) => [index + 1]), 0]);
}

test("a part that an undo history shares is counted once, so a long story is not refused", () => {
  const history = stringify(new Array(5000).fill(new Array(5000).fill(0)));
  expect(() => readDevalue("state", history)).toThrow("over 10 million values");
  expect(readDevalue("state", history, true)).toHaveLength(5000);
});

test("a bad recording does not keep a slot's run from going on", () => {
  const { play } = player({ "data/saves/maze-s.save": withDeltas({ picture: new Array(1e5).fill("") }, 9, {}) });
  const { last, stderr } = play(["maze", "--slot", "s"], ["east"]);
  expect([last.turn, stderr]).toEqual([1, ""]);
});

test("check refuses a replay whose content verifying would refuse, and says that it can be watched", () => {
  const replay = readFileSync("tests/recorded/maze.replay", "utf8");
  const file = { name: "it", text: editedLog(replay, { content: () => JSON.stringify(compress(stringify({}))) }) };
  expect(STORED_KINDS[1].check(file).problems).toMatchObject([
    { message: expect.stringContaining("content.board"), suggestion: expect.stringContaining("can be watched") },
  ]);
});
