// A short run of each game, and what this machine's own Node makes of it.
import { jsonLines, undercroft } from "../support/command.ts";

const turnIn = ({ turn }) => `turn ${turn}`;

/**
 * Each is saved after `before`, and resumed for `after`. The dungeon's commands are accepted on any level.
 * `progressAt` gives the words by which a list of saves shows that a run has got as far as an answer.
 */
export const RUNS = [
  {
    game: "dungeon",
    args: ["dungeon", "--seed", "7"],
    link: "#seed=7",
    before: ["wait", "explore"],
    after: ["wait", "look"],
    progressAt: turnIn,
  },
  {
    game: "maze",
    args: ["maze", "first-steps", "--seed", "7"],
    link: "#board=first-steps&seed=7",
    before: ["east", "south"],
    after: ["take", "north"],
    progressAt: ({ view }) => `${view.moves} moves`,
  },
  {
    game: "story",
    args: ["story", "low-water"],
    link: "#story=low-water",
    before: ["1", "1"],
    after: ["undo", "look"],
    progressAt: turnIn,
  },
];

/** The answers to a whole run that was never saved, without the opening. */
export function expectedAnswers({ args, before, after }) {
  return jsonLines(undercroft([...args, "--json"], { input: [...before, ...after].join("\n") }).stdout).slice(1);
}
