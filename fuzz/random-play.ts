// One game of random commands, with all that the Game contract promises checked along the way.
import { ok } from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "devalue";
import { type Game, isRefusal } from "../src/kit/game.ts";
import { messageText } from "../src/kit/message.ts";
import { between, chance, pick, type Random, randomStream } from "../src/kit/random.ts";
import { commandIn } from "../src/runs/run.ts";

/** A game to fuzz, with its own guesses and invariants. */
export interface FuzzTarget<State, Event, View> {
  readonly game: Game<State, Event, View>;
  /** A command that a player might try. It may well be refused. */
  guess(state: State): string;
  /** Throws if one of the game's own invariants is broken. It is called after each command that is accepted. */
  check?(state: State, events: readonly Event[]): void;
  /** Whether a command should be accepted now, if that can be told without the rules. */
  isAllowed?(state: State, command: string): boolean | undefined;
}

export type TargetFactory<State = unknown, Event = unknown, View = unknown> = (
  random: Random,
  seed: string,
) => FuzzTarget<State, Event, View>;

/** In commands. Comparing whole states, or reading a whole view, costs as much as many commands do. */
const COMPARE_EVERY = 10;

const JUNK = ["", " ", "0", "-1", "99999999999", "ß", "İ", "👩‍👩‍👧", "é", '"', "\\", "(", ",", ".", "?", "at", "all"];
const INHERITED = ["constructor", "__proto__", "toString"];
const LEAKED_VALUE = /undefined|NaN|Infinity|\[object /;

/** The command with one word inserted or replaced, as by a typing slip or a hostile player. */
function garbled(random: Random, command: string, other: string): string {
  const words = command.split(" ");
  const word = pick(random, [...JUNK, ...INHERITED, ...other.split(" "), other, command.toUpperCase()])!;
  return words.toSpliced(between(random, 0, words.length), between(random, 0, 1), word).join(" ");
}

function checkText(texts: readonly string[]): void {
  for (const text of texts) ok(!LEAKED_VALUE.test(text), `a value leaked into this text: ${text}`);
}

function checkMessages<Event, View>(
  game: Game<unknown, Event, View>,
  events: readonly Event[],
  view: View,
  before?: unknown,
): void {
  const messages = [...game.narrate(events, view), ...game.describeSituation(events, view, before)];
  checkText([...messages.map(messageText), game.summarise(view).words]);
}

function checkJson(view: object): void {
  JSON.stringify(view, (name, value: unknown) => {
    ok(typeof value !== "number" || Number.isFinite(value), `the view's "${name}" is ${value}`);
    return value;
  });
}

/**
 * Plays the game of one seed, for at most `most` commands. A copy of the state, made by cloning it or by saving and
 * loading it, is sent only the commands that were accepted. So if the two ever differ, a copy does not play alike, or
 * else a refusal changed something. `sent` is told each command before it is played. Returns how many were accepted.
 */
export function playAtRandom<State, Event, View>(
  make: TargetFactory<State, Event, View>,
  seed: string,
  most: number,
  sent: (command: string) => void,
): number {
  const random = randomStream(seed, "fuzz");
  const { game, guess, check, isAllowed } = make(random, seed);
  const { state, events } = game.start(seed);
  checkMessages(game, events, game.view(state));
  let copy = structuredClone(state);
  let [commands, accepted] = [0, 0];
  for (let isOver = false; !isOver; ) {
    const offered = chance(random, 30) ? game.commands(game.view(state)) : [];
    const meant = pick(random, offered) ?? guess(state);
    const command = commandIn(chance(random, 10) ? garbled(random, meant, guess(state)) : meant);
    const wasOver = game.status(state) !== "playing" && !game.playsOnAfterEnd;
    const allowed = isAllowed?.(state, command);
    const before = game.rememberSituation?.(game.view(state));
    sent(command);
    const outcome = game.play(state, command);
    ok(allowed !== isRefusal(outcome), `it should have been ${allowed ? "accepted" : "refused"}`);
    if (isRefusal(outcome)) {
      ok(!offered.includes(command), `it was on offer, but was refused: ${outcome.refused}`);
      ok(outcome.refused !== "", "it was refused without a reason");
      checkText([outcome.refused]);
    } else {
      accepted++;
      ok(isDeepStrictEqual(game.play(copy, command), outcome), "a copy of the game answered it differently");
      checkMessages(game, outcome.events, game.view(state), before);
      check?.(state, outcome.events);
    }
    isOver = ++commands === most || wasOver;
    if (isOver || commands % COMPARE_EVERY === 0) {
      ok(isDeepStrictEqual(copy, state), "a copy that was spared the refused commands is now different");
      checkJson(game.toJson(game.view(state)));
      if (chance(random, 20)) copy = chance(random, 50) ? structuredClone(state) : (parse(stringify(state)) as State);
    }
  }
  const view = game.view(state);
  if (game.account && game.status(state) !== "playing") checkText([game.account(view, [])]);
  return accepted;
}
