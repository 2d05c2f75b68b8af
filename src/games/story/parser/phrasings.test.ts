// Every phrasing goes through the author's rules, and the parser does nothing but what was asked.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playing, scene } from "../../../../tests/support/story-play.ts";

const sample = (name: string) => playing(readFileSync(`tests/cases/story/${name}.yaml`, "utf8"));

test.each(["take cup", "get the gold cup", "take all", "take", "pick cup up", "take cup from floor"])(
  "%j does not get past an action's guard",
  (line) => {
    const game = sample("dark-room");
    expect(game.type(line)).toBe("You can't find it in the dark.");
    expect(game.view().options).toEqual(["strike match"]);
  },
);

test.each(["drop all", "drop", "1", "2", "put down cloak", "put cloak on floor"])("%j keeps the cloak", (line) => {
  const game = sample("cloak-drop");
  game.type(line);
  expect(game.view().carrying).toEqual(["cloak"]);
});

test("a short form reaches the action for the long one", () => {
  const game = sample("shadowed");
  expect(["z", "w", "n"].map((line) => game.type(line).split("\n")[0])).toEqual([
    "It comes.",
    "West.",
    "You have only just come from there.",
  ]);
});

test("an action that hands a thing over does not stop it being picked up later", () => {
  const game = scene(`
    things: { key: {} }
    rooms: { a: { actions: { do: take key, if: { not: { flag: got } }, else: Gone., then: { give: key, set: got } } } }`);
  game.type("take key, drop key, take key");
  expect(game.view().carrying).toEqual(["key"]);
});

test("an author's leave or climb is not taken for a direction", () => {
  const game = scene(`
    rooms: { a: { exits: { out: b }, actions: { do: leave, then: { end: lost } } }, b: {} }`);
  game.type("out");
  expect(game.view()).toMatchObject({ room: "b", ending: null });
});

test.each(["show bomb to guard", "give guard to bomb", "give guard", "use bomb", "press", "hit", "pull red button"])(
  "%j does not lose the game",
  (line) => {
    const game = sample("wrong-verb");
    game.type(line);
    expect(game.run.status).toBe("playing");
  },
);

test("a guess that would lose is put as a question, which can be answered either way", () => {
  const game = sample("wrong-verb");
  expect(game.type("use bomb")).toBe('Do you mean "give bomb to guard"?');
  game.type("no", "yes");
  expect(game.run.status).toBe("playing");
  expect(game.type("use bomb", "yes")).toContain("BOOM.");
});

const ALL = "hat lamp goodfuse blownfuse cruet note gnome blade c1 c2 sc wa hr un".split(" ");
const allBut = (...ids: string[]) => ALL.filter((id) => !ids.includes(id));

test.each([
  [["take fuse", "2"], ["blownfuse"]],
  [["take fuse", "second"], ["blownfuse"]],
  [["take fuse", "the good one"], ["goodfuse"]],
  [["take the good one"], ["goodfuse"]],
  [
    ["take fuse and hat", "good"],
    ["hat", "goodfuse"],
  ],
  [["take all but hat and lamp"], allBut("hat", "lamp")],
  [["take all except hat, lamp and the coins"], allBut("hat", "lamp", "c1", "c2")],
  [["take all but fuses"], allBut("goodfuse", "blownfuse")],
  [["take all but hat and lmap"], []],
  [["take hat and all"], ALL],
  [["take coin"], ["c1"]],
  [["take coins"], ["c1", "c2"]],
  [["take both coins", "drop a coin"], ["c2"]],
  [["take two coins", "drop them"], []],
  [["take 3 coins"], []],
  [["take hta", "oops hat"], ["hat"]],
  [
    ["take lamp and hta", "oops hat"],
    ["hat", "lamp"],
  ],
  [["take hta", "look", "oops hat"], []],
])("%j leaves the player with %j", (lines, carrying) => {
  const game = sample("nouns");
  game.type(...lines);
  expect(game.view().carrying).toEqual(carrying);
});

