import { describe, expect, test } from "vitest";
import { bundled } from "#bundled";
import { scene } from "../../../../tests/support/scene.ts";
import { messageText } from "../../../kit/message.ts";
import { Run } from "../../../runs/run.ts";
import { dungeonSimulation } from "../bots/simulation.ts";
import { COMMANDS } from "../commands/table.ts";
import { HELP_PAGES } from "../rules/events.ts";
import { monsterLine } from "./surroundings.ts";

/** Gives all that line play says to each command. */
function listening(...args: Parameters<typeof scene>) {
  const { game, state } = scene(...args);
  const run = new Run(game, "", state);
  return Object.assign((command: string) => run.prose(run.send(command)).map(messageText).join("\n"), { state });
}

const STILL = { speed: 1 };
const DIGGER = { hero: { carries: ["pick"] } };
const PICK = { type: "weapon", dig: 85 };

describe("after a command", () => {
  test("the walls are told when they change, and not again", () => {
    const say = listening("@..##");
    expect(["e", "e", "e"].map(say)).toEqual([
      "Moved east. Open to the east and west.",
      "Moved east.",
      "Moved east. You are in a corridor.",
    ]);
  });

  test("a new object and new stairs are placed", () => {
    const say = listening("@...>\n....t", { t: { type: "food", name: "tart" } });
    expect(say("e")).toMatch(/^A tart: 1 south, 3 east\.\nStairs down: 3 east\.$/m);
    expect(say("e")).toBe("Moved east.");
  });

  test("a monster is told of when it moves or is lost to sight, and not while it stands still", () => {
    const say = listening("....@..m", { m: { ...STILL, name: "mole" } });
    expect(["wait", "wait", "w", "w"].map(say)).toEqual([
      "You wait.\nA mole, 10 of 10 hit points: 2 east.",
      "You wait.",
      "Moved west.\nA mole, 10 of 10 hit points: 3 east.",
      "Moved west.\nThe mole is out of sight.",
    ]);
  });

  test("a kill is not told as a loss from sight", () => {
    const say = listening("@m", { m: { hp: 1, dodge: -50 } });
    expect(say("fight")).toMatch(/You kill the m\.$/);
  });

  test("a heavy attack gives the safe steps last, and the unsafe ones to a hero who is clear of it", () => {
    const say = listening("..@o\nX..X", { o: { moves: { damage: 9, area: "ring" } } });
    expect(say("wait")).toMatch(/about to strike: 1 east\.\nIt is safe to the west or southwest\.$/);
    say.state.hero.cell--;
    expect(say("look")).toContain("You are safe here, but not to the east or southeast.");
  });

  test("a death gives the tally, and what might have helped", () => {
    const tonic = { type: "flask", use: { heal: 30 } };
    const say = listening("@m", { m: { damage: 200 }, tonic }, { hero: { carries: ["tonic"] } });
    expect(say("wait")).toMatch(
      /after 1 turn\.\nYou killed nothing\.\n0 gold\. Seed scene.*unused:\nTonic: heals 30 HP\.$/s,
    );
  });

  test("in real play there is always an answer, and no wound or move of a near threat goes untold", () => {
    const simulation = dungeonSimulation({ pack: bundled.pack }, "careful");
    const [run, bot] = [new Run(simulation.game("1"), "1"), simulation.bot("1")];
    const threats = () =>
      run.view.monsters.slice(0, 6).flatMap((monster) => (monster.threat ? monsterLine(run.view, monster).text : []));
    let told = 0;
    for (let commands = 0; commands < 800; commands++) {
      const [known, { hp }] = [run.view.monsters.map((monster) => monsterLine(run.view, monster).text), run.view.hero];
      const said = run.prose(run.send(bot(run.view))).map(messageText);
      if (run.status !== "playing") break;
      const news = threats().filter((line) => !known.includes(line));
      expect(said).not.toEqual([]);
      expect(said).toEqual(expect.arrayContaining(news));
      if (run.view.hero.hp < hp) expect(said.join()).toContain(`You have ${run.view.hero.hp} of`);
      told += news.length;
    }
    expect(told).toBeGreaterThan(100);
  });
});

