// What the checker proves of meters, points, luck and marked dead ends, and what it says that it left out.
import { expect, test } from "vitest";
import { check } from "../../../tests/support/story-check.ts";
import { numbered, playing, storyText } from "../../../tests/support/story-play.ts";

test.each(["", ", at_min: lost"])("a one-way step that costs too much oil is a dead end (oil%s)", (atMin) => {
  const report = check(
    storyText(`
      meters: { oil: { label: Oil, start: 3, max: 3, per_move: -1${atMin} } }
      rooms:
        a: { exits: { north: gate, down: b } }
        b: { exits: { north: c } }
        c: { exits: { north: gate } }
        gate: { actions: [{ do: read runes, if: { at_least: { oil: 1 } }, then: { end: won } }] }`),
  );
  expect(report.deadEnds).toEqual([{ commands: ["down"], why: expect.stringContaining("Oil runs out") }]);
  expect(report.leftOut).toEqual(["running out of Oil by wasting moves"]);
});

test.each([
  ["opens whenever the ferryman comes round", "{ south: { to: a, if: { near: ned } }, north: c }", []],
  ["is not there", "{ north: c }", [["down"]]],
])("a costly step is only waste if it can be walked back, even after a wait: the way back %s", (_, exits, deadEnds) => {
  const report = check(
    storyText(`
      meters: { oil: { start: 3, max: 3, per_move: -1, at_min: lost } }
      things: { ned: { person: true, in: b, route: [b, c] } }
      rooms:
        a: { exits: { north: gate, down: b } }
        b: { exits: ${exits} }
        c: { exits: { south: b, north: gate } }
        gate: { actions: [{ do: read runes, then: { end: won } }] }`),
  );
  expect(report.deadEnds.map(({ commands }) => commands)).toEqual(deadEnds);
  expect(report.leftOut).toEqual([expect.stringContaining("by wasting moves")]);
});

test("throwing away the oil that the way needs is a dead end", () => {
  const report = check(
    storyText(`
      meters: { oil: { start: 2, max: 9, per_move: -1, at_min: lost } }
      things: { flask: { in: player, keep: true } }
      actions:
        - { do: refill, if: { has: flask }, then: { remove: flask, add: { oil: 5 } } }
        - { do: juggle, if: { has: flask }, then: { remove: flask } }
      rooms: { a: { exits: { east: b } }, b: { exits: { west: a, east: c } }, c: { first: { end: won } } }`),
  );
  expect(report.deadEnds).toMatchObject([{ commands: ["juggle"] }]);
});

test("an action that only prints text when the oil is low raises no alarm", () => {
  const report = check(
    storyText(`
      meters: { oil: { start: 50, max: 50, per_move: -1, at_min: lost } }
      actions: [{ do: shake lamp, if: { at_most: { oil: 5 } }, then: { say: It sloshes. } }]
      rooms: { a: { exits: { north: b } }, b: { exits: { south: a }, actions: [{ do: ring, then: { end: won } }] } }`),
  );
  expect(report).toMatchObject({ deadEnds: [], said: [] });
});

test("forty switches add to the cost of a proof, and do not multiply it", () => {
  const switches = numbered(
    40,
    (n) => `{ do: set ${n}, then: { set: f${n} } }, { do: clear ${n}, then: { clear: f${n} } }`,
  );
  const finish = `{ do: finish, if: { flag: [${numbered(40, (n) => `f${n}`)}] }, then: { end: won } }`;
  const report = check(storyText(`\nrooms: { a: { actions: [${switches}, ${finish}] } }`), {
    states: 5000,
    effort: 2e7,
  });
  expect(report).toMatchObject({ verdict: "winnable", deadEnds: [] });
});

test("each of ten keys can be locked in behind its own door, and no other move is fatal", () => {
  const room = (n: number) => (n === 0 ? "a" : `r${n}`);
  const exits = (n: number) =>
    `east: { to: ${room(n + 1)}, if: { has: k${n} } }${n > 0 ? `, west: ${room(n - 1)}` : ""}`;
  const text = storyText(`
    things: { ${numbered(10, (n) => `k${n}: { in: ${room(n)} }`)} }
    rooms: { ${numbered(10, (n) => `${room(n)}: { exits: { ${exits(n)} } }`)}, r10: { first: { end: won } } }`);
  const { deadEnds, deadEndsComplete } = check(text, { states: 5000, effort: 3e7 });
  expect(deadEndsComplete).toBe(true);
  expect(deadEnds.map(({ commands }) => commands.slice(-2).join()).sort()).toEqual(
    numbered(9, (n) => `drop k${n},west`),
  );
});

const troll = storyText(`
  rooms:
    a:
      actions:
        - { do: cross, then: { end: won } }
        - { do: kill troll, if: { not: { flag: done } }, then: { set: done, points: 5 } }
        - { do: spare troll, if: { not: { flag: done } }, then: { set: done, points: 10 } }`);

