import { mkdirSync, watch } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAZE, playing } from "./support/json-play.ts";
import { CORRIDOR, pacing, player, YARD } from "./support/saves.ts";

test("200 kills at random moments lose no answered command", async () => {
  const { cwd, play, run } = player({
    "board.txt": CORRIDOR,
    "yard.yaml": YARD,
    "calm.yaml": "format: pack/1\nstandalone: true\nmonsters:\n  rat: { glyph: r, hp: 1, damage: 0, traits: [boss] }\n",
  });
  const saves = join(cwd, "data/saves");
  mkdirSync(saves, { recursive: true });
  const paceFrom = (turn: number, steps: number) =>
    pacing(steps + 1)
      .slice(turn % 2)
      .slice(0, steps);
  const lanes = [
    { kills: 110, args: MAZE, commands: paceFrom },
    { kills: 50, args: ["story", "yard.yaml", "--slot", "a"], commands: paceFrom },
    {
      kills: 40,
      args: ["dungeon", "--pack", "calm.yaml", "--nummon", "0", "--slot", "a"],
      commands: (_, steps) => new Array(steps).fill("wait"),
    },
  ];
  // A kill comes as the save is opened, among the commands, or as the last snapshot is written. A few are long enough
  // to fill the journal.
  const moment = fc.record({
    when: fc.constantFrom("opening", "playing", "playing", "closing"),
    steps: fc.constantFrom(2, 5, 5, 10, 10, 20, 20, 120),
    share: fc.nat(100),
  });

  async function killOnce({ args, commands }, { when, steps, share }) {
    const game = playing(cwd, args);
    const kill = () => game.child.kill("SIGKILL");
    /** Kills it at one of the next few changes to its slot's files. */
    const killAtChange = () => {
      let changes = 0;
      return watch(saves, (_, name) => name?.startsWith(args[0]) && ++changes > share % 5 && kill());
    };
    let watcher = when === "opening" ? killAtChange() : undefined;
    let sent = false;
    game.child.stdout.on("data", () => {
      const answers = game.answers();
      if (answers.length > 0 && !sent) {
        sent = true;
        game.send(commands(JSON.parse(answers[0]).turn, steps));
      }
      if (when === "opening" && answers.length > 0) kill();
      if (when === "playing" && answers.length > (steps * share) / 100) kill();
      if (when === "closing" && answers.length > steps) {
        watcher ??= killAtChange();
        game.child.stdin.end();
      }
    });
    const [, signal] = await game.ended;
    watcher?.close();
    const turns = game.answers().map((line) => JSON.parse(line).turn);
    expect(signal === "SIGKILL" || game.child.exitCode === 0, game.output.stderr).toBe(true);
    return { turns, wasKilled: signal === "SIGKILL" };
  }

  // Every lane ends before a failure is told, so that none is left starting processes.
  const outcomes = await Promise.allSettled(
    lanes.map(async (lane, index) => {
      const moments = fc.sample(moment, { numRuns: 500, seed: index, unbiased: true });
      let answered = 0;
      for (let kills = 0; kills < lane.kills; ) {
        const { turns, wasKilled } = await killOnce(lane, moments.pop());
        expect(turns[0] ?? answered).toBeGreaterThanOrEqual(answered);
        answered = turns.at(-1) ?? answered;
        if (wasKilled) kills++;
      }
      const { turn } = play(lane.args).first;
      expect(turn).toBeGreaterThanOrEqual(Math.max(answered, 100));
      expect(run(["replay", `data/saves/${lane.args[0]}-a.save`, "--verify"]).stdout).toContain(
        `verified: ${turn} commands`,
      );
    }),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
});