describe("a place", () => {
  test.each(["1 south, 2 east", "2 east 1 south", "1s 2e", "south 1 and east 2", "to 1 South, 2 East."])(
    "can be %j",
    (place) => {
      expect(listening("@..\n...")(`travel ${place}`)).toContain("Moved 1 south, 2 east.");
    },
  );

  test("alone is a journey there", () => {
    expect(listening("@..")("2 east")).toContain("Moved 2 east.");
  });

  test("that is off the map or half given is refused", () => {
    expect(["travel 900 north", "travel 2 north 3"].map(listening("@."))).toEqual([
      "That is off the map.",
      'You know of no "2 north 3" on this level.',
    ]);
  });

  test("picks one of two monsters to fight, shoot or inspect", () => {
    const legend = {
      m: { ...STILL, name: "mole", hp: 99, dodge: -90 },
      bow: { type: "ranged", damage: 5 },
      bolt: { type: "ammunition", power: 9 },
    };
    const say = listening("..m@m", legend, { hero: { wears: ["bow"], carries: ["bolt"] } });
    expect(say("fight west")).toMatch(/\d+ of 99 hit points: 1 west\.$/m);
    expect(say("inspect 1 east")).toContain("It has 99 of 99");
    expect(say("fire at 1 east")).toMatch(/94 of 99 hit points: 1 east\.$/m);
    expect(say("shoot mole")).toContain("You shoot the mole");
    expect(say("fight 2 west")).toBe("You see no monster there.");
  });

  test("can be the nearest corridor, out of reach of the room", () => {
    expect(listening("@.###")("travel corridor")).toContain("Moved 3 east. You are in a corridor.");
  });

  test("can be ore, which is told as buried", () => {
    const say = listening("@.v", { v: { type: "gold", name: "vein", value: 5 }, pick: PICK }, DIGGER);
    const { level, hero } = say.state;
    level.hardness[hero.cell + 2] = 80;
    level.known[hero.cell + 2] = level.tiles[hero.cell + 2] = 5;
    expect(say("look")).toContain("A vein, in the rock: 2 east.");
    expect(say("dig ore")).toContain("You pocket 5 gold.");
  });
});

describe("asking", () => {
  test("a look in one direction gives the distance, and how hard the rock is", () => {
    const say = listening("t.@..2\nXX1XXX", { t: { type: "food", name: "tart" } });
    expect(["look east", "look s", "look west", "inspect 3 east"].map(say)).toEqual([
      "East: 2 clear steps, then firm rock.",
      "South: soft rock.",
      "West: 1 clear step, then a tart.",
      "Firm rock: 3 east.",
    ]);
  });

  test("exits names each corridor once", () => {
    expect(listening("X###XX\nX...XX\nX.@.##")("exits")).toMatch(
      /^A corridor: 2 north.*\nA corridor: 2 east\.\n(?!A corr)/,
    );
  });

  test("prices are told from afar", () => {
    const say = listening("@.t", { t: { type: "food", name: "tart", use: { heal: 5 } } });
    [...say.state.level.piles.values()][0][0].price = 40;
    expect(say("look")).toContain("A tart for 40 gold: 2 east.");
    expect(say("objects")).toBe("Tart, for 40 gold: heals 5 HP. 2 east.");
  });

  test("odds and health are a line or two", () => {
    const say = listening("@.m", { m: { name: "mole", damage: 10 } });
    expect(say("odds")).toMatch(/^Mole, 2 east: you kill it in about \d blows, and it kills you in about 10 blows\.$/);
    expect(say("health")).toBe("You have 100 of 100 hit points.\n0 gold. Turn 0.");
  });

  test("help names every command, and its pages explain each", () => {
    const say = listening("@");
    const pages = HELP_PAGES.map((page) => say(`help ${page}`)).join("\n");
    for (const { verbs, description } of COMMANDS) {
      expect(say("help")).toMatch(new RegExp(`explains.* ${verbs[0]}\\b`));
      expect(pages).toContain(description);
    }
    expect([say("help all"), say("help wield")]).toEqual([pages, say("help objects")]);
    expect(say("help me")).toMatch(/^There is help on moving/);
  });
});
