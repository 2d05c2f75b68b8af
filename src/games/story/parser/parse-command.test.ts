import { expect, test } from "vitest";
import { scene } from "../../../../tests/support/story-play.ts";

const shed = () =>
  scene(`
    things:
      saw: { name: rusty saw, words: [blade], text: Blunt., in: a }
      k1: { name: brass key, text: Bright., in: a }
      k2: { name: iron key, text: Dull., in: a }
      crepe: { name: crêpe, in: a }
      cruet: { name: salt and pepper, in: a }
      gem: { in: b }
    rooms:
      a:
        name: Shed
        text: A plank lies under the cobwebs.
        scenery: { "plank, board": Pine., "Old Ned, man": Asleep. }
        replies: { talk to Ned: Zzz. }
        exits: { north: { to: b, words: ladder } }
        actions:
          - { do: Cut the plank with the saw!, if: { has: saw }, else: No tool., then: { say: Sawn. } }
          - { do: turn on radio, then: { say: Music. } }
          - { do: pull red lever, then: { say: Red. } }
          - { do: pull blue lever, then: { say: Blue. } }
      b: { name: Hay Loft, exits: { south: a, east: c } }
      c: { name: Roof, exits: { west: b } }`);

test.each([
  "take saw",
  "GET THE SAW.",
  "grab blade",
  "pick up rusty saw",
  "pick the saw up",
  "x saw, take it",
  "6",
  "take saw from shed",
])("%s takes the saw", (line) => {
  const game = shed();
  game.type(line === "6" ? String(game.view().options.indexOf("take rusty saw") + 1) : line);
  expect(game.view().carrying).toEqual(["saw"]);
});

test.each([
  "cut plank with saw",
  "cut the board with my rusty saw",
  "slice plank",
  "use saw",
  "use blade on plank",
  "x plank. cut it",
])("%s cuts the plank", (line) => expect(shed().type("take saw", line)).toContain("Sawn."));

test.each(["north", "N", "go north", "walk to the north", "1", "climb ladder", "go to loft", "out", "leave"])(
  "%s goes north",
  (line) => {
    const game = shed();
    game.type(line);
    expect(game.view().room).toBe("b");
  },
);

test.each([
  ["cut plank", "No tool."],
  ["inspect board", "Pine."],
  ["look under the plank", "Pine."],
  ["look north", "You can make out no more from here."],
  ["x cobwebs", "You notice nothing more about it."],
  ["ask him about the weather", "Zzz."],
  ["switch radio on", "Music."],
  ["take CREPE", "You take the crêpe."],
  ["take salt and pepper", "You take the salt and pepper."],
  ["take saw and crêpe", "You take the rusty saw.\nYou take the crêpe."],
  ["tkae saw", 'I don\'t know the word "tkae". Did you mean "take"?'],
  ["x plnak", 'I don\'t know the word "plnak". Did you mean "plank"?'],
  ["bamboozle radio", 'I don\'t know the word "bamboozle". You could "turn on radio".'],
  ["take gem", 'You can\'t see any "gem" here.'],
  ["take plank", "You can't take the plank with you."],
  ["west", "You can't go west from here. You can go north."],
  ["take it", 'I am not sure what "it" means.'],
  ["42", "There is no option 42."],
])("%s is answered with %j", (line, answer) => expect(shed().type(line)).toContain(answer));

test("turning a thing off is not turning it on", () => {
  expect(shed().type("turn off radio")).not.toContain("Music.");
});

test("an unclear noun gets a question, which a word answers", () => {
  const game = shed();
  expect(game.type("take key")).toBe("Which do you mean, the brass key or the iron key?");
  expect(game.type("the iron one")).toContain("You take the iron key.");
  expect(game.type("take key")).toContain("You take the brass key.");
  expect(game.type("pull lever")).toBe('Which do you mean, "pull red lever" or "pull blue lever"?');
  expect(game.type("blue")).toContain("Blue.");
});

test("a line stops at the first command that fails, and keeps what was done", () => {
  const game = shed();
  expect(game.type("take all but saw then north; up; east")).toContain("You can't go up");
  expect(game.view()).toMatchObject({ room: "b", carrying: ["k1", "k2", "crepe", "cruet"] });
});

test("again repeats the action, not the number", () => {
  const game = shed();
  expect(game.type("2", "take saw", "2", "drop saw", "again")).toBe("You are not carrying the rusty saw.");
  expect(game.type("1", "g")).toContain("You can't go north");
});

test("go to walks through known rooms, and back retraces a step", () => {
  const game = shed();
  expect(game.type("n, e", "go to shed")).toContain("You go by way of Hay Loft.");
  expect([game.view().room, game.run.turn]).toEqual(["a", 4]);
  game.type("n", "back");
  expect(game.view().room).toBe("a");
});

test("an author's phrase comes before a built-in one, and a twin is offered by its number", () => {
  const game = scene(`
    rooms:
      a:
        actions:
          - { do: "look", then: { say: Mine. } }
          - { do: "say hello, and wave", then: { say: One. } }
          - { do: "say hello, and wave", then: { say: Two. } }`);
  expect(game.view().options).toEqual(["look", "say hello, and wave", "3"]);
  expect(game.view().options.map((option) => game.type(option).split("\n")[0])).toEqual(["Mine.", "One.", "Two."]);
});

test.each(["ask Ned for a ladder", "tell old Ned he is dreaming", "ask his man about anything"])(
  "%j is just talk",
  (line) => {
    expect(shed().type(line)).toBe("Zzz.");
  },
);

test("forcing a thing open, and telling someone a password, are understood", () => {
  const vault = scene(`
    rooms:
      a:
        name: Vault
        scenery: { guard: Bored., trap: Shut. }
        actions:
          - { do: pry trap, then: { say: Creak. } }
          - { do: say swordfish, then: { say: Pass. } }`);
  expect(
    ["lever the trap open", "pry open trap", "tell the guard swordfish"].map((line) => vault.type(line).split("\n")[0]),
  ).toEqual(["Creak.", "Creak.", "Pass."]);
});
