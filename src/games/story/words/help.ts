import { type Message, say } from "../../../kit/message.ts";

const ROWS = [
  ["north, n, up, out", 'go that way; also "back", and "go to" a room you know'],
  ["examine, x", "look closely at anything that is described"],
  ["take, drop", 'a thing, or "all"'],
  ["use", 'a thing; or say what you mean, like "open door with key"'],
  ["look, l", "describe the room and list the options again"],
  ["inventory, i", "what you are carrying"],
  ["map, rooms", "where you have been, as a drawing or in words"],
  ["score", "how you are doing"],
  ["hint", "a nudge; ask twice for the command"],
  ["undo", "take back a turn, as often as you like, even at the end"],
  ["rewind", "go back to the last turn from which you could win"],
  ["again, g", "repeat the last command"],
  ["save, restore", "keep this moment, or go back to it; a name may follow"],
  ["saves", 'list what you have saved; "delete save NAME" deletes one'],
  ["restart, quit", "start again, or stop; the story keeps your place"],
] as const;

export const HELP: Message[] = [
  say("Type the number of an option, or say what you want to do."),
  ...ROWS.map(([words, meaning]) => say(`  ${`${words}:`.padEnd(20)}${meaning}`)),
  say('Commands can share a line: "take lamp, x it, north". Looking and thinking take no time.'),
];
