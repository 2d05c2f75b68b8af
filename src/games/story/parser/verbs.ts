// The verbs, commands and directions that every story knows. Each row lists synonyms, with the canonical form first.

export const VERBS = [
  "go, walk, run, head, travel, climb, enter, crawl, swim, wade, float, step, cross, follow, board, descend, ascend, get in, get into, get on, return to",
  "take, get, grab, pick up, pick, collect, fetch, carry, steal, pocket, catch",
  "drop, put down, set down, discard, leave",
  "examine, x, look at, l at, look, l, inspect, study, check, describe, view, watch, ex, exa, exam",
  "search, look in, look inside, look into, look through, rummage, explore, find",
  "read, peruse",
  "use, apply, operate, try, work, activate",
  "open",
  "unlock, unfasten, unbolt, unbar",
  "lock",
  "close, shut",
  "push, press, shove, move",
  "pull, tug, yank, haul, drag",
  "turn, switch, rotate, twist, spin, wind, crank",
  "put, place, insert, fit, set, lay, hang, install, plug",
  "give, offer, hand, feed, return, pay",
  "show, display",
  "talk, speak, chat, ask, greet, tell, question, hello, hi",
  "say, answer, reply, shout, call",
  "hit, strike, break, smash, attack, kick, kill, fight, punch, bash, whack, thump, bang, clout",
  "fix, mend, repair, patch",
  "light, ignite, kindle, burn, shine",
  "extinguish, douse, snuff, quench",
  "cut, slice, snip, sever",
  "tie, attach, fasten, knot",
  "throw, toss, hurl, fling",
  "pour, tip, empty",
  "wear, put on, don",
  "remove, doff",
  "rescue, save",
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
  "dial, type, input",
  "kiss, hug, embrace",
  "thank",
  "wave",
  "shake",
  "buy, order",
  "fill",
  "knock",
  "jump",
  "sing",
  "dig",
  "lift, raise",
];

export const COMMANDS = {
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

export const DIRECTIONS = [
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

export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[];

export const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** The words, other than verbs and directions, that the parser or a stock reply uses and a story may translate. */
export const GRAMMAR_WORDS = [
  ...["the", "and", "then", "or", "all", "but", "anything", "it", "him", "her", "me", "yes", "no", "oops"],
  ...["to", "at", "in", "on", "with", "from", "of", "for", "about", "through", "under", "behind", "off"],
  ...["save", "restore", "saves", "delete", "ending", "goodbye", "floor", ...NUMBER_WORDS],
];
