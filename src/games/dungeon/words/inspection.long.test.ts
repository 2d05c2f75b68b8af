import { expect, test } from "vitest";
import { scene } from "../../../../tests/support/scene.ts";
import { isHero } from "../rules/events.ts";

const FIGHTS = 300;

test.each([
  ["a plain fight", { hp: 20, damage: "1d6", hit: 0 }, {}],
  [
    "dodge and defence",
    { hp: 30, damage: "2d8", hit: 10, dodge: 25, defence: 60 },
    { damage: "2d6", hit: 5, dodge: 30, defence: 45 },
  ],
  ["blows that often do nothing", { hp: 12, damage: "-3+1d12", hit: 0 }, { damage: "-2+1d6" }],
  ["a great many dice", { hp: 40000, damage: "40d2", hit: 0 }, { damage: "100d100" }],
])("inspection agrees with simulated fights: %s", (_, monster, gear) => {
  const start = (seed, m) =>
    scene(
      "m@",
      { m, axe: { type: "weapon", damage: "1d4", ...gear } },
      { hero: { hp: 120, wears: ["axe"] }, seed: String(seed) },
    );
  const [yours, its] = start(0, monster)
    .play("inspect 1 1")
    .flatMap((line) => {
      const [, chance, blows] = /(\d+)% of the time.*about (\d+) blow/.exec(line) ?? [];
      return chance ? [{ chance: Number(chance), blows: Number(blows) }] : [];
    });

  const fightOut = (claim, command, m, isOver, byHero) => {
    const blows = [];
    for (let seed = 0; seed < FIGHTS; seed++) {
      const { game, state } = start(seed, m);
      while (!isOver(state))
        blows.push(
          ...game
            .play(state, command)
            .events.filter((event) => event.type === "attacked" && isHero(event.who) === byHero),
        );
    }
    expect(
      Math.abs((100 * blows.filter(({ damage }) => damage !== undefined).length) / blows.length - claim.chance),
    ).toBeLessThan(4);
    expect(Math.abs(blows.length / FIGHTS - claim.blows)).toBeLessThan(0.5 + claim.blows * 0.06);
  };
  fightOut(yours, "west", { ...monster, damage: 0 }, (state) => state.level.monsters.length === 0, true);
  fightOut(its, "wait", monster, (state) => state.status === "lost", false);
});
