// Trials of a game's save format: all that play stores must pass, and all that passes must play.
import { readFileSync } from "node:fs";
import { parse, stringify } from "devalue";
import * as v from "valibot";
import { expect } from "vitest";
import type { TargetFactory } from "../../fuzz/random-play.ts";
import { isRefusal } from "../../src/kit/game.ts";
import { between, chance, pick, type Random, randomStream } from "../../src/kit/random.ts";
import type { SaveFormat } from "../../src/kit/save-format.ts";
import { InvalidData, readDevalue } from "../../src/kit/stored-data.ts";
import { SEED } from "./seed.ts";

export function faultIn(format: SaveFormat, { content, state }) {
  const issue = v.safeParse(format.content, content).issues?.[0] ?? v.safeParse(format.state, state).issues?.[0];
  return issue ? `${v.getDotPath(issue)}: ${issue.message}` : format.findFault(content as never, state as never);
}

export function sampleGame(name: string) {
  const text = readFileSync(`tests/samples/${name}`, "utf8");
  const entry = (tag: string) => parse(new RegExp(`^\\w+ ${tag} (.*)$`, "m").exec(text)![1]!);
  return { content: entry("content"), state: entry("state") };
}

/** Yields the text that a save would hold, every few commands of some random games. */
export function* randomSaves(make: TargetFactory, games: number, commands: number) {
  for (let index = 0; index < games; index++) {
    const seed = `${SEED} ${index}`;
    const random = randomStream(seed, "stored games");
    const { game, guess } = make(random, seed);
    const { state } = game.start(seed);
    for (let sent = 0; sent <= commands; sent++) {
      if (sent % 10 === 0) yield { text: stringify({ content: game.content, state }), random };
      game.play(state, guess(state));
    }
  }
}

/** Every field, item and map entry in a value. */
function slotsIn(root: object) {
  const slots = [];
  const objects = new Set([root]);
  for (const owner of objects) {
    for (const [key, value] of owner instanceof Map ? owner : Object.entries(owner)) {
      slots.push({ owner, key, value });
      if (typeof value === "object" && value !== null) objects.add(value);
    }
  }
  return slots;
}

const JUNK = [undefined, null, true, "", "constructor", "player", -1, 0, 0.5, 2 ** 31, Number.NaN];

/** Most changes borrow a value from elsewhere in the save, since junk seldom gets past a schema. */
function mutate(random: Random, stored) {
  const all = slotsIn(stored);
  const { owner, key, value } = pick(random, slotsIn(chance(random, 50) ? stored.content : stored.state))!;
  const borrow = (test) => pick(random, all.filter(test))!.value;
  const set = (next) => (owner instanceof Map ? owner.set(key, next) : Reflect.set(owner, key, next));
  const remove = () => (owner instanceof Map ? owner.delete(key) : Reflect.deleteProperty(owner, key));
  pick(random, [
    () => set(borrow((slot) => slot.key === key)),
    () => set(borrow((slot) => slot.key === key)),
    () => set(borrow((slot) => typeof slot.value === typeof value)),
    () => set(typeof value === "number" ? value + between(random, -2, 2) : !value),
    () => set(pick(random, JUNK)),
    () => (Array.isArray(owner) ? owner.splice(Number(key), 1) : remove()),
    () => (Array.isArray(owner) ? owner.push(value) : set(owner)),
  ])!();
}

/** As a save would give it back: content and state share no object, and one that contains itself is refused. */
function decodedAgain(format: SaveFormat, { content, state }) {
  try {
    return {
      content: readDevalue("content", stringify(content)),
      state: readDevalue("state", stringify(state), format.stateSharesParts),
    };
  } catch (error) {
    if (error instanceof InvalidData) return undefined;
    throw error;
  }
}

/** Changes saves at random, and plays on from each that still passes. Returns how many passed and how many did not. */
export function playMutants(
  format: SaveFormat,
  gameOf,
  saves: Iterable<{ text: string; random: Random }>,
  always: string[],
) {
  const counts = { played: 0, refused: 0 };
  for (const { text, random } of saves) {
    for (let round = 0; round < 5; round++) {
      const changed = parse(text);
      for (let changes = between(random, 1, 2); changes > 0; changes--) mutate(random, changed);
      if (stringify(changed) === text) continue;
      const stored = decodedAgain(format, changed);
      if (!stored || faultIn(format, stored) !== undefined) {
        counts.refused++;
        continue;
      }
      counts.played++;
      const game = gameOf(stored.content);
      for (const state of [stored.state, game.start("1").state]) {
        for (let sent = 0; sent < 8; sent++) {
          const view = game.view(state);
          game.toJson(view);
          game.summarise(view);
          const outcome = game.play(state, pick(random, chance(random, 50) ? always : game.commands(view)) ?? "look");
          if (isRefusal(outcome)) continue;
          game.narrate(outcome.events, game.view(state));
          game.describeSituation(outcome.events, game.view(state));
        }
        expect(faultIn(format, { content: stored.content, state })).toBeUndefined();
      }
    }
  }
  return counts;
}
