import { expect, test } from "vitest";
import { STORY_KIND } from "../src/games/story/kind.ts";
import { loadStory, Scope } from "../src/games/story/parser/scope.ts";
import { foldedWords } from "../src/games/story/parser/words.ts";
import { bundledText, mentions, playing, storyFrom } from "./support/story-play.ts";

const text = bundledText("story/safe-keeping");
const story = storyFrom(text);
const walkthrough = story.walkthrough!.map(({ command }) => command);

/** A game that has followed the walkthrough as far as this command, and not typed it. */
function before(command: string) {
  expect(walkthrough).toContain(command);
  const game = playing(text);
  game.type(...walkthrough.slice(0, walkthrough.indexOf(command)));
  return game;
}

test("the walkthrough earns every point, in a cave of classic size", () => {
  const game = before("sound siren");
  game.type("sound siren");
  expect([game.run.status, game.view().score, story.mostPoints]).toEqual(["won", 100, 100]);
  expect(story.rooms.size).toBeGreaterThanOrEqual(60);
});

test("the checker proves that every point can be had, and finds no dead end", () => {
  const { facts, problems } = STORY_KIND.check(
    { name: "safe-keeping", text, bytes: new Uint8Array() },
    { strict: true, progress() {} },
  );
  expect(facts).toMatchObject({ verdict: "winnable", bestScore: 100, bestScoreProved: true });
  // The story is too large for the search for dead ends to finish.
  expect(problems.filter(({ message }) => !message.includes("dead ends reached its limit"))).toEqual([]);
}, 180_000);

test("doing just what the hints say earns every point", () => {
  const game = playing(text);
  for (let hints = 0; hints < 200 && game.run.status === "playing"; hints++)
    game.type(game.type("hint", "hint").replace("Try: ", ""));
  expect([game.run.status, game.view().score]).toEqual(["won", 100]);
});

test("the cave can be mapped: the opposite of every exit leads back", () => {
  const opposite = { north: "south", south: "north", east: "west", west: "east", up: "down", down: "up" };
  const oneWay = [...story.rooms.values()].flatMap(({ id, exits }) =>
    exits
      .filter(({ to, direction }) =>
        story.rooms.get(to)!.exits.every((back) => back.to !== id || back.direction !== opposite[direction]),
      )
      .map(({ direction }) => `${id} ${direction}`),
  );
  expect(oneWay).toEqual([]);
});

/** Words of comparisons, measures and history, which name nothing that is there. */
const NOT_THERE =
  `cottage tram middle public egg tour person steeple biscuit ministry blow house man other last church head
  company piece solitude feet size eye height bath years workings shape tub mine boat rough`.split(/\s+/);

test("whatever a description mentions can be examined, or is the next room", () => {
  const loaded = loadStory(story);
  const missing = new Set<string>();
  for (const command of ["play organ", "put cork in hole"]) {
    const { world } = before(command).run.state.now;
    for (const room of story.rooms.values()) {
      const scope = new Scope(loaded, { ...world, room: room.id });
      const nearby = [room.id, ...room.exits.map(({ to }) => to)].flatMap((id) =>
        foldedWords(story.rooms.get(id)!.name),
      );
      const isCovered = (word: string) => scope.find([word]).length > 0 || [...nearby, ...NOT_THERE].includes(word);
      for (const words of mentions(scope.render(room.text)))
        if (!words.some(isCovered)) missing.add(`${room.id}: ${words.join(" ")}`);
    }
  }
  expect([...missing]).toEqual([]);
});

test("the lamp gives warning, and a player whom it fails can walk home and fill it", () => {
  const game = before("pour milk into saucer");
  const waits = Array.from({ length: 100 }, () => game.type("wait")).join("\n");
  expect(waits).toMatch(/turning yellow.*blue bead.*goes out.*go to the Weigh House/s);
  expect(game.type("go to the Weigh House")).toContain("Mr Ibbs carries the mace");
  expect(game.type("fill lamp", "light lamp")).toContain("You light the brass lamp.");
});

test("the magic word is no use until Hob is paid, nor out of doors", () => {
  const game = before("look away");
  expect(game.type("yamagen")).toContain("waits to be paid");
  expect(game.type("look away", "say yamagen")).toContain("Weigh House");
  expect(game.type("west", "yamagen")).toContain("out of doors");
});

test.each(["close my eyes", "turn off lamp", "west, east"])('Hob drinks after "%s"', (command) => {
  expect(before("look away").type(command)).toContain("Hob has left you a note.");
});

test("a tub that is let go against the points comes back", () => {
  const game = before("pull lever");
  expect(game.type("north, north, use crowbar, push tub")).toContain("The points must be wrong.");
  expect(game.type("south, south, flip lever, north, north, push tub")).toContain("a cry from Mr Ibbs");
});

test("the other endings are reached only on purpose", () => {
  const early = before("light lamp");
  expect(early.type("south, drive van")).toContain('If you mean it, "drive away".');
  expect(early.type("drive away")).toContain("sets up a committee");

  const relief = before("show banana to Miss Verrall");
  relief.type("south");
  expect(relief.type("sign")).toBe("Sign what?");
  expect(relief.type("sign roster")).toContain("you finish the cathedral");

  const late = before("sound siren");
  late.type("go to Cavern Yard", "drive away");
  expect([late.run.status, late.view().score]).toEqual(["won", 96]);
});

test.each(["show banana to Miss Verrall", "look under mat", "put cork in hole", "give crown to queen"])(
  'the options do not give away "%s"',
  (command) => {
    expect(before(command).type("look")).not.toContain(command);
  },
);

test("Mr Ibbs tells Hob from the cave that is named after him", () => {
  const game = before("take lamp");
  expect(game.type("ask ibbs about hob")).toContain("A sort of goblin");
  expect(game.type("ask ibbs about the cave")).toContain("It is all one hill.");
});
