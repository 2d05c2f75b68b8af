// The verbs, commands and directions that every story knows. Each row lists synonyms, with the canonical form first.
import { sameWords, type Words } from "./words.ts";

const VERBS = [
  "go, walk, run, head, travel, climb, enter, crawl, swim, wade, float, step, cross, follow, board, descend, ascend, get in, get into, get on, return to",
  "take, get, grab, pick up, pick, collect, fetch, carry, steal, pocket, catch",
  "drop, put down, set down, discard, leave",
  "examine, x, look at, l at, look, l, inspect, study, check, describe, view, watch, ex, exa, exam",
  "search, look in, look inside, look into, look through, rummage, explore",
  "read, peruse",
  "use, apply, operate, try, work, activate",
  "open, unlock, unfasten, unbolt, unbar",
  "close, shut",
  "push, press, shove, move",
  "pull, tug, yank, haul, drag",
  "turn, switch, rotate, twist, spin, wind, crank",
  "put, place, insert, fit, set, lay, hang, install, plug",
  "give, offer, hand, show, feed, return, pay",
  "talk, speak, chat, ask, greet, tell, question, hello, hi",
  "say, answer, reply, shout, call",
  "hit, strike, break, smash, attack, kick, kill, fight, punch, bash, whack, thump, bang, clout",
  "fix, mend, repair, patch",
  "light, ignite, kindle, burn",
  "cut, slice, snip, sever",
  "tie, attach, fasten, knot",
  "throw, toss, hurl, fling",
  "pour, tip, empty",
  "wear, put on, don",
  "eat, taste, bite, lick",
  "drink, sip, swallow",
  "smell, sniff",
  "listen, hear",
  "touch, feel, rub, stroke, pat, pet",
  "clean, wipe, polish, wash, scrub",
  "ring, toll",
  "pry, prise, lever, force",
  "wake, wake up, rouse",
  "sit, sit down, lie, lie down, rest, sleep",
  "stand, stand up, get up",
  "dial, type",
  "buy, order",
  "fill",
  "knock",
  "jump",
  "sing",
  "dig",
  "lift, raise",
];

const COMMANDS = {
  look: "look, l, look around, look round, options, exits, where, where am i",
  inventory: "inventory, i, inv, invent, take inventory, items",
  score: "score, status, points",
  map: "map, m",
  rooms: "rooms, places, notes",
  hint: "hint, hints, clue, stuck, think",
  help: "help, h, help me, about, commands, instructions",
  undo: "undo, oops",
  rewind: "rewind",
  again: "again, g, repeat",
  back: "back, go back, return",
  wait: "wait, z",
  restart: "restart, start again, start over",
  quit: "quit, q, quit game, exit game",
} as const;

export type Command = keyof typeof COMMANDS;

const DIRECTIONS = [
  "north, n",
  "south, s",
  "east, e",
  "west, w",
  "northeast, ne, north east",
  "northwest, nw, north west",
  "southeast, se, south east",
  "southwest, sw, south west",
  "up, u, upstairs, upward, upwards, ascend, climb",
  "down, d, downstairs, downward, downwards, descend",
  "in, inside, enter, get in",
  "out, outside, exit, leave, get out",
];

function meanings(rows: readonly string[]): Map<string, string> {
  return new Map(rows.flatMap((row) => row.split(", ").map((form, _, all): [string, string] => [form, all[0]!])));
}

const VERB_FORMS = meanings(VERBS);
const COMMAND_FORMS = meanings(Object.values(COMMANDS));
const DIRECTION_FORMS = meanings(DIRECTIONS);

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export const BUILT_IN_WORDS: ReadonlySet<string> = new Set([
  ...[VERB_FORMS, COMMAND_FORMS, DIRECTION_FORMS].flatMap((forms) =>
    [...forms.keys()].flatMap((form) => form.split(" ")),
  ),
  ...["all", "everything", "it", "them", "him", "her", "yes", "no", "me", "myself", "save", "restore"],
]);

export interface Sentence {
  readonly words: Words;
  /** The canonical form of the verb, or the first word as typed if it is not a known verb. */
  readonly verb: string;
  readonly rest: Words;
}

export function sentenceOf(words: Words): Sentence {
  const [first = "", second] = words;
  const pair = VERB_FORMS.get(`${first} ${second}`);
  if (pair) return { words, verb: pair, rest: words.slice(2) };
  // A two-word verb may be split round its object, as in "pick it up" and "put the lamp down".
  const split =
    words.length > 2 && /^(?:up|down|on)$/.test(words.at(-1)!) && VERB_FORMS.get(`${first} ${words.at(-1)}`);
  if (split) return { words, verb: split, rest: words.slice(1, -1) };
  const verb = VERB_FORMS.get(first) ?? first;
  // "open" is dropped from "lever the trap open" and "break open the safe".
  const isForcing = verb === "pry" || verb === "hit";
  return { words, verb, rest: words.slice(1).filter((word) => !isForcing || word !== "open") };
}

export function commandOf(words: Words): Command | undefined {
  return COMMAND_FORMS.get(words.join(" ")) as Command | undefined;
}

export function directionOf(words: Words): string | undefined {
  return DIRECTION_FORMS.get(words.join(" "));
}

export function sameDirection(a: Words, b: Words): boolean {
  return sameWords(a, b) || (directionOf(a) !== undefined && directionOf(a) === directionOf(b));
}