test("the best score counts only one of two deeds that exclude each other", () => {
  const report = check(troll);
  expect(report).toMatchObject({
    bestScore: 10,
    mostPoints: 15,
    bestScoreProved: true,
    solution: ["spare troll", "cross"],
  });
  expect(report.said[0]).toMatch(/warning: no win can score more than 10, yet players are told that there are 15/);
});

test("hints lead to the best score that is still open", () => {
  expect(playing(troll).type("hint", "hint")).toBe("Try: spare troll");
  expect(playing(troll).type("kill troll", "hint", "hint")).toBe("Try: cross");
});

const shaft = (exit: string, key: string, hat = "") =>
  check(
    storyText(`
      things: { key: { in: a${key} }, hat: { in: player${hat} } }
      rooms:
        a: { exits: { down: { to: b${exit} } } }
        b: { actions: [{ do: escape, if: { has: [key, hat] }, then: { end: won } }, { do: sulk, then: { end: lost } }] }`),
  );

test("a dead end that is marked as meant is listed apart, and is no warning", () => {
  const meant = ", dead_end: meant";
  expect(shaft(meant, "")).toMatchObject({ deadEnds: [], meantDeadEnds: [{ commands: ["down"] }], said: [] });
  expect(shaft("", meant, ", keep: true")).toMatchObject({
    deadEnds: [],
    meantDeadEnds: [{ commands: ["down"] }],
    said: [],
  });
});

test("marking one thing does not excuse the loss of another by the same exit", () => {
  const ways = shaft("", ", dead_end: meant").deadEnds.map(({ commands }) => commands.join(", "));
  expect(ways).toEqual(["drop hat, down", "take key, drop hat, down"]);
});

test("with chance, the solution wins on the seed given, and each stroke of bad luck can be played on its own", () => {
  const text = storyText(`
    things: { key: { in: player, keep: true } }
    rooms:
      a:
        actions:
          - { do: leap, then: { chance: 10, then: { go: b }, else: { end: lost } } }
      b:
        first: { chance: 50, remove: key }
        actions: [{ do: escape, if: { has: key }, then: { end: won } }]`);
  const { solution, seed, deadEnds, deathsByLuck, said } = check(text);
  const statusAfter = (commands: string[], on: string) => {
    const game = playing(text, on);
    const answer = game.type(...commands, "hint");
    return answer.includes("no longer be won") && game.run.status === "playing" ? "stuck" : game.run.status;
  };
  expect(statusAfter(solution, seed)).toBe("won");
  expect(deadEnds.map((each) => statusAfter(each.commands, each.seed))).toEqual(["stuck"]);
  expect(deathsByLuck.map((each) => statusAfter(each.commands, each.seed))).toEqual(["lost"]);
  expect(said).toEqual([expect.stringContaining("luck alone"), expect.stringContaining("luck alone")]);
});

test("luck that strands a player before the first move is a dead end too", () => {
  const text = storyText(`
    rooms:
      a: { first: { chance: 50, set: open }, actions: [{ do: leave, if: { flag: open }, then: { end: won } }] }`);
  const { verdict, deadEnds } = check(text);
  expect([verdict, deadEnds.length, deadEnds[0].commands]).toEqual(["winnable", 1, []]);
  expect(playing(text, deadEnds[0].seed).type("hint")).toContain("no longer be won");
});

test("a timer that shuts the only way is reported once, not for every move that lets it run out", () => {
  const report = check(
    storyText(`
      timers: { tide: { turns: 4, running: true, then: { set: flooded } } }
      rooms:
        a: { exits: { east: b } }
        b: { exits: { west: a }, actions: [{ do: cross, if: { not: { flag: flooded } }, then: { end: won } }] }`),
  );
  expect(report.deadEnds.filter(({ why }) => why.includes('the timer "tide" runs out'))).toHaveLength(1);
});

test("a thing that would bring an early win does not hide the dead end of playing on without it", () => {
  const report = check(
    storyText(`
      things: { charm: { in: player } }
      rooms:
        a:
          actions:
            - do: gamble
              if: { not: { flag: ruined } }
              then: [{ if: { has: charm }, end: won }, { set: ruined }]`),
  );
  expect(report.deadEnds).toMatchObject([{ commands: ["drop charm", "gamble"] }]);
});

test("a key dropped before a one-way exit is a dead end if there is too little air to go round for it", () => {
  const report = check(
    storyText(`
      meters: { air: { start: 5, per_move: -1, at_min: lost } }
      things: { key: { in: player }, toy: {} }
      rooms:
        a: { exits: { east: b } }
        b: { exits: { down: c } }
        c:
          exits: { up: a }
          actions: [{ do: escape, if: { has: key }, then: { end: won } }, { do: trade, then: { swap: { key: toy } } }]`),
  );
  expect(report.deadEnds.map(({ commands }) => commands.join())).toContain("east,drop key,down");
});
