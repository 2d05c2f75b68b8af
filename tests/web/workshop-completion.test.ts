import fc from "fast-check";
import { expect, test } from "vitest";
import { starters } from "#bundled";
import { suggestionsAt } from "../../src/web/workshop/editor/completion.ts";
import { cursorHelp } from "../../src/web/workshop/editor/cursor-help.ts";
import { idsIn } from "../../src/web/workshop/editor/project-ids.ts";
import { SCHEMAS } from "../../src/web/workshop/editor/schemas.ts";

const OWN_PACK = "monsters:\n  imp: {}\nobjects:\n  fork: {}\nconditions:\n  itchy: {}\nterrain:\n  moss: {}\n";

/** The cursor is at the `|`. */
function suggested(marked: string, kind = "pack", other = OWN_PACK) {
  const [text, at] = [marked.replace("|", ""), marked.indexOf("|")];
  const ids = idsIn([{ text: other, kind }], kind);
  return suggestionsAt(text, at, at, SCHEMAS[kind].schema, ids).map(({ word }) => word);
}

const helpAt = (marked: string, kind = "pack") => cursorHelp(marked.replace("|", ""), marked.indexOf("|"), kind);

test.each([
  ["|", "monsters", "hp"],
  ["monsters:\n  ant:\n    |", "glyph", "type"],
  ["monsters:\n  ant:\n    hp: 3\n    |\n    glyph: a\n  bee: [", "damage", "glyph"],
  ["monsters:\n  ant: { hp: 3, | }", "glyph", "hp"],
  ["monsters:\n  ant: { hp: 3, |", "glyph", "hp"],
  ["monsters:\n  ant:\n    traits: [unique, |]", "tunnelling", "red"],
  ["monsters:\n  ant:\n    traits:\n      - |", "tunnelling", "hp"],
  ["monsters:\n  ant:\n    moves:\n    - verb: spits\n      |", "range", "verb"],
  ["monsters:\n  ant:\n    on_hit: |", "harm", "imp"],
  ["monsters:\n  ant:\n    on_hit: { condition: | }", "itchy", "fork"],
  ["monsters:\n  ant:\n    extends: |", "imp", "fork"],
  ["objects:\n  pin:\n    extends: |", "fork", "imp"],
  ["objects:\n  pin:\n    two_handed: |", "true", "fork"],
  ["terrain:\n  mud:\n    on:\n      |", "step", "moss"],
  ["levels:\n  - name: Top\n  - terrain: { | }", "moss", "imp"],
  ["objects:\n  pin:\n    use: |", "heal", "fork"],
  ["remove:\n  objects: [|]", "fork", "imp"],
])("%j is offered %s, and not %s", (marked, wanted, unwanted) => {
  expect(suggested(marked)).toContain(wanted);
  expect(suggested(marked)).not.toContain(unwanted);
});

const OWN_STORY = "things:\n  cup: {}\nrooms:\n  attic: { first: { set: rang } }\nendings:\n  home: {}\n";

test.each([
  ["start: |", "attic", "cup"],
  ["rooms:\n  hall:\n    exits: { | }", "north", "attic"],
  ["rooms:\n  hall:\n    exits:\n      north: |", "attic", "cup"],
  ["rooms:\n  hall:\n    exits:\n      north: { to: attic, if: { not: { has: | } } }", "cup", "attic"],
  ["rooms:\n  hall:\n    actions:\n      - do: ring\n        if: { flag: | }", "rang", "cup"],
  ["rooms:\n  hall:\n    actions:\n      - do: ring\n        then:\n          end: |", "home", "rang"],
  ["things:\n  box:\n    |", "container", "exits"],
])("in a story, %j is offered %s, and not %s", (marked, wanted, unwanted) => {
  expect(suggested(marked, "story", OWN_STORY)).toContain(wanted);
  expect(suggested(marked, "story", OWN_STORY)).not.toContain(unwanted);
});

test.each([
  "monsters:\n  ant:\n    text: |",
  "monsters:\n  ant:\n    text: It is | of all",
  "monsters:\n  ant:\n    text: >\n      Long.\n      |",
  "monsters:\n  ant:\n    # |",
  "monsters:\n  ant:\n    hp: 3 # |",
])("nothing is offered in the prose of %j", (marked) => {
  expect(suggested(marked)).toEqual([]);
});

test("the field under the cursor is explained, with what it takes, and its entry is known", () => {
  expect(helpAt("monsters:\n  bee: {}\n  ant:\n    h|p: 3")).toMatchObject({
    field: { name: "hp", description: expect.stringMatching(/^Hit points/), takes: expect.stringMatching(/\dd\d/) },
    entry: { section: "monsters", id: "ant" },
  });
  expect(helpAt("terrain:\n  mud: { glyph: m, layer: fl|oor }").field.takes).toMatch(/^write .*floor/);
  expect(helpAt("terrain:\n|  mud:\n    glyph: m").entry.id).toBe("mud");
  expect(helpAt("rooms:\n  hall:\n    text: >\n      A ba|re\n      hall.", "story")).toMatchObject({
    field: { name: "text" },
    entry: { id: "hall" },
  });
  expect(helpAt("BEGIN MONSTER\nNAME One\nEND\nBEGIN MONSTER\nHP |1\nNAME Two\nEND", "rlg327-monsters").entry).toEqual({
    section: "monsters",
    id: "Two",
  });
});

test("no half-typed text makes the help fail", () => {
  const slips = fc.constantFrom("", "{", "[", "*a", "&a ", ": ", "\n- ", '"', "? ", "__proto__: ", "\t", "\n---\n");
  fc.assert(
    fc.property(fc.constantFrom("pack", "story"), fc.nat(), fc.nat(60), slips, (kind, place, cut, slip) => {
      const at = place % starters[kind].length;
      const marked = `${starters[kind].slice(0, at).replaceAll("|", "")}${slip}|${starters[kind].slice(at + cut)}`;
      expect([suggested(marked, kind, marked), helpAt(marked, kind)]).toEqual([expect.any(Array), expect.any(Object)]);
    }),
    { numRuns: 60 },
  );
});
