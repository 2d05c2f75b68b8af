// Terrain, noise and light, by their general rules.
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { fingerprint, picture, scene, times } from "../../../../tests/support/scene.ts";
import { inAscii } from "../../../ui/drawing/ascii.ts";
import { OBJECT_GLYPHS } from "../content/model.ts";
import { endTurn } from "./time.ts";
import { worldOf } from "./world.ts";

const mine = (drawing: string, legend = {}, hero = {}) =>
  scene(drawing, legend, { bundled: true, hero: { wears: ["candle"], ...hero } });

describe("everything hits everything", () => {
  test("a blast hurts the hero who threw it, and can kill; a radius spares them", () => {
    const game = mine("@m...", { m: { hp: 99 } }, { carries: ["blasting-pot"], hp: 3 });
    expect(game.play("aim pot")[0]).toMatch(/^It hits you and the m/);
    expect(game.play("throw pot")).toContain("You die, killed by a blast on level 1.");
    const wand = { type: "wand", use: { harm: 5, radius: 2 } };
    const spared = scene("@m", { m: { damage: 0 }, wand }, { hero: { carries: ["wand"] } });
    spared.play("zap wand");
    expect([spared.state.hero.hp, spared.monster("m").hp]).toEqual([100, 5]);
  });

  test("a push into a creature hurts both", () => {
    const legend = { m: { hp: 50, speed: 1 }, n: { hp: 50, speed: 1 }, wand: { type: "wand", use: { push: 3 } } };
    const game = scene("@m#n", legend, { hero: { carries: ["wand"] } });
    expect(game.play("zap wand")).toContain("The m is thrown into the n.");
    expect([game.monster("m").hp, game.monster("n").hp]).toEqual([42, 42]);
  });

  test("a death by terrain names it", () => {
    const game = mine("@▲", {}, { hp: 2 });
    expect(game.play("east anyway")).toContain("You die, killed by a fire on level 1.");
  });

  test("rubble never covers a creature or the stairs, and bare hands clear it", () => {
    const game = mine("@╥>", {}, { hp: 500 });
    game.play("dig east", "wait");
    expect(game.picture()).toMatch(/^@[.;]>$/);
    const buried = mine("@;>");
    buried.play(...times(4, "east"));
    expect([buried.picture(), buried.state.turn]).toEqual(["@.>", 4]);
  });
});

describe("a sound", () => {
  const woken = (drawing: string) => {
    const game = mine(drawing, { m: { speed: 1 } });
    game.monster("m").asleep = true;
    game.monster("m").nextAt = 1e6;
    game.play("throw at 1 east");
    return !game.monster("m").asleep;
  };

  test("goes far along a passage, and less far through rock or a door", () => {
    expect(["@######m", "@#######m", "@#1#m", "@#11#m", "@#∩##m", "@#∩###m"].map(woken)).toEqual([
      true,
      false,
      true,
      false,
      true,
      false,
    ]);
  });

  test("draws a beast round a corner to where it was made, and shows its reach for a turn", () => {
    const game = mine("@#####\nXXXXX#\nXXXXm#", { m: { hp: 50 } });
    game.play("douse");
    game.state.level.known.set(game.state.level.tiles);
    game.play("throw at 4 east");
    expect(game.view().heard.length).toBeGreaterThan(5);
    game.play("wait");
    expect([game.view().heard, game.picture().split("\n")[0]]).toEqual([[], "@###m#"]);
  });

  test("brings down a cracked roof only if it is very loud", () => {
    const game = mine("@..'''..¬");
    game.state.level.known.set(game.state.level.tiles);
    game.play("throw at 2 east", "wait");
    expect(game.picture()).toContain("'''");
    expect(game.play("throw at 8 east").join(" ")).toContain("It is about to fall!");
  });
});

