import fc from "fast-check";
import { expect, test } from "vitest";
import { formatProblem } from "../../kit/problems.ts";
import { BINDINGS } from "../dungeon/bindings.ts";
import { Keymap } from "../keys/keymap.ts";
import { KEY_NAMES } from "../keys/keys.ts";
import { GAME_ACTIONS } from "./game-actions.ts";
import { readSettings, withOptions } from "./read-settings.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import { settingsText } from "./settings-text.ts";

const read = (text) => readSettings({ name: "s.yaml", text });
const told = (text) => read(text).problems.map((problem) => formatProblem("s.yaml", problem));
const dungeonKeys = (rows) => `keys:\n  dungeon:\n${rows.map((row) => `    ${row}\n`).join("")}`;

test.each([
  ["theme: High Contrast", { theme: "high-contrast" }],
  ["theme: ｌｉｇｈｔ.", { theme: "light" }],
  ["theme: color-blind", { theme: "colour-blind" }],
  ["colour: true", { colour: "true" }],
  ["colour: 16", { colour: "16" }],
  ["colour: off", { colour: "none" }],
  ["ascii: yes\ntips: false", { ascii: true, tips: false }],
  ["# nothing yet", {}],
  ["keys:\n  maze:", {}],
  [dungeonKeys(["rest: [ctrl-x, shift+j, 0, del]"]), { keys: { dungeon: { rest: ["Ctrl+X", "J", "0", "Delete"] } } }],
])("%j is understood", (text, content) => {
  expect(read(text)).toMatchObject({ content, problems: [] });
});

test.each([
  ["\ntheme: ligth", /^s.yaml:2: error: .*did you mean "light"/],
  ["color: none", /:1: .*did you mean "colour"/],
  ["tips: maybe", /use on or off/],
  ["format: settings/2", /reads only settings\/1/],
  [dungeonKeys(["explroe: x"]), /:3: .*did you mean "explore"/],
  [dungeonKeys(["explore: F7"]), /:3: .*"F7"; give one character/],
  [dungeonKeys(["explore: #"]), /:3: .*in quotes/],
  [dungeonKeys(["explore: [1, 2, 3, 4, 5, 6, 7, 8, 9]"]), /at most 8/],
])("%j is refused whole", (text, problem) => {
  expect(read(text).content).toBeUndefined();
  expect(told(text)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  [["rest: w"], /:3: warning: in the dungeon, "rest" takes the key "w" from "wear"/],
  [["rest: k"], /"rest" takes the key "k" from "north"/],
  [["rest: A", "dig: A"], /:4: .*"dig" cannot have the key "A": "rest" has it already/],
  [["rest: Up"], /always moves north/],
  [["rest: Enter"], /always opens the menu/],
  [["rest: Esc"], /always cancels/],
  [["rest: Ctrl+Z"], /the terminal uses it/],
  [["rest: Ctrl+W"], /browsers keep it/],
])("the conflict in %j is named, and the rest is kept", (rows, problem) => {
  expect(read(dungeonKeys(rows)).content).toBeDefined();
  expect(told(dungeonKeys(rows))).toEqual([expect.stringMatching(problem)]);
});

test.each(GAME_ACTIONS)("the %s's usual keys clash with nothing, not even a browser's", (_, actions) => {
  const usual = Object.fromEntries(actions.map(({ id, keys }) => [id, keys]));
  expect(Object.keys(usual)).toHaveLength(actions.length);
  expect(new Keymap(actions, usual).conflicts).toEqual([]);
});

test("whatever keys are chosen, the printed settings read back the same, with no conflict left", () => {
  const ascii = Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code));
  const key = fc.constantFrom(...ascii, ...KEY_NAMES.slice(1), "ж", "Ctrl+]", "Shift+Home");
  const ids = BINDINGS.map(({ id }) => id);
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...ids), fc.array(key, { maxLength: 4 })), (dungeon) => {
      const { content, problems } = read(settingsText({ ...DEFAULT_SETTINGS, keys: { dungeon, maze: {} } }));
      const keymap = new Keymap(BINDINGS, dungeon);
      expect(problems).toEqual([]);
      expect(content.keys.dungeon).toEqual(Object.fromEntries(ids.map((id) => [id, keymap.keysOf(id)])));
    }),
  );
});

test("changing an option keeps comments and keys", () => {
  const text = '# Mine\ntheme: dark # for now\nkeys:\n  maze:\n    take: [",", x] # near my thumb\n';
  expect(withOptions(text, { theme: "light", tips: false })).toBe(`${text.replace("dark", "light")}tips: off\n`);
});

test.each(["", "# Mine\n", "---\n", '{"theme": "dark"}', "colour: true", "keys:\n\tmaze:\n\t\ttake: x\n"])(
  "an option can be set in %j",
  (text) => {
    expect(read(withOptions(text, { colour: "256" })).content.colour).toBe("256");
  },
);
