import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { explain, Problems } from "./problems.ts";
import { byId, field, fields, oneOrMore, readWith, whole } from "./schema.ts";
import { readDocument } from "./yaml-document.ts";

const prose = oneOrMore(
  v.union([
    v.string(),
    fields({ if: v.string(), text: field(v.string(), "") }),
    fields({ one_of: oneOrMore(v.string()) }),
  ]),
);
const room = fields({
  text: field(prose, ""),
  colour: field(oneOrMore(v.picklist(["red", "darkBlue"])), ""),
  size: field(whole(0, 2000), ""),
  dice: field(
    readWith((text) => (/^\d+$/.test(text) ? { text } : "use digits")),
    "",
  ),
  lit: field(v.boolean(), ""),
  actions: field(oneOrMore(fields({ do: v.string(), once: field(v.boolean(), ""), say: field(prose, "") })), ""),
});
const schema = fields({ format: field(v.literal("test/1"), ""), rooms: field(byId(room), "") });

function read(text: string) {
  const problems = new Problems();
  const document = readDocument(schema, { name: "a", text }, problems);
  return { document, said: problems.list().map((each) => `${each.line} ${each.severity}: ${explain(each)}`) };
}

/** Reads lines as the fields of one room. The first is line 3. */
function inRoom(lines: string) {
  const { document, said } = read(`rooms:\n  hall:\n${lines.replace(/^/gm, "    ")}\n`);
  return { room: document?.data.rooms.hall, said };
}

describe("an author's words", () => {
  test.each([
    "0451",
    "1.10",
    "1e3",
    "0x1F",
    "+44",
    "12345678901234567890",
    ".inf",
    "True",
    "true",
    "No",
    "Null",
    "~",
    "12:30",
    "&c. and so on",
    "&c.",
    "!",
    "! A rat.",
    "!Danger ahead",
    "C# is a note",
  ])("%s is kept as typed", (text) => {
    expect(inRoom(`text: ${text}`)).toEqual({ room: { text: [text] }, said: [] });
  });

  test("a key is kept as typed too", () => {
    expect(Object.keys(read("rooms: { 007: {}, True: {} }").document.data.rooms)).toEqual(["007", "True"]);
  });

  test.each([
    ["text: You wake in cell #9, and the door is shut.", /^3 warning: "#9, .* ends at "cell"; .* put quotes/],
    ["text: Cell # 9", /^3 warning: .* comment/],
    ["text: Press the # key", /^3 warning: .* comment/],
    ["text: Someone has chalked # on every door.", /^3 warning: .* comment/],
    ["text: You wake in cell\n  #9, and it is cold.", /^4 warning: .* comment/],
    ["text: &Sons is all that the sign says", /^3 warning: "&Sons" is read as a YAML anchor/],
    ['text: "It says C:\\new\\tools"', /^3 warning: .* \\n is read as an escape/],
    ['text: "either\\both"', /^3 warning: .* \\b is read as an escape/],
    ["text: [It is dark, and cold.]", /^3 warning: .* split at its commas/],
    ["text: [You have died.]", /^3 warning: .* loses its brackets/],
    ["text:\n  - east\n    - west", /^5 warning: .* joined to that item/],
    ["text: >\n  A hall.\n  lit: true", /^5 warning: "lit:" .* part of that text/],
  ])("%j brings a warning", (lines, warning) => {
    expect(inRoom(lines).said).toEqual([expect.stringMatching(warning)]);
  });

  test.each([
    "text: A hall. # to be longer",
    "text: Great Hall # the heading",
    "text: Great Hall  # 2 words will do",
    "size: 5 #was 4",
    "colour: red #or blue",
    'text: "Cell #9"',
    "text: &same A hall.\nactions: { do: look, say: *same }",
    'text: "One.\\nTwo, \\"three\\"."',
    "text: [One thing., Another thing.]",
    "text: !!str 5",
  ])("%j is sound", (lines) => {
    expect(inRoom(lines).said).toEqual([]);
  });

  test("a number or a boolean may be written in any way, where one is wanted", () => {
    expect(inRoom("size: 1e3\ndice: 5.0\nlit: Yes").room).toEqual({ size: 1000, dice: { text: "5" }, lit: true });
    expect(inRoom('size: "010"\nlit: FALSE').room).toEqual({ size: 10, lit: false });
  });
});

test("fields and fixed words are read in any letter case, and ids and text keep theirs", () => {
  const { document } = read("FORMAT: Test/1\nRooms:\n  Hall:\n    Text: { One_Of: Red }\n    COLOUR: [RED, darkblue]");
  expect(document.data).toEqual({
    format: "test/1",
    rooms: { Hall: { text: [{ one_of: ["Red"] }], colour: ["red", "darkBlue"] } },
  });
  expect(document.placeOf(["rooms", "Hall", "colour"]).line).toBe(5);
});

test.each([
  ["actions:\n  - do: a\n    onse: true\n  - do: b", /^5 error: unknown field "onse" .* did you mean "once"/],
  ["actions:\n  - do: a\n  - od: b", /^5 error: unknown field "od"/],
  ["actions:\n  - do: a\n  - once: true", /^5 error: "do" is missing/],
  ["text:\n  - Plain.\n  - { one_off: [a, b] }", /^5 error: unknown field "one_off" .* did you mean "one_of"/],
  ["text:\n  - if: a\n    txet: b", /^5 error: unknown field "txet" .* did you mean "text"/],
  ["text:\n  - It says: go away", /^4 error: unknown field "It says" .* put quotes round it/],
  ["colour:\n  - red\n  - rde", /^5 error: "colour" cannot be "rde"; did you mean "red"/],
  ["text: 'Tis cold\nlit: true\nsize: 4", /^3 error: the quote ' is not closed/],
  ['text: "Cold\nlit: true\nactions: { do: "a" }', /^3 error: the quote " is not closed/],
  ['text: "Go," she says.', /^3 error: the text goes on after its closing quote/],
  ["colour: [red\nlit: true", /^3 error: the bracket "\[" is not closed/],
  ["actions: { do: dial #9 }\nlit: true", /^3 error: the "#" starts a comment/],
  ["text: A long\nline of text\nlit: true", /^4 error: this line has no key/],
  ["lit true\nsize: 4", /^3 error: there is no colon after "lit"/],
  ["actions:\n    do: a\n    once: true\n  - do: b", /^4 error: this item of a list has no dash/],
  [
    ` actions:\n${"  - do: a\n".repeat(8)}lit: true`,
    /^3 error: this line is indented too far; move it 1 space to the left/,
  ],
])("%j has one error, at its own line", (lines, error) => {
  expect(inRoom(lines).said).toEqual([expect.stringMatching(error)]);
});

test("a wrong indent does not hide a later slip", () => {
  expect(read("rooms:\n  a:\n    lit: true\n  text: Cold.\n    size: 1\n  b:\n    sise: 2").said).toEqual([
    "4 error: this line is indented too little; move it 2 spaces to the right",
    '7 error: unknown field "sise" in "b"; did you mean "size"?',
  ]);
});