describe("light", () => {
  test("put out, it shows less and hides the hero, unless something else lights them", () => {
    const notices = (drawing: string, ...commands: string[]) => {
      const game = mine(drawing, { m: { traits: ["intelligent"] } });
      game.monster("m").nextAt = 100;
      game.play(...commands, ...times(8, "wait"));
      return game.state.hero.hp < 100;
    };
    expect([notices("@.....m"), notices("@.....m", "douse"), notices("♣@.....m", "douse")]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("from fungus shows a place from afar, and smoke or a door hides one", () => {
    expect(["@........♣m", "@.§m", "@∩m"].map((drawing) => mine(drawing, { m: [] }).view().monsters.length)).toEqual([
      1, 0, 0,
    ]);
  });
});

describe("monsters are as wary as their wits allow", () => {
  const ringsBell = (traits: string[]) => {
    const game = mine("......\n@..¬.m\n......", { m: { traits } });
    game.play(...times(5, "wait"));
    return !game.picture().includes("¬");
  };

  test("the intelligent go round a wire, and beasts and the mindless trip it", () => {
    expect([["intelligent"], [], ["intelligent", "mindless"]].map(ringsBell)).toEqual([false, true, true]);
  });

  test("a door stops a beast, but not one that digs or thinks", () => {
    const comes = (traits: string[]) => {
      const game = mine("@#∩#m", { m: { traits: ["telepathic", ...traits] } });
      game.play(...times(8, "wait"));
      return game.state.hero.hp < 100;
    };
    expect([[], ["intelligent"], ["tunnelling"]].map(comes)).toEqual([false, true, true]);
  });
});

describe("walking by itself", () => {
  test.each(["explore", "travel 8 2", "down"])("%s goes round hazards, and sets nothing off", (command) => {
    const drawing = "...Θ°..X\n@.¬¤≈..>\n.......X";
    const game = mine(drawing);
    game.state.fog = command === "explore";
    game.play(command);
    expect(game.state.hero.cell % game.state.level.width).toBeGreaterThan(4);
    expect(game.picture().replace(/[@>]/g, ".")).toBe(picture(drawing).replace(/[@>]/g, "."));
    expect(game.state.level.sounds).toEqual([]);
  });

  test("says what is in the only way, and a run stops before it", () => {
    const game = mine("@##°°######");
    expect(game.play("explore")).toContain("The only way on is through the firedamp. Put out your light first.");
    expect(game.refusal("run east")).toBe("There is some firedamp in the way.");
    expect(game.play("douse", "explore")).toContain("You have explored all that you can reach.");
  });
});

describe("it explains itself", () => {
  test("each bundled kind has a glyph or a colour of its own, and looks like no monster or object, in ASCII too", () => {
    const { terrain, monsters } = bundledPack;
    const others = [
      ...Object.values(monsters).map(({ glyph }) => glyph),
      ...Object.values(OBJECT_GLYPHS).map(inAscii),
      ..." .#@<>*&+^x:",
    ];
    // A bell or a treadle that has been set off is grey until it is ready again.
    const kinds = Object.values(terrain).filter(({ colour, lasts }) => !(colour === "grey" && lasts));
    const looks = kinds.map(({ glyph, colour }) => `${inAscii(glyph)} ${colour}`);
    expect(looks.filter((look, index) => looks.indexOf(look) < index)).toEqual([]);
    const glyphs = Object.values(terrain).map(({ glyph }) => inAscii(glyph));
    expect(glyphs.filter((glyph) => !/^[!-~]$/.test(glyph) || others.includes(glyph))).toEqual([]);
  });

  test("inspection tells what a kind reacts with, and what then happens", () => {
    const said = mine("@.'").play("inspect roof");
    expect(said).toContain("When a timber prop beside it goes, all of it makes a cave-in.");
    expect(said.join(" ")).toContain("A cave-in is marked, and then deals 22-42 to whoever is there");
  });

  test("a better bow, a petard's blast and a boss's later moves are all in the numbers", () => {
    const game = mine(
      "@..u..U",
      { u: "petard", U: "underminer" },
      { wears: ["sanctuary-lamp", "sling"], carries: ["stonebow"] },
    );
    expect(game.play("inspect stonebow")).toContain("Better: shots 1-5 → 6-16.");
    expect(game.play("odds")[0]).toContain("At worst it deals 32 at once.");
    expect(game.play("inspect underminer").join(" ")).toMatch(/Below 66%.*lunges through whatever is there for 48-75/);
  });

  test("the worst that a monster can do counts a slam against a wall", () => {
    const game = mine("@.m", { m: { damage: 5, on_hit: { push: 3 } } });
    expect(game.play("odds")[0]).toContain("At worst it deals 17 at once.");
  });

  test("aiming tells what would be hit, lit and woken, changes nothing, and gives nothing away", () => {
    const game = mine("@.♣♣m.X.\n.s.....h", { m: [], s: [], h: [] }, { carries: ["fire-pot"] });
    for (const mark of "sh") game.monster(mark).asleep = true;
    const before = fingerprint(game.state);
    expect(game.play("aim fire pot at 3 east")).toEqual(["It hits the m; sets off the glowing fungus."]);
    expect(game.play("aim at 3 east")).toEqual(["It wakes the s."]);
    expect(fingerprint(game.state)).toBe(before);
  });

  test("words tell of hazards first, and JSON lists the terrain", () => {
    const game = mine("Θ@.▲");
    expect(game.play("look").slice(1, 3)).toEqual([
      "Hazard, fire: 2 east.",
      expect.stringContaining("You are in a room"),
    ]);
    expect(game.game.toJson(game.view()).terrain).toEqual([
      { name: "cask", x: 1, y: 1, hazard: false, solid: true },
      { name: "fire", x: 4, y: 1, hazard: true, solid: false },
    ]);
  });
});

describe("a turn has a bounded cost", () => {
  test("when a pack's reactions feed each other", () => {
    const loop = (next) => ({
      glyph: "%",
      spreads: 9,
      lasts: 1,
      gives: "tick",
      on_end: { terrain: next, blast: 15, touch: "tick" },
      on: { tick: { terrain: next, blast: 15, touch: "tick", noise: 50 } },
    });
    const legend = { wand: { type: "wand", use: { terrain: "a" } } };
    const drawing = ["@", ...times(14, ".")].map((start) => start.padEnd(60, ".")).join("\n");
    const game = scene(drawing, legend, {
      hero: { carries: ["wand"] },
      pack: { terrain: { a: loop("b"), b: loop("a") } },
    });
    const world = worldOf(game.game.content, game.state);
    game.play("zap wand at 2 east");
    let most = 0;
    for (let turn = 0; turn < 20; turn++) {
      world.events.length = 0;
      endTurn(world);
      most = Math.max(most, world.events.length);
    }
    expect([game.state.level.active.size > 0, most < 500]).toEqual([true, true]);
  });

  test("in words, when a monster grows two thousand times a turn", () => {
    const m = { speed: 1000, on_hit: times(20, { grow: "1000000d1000000000" }) };
    const game = scene("@m", { m }, { hero: { hp: 1e9 } });
    expect(game.play(...times(5, "wait")).length).toBeLessThanOrEqual(15);
  });
});