test("a name with an and in it is one thing, and a code may be typed on what is here", () => {
  const game = sample("nouns");
  expect(game.type("take all", "drop salt and pepper")).toMatch(/^You put down the salt and pepper set.\n\n/);
  expect(game.type("type 1234 on keypad")).toContain("Click.");
});

test("a correction is played, and so recorded, as the whole command", () => {
  const { run } = sample("nouns");
  run.send("take hta");
  expect(run.send("oops hat").command).toBe("take hat");
});

const vault = () =>
  scene(`
    things: { sphinx: { name: Sphinx, in: a, topics: [{ about: weather, say: Dry. }, { about: amulet, secret: true, say: Ah. }] } }
    rooms:
      a:
        scenery: { keypad: Keys. }
        actions:
          - { do: say swordfish, secret: true, then: { end: won } }
          - { do: [type 4711 on keypad], secret: true, then: { end: won } }
          - { do: xyzzy, secret: true, then: { go: b } }
      b: {}`);

test("a secret is never listed, completed, suggested or reached by a guess", () => {
  const game = vault();
  const guesses = [
    "look",
    "say",
    "say swordfsh",
    "swordfsh",
    "xyzy",
    "use keypad",
    "type on keypad",
    "type 1",
    "kick keypad",
  ];
  const shown = [...guesses, "talk to Sphinx", "ask Sphinx", "ask Sphinx about", "x amulte"].map((line) =>
    [game.type(line), game.view().options, game.run.game.commands(game.run.view)].join(),
  );
  expect(shown.join()).not.toMatch(/swordfish|4711|xyzzy|amulet|Ah\./);
  expect(game.view()).toMatchObject({ room: "a", ending: null });
});

test.each(["say swordfish", 'Answer "Swordfish!"', "tell Sphinx swordfish", "type 4711", "enter 4711 on the keypad"])(
  "%j gives the secret",
  (line) => expect(vault().type(line)).toContain("Hooray."),
);

test("a magic word is not called unknown where it does nothing", () => {
  expect(vault().type("xyzzy", "xyzzy")).toBe("Nothing happens.");
});

const inn = () =>
  scene(`
    things:
      lamp: { in: a, lit: false, actions: { do: fill lamp, if: { has: lamp }, say: Glug. } }
      box: { in: a, container: true, fixed: true, text: It has a keypad., actions: { do: type 237, secret: true, say: Clunk. } }
      nut: { in: box }
      gale: { name: Mrs Gale, in: a, route: [a, b, b], talk: Well?, topics: { do: say the war is over, say: Hurrah. } }
    replies: { swim: Too cold. }
    rooms: { a: { exits: { east: b } }, b: { name: Bar } }`);

test.each([
  [["fill lamp"], /You take the lamp.*Glug./s],
  [["lamp on", "lamp off"], /You put out the lamp./],
  [["empty box"], /You take the nut./],
  [["type 237 into the keypad"], /Clunk./],
  [["type 237 on the lamp"], /Clunk./],
  [["Mrs Gale, the war is over"], /^Hurrah./],
  [["gale, hello"], /^Well\?/],
  [["follow Mrs Gale"], /^Mrs Gale is here./],
  [["wait", "follow Mrs Gale"], /^Bar/],
  [["wait", "ask Mrs Gale about the weather"], /^Mrs Gale is not here./],
  [["look beneath box"], /It has a keypad./],
  [["climb down"], /^You can't go down/],
])("%j is answered with %s", (lines, answer) => expect(inn().type(...lines)).toMatch(answer));

test("of two topics that name one thing, the one in the player's words is meant", () => {
  const game = scene(`
    scenery: { "Hob Hole, cave": Deep. }
    things: { ibbs: { name: Mr Ibbs, in: a, topics: [{ about: the cave, say: Damp. }, { about: Hob, say: A goblin. }] } }
    rooms: { a: {} }`);
  expect(game.type("ask ibbs about the cave")).toMatch(/^Damp./);
  expect(game.type("ask ibbs about hob")).toMatch(/^A goblin./);
});

test.each(["climb box", "stand on box", "wear box"])("%j gets an answer about the box", (line) => {
  expect(inn().type(line)).toBe("You get nowhere with the box.");
});
