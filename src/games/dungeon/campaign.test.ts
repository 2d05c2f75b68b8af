// Stairways, themes, relics and bosses, in the bundled campaign and under mods.
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { packOf, scene } from "../../../tests/support/scene.ts";
import { Run } from "../../runs/run.ts";
import { isBoss } from "./content/model.ts";
import { dungeonGame } from "./game.ts";
import { drawRosters } from "./generate/rosters.ts";
import { drawBoss, planOf, routeFrom } from "./generate/route.ts";

const SEEDS = Array.from({ length: 40 }, (_, index) => `campaign ${index}`);
const bossesOf = (pack) => new Set(SEEDS.map((seed) => drawBoss(pack, seed).id));

/** A run with no monsters and no fog, whose hero has gone to a stairway. */
function onStairway(depth: number, which: number, seed = "stairs") {
  const run = new Run(dungeonGame({ pack: bundledPack, firstDepth: depth, monsterCount: 0, assisted: true }), seed);
  run.send("fog");
  const { exits } = run.view;
  run.send(`teleport ${exits[which].x} ${exits[which].y}`);
  return { run, exits };
}

describe("two stairways", () => {
  test.each([0, 1])("stairway %i leads to what its sign says, and the other is then gone", (which) => {
    const { run, exits } = onStairway(3, which);
    expect(exits[0].theme.sign).not.toBe(exits[1].theme.sign);
    run.send(`down ${which + 1}`);
    expect([run.view.depth, run.view.plan.theme]).toEqual([4, exits[which].theme]);
    run.send("up");
    expect([run.view.exits, run.game.toJson(run.view).map.join("").split(">").length - 1]).toEqual([[], 0]);
    run.send("down");
    expect(run.view.plan.theme).toBe(exits[which].theme);
  });

  test("a choice changes no level above it, and no theme comes twice", () => {
    for (const seed of SEEDS) {
      const first = routeFrom(bundledPack, seed);
      const other = routeFrom(bundledPack, seed, [...first.slice(0, 5), "galleries"]);
      const [a, b] = [first, other].map((route) => drawRosters({ pack: bundledPack }, seed, route).slice(0, 5));
      expect(a).toEqual(b);
      expect(new Set(first).size).toBe(first.length);
    }
  });

  test("a themed monster is dealt only where the theme favours it", () => {
    for (const seed of SEEDS) {
      const route = routeFrom(bundledPack, seed);
      for (const [index, { monsters }] of drawRosters({ pack: bundledPack }, seed, route).entries()) {
        const themed = monsters.filter((id) => bundledPack.monsters[id].themed);
        expect(bundledPack.themes[route[index]].favours).toEqual(expect.arrayContaining(themed));
      }
    }
  });
});

test("of three relics, taking one removes the others, and none is taken by accident", () => {
  const { run } = onStairway(3, 0);
  run.send("down");
  expect(run.view.underfoot.map(({ offered }) => offered)).toEqual([true, true, true]);
  expect([run.send("pickup").refused, run.send("pickup all").refused]).toEqual(
    new Array(2).fill(expect.stringMatching(/only one/)),
  );
  const wanted = run.view.underfoot[1].kind;
  run.send("pickup 1");
  expect([run.view.loadout.relics.map(({ kind }) => kind), run.view.underfoot]).toEqual([[wanted], []]);
});

test("each boss is drawn, in its own hall, and hinted at on the way", () => {
  expect(bossesOf(bundledPack).size).toBe(3);
  for (const seed of SEEDS.slice(0, 6)) {
    const boss = drawBoss(bundledPack, seed);
    const { state } = dungeonGame({ pack: bundledPack, firstDepth: 10 }).start(seed);
    const [hall] = state.level.vaults;
    expect(bundledPack.themes[state.route[9]].favours).toContain(boss.id);
    expect(hall.cells).toContain(state.level.monsters.find(({ kind }) => isBoss(bundledPack.monsters[kind])).cell);
    expect(
      onStairway(2, 0, seed)
        .run.send("down")
        .messages.map(({ text }) => text),
    ).toContain(boss.omens[0]);
  }
});

test("the first level starts in sight of something that a stone sets off on a monster", () => {
  for (const seed of SEEDS.slice(0, 12)) {
    const { view } = new Run(dungeonGame({ pack: bundledPack }), seed);
    const hits = view.features.flatMap(({ cell }) => (view.lit[cell] ? (view.forecast({}, cell)?.hit ?? []) : []));
    expect([hits.length > 0, hits.some(({ side }) => side === "hero")]).toEqual([true, false]);
  }
});

describe("a mod written before there were themes", () => {
  test("gets the levels that it lists, and the boss that it knew", () => {
    const pack = packOf({ levels: [{ name: "the Kitchen" }, { terrain: { water: 3 } }, { monsters: 4 }] }, bundledPack);
    const route = routeFrom(pack, "mod");
    expect([route, planOf(pack, route, 1).name]).toEqual([[null, null, null], "the Kitchen"]);
    expect(bossesOf(pack)).toEqual(new Set(["underminer"]));
  });

  test("meets its own boss, if it removes ours", () => {
    const monsters = { king: { glyph: "K", hp: 9, damage: 1, traits: "boss" } };
    expect(bossesOf(packOf({ remove: { monsters: "underminer" }, monsters }, bundledPack))).toEqual(new Set(["king"]));
  });
});

describe("objects on the floor", () => {
  const legend = {
    a: { type: "armour", defence: 20 },
    old: { type: "armour", defence: 5 },
    f: { type: "food", stacks: true, power: 2, use: { grow: 1 } },
  };

  test("exploring stops on gear and leaves it there, and wearing it leaves the old in its place", () => {
    const game = scene("@..a", legend, { hero: { wears: ["old"] } });
    expect(game.play("explore")).toEqual(["At your feet, a: if worn, defence 5 → 20."]);
    game.play("wear", "west");
    expect([game.worn(), game.carried(), game.picture()]).toEqual([["a"], [], "..@o"]);
    expect(game.refusal("explore")).toMatch(/nothing left/);
  });

  test("one of a stack is used where it lies", () => {
    const game = scene("@f", legend);
    game.play("east", "use here");
    expect([game.state.hero.maxHp, game.carried(), game.view().underfoot[0].power]).toEqual([101, [], 1]);
  });

  test.each(["pickup", "wear here"])("%s pays a price or a toll, and exploring does neither", (command) => {
    const levels = [{ monsters: 0, objects: 0, quiet: 100, hunters: "m" }, {}];
    const game = scene("@a", { ...legend, m: {} }, { pack: { levels } });
    const [[item]] = game.state.level.piles.values();
    Object.assign(item, { price: 7, toll: 40 });
    game.refusal("explore");
    game.play("east");
    expect(game.refusal(command)).toMatch(/costs 7 gold/);
    game.state.hero.gold = 10;
    game.play(command);
    expect([game.state.hero.gold, game.view().quiet.left]).toEqual([3, 58]);
  });
});
