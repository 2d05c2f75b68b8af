import { DANGERS } from "../board.ts";
import { WIN_PERCENT } from "../rules/odds.ts";
import { SIGNS } from "./signs.ts";

/** How the game works, whatever it is played with. Only a player who has a `drawn` map needs its symbols. */
export function rulesText(warnings: boolean, drawn = true): string[] {
  const { sling, sword } = WIN_PERCENT;
  const signs = DANGERS.map(
    (danger) => `${SIGNS[danger].name}${drawn ? ` (${SIGNS[danger].glyph})` : ""} for ${danger}s`,
  ).join(", ");
  return [
    "Find the exit, with all the gold that you dare to look for.",
    `A monster is fought at once. With the sling you beat a kobold ${sling.kobold}% of the time and an ogre ` +
      `${sling.ogre}%; with a sword, ${sword.kobold}% and ${sword.ogre}%. A dragon or a pit is certain death.`,
    ...(warnings
      ? [`Each danger has a sign, one open step away: ${signs}. Every way out of a room with no sign is safe.`]
      : []),
  ];
}

export const COMMANDS_TEXT = [
  "north, east, south, west (n, e, s, w): move",
  "take: pick up what lies here",
  "back: walk to the nearest other room with an untried way",
  "go 2 north, 1 east: walk to any room that you have seen",
  "look: describe this room again, with your weapon and gold",
  "notes: tell in words where you are, what you have found and which ways are untried",
  "map: draw the same, in symbols",
  "again: have another try, when this one is over",
  "quit: stop playing",
];
